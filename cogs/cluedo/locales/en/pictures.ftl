## Cards laid out, for those who cannot see them.

picture-alt =
    .hand = Your hand: { $cards }.
    .face-up = Face up on the table: { $cards }.
    .suggestion = The three cards suggested: { $cards }.
    .accusation = The three cards of the accusation: { $cards }.
    .shown = { $name } shows you a card: { $card }.
    .envelope = The envelope lies open. It held { $cards }.

# Lettered under a name.
picture-shown = shows you this card
    .someone = Someone

## The detective's sheet.

sheet =
    .title = My notes
    .public = Public notes
    .yours = in my hand
    .face-up = face up
    .seen-has = seen
    .deduced-has = deduced
    .solved = in the envelope
    .about = about
    .clue = { $name } showed { $cards }
    .or = { $others } or { $last }
sheet-alt = A detective’s sheet.
    .found = In the envelope: { $card }.
    .open = Still possible: { $cards }.
    .odds = { $card } ({ $percent }%)
    .about = { $card } (about { $percent }%)
