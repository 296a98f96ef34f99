guess =
    .suspect = Qui ?
    .weapon = Avec quoi ?
    .room = Où ?
replay =
    .dealt = Cartes sur table
    .face-up = Face visible
    .holds = { $holder } : { $cards }
    .round = Manche { $round }
    .cut-short = La partie a pris fin avant que { $name } ne joue.
recap-solved =
    { $mode ->
        [flash] Par { $name }, à la manche { $turns }
       *[other] Par { $name }, au tour { $turns }
    }
recap-unsolved =
    { $mode ->
        [flash] Enquête abandonnée à la manche { $turns }
       *[other] Enquête abandonnée au tour { $turns }
    }
