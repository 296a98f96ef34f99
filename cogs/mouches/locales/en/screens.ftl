title = Comme des mouches
    .short = Mouches
pitch = Hide flies in your fist, guess how many there are in all, and bluff your way to the cowpat.

## How things stand

round = **Round { $number }/{ $rounds } · { $card }**
points = { $score } { $size ->
        [one] pt
       *[other] pts
    }
flies = { $flies ->
        [0] no flies
        [one] 1 fly
       *[other] { $flies } flies
    }
owns = { $name }: { $things }.
holds-mireille = Mireille ({ $whistles ->
        [0] no whistles
        [one] 1 whistle
       *[other] { $whistles } whistles
    })
holds-spray = the spray ({ $charges ->
        [one] 1 charge
       *[other] { $charges } charges
    })
reserve = Reserve: { flies }.
to-come = Still to come: { $cards }.
pile = Cards: { $cards }.
calls = 📣 { $calls }
called = { $name } **{ $call }**
uncalled = { $name } …
standings = Final scores
level-on-points = Level on points, so the flies left decide it.
level-shared = Level on points, and on flies too.
unopened = Left in the fists: { $fists }.
drawn-to-come = To come
drawn-last = Last card!
drawn-reserve = Reserve
drawn-seat = Seat { $number }

## What is being asked

prompt-bet = ### Hide your flies!
prompt-call = **How many flies in all?**
prompt-spray =
    ### A spot of spray, { $name }?
    -# A sprayed fist counts for nothing, and costs { $charges ->
        [one] the last charge
       *[other] 1 of the { $charges } charges left
    }. Passing is free.
prompt-give = ### { $name }, who deserves { $card }?
whistle-question = ### Total: { $total }, unless { $name } whistles…
if-whistled = **Whistle** ({ $left ->
        [one] the last one
       *[other] only { $left } in the game
    }): Mireille flies home, leaving { $total }. { $name } takes the card.
if-kept = **Pass:** { $name } takes the card, and keeps Mireille.
if-lost = **Pass:** Mireille is gone for good. { $name } takes the card.

button-bet = Bet
to-hand =
    .call = Call…
    .spray = Decide…
    .whistle = Decide…
    .give = Choose…
button-whistle = Whistle
button-pass = Pass
button-no-spray = No spray
button-mireille-in = Add Mireille
button-mireille-out = Keep Mireille back
button-last-count = Last reveal
menu-spray = Spray up to { $most }…

## The hand

your-bet = Your bet: { $flies } { $flies ->
        [one] fly
       *[other] flies
    }
your-bet-with-mireille = { your-bet } + Mireille, { $size } in all
hand-bet = ### How many do you hide?
hand-stock = You have **{ flies }** for { $rounds ->
        [one] **the last round**
       *[other] **{ $rounds } rounds**
    }.
    .swarm = You have **{ flies }**.
hand-spent-standard = Those that you bet are spent. An exact call earns one back.
hand-spent-swarm = Those that you bet are spent. Run out, and { $refill } more arrive.
hand-spent-original = Those that you bet are spent for good.
hand-left = That leaves { flies }{ $rounds ->
        [0] {" "}to break a tie
        [one] {" "}for the last round
       *[other] {" "}for { $rounds } more rounds
    }.
    .swarm = { $flies ->
        [0] That leaves none, so you get up to { $refill } more after the count.
       *[other] That leaves { flies }.
    }
hand-next = -# The next card is coming. Bet now, or wait to see it.
hand-empty-standard = You have no flies left, but an exact call earns one back.
hand-empty-swarm = You have no flies left, as the reserve ran dry. You still call.
hand-empty-original = You have no flies left, but you still call.
hand-pretend = ### Bet 0, and nobody will know
hand-no-spray = You have passed on the spray for this round.
hand-mireille = Mireille goes in too.
    .next = Pick a number to bet it with Mireille.
    .risk = { $whistles ->
        [0] Take the card, or lose her.
       *[other] Whistle or take the card, or lose her.
    }
