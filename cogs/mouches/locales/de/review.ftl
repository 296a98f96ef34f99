review-title = So lief die Partie
review-empty = Die Partie wurde schon in Runde 1 abgebrochen, es gibt also nichts zu analysieren.
review-scores = Punkte nach { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    }: { $scores }
review-chart = Punkte, Runde für Runde
    .across = Runde
    .alt = Ein Liniendiagramm mit den Punkten aller nach jeder Runde.
    .course = { $name }: { $points }.
review-round = **Runde { $number } · { $card }.**

review-turning = Die entscheidende Runde
review-stopped = Der letzte Stand
review-no-lead = Beim Abbruch lagen noch alle gleichauf.
review-event = **Runde { $number }.** { $event }
    .took = { $name } holte { $card }.
    .gave = { $name } gab { $card } an { $victim }.
    .by-order = Gleich nah, aber zuerst geschätzt.
review-lead = Ab da führte { $name }.
    .stopped = Ab da führte { $name } bis zum Abbruch.
review-level = Ab da führten { $names } gemeinsam.
    .shared = Am Ende hatten sie auch gleich viele Fliegen.
    .flies = Mehr übrige Fliegen brachten { $names } den Sieg.

review-lie = Die beste Lüge
review-bluff = Der kühnste Bluff
    .none = Niemand hat richtig geblufft. Was für ein ehrlicher Tisch!
    .call = { $name } schätzte die Summe auf nur { $pretended } und hatte selbst { $fist ->
            [one] eine Fliege
           *[other] { $fist } Fliegen
        }.
    .fist = { $name } versteckte { $fist } Fliegen, die anderen erwarteten { $pretended ->
            [0] keine
           *[other] höchstens { $pretended }
        }.
    .light-fist = { $name } versteckte { $fist ->
            [0] gar nichts
            [one] eine einzige Fliege
           *[other] { $fist } Fliegen
        }, die anderen erwarteten mindestens { $pretended }.
    .lie = { $name } sagte „Ich habe { $pretended }“, hatte aber { $fist ->
            [0] keine Fliege
            [one] eine Fliege
           *[other] { $fist } Fliegen
        }.
    .won = Das brachte die Karte!
    .lost = Die Karte holte jemand anderes.

review-accuracy = Wer am besten schätzte
    .line = { $name }: im Schnitt { NUMBER($miss, minimumFractionDigits: 1) } daneben, { $exact ->
            [0] kein Volltreffer
           *[other] { $exact } Volltreffer
        }, { $cards ->
            [0] keine Karte
            [one] 1 Karte
           *[other] { $cards } Karten
        }
review-own = Deine Partie
    .line = Du bist auf Platz { $place } von { $players }, mit { $points } und { $cards ->
            [0] keiner Karte
            [one] 1 Karte
           *[other] { $cards } Karten
        }. Im Schnitt lagst du { NUMBER($miss, minimumFractionDigits: 1) } daneben.
