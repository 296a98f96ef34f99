mode-flash = Relámpago
    .note = Sin tablero: todos juegan a la vez, de cinco a diez minutos
usual-lengths = Duración habitual con { $players }: Clásico { $classic } min, Rápido { $quick } min, Relámpago { $flash } min.
    .flash = Duración habitual con { $players }: unos { $flash } min.
note-late = ⏱️ Se acabó el tiempo de { $names }, y la partida siguió.
refused-timed-out = Demasiado tarde: se acabó tu tiempo y la partida siguió. Pulsa **Mi mano** para continuar.
refused-fixed-pace = El modo relámpago solo se juega en vivo. Elige otro modo para jugar sin prisa.
refused-fixed-rules = Las reglas originales son para los modos con tablero, y el modo relámpago no tiene.

## The table

round-number = Ronda { $round }
flash-table =
    .first = **Todos juegan a la vez.** Pulsa **Sugerir…** y elige un sospechoso, un arma y una sala.
    .second = **La respuesta a tu sugerencia está en Mi mano.** Los demás verán qué sugeriste cuando termine esta ronda.
    .face-up = Estas cartas sobraron del reparto, así que no están en el sobre.
    .order = Se responde en este orden: { $names }.
    .clues = **Sugerencias de la ronda { $round }**
    .no-clues = Nadie sugirió nada en la ronda { $round }.
    .out =
        { $names } { $count ->
            [one] quedó
           *[other] quedaron
        } fuera.
flash-clue = **{ $name }**: ¿{ $cards }?
    .passes = { $first } y los { $count } siguientes no tienen.
    .unrefuted = **¡Nadie más tiene!**
    .refutes = { $name } tiene una.
    .seen = { $name } muestra { $card }.
flash-stopped = La partida se detuvo aquí.
flash-history =
    .pending = Verás las sugerencias de los demás en la ronda { $round }.
    .empty = Nadie sugirió nada.

## The hand

face-up-cards = **Visibles:**
face-up = visible
flash-hand =
    .deal = Tienes estas cartas, así que no están en el sobre.
    .missed = No sugeriste nada en la ronda anterior.
    .asked = Sugeriste: { $cards }.
    .gave = Mostraste
    .given = { $card } a { $names }
    .unrefuted = ¡Nadie tenía una carta que mostrarte!
    .picked = En la ronda { $round } sugieres: **{ $trio }**. La respuesta llega cuando todos hayan elegido.
    .before = Ronda { $round }: { $answer }
flash-ask =
    .round = **Ronda { $round }: ¿qué sospechoso?**
    .suspect = **¿De quién sospechas?**
    .weapon = **Tu sugerencia: { $suspect }… ¿con qué?**
    .room = **Tu sugerencia: { $suspect }, con { $weapon }… ¿dónde?**
    .last = Al elegir sala envías tu sugerencia. Puedes cambiarla hasta que todos hayan elegido.
flash-back = Volver
change-pick = Cambiar sugerencia…
sit-out = Pasar esta ronda

## The rules

how-to-flash =
    .suggest =
        ### ⚡ Todos a la vez
        No hay tablero. En cada ronda, sugiere un sospechoso, un arma y una sala en **Mi mano**. Puedes cambiar de idea hasta que todos hayan elegido. Una ronda dura un minuto como mucho, y el último en elegir tiene 15 segundos. Si no llegas a tiempo, te quedas sin sugerir.
    .head-start =
        ### 💬 Tu ventaja
        El primer jugador después de ti que tenga alguna de esas tres cartas te muestra una, automáticamente. Una ronda después, todos ven qué sugeriste y quién te mostró una carta, pero no cuál.
    .accuse =
        ### ⚖️ Acusar
        Puedes acusar una vez, en cualquier momento. Gana el primero que acierte, así que date prisa. Si fallas, quedas fuera, pero tus cartas se siguen mostrando a los demás.
