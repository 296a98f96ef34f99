button-help = Ayuda
button-mine = Mis mesas
button-tables = Mesas abiertas
button-repost = Mostrar la mesa
button-take = Tomar asiento
button-unseat = Expulsar a alguien…
lobby-closed-interrupted = la mesa se cerró mientras yo no estaba.
ended-interrupted = La partida terminó porque me sacaron de aquí.
note-left =
    { $count ->
        [one] { $names } salió. Un bot juega en su lugar hasta que vuelva o alguien tome su asiento.
       *[other] { $names } salieron. Unos bots juegan en su lugar hasta que vuelvan o alguien tome sus asientos.
    }
thread-link-lobby = **{ $title }** va a empezar en { $thread }, de momento con { $players }.
thread-link-playing = Partida de **{ $title }** en curso en { $thread }, con { $players }.
thread-link-over = La partida de { $title } en { $thread } terminó.
left-ended = Saliste, y con eso terminó la partida.
stop-too-late = La partida ya terminó.
unseat-ask-lobby = ¿A quién quieres expulsar? No podrá volver a unirse a esta mesa.
unseat-ask-game = ¿A quién quieres expulsar? Perderá esta partida y no podrá volver. Un bot jugará hasta que alguien tome su asiento.
unseat-nobody = No hay nadie más en esta mesa.
unseated = { $name } ya no tiene asiento aquí.
unseated-ended = { $name } ya no tiene asiento aquí, y con eso se cerró la mesa.
hand-withdrawn = Ya no tienes asiento en esta mesa. Puedes abrir otra.
refused-in-threads = Hay varias partidas en los hilos de este canal. Escribe el comando en el hilo de la tuya.
refused-choose-a-seat = ¿El asiento de quién quieres tomar?
refused-seat-not-vacant = Ese asiento ya no está libre.
refused-one-seat-a-game = Ya tuviste un asiento en esta partida, así que solo puedes mirarla.
refused-unseated = Te expulsaron de esta mesa. Puedes abrir otra.
refused-not-moderator = Con la partida empezada, eso solo puede hacerlo alguien con «Gestionar mensajes».
refused-already-gone = Esa persona ya salió de la mesa.
refused-only-watching = No tienes asiento en esta mesa y no hay ninguno libre. Puedes mirar y unirte a la siguiente partida.
refused-out-of-the-vote = Quedaste fuera de esta partida: solo pueden detenerla quienes siguen jugando.
refused-rematch-unseated = Ya no estabas en esa partida cuando terminó: solo sus jugadores pueden pedir la revancha.
button-second = Abrir otra mesa

refused-call-too-soon = En un servidor solo se puede buscar jugadores una vez por hora. Podrás volver a hacerlo { $when }.
refused-call-nobody = Nadie ha pedido que le avise. Para recibir avisos hay que pulsar **Avisarme** en el panel del servidor, o mencionarme para ver ese botón.
