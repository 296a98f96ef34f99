month = { $month } de { $year }
    .m01 = enero
    .m02 = febrero
    .m03 = marzo
    .m04 = abril
    .m05 = mayo
    .m06 = junio
    .m07 = julio
    .m08 = agosto
    .m09 = septiembre
    .m10 = octubre
    .m11 = noviembre
    .m12 = diciembre

leaderboard-ever = General
leaderboard-month = Este mes
leaderboard-post = Publicar
leaderboard-empty = Aún no hay nadie. Gana una partida contra otras personas y el primer puesto es tuyo.
refused-leaderboard-empty = Aún no hay nadie en esta clasificación.
leaderboard-line =
    { $place } { $name } · **{ $rating }**{ $rated ->
        [0] { "" }
        [one] { " " }· 1 partida
       *[other] { " " }· { $rated } partidas
    }
    .you = { $place } { $name } · **{ $rating }** · tú
leaderboard-unnamed = N.º { $rank }
leaderboard-picture = El podio de { $game }: { $names }.
leaderboard-all = Todos
leaderboard-how = Todos empiezan con 1000, y vencer a rivales más fuertes suma más. Cuentan las partidas con ganador y sin bots.

season-how = Cada mes, todos vuelven a 1000. Quien termina el mes en cabeza gana el título.
season-over = Terminó la temporada de **{ $month }**. ¡Todos vuelven a 1000!
champions-button = Campeones
champions-title = ## 👑 Campeones
champions-none = Aún no hay campeones. Termina un mes en cabeza de la clasificación para ganar el título.
champions-line = { $game }: { $names } ({ $rating })
champions-open = Ver un mes anterior

stats-season = 📅 Este mes **{ $rating }** · n.º { $rank } de { $size }
stats-titles =
    { $count ->
        [one] 👑 Título de { $month }
       *[other] 👑 { $count } títulos, el último en { $month }
    }

remove-menu = Quitar a alguien…
remove-ask = ¿Quitar a **{ $name }** de las clasificaciones del servidor? Se borran sus estadísticas, puntuaciones y títulos aquí, de todos los juegos y todos los meses. No se puede deshacer.
remove-confirm = Quitar
remove-cancel = Conservar
remove-done = **{ $name }** ya no figura en las clasificaciones del servidor.
refused-not-moderator = Necesitas el permiso «Gestionar mensajes» para quitar a alguien de las clasificaciones.
refused-not-ranked = Esa persona ya no figura en las clasificaciones del servidor.
