title = Comme des mouches
pitch = Hide flies in your fist, guess how many there are in all, and bluff your way to the cowpat.

option-calls = Calls
calls-turns = In turns
    .note = One after another, a different player first each round
calls-race = Race
    .note = All at once: the quickest takes a tie

## How things stand

round = Round { $number }/{ $rounds } · { $card }
points = { $score } { $size ->
        [one] pt
       *[other] pts
    }
flies = { $flies ->
        [0] no flies
        [one] 1 fly
       *[other] { $flies } flies
    }
holds-mireille = 🎀 { $name } has Mireille, { $whistles ->
        [0] no whistles
        [one] 1 whistle
       *[other] { $whistles } whistles
    }
holds-spray = ☠️ { $name } has the spray, { $charges ->
        [one] 1 charge
       *[other] { $charges } charges
    }
reserve = Reserve: { flies }
calls = { $name } calls **{ $call }**
fist = { $flies }
fist-with-mireille = { $flies ->
        [0] Mireille
       *[other] { $flies } + Mireille
    }
fist-open = { $name } bet { $fist }
fist-sprayed = { $name } was sprayed
standings = Final scores
level-on-points = Level on points, so the flies left decide it.
level-shared = Level on points, and on flies too.
unopened = Left in the fists: { $fists }.

## What is being asked

prompt-bet = Hide flies, then guess how many in all.
prompt-call =
    ### 📣 How many flies in all?
    -# Guess all the fists together, yours included. The earlier call takes a tie.
prompt-race =
    ### 📣 Quick, how many flies in all?
    -# Guess all the fists together, yours included. The quicker call takes a tie.
prompt-spray =
    ### ☠️ A spot of spray, { $name }?
    -# The fists are still closed. One that is sprayed counts for nothing, and costs a charge.
prompt-give = ### 🎁 { $name }, who deserves { $card }?
whistle-question = ### Total: { $total }, unless { $name } whistles…
if-whistled = 🎶 Whistle: Mireille flies home, leaving { $total }, and **{ $name }** takes the card.
if-kept = 🤐 Pass: **{ $name }** takes the card, and keeps her.
if-lost = 🤐 Pass: **{ $name }** takes the card, and she is gone for good.

button-bet = Bet
button-whistle = Whistle
button-pass = Pass
button-spray = Spray { $name }
button-mireille-in = Add Mireille
button-mireille-out = Keep Mireille back
menu-spray = Spray up to { $most } at once…

## The hand

to-come = Still to come: { $cards }
your-bet = Your bet: { $flies } { $flies ->
        [one] fly
       *[other] flies
    }
your-bet-with-mireille = { your-bet } + Mireille, { $size } in all
hand-bet =
    ### How many flies do you hide?
    -# Only you will know, which is your edge. They are spent, but an exact call earns one back.
hand-change = -# You can change it until the last bet is in.
hand-empty = You have no flies left, but you still call, and an exact call earns one back.
hand-mireille-in = 🎀 Mireille goes in your fist, on top of the number that you press.
hand-mireille-out = 🎀 Mireille stays out of your fist.
hand-mireille-risk = { $whistles ->
        [0] With no whistles left, she only comes back from a bet if you take the card.
       *[other] She counts as one, and only comes back from a bet if you whistle or take the card.
    }

## The count

record-heading = **Round { $number } · { $card }**
record-earlier = { $count ->
        [one] One earlier round is not shown.
       *[other] { $count } earlier rounds are not shown.
    }
record-stopped = The game stopped before the count.
recalled = ⏪ Previously: { $total } in all. { $name } { $deed }.
total = **Total: { $total }**.
closest = { $miss ->
        [0] 🎯 **{ $name }** is spot on, and { $deed }.
       *[other] **{ $name }** is closest with { $call }, and { $deed }.
    }
tie-broken = { $names } { $count ->
        [one] was
       *[other] were
    } as close, but the earlier call breaks the tie.
takes = takes { $card }
scores = takes { $card } ({ $points })
gives = gives { $card } to { $victim } ({ $points })
sprayed = ☠️ { $name } sprayed { $names }.
mireille-whistled = 🎶 { $name } whistled Mireille home, out of the count.
mireille-returned = 🎀 Mireille flies home to { $name }.
mireille-lost = 💔 { $name } loses Mireille for good.
mireille-sprayed = 💔 { $name } loses Mireille to the spray.
refunded = { $names } { $count ->
        [one] gets
       *[other] each get
    } a fly back.
hatched = 🍼 New flies: { $shares }.
hatched-none = 🍼 The reserve is empty, so nothing hatches.
play = { fist-open }, called { $call }
play-sprayed = { fist-open } (sprayed), called { $call }

## The picture of the count: its alt text, then the few short words drawn on it

picture-count = The open fists hold { $total } in all. { $fists }. { $name } takes the card.
picture-whistle = The open fists hold { $total } for now. { $fists }.
picture-sprayed = { fist-sprayed }, called { $call }
drawn-total = TOTAL
drawn-seat = Seat { $number }
drawn-takes = takes the card
drawn-gives = gives it to { $victim }
drawn-miss = { $miss ->
        [0] spot on!
       *[other] closest, off by { $miss }
    }
drawn-tie = { $miss ->
        [0] spot on, and first!
       *[other] a tie, but called first
    }
drawn-whistle = may still whistle
drawn-suspense = for Mireille…
