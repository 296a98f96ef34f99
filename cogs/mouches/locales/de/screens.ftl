title = Comme des mouches
    .short = Mouches
pitch = Verstecke Fliegen in der Faust und schätze, wie viele es zusammen sind. Wer am nächsten liegt, holt die Karte.

## How things stand

round = **Runde { $number }/{ $rounds } · { $card }**
# Without a full stop, since a sentence may end with it.
points = { $score } Pkt
flies = { $flies ->
        [0] keine Fliegen
        [one] 1 Fliege
       *[other] { $flies } Fliegen
    }
owns = { $name }: { $things }.
holds-mireille = Mireille ({ $whistles ->
        [0] kein Pfiff
        [one] 1 Pfiff
       *[other] { $whistles } Pfiffe
    })
holds-spray = Spray ({ $charges ->
        [one] 1 Ladung
       *[other] { $charges } Ladungen
    })
reserve = Vorrat: { flies }.
to-come = Es kommen noch: { $cards }.
pile = Karten: { $cards }.
calls = 📣 Geschätzt: { $calls }
called = { $name } **{ $call }**
uncalled = { $name } …
standings = Endstand
level-on-points = Bei Punktgleichstand gewinnt, wer mehr Fliegen übrig hat.
level-shared = Gleich viele Punkte und Fliegen: Der Sieg wird geteilt.
unopened = Beim Abbruch: { $fists }.
drawn-to-come = Kommt noch
drawn-last = Letzte Karte!
drawn-reserve = Vorrat
drawn-seat = Platz { $number }

## What is being asked

prompt-bet = ### Versteckt eure Fliegen!
prompt-call = **Schätze die Summe aller Einsätze**
prompt-spray =
    ### { $name }, eine Faust besprühen?
    -# Ihre Fliegen zählen dann nicht. Das kostet { $charges ->
        [one] deine letzte Ladung
       *[other] 1 deiner { $charges } Ladungen
    }.
prompt-give = ### { $name }, wer bekommt { $card } und verliert Punkte?
whistle-question = ### Summe: { $total }, außer { $name } pfeift Mireille zurück
if-whistled = **Pfeifen** ({ $left ->
        [one] letzter Pfiff
       *[other] noch { $left }-mal
    }): Die Summe sinkt auf { $total }, und { $name } holt die Karte.
if-kept = **Passen:** { $name } holt die Karte und behält Mireille.
if-lost = **Passen:** { $name } holt die Karte, und Mireille ist für immer weg.

button-bet = Setzen
to-hand =
    .call = Summe schätzen…
    .spray = Entscheiden…
    .whistle = Entscheiden…
    .give = Auswählen…
button-whistle = Pfeifen
button-pass = Passen
button-no-spray = Diesmal nicht sprühen
button-mireille-in = Mit Mireille
button-mireille-out = Ohne Mireille
button-last-count = Vorige Runde
menu-spray = Bis zu { $most } besprühen…

## The hand

your-bet = Dein Einsatz: { $flies } { $flies ->
        [one] Fliege
       *[other] Fliegen
    }
your-bet-with-mireille = { your-bet } + Mireille, zusammen { $size }
hand-bet = ### Wie viele Fliegen setzt du?
hand-stock = Du hast **{ flies }** für { $rounds ->
        [one] **die letzte Runde**
       *[other] **{ $rounds } Runden**
    }.
    .swarm = Du hast **{ flies }**.
hand-spent-standard = Gesetzte Fliegen sind weg. Triffst du die Summe genau, bekommst du eine zurück.
hand-spent-swarm = Gesetzte Fliegen sind weg. Hast du keine mehr, bekommst du { $refill } neue.
hand-spent-original = Gesetzte Fliegen sind für immer weg.
hand-left = Du behältst { flies }{ $rounds ->
        [0] {" "}für einen Gleichstand
        [one] {" "}für die letzte Runde
       *[other] {" "}für { $rounds } Runden
    }.
    .swarm = { $flies ->
        [0] Dann hast du keine mehr und bekommst nach der Runde bis zu { $refill } neue.
       *[other] Du behältst { flies }.
    }
hand-next = -# Gleich kommt die nächste Karte. Setz jetzt oder warte sie ab.
hand-empty-standard = Du hast keine Fliegen mehr. Triffst du die Summe genau, bekommst du eine zurück.
hand-empty-swarm = Du hast keine Fliegen mehr, und der Vorrat war leer. Du schätzt trotzdem mit.
hand-empty-original = Du hast keine Fliegen mehr, schätzt aber trotzdem mit.
hand-pretend = ### Setz 0: Die anderen sehen nicht, dass du keine hast
hand-no-spray = Du sprühst in dieser Runde nicht.
hand-mireille = Auch Mireille ist in deiner Faust.
    .next = Wähle, wie viele Fliegen Mireille begleiten.
    .risk = { $whistles ->
        [0] Du behältst sie nur, wenn du die Karte holst.
       *[other] Du behältst sie nur, wenn du pfeifst oder die Karte holst.
    }
