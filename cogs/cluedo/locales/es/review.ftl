review = Análisis del caso
    .star = La estrella marca cuándo alguien ya podía saber la solución.

review-chart = Soluciones aún posibles
    .across = { turn-title }
    .alt = Un gráfico de cuántas soluciones seguían siendo posibles para cada jugador, { turn-word } a { turn-word }.
    .course = { $name }: de { $first } en el reparto a { $last } { at-turn } { $turn }.
    .flat = { $name }: { $first } de principio a fin.

## How each player fared. $who is "you" for the reader.

review-verdict =
    .at-once =
        { $who ->
            [you] **Tú** podías saber la solución { at-turn } { $known }, y acusaste
           *[other] **{ $name }** podía saber la solución { at-turn } { $known }, y acusó
        } en el acto.
    .prompt =
        { $who ->
            [you] **Tú** podías saber la solución { at-turn } { $known }, y acusaste
           *[other] **{ $name }** podía saber la solución { at-turn } { $known }, y acusó
        } { at-turn } { $accused }, { none-wasted }.
    .slow =
        { $who ->
            [you] **Tú** podías saber la solución desde { the-turn } { $known }, y acusaste
           *[other] **{ $name }** podía saber la solución desde { the-turn } { $known }, y acusó
        } { at-turn } { $accused }.
    .blundered =
        { $who ->
            [you] **Tú** podías saber la solución desde { the-turn } { $known }, pero fallaste
           *[other] **{ $name }** podía saber la solución desde { the-turn } { $known }, pero falló
        } al acusar { at-turn } { $accused }.
    .silent =
        { $who ->
            [you] **Tú** podías saber la solución desde { the-turn } { $known }, pero nunca acusaste.
           *[other] **{ $name }** podía saber la solución desde { the-turn } { $known }, pero nunca acusó.
        }
    .too-late =
        { $who ->
            [you] **Tú** podías
           *[other] **{ $name }** podía
        } saber la solución { at-turn } { $known }, pero { too-late }.
    .lucky =
        { $who ->
            [you] **Tú** te arriesgaste { at-turn } { $accused }, entre { $left } soluciones posibles, y acertaste.
           *[other] **{ $name }** se arriesgó { at-turn } { $accused }, entre { $left } soluciones posibles, y acertó.
        }
    .unlucky =
        { $who ->
            [you] **Tú** te arriesgaste { at-turn } { $accused }, entre { $left } soluciones posibles, y fallaste.
           *[other] **{ $name }** se arriesgó { at-turn } { $accused }, entre { $left } soluciones posibles, y falló.
        }
    .was-shown =
        { $who ->
            [you] **Tú** incluiste { $card } en tu
           *[other] **{ $name }** incluyó { $card } en su
        } acusación { at-turn } { $accused }, tras haber visto esa misma carta.
    .had-it =
        { $who ->
            [you] **Tú** incluiste { $card } en tu
           *[other] **{ $name }** incluyó { $card } en su
        } acusación { at-turn } { $accused }, con esa misma carta a la vista.
    .hopeless =
        { $who ->
            [you] **Tú** hiciste
           *[other] **{ $name }** hizo
        } { at-turn } { $accused } una acusación que las pistas ya descartaban.
    .unsure =
        { $who ->
            [you] **Tú** aún dudabas
           *[other] **{ $name }** aún dudaba
        } entre { $left } soluciones.

review-lesson = La sugerencia más útil
    .asked = { at-turn-first } { $turn }, { $name } sugirió: { $trio }.
    .taught = Para { $name }, las respuestas redujeron las soluciones posibles de { $before } a **{ $after }**.
review-players = Cómo le fue a cada uno

## The chains of clues

review-chain = Cómo se podía resolver
    .sure = { $name } podía saberlo { at-turn } { $turn }.
    .dealt = { $name } podía saberlo desde el reparto.
    .unknown = Nadie había visto lo suficiente para saberlo.
    .long = No hay una explicación corta: hay que combinar varias pistas.
    .later = Era difícil verlo. { at-turn-first } { $turn } había un camino más fácil:

# $cards may be a list joined by "y", which cannot follow "no tiene".
review-step =
    .held = { $detective } tiene en su mano { $cards }.
    .face-up = Visibles para todos: { $cards }.
    .seen = A { $detective } le muestran { $cards }.
    .shown = { $cards } ({ $names }, { turn-word } { $turn })
    .passed =
        { turn-title } { $turn }: se descarta que { $names } { $count ->
            [one] tenga
           *[other] tengan
        } { $cards }.
    .inferred = { turn-title } { $turn }: { $names } le muestra una carta a { $asker }. No puede ser { $one } ni { $other }, así que solo queda una opción: { $cards }.
    .full = Entonces { $names } tiene { $cards }, y nada más.
    .nobody = { $detective } tampoco tiene { $cards }, así que nadie tiene esa carta.
    .last =
        Eso descarta { $kind ->
            [suspect] a los demás sospechosos
            [weapon] las demás armas
           *[room] las demás salas
        }.

## Flash has rounds for turns. $unit is "turn" or "round".

turn-word =
    { $unit ->
        [round] ronda
       *[turn] turno
    }
turn-title =
    { $unit ->
        [round] Ronda
       *[turn] Turno
    }
at-turn =
    { $unit ->
        [round] en la ronda
       *[turn] en el turno
    }
at-turn-first =
    { $unit ->
        [round] En la ronda
       *[turn] En el turno
    }
too-late =
    { $unit ->
        [round] la acusación no llegó a tiempo
       *[turn] la partida terminó antes
    }
the-turn =
    { $unit ->
        [round] la ronda
       *[turn] el turno
    }
none-wasted =
    { $unit ->
        [round] sin perder ni una ronda
       *[turn] sin perder ni un turno
    }
