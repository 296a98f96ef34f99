## Watchers

watch-head = 👀 Vous regardez la partie ({ $when }).
watch-over = 👀 La partie que vous regardiez est finie.
watch-refresh = Actualiser
guess-button = Pronostic…
guess-form = Comment finira la partie ?
    .stakes = Vous n’avez qu’un pronostic, secret jusqu’à la fin. À égalité, le premier déposé gagne.
guess-yours = ✉️ Votre pronostic secret ({ $when }) :
guess-score =
    { $size ->
        [one] Votre score : **{ $score } sur { $most }**.
       *[other] Votre score : **{ $score } sur { $most }**. Vous êtes nº { $rank } sur { $size } spectateurs.
    }
guess-void = La partie a été écourtée : aucun pronostic n’est noté.
guesses = 👀 Scores des spectateurs : { $guesses }
guesses-one = { $name } { $score }/{ $most }
guesses-others = { $count } { $count ->
        [one] autre
       *[other] autres
    }
refused-guess-seated = Le pronostic est réservé aux spectateurs, et vous avez joué dans cette partie.
refused-guess-sealed = Vous avez déjà fait votre pronostic, et on n’en a qu’un.

## The last table

rating-changes = 📈 Cotes : { $changes }
rating-change = { $name } { $rating } ({ $change })

## Replay

button-replay = Revoir
replay-deal = La donne
replay-step =
    { $shared ->
        [yes] Manche { $turn } sur { $last }
       *[no] Tour { $turn } sur { $last }
    }
replay-end = La fin
replay-post = Publier
refused-replay-not-over = On peut revoir une partie une fois qu’elle est finie.
refused-replay-unseen = Vous ne pouvez pas revoir cette partie ici. Il faut le faire sur le serveur où elle s’est jouée, et avoir accès à son salon.
refused-recap-elsewhere = Vous ne pouvez publier le résumé que là où la partie s’est jouée : { $link }
