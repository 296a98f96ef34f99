## The options

option-calls = Predicciones
calls-turns = Por turnos
    .note = Predicen uno tras otro; en cada ronda empieza alguien distinto
calls-race = Carrera
    .note = Predicen todos a la vez; si hay empate, gana el más rápido
shortcut-calls-race = Jugar en carrera

option-rules = Reglas
rules-standard = Estándar
    .note = Cinco moscas para toda la partida
rules-swarm = Enjambre
    .note = Si se te acaban las moscas, recibes tres más
rematch-rules-swarm = Revancha con enjambre
    .why = Alguien se quedó sin moscas. Con las reglas de enjambre, recibiría más.
rules-original = Originales
    .note = En carrera; las moscas gastadas no vuelven y nadie ve cuántas tienes

option-rounds = Rondas
rounds-12 = 12
    .note = Toda la baraja
rounds-6 = 6
    .note = Media baraja, para una partida rápida

## How to play

how-round =
    Gana quien sume más puntos en { $rounds } rondas. En cada una hay una carta en juego. Empiezas con { $flies } moscas.
    1. **Apuesta.** Esconde moscas en el puño, o ninguna. Solo tú sabes cuántas.
    2. **Predice** cuántas moscas hay entre todos los puños. { $calling }
    3. **Abre el puño.** Quien más se acerca se lleva la carta. En un empate gana quien habló antes.
how-calls-turns = Se predice por turnos, y en cada ronda empieza alguien distinto.
how-calls-race = Todos predicen a la vez, cuando la mesa dice «¡Ya!».
how-flies-standard = **Pierdes las moscas que apuestas:** van a la reserva. Si aciertas el total exacto, recuperas una, si queda alguna. Sin moscas, sigues prediciendo.
how-flies-swarm = **Pierdes las moscas que apuestas:** van a la reserva. Mientras queden allí, recibes { $refill } cuando se te acaban, y una cuando aciertas el total exacto.
how-flies-original = **Pierdes las moscas que apuestas,** aunque aciertes el total exacto. No ves cuántas les quedan a los demás, así que lleva la cuenta. Sin moscas, apuestas 0 y sigues prediciendo.
how-treats = **Los manjares** dan sus puntos a quien se los lleva.
how-dangers = **Los peligros** restan puntos. Si ganas uno, se lo das a un rival.
how-short-deck = **Una partida corta** tiene tres manjares, dos peligros y una carta especial, y termina con un manjar.
how-talk = **Hablar en la mesa.** Después de apostar, puedes decir cuántas moscas escondiste o provocar a los demás. Puedes mentir, pero todos lo sabrán al abrir los puños.
how-end = **Si hay empate a puntos** al final, gana quien tenga más moscas. Si también empatan en eso, comparten la victoria.
how-babies = **Mosquitas.** Quien más se acerca al total recibe tantas moscas como jugadores haya; quien le sigue, una menos, y así hasta agotar la reserva.
how-mireille = **Mireille** es una mosca extra para apostar. { $whistles ->
        [2] Dos veces
       *[other] { $whistles } veces
    } por partida, puedes silbar para retirarla con los puños ya abiertos, y el total baja en uno. Si la apuestas y no silbas, la pierdes, salvo que ganes la carta.
how-spray = **Insecticida.** Quien lo gana recibe una carga por cada rival. En otra ronda, tras las predicciones, puede gastar una carga para rociar el puño cerrado de un rival. Esas moscas se pierden, incluso Mireille, y no cuentan en el total.
