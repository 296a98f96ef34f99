review = The case in hindsight
    .star = A star marks when a player had seen enough to know the answer.

review-chart = Solutions still possible
    .across = { turn-title }
    .alt = A chart of how many solutions were still possible for each player, { turn-word } by { turn-word }.
    .course = { $name }: from { $first } at the deal to { $last } { at-turn } { $turn }.
    .flat = { $name }: { $first } from start to finish.

## How each player fared. $who is "you" for the reader.

review-verdict =
    .at-once =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known the answer { at-turn } { $known }, and accused there and then.
    .prompt =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known the answer { at-turn } { $known }, and accused { at-turn } { $accused }: { none-wasted }.
    .slow =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known the answer { at-turn } { $known }, and accused { at-turn } { $accused }.
    .blundered =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known the answer { at-turn } { $known }, yet accused wrongly { at-turn } { $accused }.
    .silent =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known the answer { at-turn } { $known }, but never accused.
    .too-late =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } could have known the answer { at-turn } { $known }, but { too-late }.
    .lucky =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } guessed { at-turn } { $accused }, among { $left } possible solutions, and got it right.
    .unlucky =
        { $who ->
            [you] **You**
           *[other] **{ $name }**
        } guessed { at-turn } { $accused }, among { $left } possible solutions, and got it wrong.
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
        } still had { $left } possible solutions.

review-lesson = The most useful suggestion
    .asked = { at-turn-first } { $turn }, { $name } suggested { $trio }.
    .taught = For { $name }, the answers cut the possible solutions from { $before } to **{ $after }**.
review-players = How each player did

## The chains of clues

review-chain = How it could be solved
    .sure = { $name } could be sure { at-turn } { $turn }.
    .dealt = { $name } could be sure from the deal.
    .unknown = Nobody had seen enough to be sure.
    .long = There is no short explanation: it takes several clues together.
    .later = That was hard to see. By { turn-word } { $turn } there was an easier way:

review-step =
    .held = { $detective } holds { $cards }.
    .face-up = Face up for all to see: { $cards }.
    .seen = { $detective } is shown { $cards }.
    .shown = { $cards } by { $names } ({ turn-word } { $turn })
    .passed =
        { turn-title } { $turn }: { $names } { $count ->
            [one] does
           *[other] do
        } not have { $cards }.
    .inferred = { turn-title } { $turn }: { $names } shows { $asker } a card. It cannot be { $one } or { $other }, so it is { $cards }.
    .full = So { $names } holds { $cards }, and nothing else.
    .nobody = { $detective } does not hold { $cards } either, so nobody does.
    .last =
        That rules out every other { $kind ->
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
       *[turn] the game ended first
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
