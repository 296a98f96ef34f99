dm =
    .opening = Die Partie hat { $rounds } Runden, und du hast { flies } zum Setzen.
    .bet = Die Karte dieser Runde: { $title }. Wie viele Fliegen versteckst du in der Faust?
    .call = Schätze, wie viele Fliegen in allen Fäusten zusammen sind. Wer am nächsten liegt, holt { $card }.
    .spray = Besprühst du eine Faust? Ihre Fliegen zählen dann nicht zur Summe.
    .whistle = Die Summe ist { $total }. Pfeifst du Mireille zurück, damit sie um eins sinkt?
    .give = Du hast { $card } gewonnen, und das kostet Punkte. Wem gibst du die Karte?
    .calls = Bisher geschätzt: { $calls }.
