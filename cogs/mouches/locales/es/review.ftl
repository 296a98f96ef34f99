review-title = Así fue la partida
review-empty = La partida se detuvo antes de terminar la ronda 1, así que no hay nada que analizar.
review-scores = Puntos tras { $rounds ->
        [one] una ronda
       *[other] { $rounds } rondas
    }: { $scores }
review-chart = Puntos, ronda a ronda
    .across = Ronda
    .alt = Un gráfico con los puntos de cada jugador después de cada ronda.
    .course = { $name }: { $points }.
review-round = **Ronda { $number } · { $card }.**

review-turning = La ronda decisiva
review-stopped = Cómo iba la partida
review-no-lead = Todos seguían empatados cuando se detuvo la partida.
review-event = **Ronda { $number }.** { $event }
    .took = { $name } se llevó { $card }.
    .gave = { $name } le dio { $card } a { $victim }.
    .by-order = Hubo empate, y ganó quien habló antes.
review-lead = Así, { $name } quedó en cabeza hasta el final.
    .stopped = Así, { $name } quedó en cabeza hasta que se detuvo la partida.
review-level = Desde entonces, { $names } compartieron el primer puesto.
    .shared = También terminaron con el mismo número de moscas.
    .flies = La victoria fue para { $names }, por tener más moscas.

review-lie = La mejor mentira
review-bluff = El engaño más audaz
    .none = Nadie intentó engañar. ¡Qué mesa tan honrada!
    .call = { $name } predijo un total de solo { $pretended }, y escondía { $fist ->
            [one] una mosca
           *[other] { $fist } moscas
        }.
    .fist = { $name } escondió { $fist } moscas, cuando los demás { $pretended ->
            [0] no esperaban ninguna
           *[other] esperaban { $pretended } como mucho
        }.
    .light-fist = { $name } { $fist ->
            [0] no escondió nada
            [one] escondió una sola mosca
           *[other] escondió { $fist } moscas
        }, cuando los demás esperaban al menos { $pretended }.
    .lie = { $name } dijo «Tengo { $pretended }», pero { $fist ->
            [0] no tenía ninguna mosca
            [one] tenía una mosca
           *[other] tenía { $fist } moscas
        }.
    .won = ¡Y ganó la carta!
    .lost = La carta se la llevó otra persona.

review-accuracy = Quién predijo mejor
    .line = { $name }: error medio de { NUMBER($miss, minimumFractionDigits: 1) }; { $exact ->
            [0] ningún acierto
            [one] 1 acierto
           *[other] { $exact } aciertos
        } y { $cards ->
            [0] ninguna carta
            [one] 1 carta
           *[other] { $cards } cartas
        }
review-own = Tu partida
    .line = Quedaste en { $place ->
            [1] primer
            [2] segundo
            [3] tercer
            [4] cuarto
           *[other] quinto
        } puesto de { $players }, con { $points }. { $cards ->
            [0] No te llevaste ninguna carta
            [one] Te llevaste 1 carta
           *[other] Te llevaste { $cards } cartas
        }, y tu error medio al predecir fue de { NUMBER($miss, minimumFractionDigits: 1) }.
