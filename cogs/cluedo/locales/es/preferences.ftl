command-settings-show_for_me = mostrar_por_mí
    .description = Cuando debas mostrar una carta, la elijo por ti
command-settings-end_after_show = terminar_al_ver_carta
    .description = Terminar tu turno en cuanto te muestren una carta

set-show_for_me = 🃏 Mostrar por mí
    .note = Cuando debes mostrar una carta, la elijo por ti al instante. Si puedo, elijo una que la otra persona ya vio.
show_for_me-auto = En mesas sin prisa
show_for_me-on = Mostrar por mí
show_for_me-off = Elijo yo
    .saved = Desde ahora, tú eliges qué carta mostrar. Se cambia en `/games ajustes`.
set-end_after_show = ⏭️ Terminar mi turno al ver una carta
    .note = Te ahorra un botón, pero no puedes acusar en ese turno.
end_after_show-auto = En mesas sin prisa
end_after_show-on = Siempre
end_after_show-off = Nunca
