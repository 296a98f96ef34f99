notebook = Notebook

## What is known of a card: on its button, and in full

percent = { $percent }%
    .about = about { $percent }%
hint =
    .yours = yours
    .held = { $name }’s
    .envelope = envelope
    .cleared = ruled out
    .doubt = ?
card-remark = { $card }:
remark =
    .yours = yours
    .revealed = held by { $name }
    .seen-has = shown by { $name }
    .deduced-has = held by { $name } (deduced)
    .odds = { $odds } { $name }
    .seen-lacks = ruled out for { $names }
    .deduced-lacks = ruled out for { $names } (deduced)
    .yes = you marked yes for { $names }
    .no = you marked no for { $names }
    .maybe = you marked maybe for { $names }
    .blank = nothing known yet
    .separator = {"; "}
remark-envelope =
    .seen-has = in the envelope
    .deduced-has = in the envelope (deduced)
    .seen-lacks = not in the envelope
    .deduced-lacks = not in the envelope (deduced)
    .odds = { $odds } in the envelope

## The notebook in sentences

summary =
    .open = Could be in the envelope: { $cards }.
    .envelope = In the envelope: { $cards }.
    .yours = You hold { $cards }.
    .seen-has = { $name } holds { $cards }.
    .deduced-has = { $name } must hold { $cards }.
    .cleared = Not in the envelope: { $cards }.
    .crossed-out = Crossed out by your marks: { $cards }.
contradiction =
    .several = Your marks put both { $cards } in the envelope. Change one:
    .none-left = Your marks leave no { $kind ->
            [suspect] suspect
            [weapon] weapon
           *[room] room
        } for the envelope. Change one:
    .twice = Your marks put { $cards } in two places. Change one:
    .nowhere = Your marks leave no place for { $cards }. Change one:
odds = Odds
    .about = The chance, in percent, that each card is in each place, given what you have seen.
    .in-details = **Details** lists every card’s odds, for the envelope and for each player.
details = Details
    .more = Next page
leads = Other clues
    .one = { $name } showed one of these three: { $suspect }, { $weapon } or { $room }.
hand-sizes = Number of cards: { $sizes }.
    .one = { $name } has { $count }

history = History
    .empty = Nobody has made a suggestion yet.
    .older = Earlier
    .newer = Later
left-out =
    { $count ->
        [one] One more suggestion is
       *[other] { $count } more suggestions are
    } in **History**.

## Marks

mark-column = Add a mark for:
mark-several = Several at once…
column = { $name }’s column
    .yes = { $name } has…
    .no = { $name } hasn’t got…
    .maybe = { $name } may have…
    .clear = Rub out a mark…
column-envelope = The envelope’s column
    .yes = It holds…
    .no = It does not hold…
    .maybe = It may hold…
    .clear = Rub out a mark…
note-form = Mark your notebook
    .cards = Which cards?
    .not-rooms = Suspects and weapons
    .holder = In whose column?
    .mark = Which mark?
    .hint = Only you see your marks. They go in the boxes that the notebook has not filled.
mark-yes = Has it
mark-no = Hasn’t got it
mark-maybe = Maybe
mark-clear = Rub out my mark
