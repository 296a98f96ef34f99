command-settings-show_for_me = montrer_pour_moi
    .description = Quand vous devez montrer une carte, laisser le bot la choisir
command-settings-end_after_show = finir_mon_tour
    .description = Finir votre tour dès qu’on vous a montré une carte

set-show_for_me = 🃏 Montrer pour moi
    .note = Quand vous devez montrer une carte, je la choisis aussitôt, de préférence une que l’autre a déjà vue.
show_for_me-auto = Aux tables tranquilles
show_for_me-on = Montrer pour moi
show_for_me-off = Je choisis
    .saved = Désormais, c’est vous qui choisissez la carte à montrer. Cela se change dans vos réglages.
set-end_after_show = ⏭️ Finir mon tour dès qu’on m’a montré une carte
    .note = Un geste de moins, mais vous ne pourrez pas accuser à ce tour-là.
end_after_show-auto = Aux tables tranquilles
end_after_show-on = Toujours
end_after_show-off = Jamais
