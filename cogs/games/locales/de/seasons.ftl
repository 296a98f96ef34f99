month = { $month } { $year }
    .m01 = Januar
    .m02 = Februar
    .m03 = März
    .m04 = April
    .m05 = Mai
    .m06 = Juni
    .m07 = Juli
    .m08 = August
    .m09 = September
    .m10 = Oktober
    .m11 = November
    .m12 = Dezember

leaderboard-ever = Gesamt
leaderboard-month = Dieser Monat
leaderboard-post = Posten
leaderboard-empty = Noch niemand. Gewinne eine Partie gegen andere Leute, dann bist du auf Platz 1.
refused-leaderboard-empty = In dieser Rangliste steht noch niemand.
leaderboard-line =
    { $place } { $name } · **{ $rating }**{ $rated ->
        [0] { "" }
        [one] { " " }· 1 Partie
       *[other] { " " }· { $rated } Partien
    }
    .you = { $place } { $name } · **{ $rating }** · du
leaderboard-unnamed = Platz { $rank }
leaderboard-picture = Das Podest bei { $game }: { $names }.
leaderboard-all = Alle
leaderboard-how = Alle starten bei 1000, und Siege gegen Stärkere bringen mehr. Eine Partie zählt, wenn jemand gewinnt und kein Computer mitspielt.

season-how = Jeden Monat starten alle wieder bei 1000. Wer am Monatsende führt, ist Champion.
season-over = Die Saison **{ $month }** ist vorbei. Alle starten wieder bei 1000!
champions-button = Champions
champions-title = ## 👑 Champions
champions-none = Es gibt noch keinen Champion. Führe am Monatsende die Rangliste an, dann bist du es.
champions-line = { $game }: { $names } ({ $rating })
champions-open = Frühere Monate

stats-season = 📅 Dieser Monat **{ $rating }** · Platz { $rank }/{ $size }
stats-titles =
    { $count ->
        [one] 👑 Champion im { $month }
       *[other] 👑 { $count }-mal Champion, zuletzt im { $month }
    }

remove-menu = Jemanden entfernen…
remove-ask = **{ $name }** aus den Ranglisten dieses Servers entfernen? Statistik, Wertungen und Titel werden hier gelöscht, für jedes Spiel und jeden Monat. Das lässt sich nicht rückgängig machen.
remove-confirm = Entfernen
remove-cancel = Behalten
remove-done = **{ $name }** steht nicht mehr in den Ranglisten dieses Servers.
refused-not-moderator = Um jemanden aus den Ranglisten zu entfernen, brauchst du die Berechtigung „Nachrichten verwalten“.
refused-not-ranked = Die Person steht nicht mehr in den Ranglisten dieses Servers.
