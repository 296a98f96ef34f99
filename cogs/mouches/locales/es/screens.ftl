title = Comme des mouches
    .short = Mouches
pitch = Esconde moscas en el puño y predice cuántas hay entre todos. Quien más se acerca se lleva la carta.

## How things stand

round = **Ronda { $number }/{ $rounds } · { $card }**
points = { $score } { $size ->
        [one] pt
       *[other] pts
    }
flies = { $flies ->
        [one] 1 mosca
       *[other] { $flies } moscas
    }
owns = { $name }: { $things }.
holds-mireille = Mireille ({ $whistles ->
        [0] sin silbidos
        [one] 1 silbido
       *[other] { $whistles } silbidos
    })
holds-spray = el insecticida ({ $charges ->
        [one] 1 carga
       *[other] { $charges } cargas
    })
reserve = Reserva: { flies }.
to-come = Por salir: { $cards }.
pile = Cartas: { $cards }.
calls = 📣 Predicciones: { $calls }
called = { $name } **{ $call }**
uncalled = { $name } …
standings = Resultado final
level-on-points = Hay empate a puntos, así que gana quien tiene más moscas.
level-shared = Hay empate a puntos y a moscas, así que comparten la victoria.
unopened = Al detenerse la partida: { $fists }.
drawn-to-come = Por salir
drawn-last = ¡La última!
drawn-reserve = Reserva
drawn-seat = Asiento { $number }

## What is being asked

prompt-bet = ### ¡A esconder moscas!
prompt-call = **¿Cuántas hay en total?**
prompt-spray =
    ### { $name }, ¿rocías a un rival?
    -# Sus moscas no contarán en el total. Gastas { $charges ->
        [one] tu última carga
       *[other] 1 de tus { $charges } cargas
    }.
prompt-give = ### { $name }, ¿quién recibe { $card } y pierde puntos?
whistle-question = ### Total: { $total }, salvo que { $name } retire a Mireille
if-whistled = **Silbar** ({ $left ->
        [one] último silbido
       *[other] quedan { $left }
    }): el total baja a { $total } y { $name } se lleva la carta.
if-kept = **Pasar:** { $name } se lleva la carta y conserva a Mireille.
if-lost = **Pasar:** { $name } se lleva la carta y Mireille se pierde para siempre.

button-bet = Apostar
to-hand =
    .call = Predecir el total…
    .spray = Decidir…
    .whistle = Decidir…
    .give = Elegir…
button-whistle = Silbar
button-pass = Pasar
button-no-spray = No rociar esta ronda
button-mireille-in = Incluir a Mireille
button-mireille-out = Quitar a Mireille
button-last-count = Ronda anterior
menu-spray = Rociar a varios (máx. { $most })…

## The hand

your-bet = Tu apuesta: { $flies } { $flies ->
        [one] mosca
       *[other] moscas
    }
your-bet-with-mireille = { your-bet } + Mireille, { $size } en total
hand-bet = ### ¿Cuántas escondes?
hand-stock = Tienes **{ flies }** para { $rounds ->
        [one] **la última ronda**
       *[other] **{ $rounds } rondas**
    }.
    .swarm = Tienes **{ flies }**.
hand-spent-standard = Pierdes las moscas que apuestas. Si aciertas el total, recuperas una.
hand-spent-swarm = Pierdes las moscas que apuestas. Si se te acaban, recibes { $refill } más.
hand-spent-original = Pierdes para siempre las moscas que apuestas.
hand-left = Guardas { flies }{ $rounds ->
        [0] {" "}para desempatar
        [one] {" "}para la última ronda
       *[other] {" "}para { $rounds } rondas más
    }.
    .swarm = { $flies ->
        [0] No guardas ninguna, así que recibirás hasta { $refill } tras esta ronda.
       *[other] Guardas { flies }.
    }
hand-next = -# Ya viene la próxima carta. Apuesta ahora o espera a verla.
hand-empty-standard = No te quedan moscas. Acierta el total para recuperar una.
hand-empty-swarm = No te quedan moscas, y la reserva no tenía para ti. Aun así, predices el total.
hand-empty-original = No te quedan moscas, pero sigues prediciendo.
hand-pretend = ### Apuesta 0: nadie ve que no te quedan moscas
hand-no-spray = Decidiste no rociar en esta ronda.
hand-mireille = Mireille también está en tu puño.
    .next = Elige cuántas moscas van con Mireille.
    .risk = { $whistles ->
        [0] La pierdes si no ganas la carta.
       *[other] La pierdes si no silbas ni ganas la carta.
    }
