mode-flash = Flash
    .note = Everyone plays at once, for five to ten minutes
usual-lengths = Usual length for { $players }: Classic { $classic } min, Quick { $quick } min, Flash { $flash } min.
    .flash = Usual length for { $players }: about { $flash } min.
# In flash no move is made for someone who is late, so these claim none, in any mode.
note-late = ⏱️ { $names } ran out of time, so the game went on.
refused-timed-out = Too late: your time ran out, and the game went on. **My hand** shows where you stand.
refused-fixed-pace = Flash is only played live. Choose another mode for a relaxed game.
refused-fixed-rules = The original rules are for the modes with a board, and Flash has none.

## The table

round-number = Round { $round }
flash-table =
    .first = **Everyone suggests at once.** Pick a suspect, a weapon and a room in your hand.
    .second = **Your answer is in your hand.** The others will learn of your suggestion when this round closes.
    .face-up = These cards were left over, and are innocent.
    .order = Order of answering: { $names }.
    .clues = **Round { $round } is now public**
    .no-clues = Nobody made a suggestion in round { $round }.
    .out =
        { $names } { $count ->
            [one] is
           *[other] are
        } out.
flash-clue = **{ $name }**: { $cards }?
    .passes = { $first } to { $last } pass.
    .unrefuted = **Nobody can refute it!**
    .refutes = { $name } shows a card.
    .seen = { $name } shows { $card }.
flash-stopped = The game stopped here.
flash-history =
    .pending = The others’ suggestions become public in round { $round }.
    .empty = Nobody made a suggestion.

## The hand

face-up-cards = **Face up:**
face-up = face up
flash-hand =
    .deal = These cards are innocent.
    .missed = You sat the last round out.
    .asked = { $cards }?
    .gave = You showed
    .given = { $card } to { $names }
    .unrefuted = Nobody could refute you!
    .picked = In round { $round } you suggest **{ $trio }**. The answer comes once everyone has picked.
    .before = Round { $round }: { $answer }
flash-ask =
    .round = **Round { $round }: which suspect?**
    .suspect = **Whom do you suspect?**
    .weapon = **You suspect { $suspect }. With what?**
    .room = **You suspect { $suspect }, with { $weapon }. Where?**
    .last = The room completes your pick. You can change it for as long as someone else is still awaited.
flash-back = Back
change-pick = Change my pick…
sit-out = Sit this round out

## The rules

how-to-flash =
    .suggest =
        ### ⚡ Everyone at once
        There is no board. Each round, pick any suspect, weapon and room in **My hand**. You may change your pick until the last player has theirs. A round lasts a minute at most, and 15 seconds once only one player is awaited. If you are late, you sit it out.
    .head-start =
        ### 💬 Your head start
        The others are asked in order, and the first who holds one of your three cards shows you one, automatically. You learn your answer at once. Everyone else learns what you asked, who passed and who showed, one round later.
    .accuse =
        ### ⚖️ Accuse
        Once a game, at any moment: the first to be right wins, so be quick. Wrong, and you pick no more, but you still show cards.
