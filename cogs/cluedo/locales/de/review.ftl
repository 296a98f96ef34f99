review = Der Fall im Rückblick
    .star = Ein Stern zeigt, ab wann jemand die Lösung wissen konnte.

review-chart = Noch mögliche Lösungen
    .across = { turn-title }
    .alt = Ein Diagramm: wie viele Lösungen für wen noch möglich waren, { turn-word } für { turn-word }.
    .course = { $name }: von { $first } am Anfang auf { $last } { at-turn } { $turn }.
    .flat = { $name }: { $first } von Anfang bis Ende.

## How each player fared. $who is "you" for the reader.

review-verdict =
    .at-once =
        { $who ->
            [you] **Du** konntest die Lösung { at-turn } { $known } wissen und hast
           *[other] **{ $name }** konnte die Lösung { at-turn } { $known } wissen und hat
        } sofort angeklagt.
    .prompt =
        { $who ->
            [you] **Du** konntest die Lösung { at-turn } { $known } wissen und hast
           *[other] **{ $name }** konnte die Lösung { at-turn } { $known } wissen und hat
        } { at-turn } { $accused } angeklagt: { none-wasted }.
    .slow =
        { $who ->
            [you] **Du** konntest die Lösung { at-turn } { $known } wissen und hast
           *[other] **{ $name }** konnte die Lösung { at-turn } { $known } wissen und hat
        } { at-turn } { $accused } angeklagt.
    .blundered =
        { $who ->
            [you] **Du** konntest die Lösung { at-turn } { $known } wissen, hast
           *[other] **{ $name }** konnte die Lösung { at-turn } { $known } wissen, hat
        } aber { at-turn } { $accused } falsch angeklagt.
    .silent =
        { $who ->
            [you] **Du** konntest die Lösung { at-turn } { $known } wissen, hast
           *[other] **{ $name }** konnte die Lösung { at-turn } { $known } wissen, hat
        } aber nie angeklagt.
    .too-late =
        { $who ->
            [you] **Du** konntest
           *[other] **{ $name }** konnte
        } die Lösung { at-turn } { $known } wissen, doch { too-late }.
    .lucky =
        { $who ->
            [you] **Du** hast
           *[other] **{ $name }** hat
        } { at-turn } { $accused } bei { $left } möglichen Lösungen richtig geraten.
    .unlucky =
        { $who ->
            [you] **Du** hast
           *[other] **{ $name }** hat
        } { at-turn } { $accused } bei { $left } möglichen Lösungen falsch geraten.
    .was-shown =
        { $who ->
            [you] **Du** hast
           *[other] **{ $name }** hat
        } { at-turn } { $accused } { $card } genannt, dabei war genau diese Karte gezeigt worden.
    .had-it =
        { $who ->
            [you] **Du** hast
           *[other] **{ $name }** hat
        } { at-turn } { $accused } { $card } genannt, mit genau dieser Karte vor Augen.
    .hopeless =
        { $who ->
            [you] **Du** hast
           *[other] **{ $name }** hat
        } { at-turn } { $accused } eine Anklage erhoben, die schon widerlegt war.
    .unsure =
        { $who ->
            [you] **Du** hattest
           *[other] **{ $name }** hatte
        } noch { $left } mögliche Lösungen.

review-lesson = Der nützlichste Verdacht
    .asked = { at-turn-first } { $turn } verdächtigte { $name } { $trio }.
    .taught = Danach blieben für { $name } von { $before } möglichen Lösungen noch **{ $after }**.
review-players = So lief es für alle

## The chains of clues

review-chain = So war der Fall zu lösen
    .sure = { $name } konnte { at-turn } { $turn } sicher sein.
    .dealt = { $name } konnte von Anfang an sicher sein.
    .unknown = Niemand hatte genug gesehen, um sicher zu sein.
    .long = Das lässt sich nicht kurz erklären: Es braucht mehrere Hinweise zusammen.
    .later = Das war schwer zu sehen. Ab { turn-word } { $turn } ging es leichter:

review-step =
    .held = { $detective } hat { $cards }.
    .face-up = Alle sehen offen { $cards }.
    .seen = { $detective } sieht { $cards }.
    .shown = { $cards } bei { $names } ({ turn-word } { $turn })
    .passed =
        { turn-title } { $turn }: { $names } { $count ->
            [one] hat
           *[other] haben
        } { $cards } nicht.
    .inferred = { turn-title } { $turn }: { $names } zeigt { $asker } eine Karte, kann aber weder { $one } noch { $other } haben, hat also { $cards }.
    .full = Also hat { $names } { $cards } und sonst nichts.
    .nobody = Auch { $detective } hat { $cards } nicht, also hat niemand diese Karte.
    .last =
        Damit scheiden alle anderen { $kind ->
            [suspect] Personen
            [weapon] Waffen
           *[room] Räume
        } aus.

## Flash has rounds for turns. $unit is "turn" or "round".

turn-word =
    { $unit ->
        [round] Runde
       *[turn] Zug
    }
turn-title = { turn-word }
at-turn = in { turn-word }
at-turn-first = In { turn-word }
too-late =
    { $unit ->
        [round] die Anklage kam nicht rechtzeitig
       *[turn] die Partie endete vor der Anklage
    }
the-turn =
    { $unit ->
        [round] die Runde
       *[turn] der Zug
    }
none-wasted =
    { $unit ->
        [round] keine Runde verschenkt
       *[turn] kein Zug verschenkt
    }
