## A hint is "Ein Profi würde <move>: <Why>."

coach-move =
    .bet = **{ $number } setzen**
    .mireille = **{ $number } und Mireille setzen**
    .call = **{ $number } schätzen**
    .spray = **{ $name } besprühen**
    .give = **{ $name } die Karte geben**
    .whistle = **pfeifen**
    .pass = **passen**
coach-to-come = { $rounds ->
        [one] die letzte Runde
       *[other] die nächsten { $rounds } Runden
    }
coach-kept = { $rules ->
        [swarm] du bekommst neue, wenn sie dir ausgehen
       *[other] du behältst { $left } für { coach-to-come }
    }
coach-why =
    .no-flies = Du hast keine normalen Fliegen mehr
    .mireille = Sie erhöht deinen Einsatz um eins und kostet keine normale Fliege
    .last-card = Das ist die letzte Runde, übrige Fliegen zählen nur bei Punktgleichstand
    .save = Du behältst alle Fliegen und kannst die Karte trotzdem gewinnen, wenn du gut schätzt
    .hide = Diesen Teil der Summe kennst nur du, und { coach-kept }
    .likeliest = Du hast { $own } gesetzt, die anderen zusammen am ehesten { $hidden }
    .taken = Am wahrscheinlichsten ist { $total }, aber { $name } hat das zuerst gesagt und läge bei Gleichstand vorn
    .outplay = Am wahrscheinlichsten ist { $total }, aber du musst nur näher dran sein als die anderen
    .spray = Ohne diese Fliegen in der Summe stehst du wohl besser da
    .keep-charge = Sprühen bringt wohl zu wenig, um eine Ladung wert zu sein
    .rescue = Sonst holt { $name } die Karte, und du verlierst Mireille
    .winning = Du gewinnst die Karte ohnehin und behältst Mireille
    .leader = Nach Punkten steht von den anderen niemand besser da
    .threat = Nach Punkten und Fliegen ist niemand gefährlicher

## A first game's tips

coach-tip =
    .bet = Alle verstecken Fliegen und schätzen die Summe. Wer am nächsten liegt, holt die Karte.
    .call = Schätze, wie viele Fliegen die anderen haben, und zähl deine dazu.
    .thrift = Fliegen sind knapp: Spar welche für die wertvollsten Karten.
    .swarm = Setz ruhig: Gehen dir die Fliegen aus, bekommst du neue.
    .listen = Wer hoch schätzt, hat vielleicht viel gesetzt. Bei Gleichstand gewinnt die frühere Schätzung.
    .mireille = Mireille zählt als eine Fliege. Pfeifst du sie nach dem Öffnen zurück, sinkt die Summe um 1.
    .spray = Zu hoch geschätzt? Besprühe eine Faust: Ihre Fliegen zählen dann nicht.
    .whistle = Pfeifst du, behältst du Mireille, und die Summe sinkt um eins.
    .give = Diese Karte kostet Punkte. Du hast sie gewonnen und wählst, wer sie verliert.
