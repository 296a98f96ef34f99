month = { $month } { $year }
    .m01 = janvier
    .m02 = février
    .m03 = mars
    .m04 = avril
    .m05 = mai
    .m06 = juin
    .m07 = juillet
    .m08 = août
    .m09 = septembre
    .m10 = octobre
    .m11 = novembre
    .m12 = décembre

leaderboard-ever = Général
leaderboard-month = Ce mois-ci
leaderboard-post = Publier
leaderboard-empty = Personne pour l’instant : la première place est à prendre.
refused-leaderboard-empty = Personne ne figure encore à ce classement.
leaderboard-line =
    { $place } { $name } · **{ $rating }**{ $rated ->
        [0] { "" }
        [one] { " " }· 1 partie
       *[other] { " " }· { $rated } parties
    }
leaderboard-you = (vous)
leaderboard-unnamed = Nº { $rank }
leaderboard-picture = { $game }, le podium : { $names }.
leaderboard-all = { $game } : les { $size }
leaderboard-how = Toutes les cotes partent de 1000, et battre plus fort que soi rapporte davantage. Une partie compte si elle est gagnée, et sans ordinateur.

season-how = Chaque mois, tout le monde repart de 1000. Le titre va à qui finit en tête.
season-over = La saison est close pour **{ $month }**. Tout le monde repart de 1000 !
champions-button = Palmarès
champions-title = ## 👑 Palmarès
champions-none = Aucun mois ne s’est encore achevé sur une partie classée. Le premier titre est à prendre.
champions-line = { $game } : { $names } ({ $rating })
champions-open = Voir le classement d’un mois

stats-season = 📅 Ce mois-ci **{ $rating }** · nº { $rank } sur { $size }
stats-titles =
    { $count ->
        [one] 👑 Titre remporté en { $month }
       *[other] 👑 { $count } titres, le dernier en { $month }
    }
