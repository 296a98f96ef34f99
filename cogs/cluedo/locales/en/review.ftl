review = The case in hindsight
    .star = A star marks where a player could have known.

review-chart = Solutions still open
    .across = { turn-title }
    .alt = A chart of how many solutions each player still had open, { turn-word } by { turn-word }.
    .course = { $name }: from { $first } at the deal to { $last } { at-turn } { $turn }.
    .flat = { $name }: { $first } from start to finish.

## How each player fared. $who is "you" for the reader.

review-verdict =
    .at-once =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known { at-turn } { $known }, and accused there and then.
    .prompt =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known { at-turn } { $known }, and accused { at-turn } { $accused }: { none-wasted }.
    .slow =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known { at-turn } { $known }, and accused { at-turn } { $accused }.
    .blundered =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known { at-turn } { $known }, yet accused wrongly { at-turn } { $accused }.
    .silent =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known { at-turn } { $known }, but never accused.
    .too-late =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known { at-turn } { $known }, but { too-late }.
    .lucky =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } took a chance { at-turn } { $accused }, with { $left } solutions open, and got it right.
    .unlucky =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } took a chance { at-turn } { $accused }, with { $left } solutions open, and missed.
    .was-shown =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } named { $card } { at-turn } { $accused }, after being shown that very card.
    .had-it =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } named { $card } { at-turn } { $accused }, with that very card in plain sight.
    .hopeless =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } made an accusation { at-turn } { $accused } that the clues had already ruled out.
    .unsure =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } still had { $left } solutions open.

review-lesson = The most telling suggestion
    .asked = { at-turn-first } { $turn }, { $name } suggested { $trio }.
    .taught = The answers took { $name } from { $before } solutions down to **{ $after }**.
review-players = How the players fared

## The chains of clues

review-chain = How to tell
    .sure = { $name } could be sure { at-turn } { $turn }.
    .dealt = { $name } could be sure from the deal.
    .unknown = Nobody had seen enough to be sure.
    .long = No short chain to give here: it takes several clues weighed together.
    .later = That took some working out. By { turn-word } { $turn } there was a plainer way:

review-step =
    .held = { $detective } holds { $cards }.
    .face-up = Face up for all to see: { $cards }.
    .seen = { $detective } is shown { $cards }.
    .shown = { $cards } by { $names } ({ turn-word } { $turn })
    .passed =
        { turn-title } { $turn }: { $names } { $count ->
            [one] passes
           *[other] pass
        } when asked for { $cards }.
    .inferred = { turn-title } { $turn }: { $names } shows { $asker } a card. It cannot be { $one } or { $other }, so it is { $cards }.
    .full = So { $names } holds { $cards }, and nothing else.
    .nobody = { $detective } does not hold { $cards } either, so nobody does.
    .last =
        That clears every other { $kind ->
            [suspect] suspect
            [weapon] weapon
           *[room] room
        }.

## Flash has rounds for turns. $unit is "turn" or "round".

turn-word =
    { $unit ->
        [round] round
       *[turn] turn
    }
turn-title =
    { $unit ->
        [round] Round
       *[turn] Turn
    }
at-turn =
    { $unit ->
        [round] in round
       *[turn] at turn
    }
at-turn-first =
    { $unit ->
        [round] In round
       *[turn] At turn
    }
too-late =
    { $unit ->
        [round] did not accuse in time
       *[turn] had no turn left to say so
    }
the-turn =
    { $unit ->
        [round] the round
       *[turn] the turn
    }
none-wasted =
    { $unit ->
        [round] not a round wasted
       *[turn] not a turn wasted
    }
