guess =
    .suspect = Who?
    .weapon = With what?
    .room = Where?
replay =
    .dealt = Every card face up
    .face-up = Face up
    .holds = { $holder }: { $cards }
    .round = Round { $round }
    .cut-short = The game ended before { $name } could play.
recap-solved =
    { $mode ->
        [flash] Solved by { $name } in round { $turns }
       *[other] Solved by { $name } on turn { $turns }
    }
recap-unsolved =
    { $mode ->
        [flash] Given up in round { $turns }
       *[other] Given up on turn { $turns }
    }
