mode-flash = Flash
    .note = No board: everyone plays at once, for five to ten minutes
usual-lengths = Usual length for { $players }: Classic { $classic } min, Quick { $quick } min, Flash { $flash } min.
    .flash = Usual length for { $players }: about { $flash } min.
# In flash no move is made for someone who is late, so these claim none, in any mode.
note-late = ⏱️ { $names } ran out of time, so the game went on.
refused-timed-out = Too late: your time ran out, and the game went on. Press **My hand** to carry on.
refused-fixed-pace = Flash is only played live. Choose another mode for a relaxed game.
refused-fixed-rules = The original rules are for the modes with a board, and Flash has none.

## The table

round-number = Round { $round }
flash-table =
    .first = **Everyone plays at once.** Press **Suggest…** and pick a suspect, a weapon and a room.
    .second = **The answer to your suggestion is in My hand.** The others will see what you suggested when this round ends.
    .face-up = These cards were left over from the deal, so they are not in the envelope.
    .order = Players answer in this order: { $names }.
    .clues = **What was suggested in round { $round }**
    .no-clues = Nobody made a suggestion in round { $round }.
    .out =
        { $names } { $count ->
            [one] is
           *[other] are
        } out.
# One line for each of up to ten players, so keep these short. `.passes` is for four or more.
flash-clue = **{ $name }**: { $cards }?
    .passes = { $first } and the next { $count } have none.
    .unrefuted = **Nobody else has any!**
    .refutes = { $name } shows one.
    .seen = { $name } shows { $card }.
flash-stopped = The game stopped here.
flash-history =
    .pending = You will see the others’ suggestions in round { $round }.
    .empty = Nobody made a suggestion.

## The hand

face-up-cards = **Face up:**
face-up = face up
flash-hand =
    .deal = You hold these cards, so they are not in the envelope.
    .missed = You made no suggestion last round.
    .asked = You suggested { $cards }.
    .gave = You showed
    .given = { $card } to { $names }
    .unrefuted = Nobody had a card to show you!
    .picked = In round { $round } you suggest **{ $trio }**. The answer comes once everyone has picked.
    .before = Round { $round }: { $answer }
flash-ask =
    .round = **Round { $round }: which suspect?**
    .suspect = **Whom do you suspect?**
    .weapon = **You suspect { $suspect }. With what?**
    .room = **You suspect { $suspect }, with { $weapon }. Where?**
    .last = Picking a room sends your suggestion. You can change it until everyone has picked.
flash-back = Back
change-pick = Change my pick…
sit-out = Sit this round out

## The rules

how-to-flash =
    .suggest =
        ### ⚡ Everyone at once
        There is no board. Each round, suggest any suspect, weapon and room in **My hand**. You can change your mind until everyone has picked. A round lasts a minute at most, and the last player to pick has 15 seconds. If you are late, you miss that round.
    .head-start =
        ### 💬 Your head start
        The first player after you who holds one of your three cards shows you one, automatically. One round later, everyone learns what you suggested and who showed you a card, but not which card.
    .accuse =
        ### ⚖️ Accuse
        You can accuse once, at any moment. The first to be right wins, so be quick. If you are wrong, you are out, but your cards are still shown to the others.
