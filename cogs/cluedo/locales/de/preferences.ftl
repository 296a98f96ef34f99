command-settings-show_for_me = für_mich_zeigen
    .description = Wenn du eine Karte zeigen musst, wird sie für dich gewählt
command-settings-end_after_show = zugende_nach_karte
    .description = Dein Zug endet, sobald dir eine Karte gezeigt wird

set-show_for_me = 🃏 Für mich zeigen
    .note = Musst du eine Karte zeigen, wähle ich sie sofort für dich: möglichst eine, die dein Gegenüber schon kennt.
show_for_me-auto = An gemütlichen Tischen
show_for_me-on = Für mich zeigen
show_for_me-off = Ich wähle selbst
    .saved = Ab jetzt wählst du selbst, welche Karte du zeigst. Mit `/games einstellungen` änderst du das.
set-end_after_show = ⏭️ Zug nach gezeigter Karte beenden
    .note = Das spart einen Klick, aber du kannst in diesem Zug nicht mehr anklagen.
end_after_show-auto = An gemütlichen Tischen
end_after_show-on = Immer
end_after_show-off = Nie
