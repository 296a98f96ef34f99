command-night = night
    .description = Hold a game night: people sign up, play several games, and the best reach the podium
    .game = game
    .game-description = What everyone will play
    .games = games
    .games-description = How many games each person plays (3 unless you say)
    .at = at
    .at-description = When it begins, such as 9pm, friday 20:30 or in 20 min. Without it, when you press Begin
    .repeat = repeat
    .repeat-description = Whether the night repeats, on the same day and at the same hour
game-both = Both games, in turn
repeat-never = Only once
repeat-weekly = Every week
repeat-biweekly = Every two weeks

night-title = { $game } night
    .both = Game night
# Buttons: at most about 25 letters.
night-button =
    .join = Join
    .begin = Begin
    .leave = Leave
    .options = Options
    .stop = Stop…
    .stop-now = Stop the night
    .keep = Never mind
    .table = My table
    .standings = Standings
    .page = Go to the night
    .draw = Stop that game
    .confirm = Confirm
    .time = Another time…
    .here = I’m here
    .call = Ask who is here
    .now = Begin without them
    .change = Change…
    .when = Time…
    .details = Title, game, repeat…
    .skip = Skip this date
    .stop-series = Stop for good
    .remove-now = Remove
    .again = Same again next week
night-others =
    { $count ->
        [one] 1 other
       *[other] { $count } others
    }

## The sign-up

# In this file, $date is a day and an hour, $hour an hour alone, and $soon and $when read as "in 5 minutes".
night-opened = People can now sign up.
    .at = People can now sign up. The night begins by itself on { $date }.
night-which-time = **Which time do you mean?**
night-zone = I read times in this server’s time zone, { $zone }. `/games setup` changes it.
night-pick = Choose the day and the hour.
    .chosen =
        ### 📅 { $date }
        That is { $soon }. Is this the right time?
    .day = Day
    .hour = Hour
    .minute = Minutes
    .past = Minutes: { $minutes }
# How people say each of these when they type a time, with commas between. Case and accents do not
# matter. Fillers mean nothing, and the names of weekdays and months are known already.
time-words =
    .today = today
    .tomorrow = tomorrow
    .after-tomorrow = day after tomorrow
    .tonight = tonight, this evening
    .evening = in the evening, evening, night
    .noon = noon
    .midnight = midnight
    .am = am, a.m.
    .pm = pm, p.m.
    .next = next
    .in = in
    .days = days, day
    .hours = hours, hour, h
    .minutes = minutes, minute, mins, min, m
    .one-hour = an hour, one hour
    .half-hour = half an hour
    .quarter-hour = a quarter of an hour
    .filler = at, on, this, the, o’clock, st, nd, rd, th
night-invitation = { $title }: who is in?
night-when =
    .host = It begins when { $host }, the host, presses **Begin**.
    .at =
        📅 **{ $date }**, { $soon }
        Hosted by { $host }{ $weeks ->
            [0] {""}
            [1] , every week
           *[other] , every two weeks
        }.
night-format =
    { $games ->
        [one] Everyone plays one game.
       *[other] Everyone plays { $games } games, and adds up their points.
    }
night-signed-up = Signed up · { $count }/{ $most }
# $sizes is a list of numbers, such as "4 and 3".
night-split = There will be { $tables } tables, of { $sizes } players.
    .many = There will be { $tables } tables.
night-line-up =
    { $count ->
        [one] We play **{ $games }**.
       *[other] We play **{ $games }**, in turn.
    }
night-consent = If you join, I will send you DMs with what only you may see.
night-joined = You are signed up.
    .here = You have a seat. I will mention you when your table is ready.
    .late = You will play from the next game. I will mention you when your table is ready.
night-left = You will not play the next games, and you keep your points. If you are in a game, finish it or leave it from its **Menu**.
night-reminder =
    { $title }: who is here?
    The first game is at { $hour }. Press **I’m here** to get a seat. If you are late, you will play from the next game.
night-here = ✋ Here so far: { $count }
night-begin =
    .early = This night is planned for { $date }. Begin it now instead?
    .unsure = Some people signed up a while ago, and may have gone.
    .how = I will ask who is here, and begin within { $minutes } minutes with those who answer.
    .without =
        { $names } { $count ->
            [one] has
           *[other] have
        } not answered yet. If you begin now, they will miss the first game.
    .signup = I have asked who is here. The night will begin with those who answer.
    .playing = The night has begun.
night-left-signup = You are no longer signed up.
night-held = { $title }: I am already hosting as many games as I can. I will begin as soon as there is room. If there is none { $minutes } minutes after the planned time, I will call the night off.
night-left-out = I could not seat you, because you already play at { $most } tables. Leave one, then press **Join** for the next game.

## Changes

night-change =
    .signup = What would you like to change? Everyone stays signed up.
    .playing = The night has begun, so all you can do here is remove someone.
    .options = { $game } options
    .form = Change the night
    .title = Title (optional)
    .game = Game
    .games = Games for each player
    .weeks = How often
night-moved = { $title } has moved to **{ $date }**. You are still signed up.
    .done =
        The night now begins on { $date }.{ $weeks ->
            [0] {""}
           *[other] {" "}The next ones will keep that day and hour.
        }
night-remove = Remove someone…
    .sure = Remove { $name }? They will not play the next games, and cannot rejoin this night.
    .done = They have been removed.

## The games

night-progress =
    {""}**Game { $game } of { $games }**{ $finished ->
        [0] {""}
        [one] : 1 table has finished
       *[other] : { $finished } tables have finished
    }
night-thread = Game { $game }, table { $table }
night-table = Table { $table }
night-won-by = won by { $names }
night-drawn = no winner
night-break = ☕ The next game begins { $when }.
night-latecomers = Joining the next game: { $names }
night-welcome = { $title }, game { $game } of { $games }: your table is ready.
night-yours = You play in { $thread }. At that table: { $names }.
night-scores = **Points:**
    .more = If there is another game, I will mention you when your table is ready.
    .last = I will post the podium in the channel once every table has finished.
night-rank = { $name } · **{ $points }**
night-own-rank =
    You are **no. { $place }**, with { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
night-points = In each game, first place scores 100 and last place 0, with the others evenly between. A draw scores 50.
night-slow = { $title }: everyone is waiting for one table.
    .offer = The game in { $thread } is still not over. I will stop it { $when }, or the host can stop it now. Its players then score by their current places.
    .warning = The other tables are waiting for you. If this game is not over { $when }, I will stop it, and you will score by your current places.
    .stopped = That game is stopped. Its players score by their current places.

## The end

night-stop =
    .signup =
        { $weeks ->
            [0] Call off this night? This cannot be undone.
           *[other] Skip only this date, or stop these nights for good? Neither can be undone.
        }
    .playing =
        Stop this night, and the games under way? Those that have finished still count. This cannot be undone.{ $weeks ->
            [0] {""}
           *[other] {" "}The next night is still on.
        }
    .kept = Nothing has changed.
night-ended =
    .played = The night is over. Thank you all for playing!
    .stopped = The night was stopped.
    .skipped = There is no game night on { $date }.
    .named = { $title }. { $why }
    .too_few = Fewer than two players were there, so the night is over.
    .full = I had no room for more games, so the night is called off. Sorry!
    .idle = The night did not begin in time, so its sign-up closed.
    .blocked = I could not open a thread, so the night is over. A moderator can check my permissions here.
    .forbidden = This server’s settings no longer allow a night here, so it is over.
    .gone = I could not reach the night’s channel, so the night is over.
night-series-over =
    { $misses ->
        [3] Nobody came to the last three nights, so this one will not repeat. Use `/games night` to plan another.
       *[other] It will not repeat.
    }
night-end = { $title }: here is the podium!
# Drawn on one step of the podium, in place of the names: about 10 letters.
night-tied = { $count } tied
    .who = Tied for no. { $place }: { $names }.
# The title drawn over the podium.
night-podium = Game night
    .step = No. { $place }: { $name }, with { $points } points.

refused-night-here = This channel already has a game night, which I have shown again at the bottom. To plan another, set `at` to a time at least { $hours } hours before or after it.
refused-night-too-many = This channel already has { $most } nights planned.
refused-night-may-not-post = Only someone who can write in this channel can open a night here.
refused-night-removed = You were removed from this night.
refused-night-gone-already = That person is no longer signed up.
refused-night-over = This night is over. `/games night` opens another.
refused-night-begun = This night has already begun.
refused-night-joined = You are already signed up.
refused-night-not-joined = You are not signed up for this night.
refused-night-last-game = The last game has begun, so it is too late to join. You can watch it in its threads.
refused-night-full = This night is full, with { $most } players.
refused-night-too-few = A night needs at least two people. Wait for someone to join.
refused-night-host-only = Only the host can do that. If they do not answer, try again in a few minutes.
refused-night-not-host = Only the night’s host or a moderator can do that.
refused-night-not-slow = That table no longer keeps anyone waiting.
refused-night-not-shown = Discord would not let me post the sign-up here. Ask a moderator to check my permissions and the server’s AutoMod.
refused-night-no-threads = A night gives each table a thread, which I can only open in an ordinary text channel. Try again in one.
refused-night-threads-off = A night gives each table a thread, and this server has turned my threads off in `/games setup`.
refused-night-permissions = A night gives each table a thread, and I cannot hold one here without { $permissions }. Ask a moderator to add that to my permissions.
refused-time-unclear = I could not read that time.
refused-time-past = That time has passed.
refused-time-too-far = That is more than { $days } days away.
