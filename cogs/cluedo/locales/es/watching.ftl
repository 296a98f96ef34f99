guess =
    .suspect = ¿Quién?
    .weapon = ¿Con qué?
    .room = ¿Dónde?
replay =
    .dealt = Todas las cartas boca arriba
    .face-up = Visibles
    .holds = { $holder }: { $cards }
    .round = Ronda { $round }
    .cut-short = La partida terminó antes de que { $name } pudiera jugar.
recap-solved =
    { $mode ->
        [flash] Resuelto por { $name } en la ronda { $turns }
       *[other] Resuelto por { $name } en el turno { $turns }
    }
recap-unsolved =
    { $mode ->
        [flash] Abandonado en la ronda { $turns }
       *[other] Abandonado en el turno { $turns }
    }
