## Cards laid out, for those who cannot see them.

picture-alt =
    .hand = Du hast { $cards }.
    .face-up = Offen auf dem Tisch siehst du { $cards }.
    .suggestion = Der Verdacht nennt { $cards }.
    .accusation = Die Anklage nennt { $cards }.
    .shown = { $name } zeigt dir { $card }.
    .envelope = Der Umschlag ist offen. Er enthielt { $cards }.

picture-shown = zeigt dir diese Karte
    .someone = Jemand

## The detective's sheet.

sheet =
    .title = Meine Notizen
    .public = Für alle sichtbar
    .yours = meine Karte
    .face-up = liegt offen
    .seen-has = gesehen
    .deduced-has = gefolgert
    .solved = im Umschlag
    .about = ca.
    .clue = { $name } zeigte { $cards }
    .or = { $others } oder { $last }
sheet-alt = Ein Notizzettel.
    .found = Im Umschlag: { $card }.
    .open = Noch möglich: { $cards }.
    .odds = { $card } ({ $percent }%)
    .about = { $card } (etwa { $percent }%)
