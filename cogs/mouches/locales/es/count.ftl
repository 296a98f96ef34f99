record-heading = **Ronda { $number } · { $card }**
record-earlier = { $count ->
        [one] No se muestra una ronda anterior.
       *[other] No se muestran { $count } rondas anteriores.
    }
record-stopped = La partida se detuvo antes de contar las moscas.
recalled = Total anterior: { $total }. { $name } { $deed }.
total = Total: { $total }

## These serve as text, as alt text and as captions, so they have no markdown and no emoji

picture-count = Los puños abiertos suman { $total }.
picture-whistle = Por ahora, los puños abiertos suman { $total }.
closest = { $miss ->
        [0] { $name } acierta y { $deed }.
       *[other] { $name } se acerca más, con { $call }, y { $deed }.
    }
tie-broken = { $names } { $count ->
        [one] quedó igual de cerca, pero habló
       *[other] quedaron igual de cerca, pero hablaron
    } después.
takes = se lleva { $card }
scores = se lleva { $card } ({ $points })
gives = le da { $card } a { $victim } ({ $points })
fist = { $flies }
fist-with-mireille = { $flies ->
        [0] Mireille
       *[other] { $flies } + Mireille
    }
fist-open = { $name } apostó { $fist }
play = { fist-open } y predijo { $call }.
play-closed = { $name } predijo { $call }, y le rociaron el puño.
sprayed = { $name } roció a { $names }, cuyas moscas no cuentan.
mireille-whistled = { $name } silbó y retiró a Mireille, que ya no cuenta.
mireille-returned = { $name } conserva a Mireille.
mireille-lost = { $name } pierde a Mireille para siempre.
mireille-sprayed = { $name } pierde a Mireille por el insecticida.
refilled = Moscas nuevas para quien no tenía: { $shares }.
refunded = { $names } { $count ->
        [one] recibe una mosca por acertar el total.
       *[other] aciertan el total y reciben una mosca por cabeza.
    }
hatched = Las Mosquitas dan moscas nuevas: { $shares }.
reserve-dry = Se agotó la reserva, así que { $shares }.
short-of = { $name } recibe { $flies } menos
claim-true = { $name } dijo tener { $claim }, y era verdad.
claim-false = { $name } mintió: dijo { $claim } y tenía { $size }.
challenge-right = { $name } tenía razón: { $target } mentía.
challenge-wrong = { $name } se equivocó: { $target } decía la verdad.

## The few short words that are drawn

drawn-total = TOTAL
drawn-takes = se lleva la carta
drawn-gives = se la da a { $victim }
drawn-miss = { $miss ->
        [0] ¡total exacto!
       *[other] a solo { $miss } del total
    }
drawn-tie = { $miss ->
        [0] ¡exacto, y antes!
       *[other] empata y habló antes
    }
drawn-whistle = aún puede silbar
drawn-suspense = y retirar a Mireille…
drawn-spent = { $flies } { $size ->
        [one] usada
       *[other] usadas
    }
drawn-refill = { $flies } { $size ->
        [one] nueva
       *[other] nuevas
    }
drawn-refund = { $flies } extra
drawn-babies = { $flies } { $size ->
        [one] cría
       *[other] crías
    }
drawn-lie = ¡MIENTE!
drawn-truth = VERDAD
drawn-claim = dijo { $flies }
