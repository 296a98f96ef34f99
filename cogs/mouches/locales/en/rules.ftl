rules-round =
    Score the most points in { $rounds } rounds, each played for one card. You have just { $flies } flies for the whole game.
    1. **Bet.** Hide some flies in your fist, or none. Only you know how many: that is your edge.
    2. **Call** how many flies you think are in all the fists together. { $calling }
    3. **Open.** The closest call takes the card. If two are as close, the earlier does.
    Every fly that was bet goes to the reserve, and each exact call earns one back while it lasts. With no flies you still call. A tie at the end goes to the most flies left, or else is shared.
rules-calls-turns = You call one after another, a different player first each round.
rules-calls-race = Everyone calls at once, after a short countdown.
rules-treats = **Treats** score for whoever takes them.
    { $cards }
rules-dangers = **Dangers** are given by whoever takes them to an opponent.
    { $cards }
rules-babies = The closest call gets as many flies as there are players, the next one fewer, and so on while the reserve lasts.
rules-mireille = One more fly to bet. Once the fists are open you may whistle her home, { $whistles ->
        [2] twice
       *[other] { $whistles } times
    } a game, and the total drops by one. Otherwise she only comes back if you take the card.
rules-spray = It has a charge for each opponent. After the calls, spend one on each closed fist that you want out of the count. Not even Mireille survives it.
