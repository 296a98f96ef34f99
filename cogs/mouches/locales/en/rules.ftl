## The options

option-calls = Guessing
calls-turns = In turns
    .note = You guess one after another; who starts changes each round
calls-race = Race
    .note = You all guess at once; on a tie, the quickest takes the card
shortcut-calls-race = Make it a race

option-rules = Rules
rules-standard = Standard
    .note = Five flies for the whole game
rules-swarm = Swarm
    .note = When you run out of flies, you get three more
rematch-rules-swarm = Rematch with the swarm
    .why = Someone ran out of flies. With the swarm rules, they would get more.
rules-original = Original
    .note = A race; spent flies never come back, and nobody sees how many you have

option-rounds = Rounds
rounds-12 = 12
    .note = The whole deck
rounds-6 = 6
    .note = Half of the deck, for a quick game

## How to play

# $calling is how-calls-turns or how-calls-race.
how-round =
    Score the most points in { $rounds } rounds. Each round has one card to win. You start with { $flies } flies.
    1. **Bet.** Hide some flies in your fist, or none. Only you know how many.
    2. **Guess** how many flies are in all the fists together. { $calling }
    3. **Open.** The closest guess takes the card. On a tie, the earlier guess takes it.
how-calls-turns = You guess in turn, and who starts changes each round.
how-calls-race = Everyone guesses at once, when the table says Go.
how-flies-standard = **You lose the flies that you bet:** they go to the reserve. Guess the exact total and you get one back, if the reserve has any. With no flies left, you still guess.
how-flies-swarm = **You lose the flies that you bet:** they go to the reserve. While it has any, you get { $refill } when you run out, and one when you guess the exact total.
how-flies-original = **You lose the flies that you bet,** even if you guess the exact total. You cannot see how many the others have left, so keep count. With none left, you bet 0 and still guess.
how-treats = **Treats** give their points to whoever takes them.
how-dangers = **Dangers** cost points. If you win one, you give it to an opponent.
how-short-deck = **A short game** draws three treats, two dangers and one special card, and ends on a treat.
how-talk = **Table talk.** Once you have bet, you may say how many flies you hid, or tease the others. You may lie, but everyone finds out when the fists open.
how-end = **If points are tied** at the end, the winner is whoever has the most flies left. If those are tied too, the win is shared.
how-babies = **Baby Flies.** The closest guess gets as many flies as there are players, the next closest one fewer, and so on until the reserve is empty.
how-mireille = **Mireille** is an extra fly to bet. { $whistles ->
        [2] Twice
       *[other] { $whistles } times
    } in the game, you may whistle her back after the fists open, which lowers the total by one. If you bet her and do not whistle, you lose her unless you win the card.
how-spray = **Fly Spray.** Its winner gets one charge for each opponent. In a later round, once everyone has guessed, they may spend a charge to spray an opponent’s closed fist. Those flies are lost, even Mireille, and do not count in the total.
