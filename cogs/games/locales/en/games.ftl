go-mine = My tables
go-stats = Stats
go-leaderboard = Leaderboard
go-settings = Settings
go-help = Help
go-back = Back
unknown-server = A server that I have left

refused-not-manager = You need the Manage Server permission to choose this server’s language. `/games settings` sets your own.
refused-export-under-way = Your file is on its way. One moment!
refused-export-forbidden = I may not send files here. Use `/games export` in a DM with me.

## Help

help-title = ### 🪰 Fine Mouche
help-how = Pick a game, then invite friends or add computer players. You learn as you play.
help-dm = Play here against computers, at your own pace. To play with friends, open a table in a server.
help-players = { $least } to { $most } players
# Both get the game's title as $game, and as $short where a button has less room.
help-play = Play { $game }
help-rules = { $short } rules
help-relaxed = 🛋️ Never free at the same time? Choose the **relaxed** pace: a day for each move, by DM.
help-commands = All commands
help-evening = For a big group, or a whole evening: { $night }
help-together = With your friends
help-yours = For you
help-managers = For server managers
# Each of these follows a command, on the same line: about 18 letters.
help-night = a game night
help-setup = channels, time zone
help-panel = a message to pin
help-server = weekly figures
help-mine = your open tables
help-tables = find a seat
help-replay = past games
help-stats = wins and ratings
help-leaderboard = the best players
help-settings = DMs, language…
help-language = of new tables
help-export = get your data
help-forget = erase your data

## Tables

mine-title = ## 🪑 Your tables
mine-none = You are not in any game just now. Press **Help** to see what you can play.
mine-waiting =
    { $count ->
        [0] Nobody is waiting for your move.
        [one] **One table** is waiting for you.
       *[other] **{ $count } tables** are waiting for you.
    }
mine-yours = 👉 **Your move**
# $closes is a time such as "in 2 days".
mine-paused = ⏸️ Paused. It closes { $closes }, unless someone resumes.
mine-away = 💤 A computer is playing for you.
mine-host = 🚪 Not begun: { $taken } of { $most } seats taken. You are the host.
mine-lobby = 🚪 Not begun: { $taken } of { $most } seats taken.
mine-playing =
    { $count ->
        [0] 🏁 Just finished.
        [one] ⏳ Next to play: { $name }
       *[other] ⏳ { $count } players have yet to play.
    }
mine-unreadable = I cannot read this game any more.
mine-refresh = Refresh

## Stats

stats-title = ## 📊 { $name }
stats-everywhere = In all your servers and DMs
stats-here = Games played in { $server }
# $stats and $start are commands.
stats-elsewhere = To see your other games too, type { $stats } in your DMs with me.
stats-none = No finished game yet. Try { $start }.
stats-none-here = No finished game in this server yet. Try { $start }.
stats-wins =
    🏅 { $won ->
        [one] **1 win**
       *[other] **{ $won } wins**
    } in { $played ->
        [one] 1 game
       *[other] { $played } games
    } ({ $percent }%)
# $change is what the last game did to the rating, with its sign.
stats-rating = 📈 Rating **{ $rating }** ({ $change }) · no. { $rank } of { $size }
stats-streak = 🔥 { $streak } wins in a row · best: { $best }
stats-best-streak = ⭐ Best run: { $best } wins in a row
stats-unrated =
    { $count ->
        [one] One of these games was not rated: it had a computer player, or no winner.
       *[other] { $count } of these games were not rated: they had a computer player, or no winner.
    }

## Settings

settings-title = ### ⚙️ Your settings
settings-dms-closed = 📪 My last DM did not get through. Allow DMs from the server in your privacy settings, then:
settings-retry = Try my DMs again
settings-games = Automatic moves
set-dms = 📬 DMs
    .note = I DM you what only you may see, and tell you when to play. Without DMs, I mention you in the channel.
dms-on = Send me DMs
dms-off = No DMs
set-language = 🌐 Language
    .note = For the screens that only you see. Auto uses your Discord’s language.
language-auto = Auto
set-text_mode = 🔤 Text mode
    .note = Words take the place of pictures, for a screen reader or a slow connection.
text_mode-off = Pictures
text_mode-on = Text only
server = Language of new tables
    .note = A host can still choose another for their table. Open tables keep theirs.
language-host = Same as the host

## Personal data

export-gathering = 📦 Gathering your data…
# $forget is a command.
export-done =
    { $count ->
        [0] 📭 I keep no data about you, so there is nothing to send.
        [one] 📦 Here is all the data that I keep about you. It shows your hand in unfinished games, so share it with care. { $forget } erases it.
       *[other] 📦 Here is all the data that I keep about you, in { $count } files. They show your hand in unfinished games, so share them with care. { $forget } erases it.
    }
forget-ask = ## Erase all your data?
forget-tables =
    { $count ->
        [one] - You **leave your open table**, and cannot take the seat back.
       *[other] - You **leave your { $count } open tables**, and cannot take the seats back.
    }
forget-what =
    - Your id, name, settings, stats and ratings are **erased** at once, in every server. So are your daily cases and your streak.
    - They are gone from my disk and my backups within eight days.
    - The others keep their games, where you become “{ forgotten }”.
    - Messages already posted stay on Discord.
forget-final = This cannot be undone. For a copy, first use { $export }.
forget-confirm = Forget me
forget-cancel = Keep everything
forget-cancelled = Nothing was erased.
forget-under-way = 🧽 Erasing…
forget-done = 👋 Done: I have forgotten you. You can play again whenever you like, as a new player.
