tables-title = ## 🎲 Open tables
tables-button = Open tables
tables-none = No table is open in the channels that you can see. Press **Help** to see what you can play.
tables-lobby =
    { $free ->
        [0] Full, and about to begin
        [one] **1 free seat**
       *[other] **{ $free } free seats**
    }{ $pace ->
        [relaxed] , at a relaxed pace
       *[live] { "" }
    }
tables-playing =
    { $free ->
        [0] Under way: come and watch
        [one] Under way, with **a seat to take over**
       *[other] Under way, with **{ $free } seats to take over**
    }
tables-paused =
    { $free ->
        [0] Paused
        [one] Paused, with **a seat to take over**
       *[other] Paused, with **{ $free } seats to take over**
    }
tables-others = { $count } others

replays-title = ## 🎞️ Finished games
replays-button = Finished games
replays-none = No game has finished yet in the channels that you can see.
replays-further = The games on this page were all played in channels that you cannot see.
replays-result =
    { $count ->
        [0] No winner
       *[other] Won by { $names }
    }
replays-older = Older
replays-latest = Latest
