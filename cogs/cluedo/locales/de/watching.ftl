guess =
    .suspect = Wer?
    .weapon = Womit?
    .room = Wo?
replay =
    .dealt = Alle Karten aufgedeckt
    .face-up = Aufgedeckt
    .holds = { $holder }: { $cards }
    .round = Runde { $round }
    .cut-short = Die Partie endete, bevor { $name } ziehen konnte.
recap-solved =
    { $mode ->
        [flash] Gelöst von { $name } in Runde { $turns }
       *[other] Gelöst von { $name } in Zug { $turns }
    }
recap-unsolved =
    { $mode ->
        [flash] Aufgegeben in Runde { $turns }
       *[other] Aufgegeben in Zug { $turns }
    }
