notebook = Notizen

## What is known of a card: on its button, and in full

percent = { $percent }%
    .about = ca. { $percent }%
hint =
    .yours = deine
    .held = { $name }
    .envelope = Umschlag
    .cleared = nein
    .doubt = ?
card-remark = { $card }:
remark =
    .yours = deine Karte
    .revealed = bei { $name }
    .seen-has = gezeigt von { $name }
    .deduced-has = bei { $name } (gefolgert)
    .odds = { $odds } { $name }
    .seen-lacks = nicht bei { $names }
    .deduced-lacks = nicht bei { $names } (gefolgert)
    .yes = „Ja“ markiert ({ $names })
    .no = „Nein“ markiert ({ $names })
    .maybe = „Vielleicht“ markiert ({ $names })
    .blank = noch nichts bekannt
    .separator = {"; "}
remark-envelope =
    .seen-has = im Umschlag
    .deduced-has = im Umschlag (gefolgert)
    .seen-lacks = nicht im Umschlag
    .deduced-lacks = nicht im Umschlag (gefolgert)
    .odds = { $odds } im Umschlag

## The notebook in sentences

summary =
    .open = Vielleicht im Umschlag: { $cards }.
    .envelope = Im Umschlag: { $cards }.
    .yours = Bei dir: { $cards }.
    .seen-has = Bei { $name }: { $cards }.
    .deduced-has = Bei { $name } (gefolgert): { $cards }.
    .cleared = Nicht im Umschlag: { $cards }.
    .crossed-out = Von dir gestrichen: { $cards }.
contradiction =
    .several = Deine Markierungen legen { $cards } zugleich in den Umschlag. Ändere eine:
    .none-left = Deine Markierungen lassen { $kind ->
            [suspect] keine Person
            [weapon] keine Waffe
           *[room] keinen Raum
        } für den Umschlag übrig. Ändere eine:
    .twice = Deine Markierungen legen { $cards } an zwei Orte. Ändere eine:
    .nowhere = Deine Markierungen lassen keinen Platz für { $cards }. Ändere eine:
odds = Chancen
    .about = Wie wahrscheinlich welche Karte wo steckt, nach deinem Wissen.
    .in-details = Unter **Details** stehen die Chancen jeder Karte, für den Umschlag und für alle am Tisch.
details = Details
    .more = Nächste Seite
leads = Weitere Hinweise
    .one = { $name } zeigte eine dieser drei Karten: { $suspect }, { $weapon } oder { $room }.
hand-sizes = Zahl der Karten: { $sizes }.
    .one = { $name } hat { $count }

history = Verlauf
    .empty = Noch hat niemand einen Verdacht geäußert.
    .older = Früher
    .newer = Später
left-out =
    { $count ->
        [one] Ein weiterer Zug
       *[other] { $count } weitere Züge
    } im **Verlauf**.

## Marks

mark-column = Markieren für:
mark-several = Mehrere auf einmal…
column = Die Spalte von { $name }
    .yes = { $name } hat…
    .no = { $name } hat nicht…
    .maybe = { $name } hat vielleicht…
    .clear = Markierung löschen…
column-envelope = Die Spalte des Umschlags
    .yes = Er enthält…
    .no = Er enthält nicht…
    .maybe = Er enthält vielleicht…
    .clear = Markierung löschen…
note-form = Karten markieren
    .cards = Welche Karten?
    .not-rooms = Verdächtige und Waffen
    .holder = In wessen Spalte?
    .mark = Welche Markierung?
    .hint = Nur du siehst deine Markierungen. Was schon feststeht, ändern sie nicht.
mark-yes = Ja, hat sie
mark-no = Nein, hat sie nicht
mark-maybe = Vielleicht
mark-clear = Markierung löschen
