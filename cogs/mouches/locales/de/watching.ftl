history = Verlauf
    .older = Früher
    .newer = Später
watch-form = **Letzte Einsätze und Schätzfehler**
    .line = { $name } setzte { $bets }; { $miss } daneben
guess =
    .winner = Wer gewinnt?
    .last = Wer landet ganz hinten?
    .lead = Mit wie vielen Punkten Vorsprung?
    .points =
        { $lead ->
            [0] Punktgleich
            [one] 1 Punkt
           *[other] { $lead } Punkte
        }
    .more = { $lead } Punkte oder mehr
replay-owns =
    { $name } hat jetzt { $points } und { $flies ->
        [one] 1 Fliege
       *[other] { $flies } Fliegen
    }.
recap-rounds = Runde für Runde
