list-and = { $head } and { $last }
forgotten = A former player
player-number = Player { $number }
page-previous = Previous
page-next = Next
page-number = Page { $number } of { $last }

## Buttons

button-join = Join
button-begin = Begin
button-leave = Leave
button-solo = Play against { $count } computers
button-more = Add a computer
button-fewer = Remove a computer
button-options = Options
button-more-options =
    { $page ->
        [1] More options
       *[other] More options ({ $page })
    }
button-rules = Rules
button-hand = My hand
button-menu = Menu
button-text-on = Text mode
button-text-off = Show pictures
button-table = The table
button-call = Call for players
translated = This is the table as it was at { $time }.
    .again = Refresh
button-resume = Resume
button-rematch = Rematch
button-review = Review
button-stop = Stop the game…
button-stop-confirm = Stop the game
button-keep = Keep playing

## The lobby

lobby-seats = Players · { $taken }/{ $most }
lobby-host = host
lobby-invited = 🔁 Another game, { $people }? Your seat is one press away.
lobby-option = { $option }: **{ $value }**
lobby-consent = Joining means getting DMs from the bot, with your secrets.
lobby-pick-character = Choose your character
lobby-closed-stopped = called off before it began.
lobby-closed-idle = nobody began, so the lobby closed.
lobby-closed-empty = everyone left, so the lobby closed.
lobby-closed-gone = the lobby closed.

options-title = Table options
option-pace = Pace
pace-live = Live
    .note = Everyone is here: a minute or two to decide
pace-relaxed = Relaxed
    .note = Over several days, by DM: 24 hours to decide
option-level = Computers
level-easy = Easy
    .note = For a first game
level-normal = Normal
    .note = They reason, and make few mistakes
level-expert = Expert
    .note = They plan, bluff and watch you
option-language = Language of the table
language-en = English
language-fr = Français

## The table

waiting = **Waiting for** { $who }
deadline = time runs out { $when }
race-opens = 🏁 The race opens { $when }. Get ready!
race-go = 🏁 **Go!**
note-late = ⏱️ { $names } ran out of time, so a safe move was made for them.
note-away =
    { $count ->
        [one] 💤 { $names } is away. A computer keeps the seat warm until they press any button.
       *[other] 💤 { $names } are away. Computers keep their seats warm until they press any button.
    }
note-votes = 🛑 { $names } would stop the game: { $cast } of the { $needed } needed.
paused-deserted = ⏸️ **Paused**: the players are away. Unless one comes back, the table closes { $closes }.
paused-blocked = ⏸️ **Paused**: I may no longer post in this game’s channel. Ask a moderator to give me View Channel and Send Messages (in a thread, Send Messages in Threads), then press any button. The table closes { $closes }.
paused-rejected = ⏸️ **Paused**: Discord would not take my message for this table, perhaps because of the server’s AutoMod. Press any button to try again. The table closes { $closes }.
wins =
    { $count ->
        [one] { $who } wins!
       *[other] { $who }: a tie, and each wins!
    }
nobody-wins = Nobody wins
ended-stopped = The game was stopped.
ended-idle = Nobody came back, so the table closed.
ended-empty = Nobody is left at the table.
ended-too_long = The game reached its limit of { $turns } turns.
ended-absent = A computer played in place of { $names }, so it counts as their loss.
ended-gone = The game’s channel is gone.
record-opening = **{ $title }** with { $players }
record-earlier =
    { $count ->
        [one] One earlier turn is not shown.
       *[other] { $count } earlier turns are not shown.
    }

## DMs, and lines that mention someone

turn-name = turn { $turn }
round-name = round { $turn }
dm-line = { $title }, { $when }: { $text }
dm-asked = It is your move.
dm-reminder = Reminder! { $question }
dm-deadline = deadline { $when }
dm-playing = You have a seat in this game.
dm-away = You missed two moves, so a computer began to play for you. Press **My hand** to come back.
mention-asked = { $title }: your move, { $who }.
mention-reminder = { $title }: { $who }, your time runs out { $when }.
mention-news = { $title }: there is something new in your hand, { $who }.
mention-rematch = { $title }: another game? { $who }
mention-new-host = { $title }: you are now the host, { $who }. You can press **Begin**.
mention-players = Playing here: { $who }
mention-dms-closed = 📪 { $who }, I cannot send you DMs. You lose nothing: **My hand** shows it all, to you alone.
take-consent = If you take a seat, the bot sends you your secrets by DM.

## The hand

hand-yours = 👉 **Your move**
hand-reminder = ⏰ **Still your move**
hand-auto-move = **Your turn ends by itself { $when }**, unless you press a button.
hand-away = 💤 You are away, so a computer is keeping your seat warm. Press any button to take it back.
hand-others = Next to play: { $names }
hand-over =
    { $count ->
        [0] 🏁 **Game over**, with no winner.
       *[other] 🏁 **Game over.** Well played, { $names }!
    }
rules-live = At a live table you have a minute or two for each decision. Then a safe move is made for you, and after two in a row a computer keeps your seat warm. Alone with computers, you have no clock.
rules-relaxed = At a relaxed table you have 24 hours for each decision. Then a safe move is made for you, and after two in a row a computer keeps your seat warm. Alone with computers, you have no clock.

## Answers

started = Your table is open.
started-in-thread = Your table is open in { $thread }.
started-without-thread = I cannot open a thread here, so your table is in this channel.
joined-in-thread = You have a seat in { $thread }.
joined = You have a seat.
welcome-back = The seat is yours. **My hand** shows where you stand.
left = You have left the table.
left-game = You have left, and a computer plays your seat. Press any button of the game to come back, until someone else takes it.
begun = The game has begun.
reposted = The table is at the bottom of the channel.
stop-ask = Stop this game for everyone? This cannot be undone.
stop-ask-vote = Vote to stop this game? It takes { $needed } votes. Until then, you can change your mind.
stopped = The game is stopped.
stop-voted = Your vote is counted: { $cast } of the { $needed } needed.
stop-cancelled =
    { $cast ->
        [0] The game goes on.
       *[other] You vote to play on. Votes to stop: { $cast } of the { $needed } needed.
    }
stop-ask-loss = Stop this game? It is well under way, so it counts as your loss.
