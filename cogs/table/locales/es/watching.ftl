## Watchers

watch-head = 👀 Estás mirando ({ $when }).
watch-over = 👀 La partida que mirabas terminó.
watch-refresh = Actualizar
guess-button = Pronosticar…
guess-form = Pronostica cómo acaba la partida
    .stakes = Tienes un solo pronóstico, secreto hasta el final. Si hay empate, gana el más antiguo.
guess-yours = ✉️ Tu pronóstico secreto ({ $when }):
guess-score =
    { $size ->
        [one] Lograste **{ $score } de { $most }**.
       *[other] Lograste **{ $score } de { $most }**: puesto { $rank } entre { $size } espectadores.
    }
guess-void = La partida se interrumpió, así que los pronósticos no puntúan.
guesses = 👀 Puntos de los espectadores: { $guesses }
guesses-one = { $name } { $score }/{ $most }
guesses-others = { $count } más
refused-guess-seated = Solo pronostican los espectadores, y tú jugaste en esta partida.
refused-guess-sealed = Ya hiciste tu pronóstico, y solo tienes uno.

## The last table

rating-changes = 📈 Puntuaciones: { $changes }
rating-change = { $name } { $rating } ({ $change })

## Replay

button-replay = Repetición
replay-deal = El reparto
replay-step =
    { $shared ->
        [yes] Ronda { $turn } de { $last }
       *[no] Turno { $turn } de { $last }
    }
replay-end = El final
replay-post = Publicar resumen
refused-replay-not-over = La repetición se puede ver cuando termina la partida.
refused-replay-unseen = Aquí no puedes ver esa repetición. Ábrela en el servidor donde se jugó la partida; necesitas poder ver su canal.
refused-recap-elsewhere = Solo puedes publicar el resumen donde se jugó la partida: { $link }
