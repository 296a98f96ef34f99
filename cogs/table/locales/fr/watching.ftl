## Watchers

watch-head = 👀 Vous regardez ({ $when }).
watch-over = 👀 La partie que vous regardiez est finie.
watch-refresh = Actualiser
guess-button = Pronostic…
guess-form = Votre seul pronostic
    .stakes = Il reste scellé jusqu’à la fin. À égalité, le plus précoce gagne.
guess-yours = ✉️ Pronostic scellé ({ $when }) :
guess-score =
    { $size ->
        [one] Votre note : **{ $score } sur { $most }**.
       *[other] Votre note : **{ $score } sur { $most }**, soit nº { $rank } sur { $size } pronostics.
    }
guess-void = La partie a été écourtée : aucun pronostic n’est noté.
guesses = 👀 Pronostics : { $guesses }
guesses-one = { $name } { $score }/{ $most }
guesses-others = { $count } de plus
refused-guess-seated = Le pronostic est réservé à qui n’a jamais eu de place dans cette partie.
refused-guess-sealed = Votre pronostic est déjà scellé. On n’en a qu’un !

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
refused-replay-unseen = Cette partie s’est jouée hors de votre vue. Elle se revoit sur son serveur, par qui peut voir son salon.
refused-recap-elsewhere = Un résumé se publie là où la partie s’est jouée : { $link }
