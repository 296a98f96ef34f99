button-help = Hilfe
button-mine = Meine Tische
button-tables = Offene Tische
button-repost = Tisch zeigen
button-take = Platz nehmen
button-unseat = Jemanden entfernen…
lobby-closed-interrupted = Der Tisch wurde geschlossen, während ich weg war.
ended-interrupted = Die Partie endete, weil ich hier entfernt wurde.
note-left =
    { $count ->
        [one] { $names } ist gegangen. Ein Computer spielt, bis jemand den Platz wieder einnimmt.
       *[other] { $names } sind gegangen. Computer spielen, bis jemand die Plätze wieder einnimmt.
    }
thread-link-lobby = **{ $title }** beginnt gleich in { $thread }, bisher mit { $players }.
thread-link-playing = **{ $title }** läuft in { $thread }, mit { $players }.
thread-link-over = { $title } in { $thread } ist vorbei.
left-ended = Du bist gegangen, und damit ist die Partie zu Ende.
stop-too-late = Die Partie ist schon zu Ende.
unseat-ask-lobby = Wen willst du entfernen? Die Person kann nicht an diesen Tisch zurück.
unseat-ask-game = Wen willst du entfernen? Die Person verliert diese Partie und kann nicht zurück. Ein Computer spielt, bis jemand den Platz übernimmt.
unseat-nobody = Sonst sitzt niemand an diesem Tisch.
unseated = { $name } hat hier keinen Platz mehr.
unseated-ended = { $name } hat hier keinen Platz mehr, und damit ist der Tisch geschlossen.
hand-withdrawn = Du hast keinen Platz mehr an diesem Tisch. Du kannst einen neuen eröffnen.
refused-in-threads = In den Threads dieses Kanals laufen mehrere Partien. Gib den Befehl im Thread deiner Partie ein.
refused-choose-a-seat = Wessen Platz übernimmst du?
refused-seat-not-vacant = Dieser Platz ist nicht mehr frei.
refused-one-seat-a-game = Du hattest in dieser Partie schon einen Platz und kannst nur noch zuschauen.
refused-unseated = Du wurdest von diesem Tisch entfernt. Du kannst einen neuen eröffnen.
refused-not-moderator = Sobald die Partie läuft, braucht man dafür die Berechtigung „Nachrichten verwalten“.
refused-already-gone = Die Person hat den Tisch schon verlassen.
refused-only-watching = Du hast keinen Platz an diesem Tisch, und es ist keiner frei. Du kannst zuschauen und bei der nächsten Partie mitspielen.
refused-out-of-the-vote = Du bist raus. Abbrechen kann die Partie nur, wer noch mitspielt.
refused-rematch-unseated = Du warst am Ende dieser Partie nicht mehr dabei. Die Revanche kann nur starten, wer mitgespielt hat.
button-second = Zweiten Tisch eröffnen

refused-call-too-soon = Auf einem Server kann ich nur einmal pro Stunde Leute rufen. Das nächste Mal geht es { $when }.
refused-call-nobody = Bisher möchte niemand gerufen werden. Wer das möchte, drückt **Ping mich an** auf dem Aushang des Servers oder erwähnt mich, um diesen Button zu bekommen.
