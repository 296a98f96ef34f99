month = { $month } { $year }
    .m01 = January
    .m02 = February
    .m03 = March
    .m04 = April
    .m05 = May
    .m06 = June
    .m07 = July
    .m08 = August
    .m09 = September
    .m10 = October
    .m11 = November
    .m12 = December

leaderboard-ever = All time
leaderboard-month = This month
leaderboard-post = Post
leaderboard-empty = Nobody yet. The top spot is going begging.
refused-leaderboard-empty = Nobody is on this leaderboard yet.
leaderboard-line =
    { $place } { $name } · **{ $rating }**{ $rated ->
        [0] { "" }
        [one] { " " }· 1 game
       *[other] { " " }· { $rated } games
    }
    .you = { $place } { $name } · **{ $rating }** · you
leaderboard-unnamed = No. { $rank }
leaderboard-picture = The podium of { $game }: { $names }.
leaderboard-all = Everyone
leaderboard-how = Everyone starts at 1000, and beating a stronger player is worth more. A game is rated if it has a winner and no computer.

season-how = Each month, everyone starts again at 1000. Whoever ends it on top is its champion.
season-over = The season of **{ $month }** is over. Everyone starts again at 1000!
champions-button = Champions
champions-title = ## 👑 Champions
champions-none = No month has ended with a rated game yet. The first title is there for the taking.
champions-line = { $game }: { $names } ({ $rating })
champions-open = Open a month

stats-season = 📅 This month **{ $rating }** · no. { $rank } of { $size }
stats-titles =
    { $count ->
        [one] 👑 Champion of { $month }
       *[other] 👑 { $count } times champion, last in { $month }
    }

remove-menu = Remove a player…
remove-ask = Remove **{ $name }** from this server’s leaderboards? Their stats, ratings and titles here are erased, at every game and for every month. This cannot be undone.
remove-confirm = Remove
remove-cancel = Keep
remove-done = **{ $name }** is off this server’s leaderboards.
refused-not-moderator = It takes Manage Messages to remove someone from the leaderboards.
refused-not-ranked = They are no longer on this server’s leaderboards.
