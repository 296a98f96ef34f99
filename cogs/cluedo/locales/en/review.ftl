review = The case in hindsight
    .star = A star marks the turn from which a player had seen enough to be certain.

review-chart = Solutions still open
    .across = Turn
    .alt = A chart of how many solutions each player still had open, turn by turn.
    .course = { $name }: from { $first } at the deal to { $last } at turn { $turn }.
    .flat = { $name }: { $first } from start to finish.

## How each player fared. $who is "you" for the reader.

review-verdict =
    .at-once =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known at turn { $known }, and accused there and then.
    .prompt =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known at turn { $known }, and accused at { $accused }: not a turn wasted.
    .slow =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known at turn { $known }, and accused at { $accused }.
    .blundered =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known at turn { $known }, yet accused wrongly at { $accused }.
    .silent =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known at turn { $known }, but never accused.
    .too-late =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known at turn { $known }, but had no turn left to say so.
    .lucky =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } took a chance at turn { $accused }, with { $left } solutions open, and got it right.
    .unlucky =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } took a chance at turn { $accused }, with { $left } solutions open, and missed.
    .was-shown =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } named { $card } at turn { $accused }, after being shown that very card.
    .had-it =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } named { $card } at turn { $accused }, with that very card in plain sight.
    .hopeless =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } made an accusation at turn { $accused } that the clues had already ruled out.
    .unsure =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } still had { $left } solutions open.

review-lesson = The suggestion that taught the most
    .asked = At turn { $turn }, { $name } suggested { $trio }.
    .taught = The answers took { $name } from { $before } solutions down to **{ $after }**.

## The chains of clues

review-chain = How to tell
    .sure = { $name } could be sure at turn { $turn }.
    .dealt = { $name } could be sure from the deal.
    .unknown = Nobody had seen enough to be sure.
    .long = No short chain to give here: it takes several clues weighed together.
    .later = That took some working out. By turn { $turn } there was a plainer way:

review-step =
    .held = { $detective } holds { $cards }.
    .seen = { $detective } is shown { $cards }.
    .shown = { $cards } by { $names } (turn { $turn })
    .passed =
        Turn { $turn }: { $names } { $count ->
            [one] passes
           *[other] pass
        } when asked for { $cards }.
    .inferred = Turn { $turn }: { $names } shows { $asker } a card. It cannot be { $one } or { $other }, so it is { $cards }.
    .full = So { $names } holds { $cards }, and nothing else.
    .nobody = { $detective } does not hold { $cards } either, so nobody does.
    .last =
        That clears every other { $kind ->
            [suspect] suspect
            [weapon] weapon
           *[room] room
        }.
