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
leaderboard-empty = Nobody yet. Win a game against other people to take first place.
refused-leaderboard-empty = Nobody is on this leaderboard yet.
# $place is a medal or a number, and $rated how many rated games they have played.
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
leaderboard-how = Everyone starts with a rating of 1000, and gains more for beating stronger players. A game counts if it has a winner and no computer player.

season-how = Each month, everyone starts again at 1000. Whoever is first when the month ends is its champion.
season-over = The season of **{ $month }** is over. Everyone starts again at 1000!
champions-button = Champions
champions-title = ## 👑 Champions
champions-none = There is no champion yet. Be first on the leaderboard when a month ends to become one.
champions-line = { $game }: { $names } ({ $rating })
# The placeholder of a list: at most 22 letters.
champions-open = See a past month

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
refused-not-moderator = You need the Manage Messages permission to remove someone from the leaderboards.
refused-not-ranked = They are no longer on this server’s leaderboards.
