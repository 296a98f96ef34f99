## A hint is "The expert would <move>: <why>." Tests hold each reason against the game.

coach-move =
    .show = show **{ $card }**
    .accuse = accuse **{ $trio }**
    .suggest = suggest **{ $trio }**
    .go = head for **{ $room }**
    .towards = walk towards **{ $room }**
    .passage = take the passage to **{ $room }**
    .roll = **roll**
    .end = **end the turn**
coach-why =
    .only-card = it is the only one of the three that you hold
    .shown-before = you have shown it to { $name } before, so it gives no new card away
    .none-shown = you have shown { $name } none of these, so any will do
    .certain = no other solution fits the clues
    .gamble = it is not sure, but thinks waiting the greater risk
    .gamble-odds = it puts that at about { $odds }%, and its chance of winning later at { $waiting }%
    .wait = it is not sure, and sees no gain in guessing now
    .wait-odds = it puts its best guess at about { $odds }%, and its chance of winning later at { $waiting }%
    .all-unseen = you have seen none of the three, so any card shown is news
    .narrowed = no rival can show { $blocked }, which tests the rest
    .some-unseen = you have yet to see { $unseen }
    .all-seen = it found no question that promises more
    .room-unseen = you have not seen that card, and can ask about it there
    .room-blocked = no rival can show that room, so a question there tests a suspect and a weapon
    .room-seen = you have seen that card, but it expects no more of any other move
    .closer = you would stop in the corridor, but on the spot that it rates best for next turn
    .only-dice = only the dice can take you to a new room
    .explore = it expects no less of the dice than of your other moves
    .tangled = the clues are too tangled to weigh, so it keeps to simple play
    .unhurried = no rival can win any more, so it takes its time

## A first game's tips, each shown when its step first comes up

coach-tip =
    .classic = The envelope hides a suspect, a weapon and a room. Reach a room to ask about them.
    .quick = The envelope hides a suspect, a weapon and a room. Pick a room to ask about it.
    .walk = You can only ask about the room you are in.
    .suggest = The first rival who holds one of your three cards must show you one.
    .shown = A card that you are shown is not in the envelope. Your notebook keeps it.
    .unrefuted = Nobody holds these, so each is yours or in the envelope.
    .corridor = No room, no suggestion. You walk on next turn.
    .show = Only the asker sees which card you show.
    .notebook = Whoever passes holds none of the three. The Notebook keeps track.
    .accuse = Sure of all three? Accuse to win. If you are wrong, you are out.
    .pick = The envelope hides a suspect, a weapon and a room. Name any three to test them.
    .answer = A card that you are shown is not in the envelope. Your notebook keeps it.
    .clues = Others’ questions come a round late. A pass means none of the three.
