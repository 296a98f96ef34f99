title = Comme des mouches
    .short = Mouches
pitch = Hide flies in your fist, then guess how many everyone hid. The closest guess takes the card.

## How things stand

round = **Round { $number }/{ $rounds } · { $card }**
# $score has its sign, and $size has none. It is also drawn, so keep it short.
points = { $score } { $size ->
        [one] pt
       *[other] pts
    }
flies = { $flies ->
        [0] no flies
        [one] 1 fly
       *[other] { $flies } flies
    }
# $things is a list of points, flies, holds-mireille and holds-spray.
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
calls = 📣 Guesses: { $calls }
called = { $name } **{ $call }**
uncalled = { $name } …
standings = Final scores
level-on-points = Points are tied, so the winner is whoever has more flies left.
level-shared = Points and flies are both tied, so the win is shared.
unopened = When the game stopped: { $fists }.
# These four are drawn, in about 12 letters. A seat's number stands in for a name that cannot be drawn.
drawn-to-come = To come
drawn-last = Last card!
drawn-reserve = Reserve
drawn-seat = Seat { $number }

## What is being asked

prompt-bet = ### Hide your flies!
# One line on a phone: about 28 letters.
prompt-call = **Guess the total of all bets**
prompt-spray =
    ### { $name }, spray an opponent?
    -# Their flies will not count in the total. It uses { $charges ->
        [one] your last charge
       *[other] 1 of your { $charges } charges
    }.
prompt-give = ### { $name }, who gets { $card } and loses points?
whistle-question = ### Total: { $total }, unless { $name } whistles Mireille back
# $left is the number of whistles left, and $name whoever would then take the card.
if-whistled = **Whistle** ({ $left ->
        [one] the last one
       *[other] { $left } left
    }): the total drops to { $total }, and { $name } takes the card.
if-kept = **Pass:** { $name } takes the card, and keeps Mireille.
if-lost = **Pass:** { $name } takes the card, and Mireille is lost for good.

# Buttons: at most 20 letters. Those of to-hand are on the table, and open the private hand.
button-bet = Bet
to-hand =
    .call = Guess the total…
    .spray = Decide…
    .whistle = Decide…
    .give = Choose…
button-whistle = Whistle
button-pass = Pass
button-no-spray = No spray this round
button-mireille-in = Add Mireille
button-mireille-out = Remove Mireille
button-last-count = Previous round
# The placeholder of a list of opponents: at most 22 letters.
menu-spray = Spray up to { $most } at once…

## The hand

your-bet = Your bet: { $flies } { $flies ->
        [one] fly
       *[other] flies
    }
your-bet-with-mireille = { your-bet } + Mireille, { $size } in all
hand-bet = ### How many flies do you hide?
hand-stock = You have **{ flies }** for { $rounds ->
        [one] **the last round**
       *[other] **{ $rounds } rounds**
    }.
    .swarm = You have **{ flies }**.
hand-spent-standard = You lose the flies that you bet. Guess the exact total to get one back.
hand-spent-swarm = You lose the flies that you bet. When you run out, you get { $refill } more.
hand-spent-original = You lose the flies that you bet, for good.
hand-left = That leaves { flies }{ $rounds ->
        [0] {" "}to break a tie
        [one] {" "}for the last round
       *[other] {" "}for { $rounds } more rounds
    }.
    .swarm = { $flies ->
        [0] That leaves none, so you get up to { $refill } more after this round.
       *[other] That leaves { flies }.
    }
hand-next = -# Wait to see the next card, or bet on it now.
hand-empty-standard = You have no flies left. Guess the exact total to get one back.
hand-empty-swarm = You have no flies left, and the reserve had none for you. You still guess.
hand-empty-original = You have no flies left, but you still guess.
hand-pretend = ### Bet 0: the others cannot see that you have none
hand-no-spray = You chose not to spray this round.
# .risk follows either of the other two.
hand-mireille = Mireille is in your fist too.
    .next = Choose how many flies go with Mireille.
    .risk = { $whistles ->
        [0] You lose her unless you win the card.
       *[other] You lose her unless you whistle or win the card.
    }
