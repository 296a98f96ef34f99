review-title = How the game went
review-empty = The game was stopped before the first count, so there is nothing to look back on.
review-scores = Points after { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }: { $scores }
review-chart = Points, round by round
    .across = Round
    .alt = A line chart of each player’s points after each round.
    .course = { $name }: { $points }.
review-round = **Round { $number } · { $card }.**

review-turning = The round that decided it
review-stopped = Where things stood
review-no-lead = Everyone was still level when the game was stopped.
review-event = **Round { $number }.** { $event }
    .took = { $name } took { $card }.
    .gave = { $name } handed { $card } to { $victim }.
    .by-order = It came down to who called first.
review-lead = That put { $name } in front, for good.
    .stopped = That put { $name } in front until the game was stopped.
review-level = From then on, { $names } shared the lead.
    .shared = Even their flies could not split them.
    .flies = The flies left over settled it for { $names }.

review-lie = The best lie
review-bluff = The boldest bluff
    .none = None worth the name. What an honest table!
    .call = { $name } called a total of { $pretended } while holding { $fist ->
            [one] a fly
           *[other] { $fist } flies
        }.
    .fist = { $name } hid { $fist } flies, where the other calls left room for { $pretended ->
            [0] none
           *[other] { $pretended } at most
        }.
    .light-fist = { $name } hid { $fist ->
            [0] nothing at all
            [one] a single fly
           *[other] { $fist } flies
        }, where the other calls counted on at least { $pretended }.
    .lie = { $name } said “I have { $pretended }”, and opened a fist with { $fist ->
            [0] nothing
            [one] one fly
           *[other] { $fist } flies
        } in it.
    .won = And took the card with it!
    .lost = Someone else took the card.

review-accuracy = Who called best
    .line = { $name }: off by { NUMBER($miss, minimumFractionDigits: 1) } on average, { $exact ->
            [0] never exact
            [one] exact once
            [2] exact twice
           *[other] exact { $exact } times
        }, { $cards ->
            [0] no cards
            [one] 1 card
           *[other] { $cards } cards
        } taken
review-own = Your game
    .line = You came { $place ->
            [1] first
            [2] second
            [3] third
            [4] fourth
           *[other] fifth
        } of { $players }, with { $points }. You took { $cards ->
            [0] no card
            [one] 1 card
           *[other] { $cards } cards
        }, and your calls were off by { NUMBER($miss, minimumFractionDigits: 1) } on average.
