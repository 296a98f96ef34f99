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
    .you = { $place } { $name } · **{ $rating }** · vous
leaderboard-unnamed = Nº { $rank }
leaderboard-picture = { $game }, le podium : { $names }.
leaderboard-all = Tous
leaderboard-how = Chacun part d’une cote de 1000, et battre plus fort que soi rapporte davantage. Une partie compte si elle a un vainqueur et se joue sans ordinateur.

season-how = Chaque mois, tout le monde repart de 1000. Qui est en tête à la fin du mois remporte le titre.
season-over = La saison est close pour **{ $month }**. Tout le monde repart de 1000 !
champions-button = Palmarès
champions-title = ## 👑 Palmarès
champions-none = Il n’y a pas encore de champion. Pour le devenir, soyez en tête du classement à la fin d’un mois.
champions-line = { $game } : { $names } ({ $rating })
champions-open = Voir un mois passé

stats-season = 📅 Ce mois-ci **{ $rating }** · nº { $rank } sur { $size }
stats-titles =
    { $count ->
        [one] 👑 Titre remporté en { $month }
       *[other] 👑 { $count } titres, le dernier en { $month }
    }

remove-menu = Retirer quelqu’un…
remove-ask = Retirer **{ $name }** des classements de ce serveur ? Ses stats, ses cotes et ses titres y seront effacés, pour tous les jeux et tous les mois. C’est définitif.
remove-confirm = Retirer
remove-cancel = Garder
remove-done = **{ $name }** ne figure plus aux classements de ce serveur.
refused-not-moderator = Il faut la permission « Gérer les messages » pour retirer quelqu’un des classements.
refused-not-ranked = Cette personne ne figure plus aux classements de ce serveur.
