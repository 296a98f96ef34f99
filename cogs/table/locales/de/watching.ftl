## Watchers

watch-head = 👀 Du schaust zu ({ $when }).
watch-over = 👀 Die Partie, bei der du zugeschaut hast, ist vorbei.
watch-refresh = Aktualisieren
guess-button = Prognose…
guess-form = Wie geht die Partie aus?
    .stakes = Du hast eine Prognose, die bis zum Ende geheim bleibt. Bei Gleichstand gewinnt die frühere.
guess-yours = ✉️ Deine Prognose ({ $when }):
guess-score =
    { $size ->
        [one] Du hast **{ $score } von { $most }** Punkten.
       *[other] Du hast **{ $score } von { $most }** Punkten: Platz { $rank } von { $size } im Publikum.
    }
guess-void = Die Partie endete vorzeitig, deshalb zählt keine Prognose.
guesses = 👀 Punkte des Publikums: { $guesses }
guesses-one = { $name } { $score }/{ $most }
guesses-others = { $count } weitere
refused-guess-seated = Eine Prognose gibt nur ab, wer zuschaut, und du hast mitgespielt.
refused-guess-sealed = Du hast deine Prognose schon abgegeben, und es gibt nur eine.

## The last table

rating-changes = 📈 Wertung: { $changes }
rating-change = { $name } { $rating } ({ $change })

## Replay

button-replay = Replay
replay-deal = Der Anfang
replay-step =
    { $shared ->
        [yes] Runde { $turn } von { $last }
       *[no] Zug { $turn } von { $last }
    }
replay-end = Das Ende
replay-post = Fazit posten
refused-replay-not-over = Ein Replay gibt es erst, wenn die Partie vorbei ist.
refused-replay-unseen = Dieses Replay kannst du hier nicht öffnen. Öffne es auf dem Server, auf dem gespielt wurde. Du musst den Kanal sehen können.
refused-recap-elsewhere = Das Fazit kannst du nur dort posten, wo gespielt wurde: { $link }
