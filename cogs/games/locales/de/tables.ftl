tables-title = ## 🎲 Offene Tische
tables-button = Offene Tische
tables-none = In den Kanälen, die du siehst, ist kein Tisch offen. Unter **Hilfe** siehst du, was du spielen kannst.
tables-lobby =
    { $free ->
        [0] Voll, beginnt gleich
        [one] **1 freier Platz**
       *[other] **{ $free } freie Plätze**
    }{ $pace ->
        [relaxed] , gemütliches Tempo
       *[live] { "" }
    }
tables-playing =
    { $free ->
        [0] Läuft: Schau zu
        [one] Läuft, **ein Platz zu übernehmen**
       *[other] Läuft, **{ $free } Plätze zu übernehmen**
    }
tables-paused =
    { $free ->
        [0] Pause
        [one] Pause, **ein Platz zu übernehmen**
       *[other] Pause, **{ $free } Plätze zu übernehmen**
    }
tables-others = { $count } weitere

replays-title = ## 🎞️ Beendete Partien
replays-button = Beendete Partien
replays-none = In den Kanälen, die du siehst, wurde noch keine Partie beendet.
replays-further = Alle Partien dieser Seite liefen in Kanälen, die du nicht sehen kannst.
replays-result =
    { $count ->
        [0] Niemand hat gewonnen
       *[other] Sieg für { $names }
    }
replays-older = Ältere
replays-latest = Neueste
