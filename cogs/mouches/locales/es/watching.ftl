history = Historial
    .older = Antes
    .newer = Después
watch-form = **Últimas apuestas y error medio**
    .line = { $name } apostó { $bets }; error de { $miss }
guess =
    .winner = ¿Quién gana?
    .last = ¿Quién queda en último puesto?
    .lead = ¿Por cuántos puntos?
    .points =
        { $lead ->
            [0] Empate a puntos
            [one] 1 punto
           *[other] { $lead } puntos
        }
    .more = { $lead } puntos o más
replay-owns = { $name } tiene ahora { $points } y { flies }.
recap-rounds = Ronda a ronda
