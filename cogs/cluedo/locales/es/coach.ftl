## A hint is "El experto <move>: <why>."

coach-move =
    .show = mostraría **{ $card }**
    .accuse = haría la acusación **«{ $trio }»**
    .suggest = sugeriría **«{ $trio }»**
    .go = entraría en **{ $room }**
    .towards = caminaría hacia **{ $room }**
    .passage = tomaría el pasadizo hasta **{ $room }**
    .roll = **tiraría los dados**
    .end = **terminaría el turno**
coach-why =
    .only-card = de las tres, solo tienes esa
    .shown-before = { $name } ya vio esa carta, así que no revelas nada nuevo
    .none-shown = { $name } no te ha visto ninguna de estas cartas, así que da igual cuál
    .certain = ninguna otra solución encaja con las pistas
    .gamble = es arriesgado, pero si esperas puede ganar un rival
    .gamble-odds = tienes cerca de un { $odds }% de probabilidad de acertar, y un { $waiting }% de ganar si esperas
    .wait = aún no puedes saber la solución, y es pronto para arriesgarse
    .wait-odds = acusando ahora tienes cerca de un { $odds }% de probabilidad de acertar, y un { $waiting }% de ganar si esperas
    .all-unseen = no has visto ninguna de las tres cartas, así que cualquier respuesta te sirve
    .narrowed = nadie más tiene { $blocked }, así que la respuesta será sobre { $unseen }
    .some-unseen = aún no has visto { $unseen }
    .all-seen = ninguna otra sugerencia te diría más
    .room-unseen = no has visto la carta de esa sala, y solo allí puedes preguntar por ella
    .room-blocked = nadie más tiene esa carta, así que responderán sobre el sospechoso o el arma
    .room-seen = ya viste la carta de esa sala, pero no hay mejor jugada
    .closer = te quedarás en el pasillo, en buena posición para tu próximo turno
    .only-dice = solo los dados pueden llevarte a otra sala
    .explore = sin dados no llegas a ninguna sala mejor
    .tangled = hay demasiadas pistas para comparar todas las jugadas, y esta es segura
    .unhurried = ya nadie más puede ganar, así que no hay prisa

## A first game's tips

coach-tip =
    .classic = El sobre oculta un sospechoso, un arma y una sala. Ve a una sala para preguntar.
    .quick = El sobre oculta un sospechoso, un arma y una sala. Elige en qué sala preguntar.
    .walk = Solo puedes preguntar por la sala en la que estás.
    .suggest = Nombra tres cartas. El primero que tenga alguna debe mostrarte una.
    .shown = Si te muestran una carta, no está en el sobre. Ya la anoté en tu Libreta.
    .unrefuted = Nadie más tiene estas cartas: las que tú no tengas están en el sobre.
    .corridor = Solo se puede sugerir en una sala. Vuelve a tirar en tu próximo turno.
    .show = Solo quien preguntó ve qué carta muestras.
    .notebook = Los turnos de los demás también son pistas. Tu Libreta los anota.
    .accuse = ¿Ya sabes las tres? Acusa para ganar. Si fallas, quedas fuera.
    .pick = El sobre oculta un sospechoso, un arma y una sala. Nombra un trío para ver quién tiene esas cartas.
    .answer = Si te muestran una carta, no está en el sobre. Ya la anoté en tu Libreta.
    .clues = Ves las sugerencias de los demás una ronda después. También son pistas.
