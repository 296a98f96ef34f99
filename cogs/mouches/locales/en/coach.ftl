## A hint is "The expert would <move>: <why>." Tests hold each reason against the game.

# $number is a number of flies, and $name one or more opponents.
coach-move =
    .bet = bet **{ $number }**
    .mireille = bet **{ $number } and Mireille**
    .call = guess **{ $number }**
    .spray = spray **{ $name }**
    .give = give the card to **{ $name }**
    .whistle = **whistle**
    .pass = **pass**
coach-to-come = { $rounds ->
        [one] the last round
       *[other] the next { $rounds } rounds
    }
# The end of coach-why.hide. $left is the number of flies that the bet leaves.
coach-kept = { $rules ->
        [swarm] you get more if you run out
       *[other] you keep { $left } for { coach-to-come }
    }
# $own, $hidden and $total are numbers of flies: the reader's, the others', and their sum.
coach-why =
    .no-flies = you have no ordinary flies left
    .mireille = she adds one to your bet, and you spend no ordinary fly on her
    .last-card = this is the last round, so any flies that you keep can only break a tie
    .save = you keep all your flies, and you can still win the card with a good guess
    .hide = the others will not know how many you hid, and { coach-kept }
    .likeliest = you hid { $own }, and the others most likely hid { $hidden } between them
    .taken = the likeliest total is { $total }, but { $name } said it first and would beat you on a tie
    .outplay = the likeliest total is { $total }, but you only need to be closer than the others
    .spray = you are likely to do better with their flies out of the total
    .keep-charge = spraying is unlikely to help enough to be worth a charge
    .rescue = otherwise { $name } takes the card, and you lose Mireille
    .winning = you already win the card, and you keep Mireille
    .leader = that opponent has the most points
    .threat = counting points and flies, no opponent is more dangerous

## A first game's tips, each shown when its step first comes up

coach-tip =
    .bet = Everyone hides flies, then guesses the total. The closest guess takes the card.
    .call = Guess how many flies the others hid, then add your own.
    .thrift = Flies are scarce: save some for the cards that are worth most.
    .swarm = Bet freely: when you run out of flies, you get more.
    .listen = Someone who guesses high may have hidden many flies. If two guesses are equally close, the earlier takes the card.
    .mireille = Mireille counts as one fly. After the fists open, you can whistle her back to lower the total by 1.
    .spray = If your guess seems too high, spray an opponent: their flies will not count.
    .whistle = If you whistle, you keep Mireille and the total drops by one.
    .give = This card costs points. You won it, so you choose who loses them.
