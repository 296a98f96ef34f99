# $head is the other items, with commas between.
list-and = { $head } and { $last }
# The name that stands for someone whose data was erased.
forgotten = A former player
player-number = Player { $number }
page-previous = Previous
page-next = Next
page-number = Page { $number } of { $last }

## Buttons

# A button's label fits a phone with at most about 25 letters. Shorter ones share a row.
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
# $time is an hour of the day.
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
lobby-invited = 🔁 Another game, { $people }? Press **Join**.
lobby-option = { $option }: **{ $value }**
lobby-consent = If you join, I will send you DMs with what only you may see.
lobby-pick-character = Choose your character
# Each of these follows the game's title.
lobby-closed-stopped = called off before it began.
lobby-closed-idle = nobody pressed Begin, so the table closed.
lobby-closed-empty = everyone left, so the table closed.
lobby-closed-gone = the table closed.

options-title = Table options
option-pace = Pace
# A value's note is at most 100 letters.
pace-live = Live
    .note = Everyone plays now, with a minute or two for each move
pace-relaxed = Relaxed
    .note = Over several days, by DM, with 24 hours for each move
option-level = Computers’ level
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
# In this part, $when and $closes are times such as "in 2 minutes".
deadline = time runs out { $when }
    .hand = ends { $when }
race-opens = 🏁 The race opens { $when }. Get ready!
race-go = 🏁 **Go!**
note-late = ⏱️ { $names } ran out of time, so I made a move for them.
note-away =
    { $count ->
        [one] 💤 { $names } is away. A computer plays for them until they press any button.
       *[other] 💤 { $names } are away. Computers play for them until they press any button.
    }
note-votes = 🛑 { $names } voted to stop the game: { $cast } of the { $needed } votes needed.
paused-deserted = ⏸️ **Paused**: the players are away. Unless one comes back, the table closes { $closes }.
paused-blocked = ⏸️ **Paused**: I may no longer post in this game’s channel. Ask a moderator to give me View Channel and Send Messages (in a thread, Send Messages in Threads), then press any button. The table closes { $closes }.
paused-rejected = ⏸️ **Paused**: Discord would not take my message for this table, perhaps because of the server’s AutoMod. Press any button to try again. The table closes { $closes }.
wins =
    { $count ->
        [one] { $who } wins!
       *[other] It is a tie: each of { $who } wins!
    }
nobody-wins = Nobody wins
ended-stopped = The game was stopped.
ended-idle = Nobody came back, so the table closed.
ended-empty = Nobody is left at the table.
ended-too_long = The game reached its limit of { $turns } turns.
ended-absent = A computer played in place of { $names }, so it counts as their loss.
ended-gone = The game ended because its channel is gone.
record-opening = **{ $title }** with { $players }
record-earlier =
    { $count ->
        [one] One earlier turn is not shown.
       *[other] { $count } earlier turns are not shown.
    }

## DMs, and lines that mention someone

turn-name = turn { $turn }
round-name = round { $turn }
# $when is turn-name or round-name.
dm-line = { $title }, { $when }: { $text }
dm-asked = It is your move.
dm-reminder = Reminder! { $question }
# From here on, $when is a time such as "in 2 minutes".
# A DM is never updated, so this must also read well with "2 days ago".
dm-deadline = deadline: { $when }
dm-playing = You have a seat in this game.
dm-away = You missed two moves, so a computer began to play for you. Press **My hand** to come back.
mention-asked = { $title }: your move, { $who }.
mention-reminder = { $title }: { $who }, your time runs out { $when }.
mention-news = { $title }: { $who }, there is news for you. Press **My hand**.
mention-rematch = { $title }: another game? { $who }
mention-new-host = { $title }: you are now the host, { $who }. You can press **Begin**.
mention-players = Playing here: { $who }
mention-dms-closed = 📪 { $who }, I cannot send you DMs. You can still play: **My hand** shows you everything in private.
take-consent = If you take a seat, I will send you DMs with what only you may see.

## The hand

hand-yours = 👉 **Your move**
hand-reminder = ⏰ **Still your move**
hand-auto-move = **Your turn ends by itself { $when }**, unless you press a button.
hand-away = 💤 You are away, so a computer is playing for you. Press any button to come back.
hand-others = Next to play: { $names }
hand-over =
    { $count ->
        [0] 🏁 **Game over**, with no winner.
       *[other] 🏁 **Game over.** Well played, { $names }!
    }
rules-live = You have a minute or two for each move. If your time runs out, I make a move for you. If that happens twice in a row, a computer plays for you until you come back. Alone against computers, you have no time limit.
rules-relaxed = You have 24 hours for each move. If your time runs out, I make a move for you. If that happens twice in a row, a computer plays for you until you come back. Alone against computers, you have no time limit.

## Answers

started = Your table is open.
started-in-thread = Your table is open in { $thread }.
started-without-thread = I cannot open a thread here, so your table is in this channel.
joined-in-thread = You have a seat in { $thread }.
joined = You have a seat.
welcome-back = The seat is yours. Press **My hand** to play.
left = You have left the table.
left-game = You have left, and a computer plays for you. To come back, press any button of the game before someone else takes your seat.
begun = The game has begun.
reposted = The table is at the bottom of the channel.
stop-ask = Stop this game for everyone? This cannot be undone.
stop-ask-vote = Vote to stop this game? It stops at { $needed } votes. Until then, you can change your mind.
stopped = The game is stopped.
stop-voted = Your vote is counted: { $cast } of the { $needed } needed.
stop-cancelled =
    { $cast ->
        [0] The game goes on.
       *[other] You vote to play on. Votes to stop: { $cast } of the { $needed } needed.
    }
stop-ask-loss = Stop this game? It is well under way, so stopping counts as your loss.
