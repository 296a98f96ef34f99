record-heading = **Round { $number } · { $card }**
record-earlier = { $count ->
        [one] One earlier round is not shown.
       *[other] { $count } earlier rounds are not shown.
    }
record-stopped = The game stopped before the count.
recalled = Last reveal: { $total } in all. { $name } { $deed }.
total = Total: { $total }

## These serve as text, as alt text and as captions, so they have no markdown and no emoji

picture-count = The open fists hold { $total } in all.
picture-whistle = The open fists hold { $total } for now.
closest = { $miss ->
        [0] { $name } is spot on, and { $deed }.
       *[other] { $name } is closest with { $call }, and { $deed }.
    }
tie-broken = { $names } { $count ->
        [one] was
       *[other] were
    } as close, but the earlier call breaks the tie.
takes = takes { $card }
scores = takes { $card } ({ $points })
gives = gives { $card } to { $victim } ({ $points })
fist = { $flies }
fist-with-mireille = { $flies ->
        [0] Mireille
       *[other] { $flies } + Mireille
    }
fist-open = { $name } bet { $fist }
play = { fist-open }, called { $call }.
play-closed = { $name } was sprayed, called { $call }.
sprayed = { $name } sprayed { $names } out of the count.
mireille-whistled = { $name } whistled Mireille home, out of the count.
mireille-returned = Mireille flies home to { $name }.
mireille-lost = { $name } loses Mireille for good.
mireille-sprayed = { $name } loses Mireille to the spray.
refilled = New flies for those who ran out: { $shares }.
refunded = { $names } { $count ->
        [one] gets
       *[other] each get
    } a fly back.
hatched = Baby flies: { $shares }.
reserve-dry = The reserve ran dry, leaving { $shares }.
short-of = { $name } { $flies } short
claim-true = { $name } told the truth: { $claim }.
claim-false = { $name } lied: said { $claim }, had { $size }.
challenge-right = { $name } was right: { $target } was bluffing.
challenge-wrong = { $name } was wrong: { $target } told the truth.

## The few short words that are drawn

drawn-total = TOTAL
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
drawn-spent = { $flies } spent
drawn-refill = { $flies } swarm
drawn-refund = { $flies } exact
drawn-babies = { $flies } { $size ->
        [one] baby
       *[other] babies
    }
drawn-lie = LIAR!
drawn-truth = TRUE
drawn-claim = said { $flies }
