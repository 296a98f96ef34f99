title = Cluedo
pitch = A body in the manor. Who did it, where, and with what?
option-edition = Edition
option-mode = Mode
mode-classic = Classic
    .note = Roll the dice and walk the corridors
mode-quick = Quick
    .note = No dice: go straight to any room
option-notes = Notebook
notes-facts = Facts only
    .note = It records what you see, and you work out the rest
notes-deduce = With deductions
    .note = It makes every deduction for you, and gives the odds

## The table

turn-number = Turn { $turn }
case-closed = Case closed
case-dropped = Case unsolved
on-square = on { $square }, { $steps ->
        [one] one step
       *[other] { $steps } steps
    } { $room }
stands =
    { $names } { $count ->
        [one] is
       *[other] are
    } { $where }.
plays = { $name } is { $character }
    .out = { $name } is out
held = { $name } held { $cards }.
opening = The master of the house is dead, and the truth is in the envelope.
summoned = A suggestion moved { $name }, who may now suggest { $where }.
solution = It was **{ $trio }**.
    .alone = **Your accusation was wrong, so you are out.** Keep the envelope’s secret. Your cards will be shown for you.
    .in-hand = { $name }, press **My hand** to look in the envelope.

## A turn's story

rolls = { $name } rolls **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, but every way out is blocked.
    .enters = { $roll } and arrives { $room }.
    .stops = { $roll } and stops { $where }.
you-roll = You roll **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, but every way out is blocked.
    .enters = { $roll } and arrive { $room }.
    .stops = { $roll } and stop { $where }.
takes-passage = { $name } takes the secret passage and comes out { $room }.
goes = { $name } arrives { $room }.
stays = { $name } stays put.
suggests = { $name } suggests **{ $trio }**.
    .you = You suggest **{ $trio }**.
# `.brief` is for a list of clues, where each line must be short.
passes =
    { $names } { $count ->
        [one] has
       *[other] have
    } none of these.
    .brief =
        { $names } { $count ->
            [one] has
           *[other] have
        } none.
shows = { $name } has one.
    .seen = { $name } shows { $card }.
    .you = You show { $card }.
    .awaited = { $name } has a card to show…
    .never = { $name } had a card to show.
unrefuted = **Nobody else has any of these cards!**
accuses = { $name } accuses **{ $trio }**…
    .right = and is right!
    .wrong = and is wrong!
clue =
    .suggestion = { $name }: { $cards }?
    .right = { $name } rightly accuses { $cards }.
    .wrong = { $name } wrongly accuses { $cards }.
    .you-right = You rightly accuse { $cards }.
    .you-wrong = You wrongly accuse { $cards }.

## Buttons

roll = Roll
# $room has its article, and $name does not.
passage = Passage to { $room }
towards = Towards { $the }
    .steps =
        Towards { $room } ({ $steps } more { $steps ->
            [one] step
           *[other] steps
        })
    .another = Towards another room…
stopover = you would stop { $room }
out-of-reach = No room within reach
no-way-out = No way out
suggest = Suggest…
suggest-here = Suggest here…
back-to-suspects = Back to the suspects
accuse = Accuse…
end-turn = End turn
skip-turn = Skip my turn
to-hand =
    .walk = Choose a room…
    .suggest = Suggest…
    .show = Show a card
    .see = See card
    .end = Finish my turn…

## The hand

you-are = You play **{ $character }**. You hold these cards, so they are not in the envelope.
your-cards = **Your cards:**
showed-you = { $name } showed you { $card }
you-showed = You showed { $card } to { $name }.
ask =
    .classic = You are { $where }.
    .quick = You are { $where }. **Where next?**
    .summoned = You are now { $where }. **Suggest here, or move on?**
    .walk = You roll **{ $sum }** ({ $one } + { $other }). **Where to?**
    .suspect = **You are { $room }. Whom do you suspect?**
    .weapon = **{ $suspect }, { $room }… with what?**
    .solved = You know all three cards. **Time to accuse.**
must-show =
    { $count ->
        [one] **Show { $name } your card.**
       *[other] **Which card do you show { $name }?**
    }
    .seen = { $name } has already seen { $cards }.
    .only = It is your only card of the three, but { $name } will not know that.
    .unseen = { $name } has seen none of your cards yet.

## Suggesting and accusing

afterwards-lapse = Your turn will end as soon as you are shown a card. To be able to accuse then, keep it open.
    .button = End it automatically
afterwards-stay = After you are shown a card, you can accuse or end your turn.
    .button = Keep this turn open
accusation =
    .incomplete = **Pick the three cards of your accusation.**
    .question = You are about to accuse **{ $trio }**.
    .hopeless = **This cannot be right:** you have ruled out { $cards }.
    .marked = Your own marks rule out { $cards }.
    .as-advised = These are the three cards that the hint named.
    .advised = The hint named { $cards }.
    .stakes = If you are right, you win. If you are wrong, you are out.
    .yes = Accuse
    .no = Cancel

## The rules

how-to-play =
    .goal =
        ### 🔎 How to play Cluedo
        A suspect, a weapon and a room are sealed in an envelope. The other { $dealt } cards are dealt, so any card that you see is innocent. Be the first to name the three that are missing.
    .classic =
        ### 🎲 Move
        Roll, and pick a room: your pawn finds its own way, round other pawns, and stops as soon as it enters one. { $rules ->
            [original] By the original rules, there are no secret passages.
           *[standard] From a corner room you may take the secret passage to the opposite corner instead.
        }
    .quick =
        ### 👣 Move
        Go to any room but the one that you are in.
    .suggest =
        ### 💬 Suggest
        On entering a room, name a suspect and a weapon; { $rules ->
            [original] the weapon is brought there, but no pawn.
           *[standard] both are brought there.
        } The others are asked in order, and the first who holds one of the three cards shows one, to you alone. You may name your own cards, to bluff, or to force an answer about another card. { $rules ->
            [original] You must move before you suggest again.
           *[standard] If someone’s suggestion moves your pawn, you may suggest there on your next turn without moving.
        }
    .accuse =
        ### ⚖️ Accuse
        You can accuse once, on your turn, from anywhere. If you are right, you win. { $rules ->
            [original] If not, you take no more turns, but you still show cards. Nobody is told what you named.
           *[standard] If not, you take no more turns, but you still show cards.
        } Even the last player left must accuse correctly to win.
    .facts =
        ### 📓 Your notebook
        It is in **My hand**. It records the cards that you see, and how everyone answers each suggestion. The deductions are up to you, and you can add your own marks.
    .deduce =
        ### 📓 Your notebook
        It is in **My hand**. It writes down what you see, works out all that follows, and gives each card’s odds of being in the envelope. Everyone else’s does the same.
