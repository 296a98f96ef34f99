## A hint is "The expert would <move>: <why>." Tests hold each reason against the game.

coach-move =
    .bet = bet **{ $number }**
    .mireille = bet **{ $number } and Mireille**
    .call = call **{ $number }**
    .spray = spray **{ $name }**
    .give = give it to **{ $name }**
    .whistle = **whistle**
    .pass = **pass**
coach-to-come = { $rounds ->
        [one] the last card
       *[other] the { $rounds } cards to come
    }
coach-kept = { $rules ->
        [swarm] more flies arrive if you run out
       *[other] you keep { $left } for { coach-to-come }
    }
coach-why =
    .no-flies = you have no black flies left
    .mireille = she adds one to your fist without using a black fly
    .last-card = after this card, the flies that you keep only break a tie
    .save = a call can win with an empty fist, and this one costs you no fly
    .hide = your rivals must guess at flies that you can count, and { coach-kept }
    .likeliest = you hide { $own }, and its best guess for the other fists is { $hidden }
    .taken = its best guess is { $total }, but { $name } called that first and would win a tie
    .outplay = its best guess is { $total }, but it aims to be closest rather than exact
    .spray = it expects your call to do better without those flies
    .keep-charge = it expects no spray to be worth its charge
    .rescue = otherwise { $name } takes the card, and you lose Mireille
    .winning = you take the card as things stand, and keep Mireille
    .leader = no other rival has as many points
    .threat = counting points and flies, it sees no stronger rival

## A first game's tips, each shown when its step first comes up

coach-tip =
    .bet = Everyone hides flies, then guesses the total. The closest call takes the card.
    .call = Add your own flies to what you think the others hide.
    .thrift = Flies are scarce: save some for the cards that are worth most.
    .swarm = Bet freely: when you run out of flies, more arrive.
    .listen = A high call hints at a full fist. On a tie, the earlier call wins.
    .mireille = Mireille counts as a fly, and can be whistled back once the fists open.
    .spray = Spray a rival if you think that you called too high.
    .whistle = A whistle saves Mireille, and takes one off the total.
    .give = This card costs points, and winning it lets you choose whose.
