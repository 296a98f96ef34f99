## The options

option-calls = Calls
calls-turns = In turns
    .note = One after another, a different player first each round
calls-race = Race
    .note = All at once: the quickest takes a tie
shortcut-calls-race = Make it a race

option-rules = Rules
rules-standard = Standard
    .note = Five flies for the whole game
rules-swarm = Swarm
    .note = Spend your last fly and three more arrive
rematch-rules-swarm = Rematch with the swarm
    .why = Flies ran out. With the swarm, whoever runs out gets more.
rules-original = Original
    .note = A race, with hidden flies that never come back

option-rounds = Rounds
rounds-12 = 12
    .note = The whole deck
rounds-6 = 6
    .note = Half of the deck, for a quick game

## How to play

how-round =
    Score the most points in { $rounds } rounds, each played for one card. You start with { $flies } flies.
    1. **Bet.** Hide some flies in your fist, or none. Only you know how many.
    2. **Call** how many flies you think are in all the fists together. { $calling }
    3. **Open.** The closest call takes the card. If two are as close, the earlier does.
how-calls-turns = You call one after another, a different player first each round.
how-calls-race = Everyone calls at once, when the table says Go.
how-flies-standard = **Flies that you bet are spent:** they go to the reserve. An exact call earns one back while it lasts. With no flies you still call.
how-flies-swarm = **Flies that you bet are spent:** they go to the reserve. Whoever has none left takes { $refill } from it, and an exact call earns one back, while it lasts.
how-flies-original = **Flies that you bet are spent,** even if your call is exact. Nobody sees how many the others have left, so keep count. With none, you still close your fist, and call.
how-treats = **Treats** score for whoever takes them.
how-dangers = **Dangers** are given by whoever takes them to an opponent.
how-short-deck = **A short game** draws three treats, two dangers and one special card, and ends on a treat.
how-talk = **Table talk.** Once you have bet, you may say how many flies you hold, or throw a taunt. Lying is allowed, but the open fists tell on you.
how-end = **A tie** at the end goes to the most flies left, or else is shared.
how-babies = **Baby Flies.** The closest call gets as many flies as there are players, the next one fewer, and so on while the reserve lasts.
how-mireille = **Mireille.** One more fly to bet in later rounds. Once the fists are open you may whistle her home, { $whistles ->
        [2] twice
       *[other] { $whistles } times
    } a game, and the total drops by one. Otherwise she only comes back if you take the card.
how-spray = **Fly Spray.** It has a charge for each opponent, for later rounds. After the calls, spend one on each closed fist that you want out of the count. Not even Mireille survives it.
