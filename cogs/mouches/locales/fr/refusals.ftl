refused-bets-closed = Trop tard : les mises sont closes pour cette manche.
refused-nothing-to-bet = Vous n’avez plus de mouches à miser. Vous annoncerez quand même un total.
refused-bet-out-of-range = { $most ->
        [0] Vous n’avez plus de mouche ordinaire : misez 0.
       *[other] Vous pouvez miser de 0 à { $most }.
    }
refused-no-mireille = Vous n’avez pas Mireille.
refused-calls-not-open = Pas encore : on annonce le total quand tout le monde a misé.
refused-already-called = Vous avez déjà annoncé { $total }, et ce qui est dit est dit.
refused-call-out-of-range = { $most ->
        [0] Plus personne n’a de mouches : on ne peut annoncer que 0.
       *[other] Vous pouvez annoncer de 0 à { $most } : les poings ne peuvent pas en contenir plus.
    }
refused-no-spray = Pour asperger, il faut avoir le Mouchicide, et au moins une dose.
refused-not-time-to-spray = On asperge après la dernière annonce, avant que les poings s’ouvrent.
refused-spray-nobody = Choisissez un adversaire à asperger, ou passez.
refused-spray-self = Dans l’autre sens ! On n’asperge que ses adversaires.
refused-too-few-charges = Chaque adversaire aspergé coûte une dose, et il ne vous en reste { $charges ->
        [1] qu’une
       *[other] que { $charges }
    }.
refused-no-such-seat = Choisissez un joueur dans la liste, ou tapez un numéro de place de 1 à { $seats }.
refused-no-whistle-left = Vous avez utilisé tous vos coups de sifflet.
refused-not-time-to-whistle = On siffle une fois les poings ouverts, si Mireille est dans le vôtre et n’a pas été aspergée.
refused-nothing-to-pass = On ne peut passer qu’au moment d’asperger ou de siffler.
refused-already-passed = Vous avez déjà choisi de ne pas asperger pour cette manche.
refused-nothing-to-give = On ne refile une carte danger que juste après l’avoir prise.
refused-give-self = C’est noble, mais il faut la refiler à un adversaire.
refused-talk-too-early = Misez d’abord, vous fanfaronnerez ensuite.
refused-talk-too-late = Trop tard pour parler : les poings sont ouverts.
refused-already-talked = On ne parle qu’une fois par manche. Attendez la prochaine carte.
refused-nothing-to-challenge = On ne crie au bluff que contre un adversaire qui a dit combien il a de mouches.
refused-taunt-has-no-target = Seule la pique « bluff » peut viser un joueur. Réessayez sans en nommer.
refused-claim-out-of-range = Personne n’y croirait. Vous pouvez prétendre en avoir de 0 à { $most }.
