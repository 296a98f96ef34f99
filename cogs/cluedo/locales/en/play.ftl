title = Cluedo
pitch = A body in the manor. Who did it, where, and with what?
option-mode = Mode
mode-classic = Classic
    .note = Roll the dice and walk the corridors
mode-quick = Quick
    .note = No dice: go straight to any room
option-notes = Notebook
notes-facts = Facts only
    .note = It records what you see; the thinking is yours
notes-deduce = With deductions
    .note = It works out all that follows, and the odds

## The table

turn-number = Turn { $turn }
earlier-turns =
    { $count ->
        [one] One earlier turn is
       *[other] { $count } earlier turns are
    } not shown; History has every clue.
case-closed = Case closed
case-dropped = Case unsolved
on-square = on { $square }, { $steps ->
        [one] one step
       *[other] { $steps } steps
    } { $room }
hand-sizes = Cards held: { $sizes }
    .equal = { $count } cards each
is-out = *out*
opening = The master of the house is dead, and the truth is in the envelope. Open **My hand** to see what you were dealt.
begins =
    .classic = { $name }, as { $character }, picks up the dice.
    .quick = { $name }, as { $character }, chooses a room.
summoned =
    .classic = { $name }, as { $character }, is wanted { $where }, and may suggest there or roll.
    .quick = { $name }, as { $character }, is wanted { $where }, and may suggest there or move on.
solution = It was **{ $trio }**.
    .alone = Your accusation was wrong. For your eyes only: it was **{ $trio }**. You still show cards, automatically.

## A turn's story

rolls = { $name } rolls **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, but every way out is blocked.
    .enters = { $roll } and arrives { $room }.
    .stops = { $roll } and stops { $where }.
takes-passage = { $name } takes the secret passage and comes out { $room }.
goes = { $name } arrives { $room }.
stays = { $name } stays put.
suggests = { $name } suggests **{ $trio }**.
wonders = { $trio }?
passes =
    { $names } { $count ->
        [one] passes.
       *[other] pass.
    }
shows = { $name } shows a card.
    .seen = { $name } shows { $card }.
    .awaited = { $name } has a card to show…
    .never = { $name } had a card to show.
unrefuted = **Nobody can refute it!**
accuses = { $name } accuses **{ $trio }**…
    .right = and is right!
    .wrong = and is wrong!
clue =
    .suggestion = **{ $name }**: { $cards }?
    .right = **{ $name }** rightly accuses { $cards }.
    .wrong = **{ $name }** wrongly accuses { $cards }.

## Buttons

roll = Roll
passage = Secret passage to { $room }
towards = Towards { $room } ({ $steps } more { $steps ->
        [one] step
       *[other] steps
    })
towards-another = Towards another room…
stopover = You would stop { $room }
suggest = Suggest…
accuse = Accuse…
end-turn = End turn
skip-turn = Skip my turn
choose-card = Show a card
see-card = See the card
back-to-hand = Back to my hand

## The hand

you-are = You are { $character } (`{ $letter }`), { $where }.
your-cards = **Your cards:**
showed-you = { $name } showed you { $card }
you-showed = You showed { $card } to { $name }.
your-turn =
    .classic = **Your turn.** Roll, and head for a room to make a suggestion.
    .quick = **Your turn.** Choose a room to make a suggestion in.
    .summoned = **Your turn.** You were called to this room: you may suggest here instead of moving.
    .walk = **Where to?**
    .suggest = **Make a suggestion**, and see who can prove it wrong.
    .end = End your turn, or accuse if you are sure.
    .solved = ✉️ **Your notebook has all three cards.** Time to accuse!
must-show =
    { $count ->
        [one] **Show your card.** Only you know that you have just one.
       *[other] **Choose the card to show.**
    }
    .seen = -# { $name } has already seen { $cards }.
    .unseen = -# { $name } has seen none of your cards yet.

## Suggesting and accusing

suggestion-form = A suggestion { $room }
    .room = **{ $room }**: { $remark }
accusation-form = Your accusation
    .hint = You get one a game. You will be asked to confirm it.
confirm-accusation = Quite sure?
    .question = You are about to accuse **{ $trio }**.
    .hopeless = **Your notebook says that this cannot be right.**
    .stakes = Right, and the game is yours. Wrong, and you take no more turns.
    .yes = Accuse
    .no = Cancel

## The rules

how-to-play =
    .goal =
        ### 🔎 How to play Cluedo
        A suspect, a weapon and a room are sealed in an envelope. The other 18 cards are dealt, so any card that you see is innocent. Be the first to name the three that are missing.
    .classic =
        ### 🎲 Move
        Roll, and pick a room: your pawn finds its own way, round other pawns, and stops as soon as it enters one. From a corner room you may take the secret passage instead: Study ↔ Kitchen, Lounge ↔ Conservatory.
    .quick =
        ### 👣 Move
        Go to any room but the one that you are in.
    .suggest =
        ### 💬 Suggest
        On entering a room, name a suspect and a weapon; both are brought there. The others are asked in order, and the first who holds one of the three cards shows one, to you alone. You may name your own cards, to bluff or to aim at another. If your pawn is called to a room, you may suggest there on your next turn without moving.
    .accuse =
        ### ⚖️ Accuse
        Once a game, on your turn, from anywhere. Right, and the game is yours. Wrong, and you take no more turns, but you still show cards. Even the last player left has to get it right.
    .facts =
        ### 📓 Your notebook
        It is in **My hand**, and writes down the cards that you see and the players who pass. The thinking is yours: watch who shows cards to whom in History, and pencil in your hunches.
    .deduce =
        ### 📓 Your notebook
        It is in **My hand**. It writes down what you see, works out all that follows, and gives each card’s odds of being in the envelope. Everyone else’s does the same.
