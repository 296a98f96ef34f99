## The options

option-calls = Schätzen
calls-turns = Reihum
    .note = Ihr schätzt nacheinander, und jede Runde beginnt jemand anderes
calls-race = Rennen
    .note = Alle schätzen gleichzeitig. Bei Gleichstand gewinnt, wer schneller war
shortcut-calls-race = Als Rennen spielen

option-rules = Regeln
rules-standard = Standard
    .note = Fünf Fliegen für die ganze Partie
rules-swarm = Schwarm
    .note = Gehen dir die Fliegen aus, bekommst du drei neue
rematch-rules-swarm = Revanche mit Schwarm
    .why = Jemandem gingen die Fliegen aus. Mit den Schwarm-Regeln gäbe es neue.
rules-original = Original
    .note = Ein Rennen. Gesetzte Fliegen sind für immer weg, und niemand sieht, wie viele du hast

option-rounds = Runden
rounds-12 = 12
    .note = Der ganze Stapel
rounds-6 = 6
    .note = Der halbe Stapel, für eine kurze Partie

## How to play

how-round =
    Sammle in { $rounds } Runden die meisten Punkte. Jede Runde geht es um eine Karte. Du startest mit { $flies } Fliegen.
    1. **Setzen.** Verstecke Fliegen in der Faust oder lass sie leer. Nur du weißt, wie viele.
    2. **Schätzen.** Wie viele Fliegen sind in allen Fäusten zusammen? { $calling }
    3. **Öffnen.** Wer am nächsten liegt, holt die Karte. Bei Gleichstand gewinnt die frühere Schätzung.
how-calls-turns = Ihr schätzt reihum, und jede Runde beginnt jemand anderes.
how-calls-race = Alle schätzen gleichzeitig, sobald am Tisch „Los!“ steht.
how-flies-standard = **Gesetzte Fliegen sind weg:** Sie gehen in den Vorrat. Triffst du die Summe genau, bekommst du von dort eine zurück, solange es welche gibt. Auch ohne Fliegen schätzt du mit.
how-flies-swarm = **Gesetzte Fliegen sind weg:** Sie gehen in den Vorrat. Solange er reicht, bekommst du { $refill }, wenn sie dir ausgehen, und eine, wenn du die Summe genau triffst.
how-flies-original = **Gesetzte Fliegen sind weg,** auch wenn du die Summe genau triffst. Du siehst nicht, wie viele die anderen noch haben, also zähl mit. Ohne Fliegen setzt du 0 und schätzt trotzdem.
how-treats = **Leckerbissen** bringen dir ihre Punkte, wenn du sie holst.
how-dangers = **Gefahrenkarten** kosten Punkte. Gewinnst du eine, gibst du sie jemand anderem.
how-short-deck = **Eine kurze Partie** hat drei Leckerbissen, zwei Gefahren und eine Sonderkarte und endet mit einem Leckerbissen.
how-talk = **Sprüche.** Nach dem Setzen darfst du sagen, wie viele Fliegen du hast, oder sticheln. Lügen ist erlaubt, fliegt aber auf, wenn sich die Fäuste öffnen.
how-end = **Bei Punktgleichstand** gewinnt am Ende, wer mehr Fliegen übrig hat. Sind es gleich viele, wird der Sieg geteilt.
how-babies = **Fliegenbabys.** Die beste Schätzung bringt so viele Fliegen, wie Leute mitspielen, die zweitbeste eine weniger und so weiter, solange der Vorrat reicht.
how-mireille = **Mireille** ist eine Extrafliege zum Setzen. { $whistles ->
        [2] Zweimal
       *[other] { $whistles }-mal
    } pro Partie darfst du sie aus der offenen Faust zurückpfeifen, dann sinkt die Summe um eins. Setzt du sie und pfeifst nicht, behältst du sie nur, wenn du die Karte holst.
how-spray = **Fliegenspray.** Gewinnst du es, bekommst du eine Ladung pro Gegner. Haben in einer späteren Runde alle geschätzt, darfst du mit einer Ladung eine fremde, geschlossene Faust besprühen. Ihre Fliegen sind verloren, auch Mireille, und zählen nicht zur Summe.
