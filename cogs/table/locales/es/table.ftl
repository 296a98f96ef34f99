# Spanish for Spain and Latin America alike: "tú" and "ustedes", and nothing agrees with a player.
# A computer player is a "bot", so the bot itself says "yo" or "Fine Mouche".

# "y" becomes "e" before these names.
list-and =
    { $head } { $last ->
        [Invernadero] e
        [Isidore] e
       *[other] y
    } { $last }
forgotten = Exparticipante
player-number = Jugador { $number }
page-previous = Anterior
page-next = Siguiente
page-number = Página { $number } de { $last }

## Buttons

button-join = Unirme
button-begin = Empezar
button-leave = Salir
button-solo = Jugar contra { $count } bots
button-more = Agregar un bot
button-fewer = Quitar un bot
button-options = Opciones
button-more-options =
    { $page ->
        [1] Más opciones
       *[other] Más opciones ({ $page })
    }
button-rules = Reglas
button-hand = Mi mano
button-menu = Menú
button-text-on = Modo texto
button-text-off = Ver imágenes
button-table = La mesa
button-call = Buscar jugadores
translated = Así estaba la mesa (hora: { $time }).
    .again = Actualizar
button-resume = Reanudar
button-rematch = Revancha
button-review = Análisis
button-stop = Detener la partida…
button-stop-confirm = Detener la partida
button-keep = Seguir jugando

## The lobby

lobby-seats = Jugadores · { $taken }/{ $most }
lobby-host = anfitrión
lobby-invited = 🔁 ¿Otra partida, { $people }? Basta con pulsar **Unirme**.
lobby-option = { $option }: **{ $value }**
lobby-consent = Si te unes, te enviaré por mensaje directo (MD) lo que solo tú puedes ver.
lobby-pick-character = Elige tu personaje
lobby-closed-stopped = la partida se canceló antes de empezar.
lobby-closed-idle = nadie pulsó Empezar, así que la mesa se cerró.
lobby-closed-empty = todos salieron, así que la mesa se cerró.
lobby-closed-gone = la mesa se cerró.

options-title = Opciones de la mesa
option-pace = Ritmo
pace-live = En vivo
    .note = Todos juegan ahora, con uno o dos minutos por jugada
pace-relaxed = Sin prisa
    .note = Durante varios días, por MD, con 24 horas por jugada
option-level = Nivel de los bots
level-easy = Fácil
    .note = Para una primera partida
level-normal = Normal
    .note = Razonan y se equivocan poco
level-expert = Experto
    .note = Planean, engañan y te observan
option-language = Idioma de la mesa
language-en = English
language-fr = Français
language-es = Español

## The table

waiting = **Esperando a** { $who }
deadline = límite: { $when }
    .hand = límite: { $when }
race-opens = 🏁 La carrera empieza { $when }. ¡Prepárense!
race-go = 🏁 **¡Ya!**
note-late = ⏱️ Se acabó el tiempo de { $names }, así que jugué en su lugar.
note-away =
    { $count ->
        [one] 💤 { $names } está ausente. Un bot juega en su lugar hasta que pulse un botón.
       *[other] 💤 { $names } están ausentes. Unos bots juegan en su lugar hasta que pulsen un botón.
    }
note-votes = 🛑 A favor de detener la partida: { $names } ({ $cast } de los { $needed } votos necesarios).
paused-deserted = ⏸️ **En pausa**: los jugadores están ausentes. Si nadie vuelve, la mesa cierra { $closes }.
paused-blocked = ⏸️ **En pausa**: ya no puedo escribir en el canal de esta partida. Pide a un moderador que me dé «Ver canal» y «Enviar mensajes» (en un hilo, «Enviar mensajes en hilos») y luego pulsa cualquier botón. La mesa cierra { $closes }.
paused-rejected = ⏸️ **En pausa**: Discord rechazó mi mensaje para esta mesa, quizá por el AutoMod del servidor. Pulsa cualquier botón para reintentarlo. La mesa cierra { $closes }.
wins =
    { $count ->
        [one] ¡Gana { $who }!
       *[other] ¡Empate! Ganan { $who }
    }
nobody-wins = No gana nadie
ended-stopped = Se detuvo la partida.
ended-idle = Nadie volvió, así que la mesa se cerró.
ended-empty = No queda nadie en la mesa.
ended-too_long = La partida llegó a su límite de { $turns } turnos.
ended-absent = Un bot jugó en lugar de { $names }, así que cuenta como derrota suya.
ended-gone = La partida terminó porque su canal ya no existe.
record-opening = **{ $title }** con { $players }
record-earlier =
    { $count ->
        [one] No se muestra un turno anterior.
       *[other] No se muestran { $count } turnos anteriores.
    }

## DMs, and lines that mention someone

turn-name = turno { $turn }
round-name = ronda { $turn }
dm-line = { $title }, { $when }: { $text }
dm-asked = Te toca.
dm-reminder = ¡Recordatorio! { $question }
dm-deadline = límite: { $when }
dm-playing = Tienes un asiento en esta partida.
dm-away = Dejaste pasar dos jugadas, así que un bot empezó a jugar por ti. Pulsa **Mi mano** para volver.
mention-asked = { $title }: toca jugar, { $who }.
mention-reminder = { $title }: { $who }, el tiempo se acaba { $when }.
mention-news = { $title }: { $who }, hay novedades en **Mi mano**.
mention-rematch = { $title }: ¿otra partida? { $who }
mention-new-host = { $title }: ahora eres el anfitrión, { $who }. Puedes pulsar **Empezar**.
mention-players = Aquí juegan: { $who }
mention-dms-closed = 📪 No puedo enviar MD a { $who }. Se puede jugar igual: **Mi mano** lo muestra todo en privado.
take-consent = Si tomas asiento, te enviaré por mensaje directo (MD) lo que solo tú puedes ver.

## The hand

hand-yours = 👉 **Te toca**
hand-reminder = ⏰ **Todavía te toca**
hand-auto-move = **Tu turno termina { $when }**, salvo que pulses un botón.
hand-away = 💤 Estás ausente y un bot juega por ti. Pulsa cualquier botón para volver.
hand-others = Esperando a { $names }
hand-over =
    { $count ->
        [0] 🏁 **Fin de la partida.** No gana nadie.
       *[other] 🏁 **Fin de la partida.** ¡Bien jugado, { $names }!
    }
rules-live = Tienes uno o dos minutos por jugada. Si se te acaba el tiempo, juego por ti. Si pasa dos veces seguidas, un bot te sustituye hasta que vuelvas. A solas contra bots no hay límite de tiempo.
rules-relaxed = Tienes 24 horas por jugada. Si se te acaba el tiempo, juego por ti. Si pasa dos veces seguidas, un bot te sustituye hasta que vuelvas. A solas contra bots no hay límite de tiempo.

## Answers

started = Tu mesa está abierta.
started-in-thread = Tu mesa está abierta en { $thread }.
started-without-thread = Aquí no puedo abrir un hilo, así que tu mesa está en este canal.
joined-in-thread = Ya tienes asiento en { $thread }.
joined = Ya tienes asiento.
welcome-back = El asiento es tuyo. Pulsa **Mi mano** para jugar.
left = Saliste de la mesa.
left-game = Saliste, y un bot juega por ti. Para volver, pulsa cualquier botón de la partida antes de que alguien tome tu asiento.
begun = Empezó la partida.
reposted = La mesa está al final del canal.
stop-ask = ¿Detener esta partida para todos? No se puede deshacer.
stop-ask-vote = ¿Votas por detener esta partida? Se detiene con { $needed } votos. Hasta entonces, puedes cambiar de idea.
stopped = Partida detenida.
stop-voted = Conté tu voto: { $cast } de los { $needed } necesarios.
stop-cancelled =
    { $cast ->
        [0] La partida sigue.
       *[other] Votas por seguir. Votos para detenerla: { $cast } de los { $needed } necesarios.
    }
stop-ask-loss = ¿Detener esta partida? Ya está avanzada, así que contará como derrota tuya.
