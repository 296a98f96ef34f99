record-heading = **Round { $number } · { $card }**
record-earlier = { $count ->
        [one] One earlier round is not shown.
       *[other] { $count } earlier rounds are not shown.
    }
record-stopped = The game stopped before the flies were counted.
# $deed is one of takes, scores and gives, below.
recalled = Previous total: { $total } { $total ->
        [one] fly
       *[other] flies
    }. { $name } { $deed }.
total = Total: { $total }

## These serve as text, as alt text and as captions, so they have no markdown and no emoji

picture-count = The open fists hold { $total } in all.
picture-whistle = The open fists hold { $total } for now.
# $call is the winner's guess, and $deed one of takes, scores and gives.
closest = { $miss ->
        [0] { $name } is spot on, and { $deed }.
       *[other] { $name } is closest with { $call }, and { $deed }.
    }
tie-broken = { $names } { $count ->
        [one] was
       *[other] were
    } just as close, but guessed later.
# $card comes with its article, and $points with its sign.
takes = takes { $card }
scores = takes { $card } ({ $points })
gives = gives { $card } to { $victim } ({ $points })
fist = { $flies }
fist-with-mireille = { $flies ->
        [0] Mireille
       *[other] { $flies } + Mireille
    }
# $fist is fist or fist-with-mireille.
fist-open = { $name } bet { $fist }
play = { fist-open }, guessed { $call }.
play-closed = { $name } was sprayed, and had guessed { $call }.
sprayed = { $name } sprayed { $names }, whose flies do not count.
mireille-whistled = { $name } whistled Mireille back, so she does not count.
mireille-returned = { $name } keeps Mireille.
mireille-lost = { $name } loses Mireille for good.
mireille-sprayed = { $name } loses Mireille to the spray.
# $shares is a list such as "Ana +3, Ben +2".
refilled = New flies for those who ran out: { $shares }.
refunded = { $names } { $count ->
        [one] gets
       *[other] each get
    } a fly for guessing exactly.
hatched = New flies from the Baby Flies: { $shares }.
# $shares is a list of short-of.
reserve-dry = The reserve ran out of flies, so { $shares }.
short-of = { $name } gets { $flies } fewer
claim-true = { $name } claimed to have { $claim }, and it was true.
claim-false = { $name } lied: claimed { $claim }, but had { $size }.
challenge-right = { $name } was right: { $target } was bluffing.
challenge-wrong = { $name } was wrong: { $target } told the truth.

## The few short words that are drawn

drawn-total = TOTAL
# These four, and the whistle's two, go under the winner's name: about 20 letters each.
drawn-takes = takes the card
drawn-gives = gives it to { $victim }
drawn-miss = { $miss ->
        [0] spot on!
       *[other] closest, off by { $miss }
    }
drawn-tie = { $miss ->
        [0] spot on, and first!
       *[other] tied, but guessed first
    }
drawn-whistle = may still whistle
# The second line of drawn-whistle.
drawn-suspense = Mireille back…
# Beside a small fly, in about 10 letters. $flies has its sign, and $size has none.
drawn-spent = { $flies } spent
drawn-refill = { $flies } new
drawn-refund = { $flies } bonus
drawn-babies = { $flies } { $size ->
        [one] baby
       *[other] babies
    }
# A stamp of about 8 letters, over drawn-claim.
drawn-lie = LIAR!
drawn-truth = TRUE
drawn-claim = said { $flies }
