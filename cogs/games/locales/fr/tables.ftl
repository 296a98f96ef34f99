tables-title = ## 🎲 Tables ouvertes
tables-button = Tables ouvertes
tables-none = Aucune table n’est ouverte dans vos salons. Appuyez sur **Aide** pour voir les jeux.
tables-lobby =
    { $free ->
        [0] Complète, elle va commencer
        [one] **1 place libre**
       *[other] **{ $free } places libres**
    }{ $pace ->
        [relaxed] , au rythme tranquille
       *[live] { "" }
    }
tables-playing =
    { $free ->
        [0] En cours : venez regarder
        [one] En cours, avec **une place à reprendre**
       *[other] En cours, avec **{ $free } places à reprendre**
    }
tables-paused =
    { $free ->
        [0] En pause
        [one] En pause, avec **une place à reprendre**
       *[other] En pause, avec **{ $free } places à reprendre**
    }
tables-others = { $count } autres

replays-title = ## 🎞️ Parties finies
replays-button = Parties finies
replays-none = Aucune partie ne s’est encore terminée dans vos salons.
replays-further = Aucune partie de cette page ne s’est jouée dans vos salons.
replays-result =
    { $count ->
        [0] Personne n’a gagné
       *[other] Victoire : { $names }
    }
replays-older = Plus anciennes
replays-latest = Dernières
