## A hint is "The expert would <move>: <why>." Tests hold each reason against the game.

coach-move =
    .show = show **{ $card }**
    .accuse = accuse **{ $trio }**
    .suggest = suggest **{ $trio }**
    .go = go to **{ $room }**
    .towards = walk towards **{ $room }**
    .passage = take the passage to **{ $room }**
    .roll = **roll**
    .end = **end the turn**
coach-why =
    .only-card = it is the only one of the three that you hold
    .shown-before = { $name } has already seen that card, so you give nothing new away
    .none-shown = you have not shown { $name } any of these yet, so any will do
    .certain = no other solution fits the clues
    .gamble = it is a guess, but a rival may win if you wait
    .gamble-odds = this guess has about a { $odds }% chance of being right, while waiting gives you { $waiting }% to win
    .wait = you cannot be sure of the answer yet, and it is too early to guess
    .wait-odds = a guess now has about a { $odds }% chance of being right, while waiting gives you { $waiting }% to win
    .all-unseen = you have seen none of these three cards, so any answer teaches you something
    .narrowed = nobody else holds { $blocked }, so the answer will be about { $unseen }
    .some-unseen = you have not seen { $unseen } yet
    .all-seen = no other suggestion would teach you more
    .room-unseen = you have not seen that room’s card, and you can only ask about it there
    .room-blocked = nobody else holds that room’s card, so they will have to answer about your suspect or weapon
    .room-seen = you have already seen that room’s card, but no other move is better
    .closer = you will stop in the corridor, well placed for your next turn
    .only-dice = only the dice can take you to a new room
    .explore = no room that you can reach without the dice is better
    .tangled = there are too many clues to compare every move, and this one is safe
    .unhurried = nobody else can win any more, so there is no hurry

## A first game's tips, each shown when its step first comes up

coach-tip =
    .classic = The envelope hides a suspect, a weapon and a room. Reach a room to ask about them.
    .quick = The envelope hides a suspect, a weapon and a room. Pick a room to ask about it.
    .walk = You can only ask about the room you are in.
    .suggest = Name three cards. The first player who holds any of them must show you one.
    .shown = A card that you are shown is not in the envelope. It is now in your Notebook.
    .unrefuted = Nobody else has these cards, so any that you do not hold is in the envelope.
    .corridor = You can only make a suggestion in a room. Next turn, roll again to reach one.
    .show = Only the player who asked sees which card you show.
    .notebook = The other players’ turns are clues too. Your Notebook records them.
    .accuse = Sure of all three? Accuse to win. If you are wrong, you are out.
    .pick = The envelope hides a suspect, a weapon and a room. Name one of each to see who holds them.
    .answer = A card that you are shown is not in the envelope. It is now in your Notebook.
    .clues = You learn the others’ suggestions one round late. They are clues too.
