option-cast = Besetzung
cast-stock = Die üblichen Figuren
cast-players = Die Mitspielenden
    .note = Verdächtig ist, wer am Tisch sitzt, mit Namen und Avatar
cast-server = Vom Server
    .note = Mit den Namen und Emojis, die die Serververwaltung gewählt hat
command-start-cast = besetzung
    .description = Die üblichen Figuren, die Mitspielenden selbst oder die Besetzung dieses Servers
command-cast = besetzung
    .description = Eigene Verdächtige, Waffen und Räume für diesen Server (braucht „Server verwalten“)

## A renamed card. `$name` cannot be declined, so a weapon or a room is quoted in a sentence.

cast-suspect = { $name }
    .the = { $name }
    .short = { $name }
    .note = Ersetzt { $stock }
    .numbered = Person { $number }
    .advice = Schreib die Namen ohne Artikel: „Ana“, „Onkel Otto“. Das Opfer steht am Ende der Liste.
cast-weapon = { $name }
    .the = „{ $name }“
    .short = { $name }
    .with = mit „{ $name }“
    .numbered = Waffe { $number }
    .advice = Schreib die Namen ohne Artikel: „Bannhammer“, „Löffel“.
cast-room = { $name }
    .the = „{ $name }“
    .short = { $name }
    .in = im Raum „{ $name }“
    .from = vor dem Raum „{ $name }“
    .numbered = Raum { $number }
    .advice = Schreib die Namen ohne Artikel: „#memes“, „Teeküche“.
cast-numbered = { $name } ({ $number })
card-victim = Das Opfer
    .the = das Opfer
cast-victim =
    .the = den Hausherrn
cast-pitch = Jemand hat { $victim } ermordet. Wer war es, wo und womit?
cast-opening = Jemand hat { $victim } ermordet, und die Wahrheit steckt im Umschlag.
cast-confession =
    .suspect =
        Ja, ich war es, { $name }. { $motive ->
            [0] Ich konnte { $victim } doch nicht alles ausplaudern lassen.
            [1] Ich hatte { $victim } zweimal höflich gebeten.
            [2] Ich hatte es satt, gegen { $victim } zu verlieren.
           *[other] Irgendwer musste { $victim } ja aufhalten.
        }
    .room = Ich wartete { $name }, bis das Licht ausging
    .weapon = und als Waffe nahm ich { $name }
    .parting =
        { $motive ->
            [0] Und ihr dachtet alle, ihr kennt mich.
            [1] Dabei habe ich so schön beim Ermitteln geholfen.
            [2] Ich verlange Revanche.
           *[other] Ihr dürft mir später danken.
        }

## /cluedo besetzung

cast = Besetzung des Servers
    .rename = Umbenennen (bis 5)…
    .emoji = Emoji vergeben…
    .form = Neue Namen (leer: der übliche)
    .grand = Nur im Großen Herrenhaus
    .not-default = Alles wird sofort gespeichert. Zum Spielen wählst du diese Besetzung bei `/cluedo start`.
    .is-default = Alles wird sofort gespeichert. Neue Partien nutzen diese Besetzung.
    .undo = Rückgängig
    .clear = Alles löschen
    .make-default = Als Standard nutzen
    .end-default = Nicht mehr als Standard
    .which-emoji = Wähle ein Emoji für **{ $card }**.
    .emojis =
        { $count ->
            [1] { $first }
           *[other] Von { $first } bis { $last }
        }
    .no-emoji = Kein Emoji
    .more = Weitere Emojis
    .back = Zurück
    .unfetched = Ich konnte das Bild dieses Emojis nicht laden, deshalb bleibt alles, wie es war. Versuch es noch einmal oder wähle ein anderes.
refused-cast-not-manager = Um die Besetzung zu ändern, brauchst du die Berechtigung „Server verwalten“. Damit spielen dürfen alle.
refused-cast-empty = Hier gibt es noch keine eigene Besetzung. Wer auf einem Server die Berechtigung „Server verwalten“ hat, kann mit `/cluedo besetzung` eine anlegen.
refused-cast-no-emojis = Dieser Server hat kein eigenes Emoji, das ich nutzen kann. Füge in seinen Einstellungen eins hinzu und versuch es noch einmal.
refused-cast-no-letter = „{ $name }“ wurde nicht gespeichert: Ein Name braucht einen Buchstaben oder eine Ziffer.
refused-cast-square = „{ $name }“ wurde nicht gespeichert: Das liest sich wie ein Feld des Spielplans.
refused-cast-wide = „{ $name }“ wurde nicht gespeichert: Das ist zu breit für einen Button.
refused-cast-alike = „{ $name }“ wurde nicht gespeichert: Das ähnelt zu sehr der Karte „{ $other }“. Lass den Namen anders anfangen.
