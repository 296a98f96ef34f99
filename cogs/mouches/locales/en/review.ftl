review-title = How the game went
review-empty = The game was stopped before the end of round 1, so there is nothing to review.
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
    .gave = { $name } gave { $card } to { $victim }.
    .by-order = The closest guesses were tied, so the earliest won.
review-lead = That put { $name } in the lead for the rest of the game.
    .stopped = That put { $name } in the lead until the game was stopped.
review-level = From then on, { $names } shared the lead.
    .shared = They ended with the same number of flies too.
    .flies = { $names } won by having more flies left.

review-lie = The best lie
# $fist is how many flies they hid, and $pretended how many they made the others believe.
review-bluff = The boldest bluff
    .none = Nobody really bluffed. What an honest table!
    .call = { $name } guessed a total of only { $pretended }, while hiding { $fist ->
            [one] a fly
           *[other] { $fist } flies
        }.
    .fist = { $name } hid { $fist } flies, when the others expected { $pretended ->
            [0] none
           *[other] { $pretended } at most
        }.
    .light-fist = { $name } hid { $fist ->
            [0] nothing at all
            [one] a single fly
           *[other] { $fist } flies
        }, when the others expected at least { $pretended }.
    .lie = { $name } said “I have { $pretended }”, but had { $fist ->
            [0] no flies
            [one] one fly
           *[other] { $fist } flies
        }.
    .won = The bluff won the card!
    .lost = Someone else took the card.

review-accuracy = Who guessed best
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
        }, and your guesses were off by { NUMBER($miss, minimumFractionDigits: 1) } on average.
