command-night = noche
    .description = Organiza una noche de juegos: la gente se inscribe, juega varias partidas y hay un podio
    .game = juego
    .game-description = A qué jugarán todos
    .games = partidas
    .games-description = Cuántas partidas juega cada persona (por defecto: 3)
    .at = cuándo
    .at-description = Cuándo empieza: 21:00, viernes 20:30, en 20 min… Si no lo indicas, cuando pulses Empezar
    .repeat = repetir
    .repeat-description = Si la noche se repite, el mismo día y a la misma hora
game-both = Los dos, alternados
repeat-never = Solo una vez
repeat-weekly = Cada semana
repeat-biweekly = Cada dos semanas

night-title = Noche de { $game }
    .both = Noche de juegos
night-button =
    .join = Unirme
    .begin = Empezar
    .leave = Salir
    .options = Opciones
    .stop = Detener…
    .stop-now = Detener la noche
    .keep = Mejor no
    .table = Mi mesa
    .standings = Posiciones
    .page = Ir a la noche de juegos
    .draw = Detener esa partida
    .confirm = Confirmar
    .time = Otra hora…
    .here = Aquí estoy
    .call = Pasar lista
    .now = Empezar sin esperar
    .change = Cambiar…
    .when = Fecha y hora…
    .details = Título, juego, frecuencia…
    .skip = Saltar esta fecha
    .stop-series = Detener para siempre
    .remove-now = Expulsar
    .again = Repetir en una semana
night-others =
    { $count ->
        [one] 1 persona más
       *[other] { $count } más
    }

## The sign-up

night-opened = La inscripción está abierta.
    .at = La inscripción está abierta. La noche empezará sola el { $date }.
night-which-time = **¿A qué hora te refieres?**
night-zone = Uso la zona horaria del servidor, { $zone }. Se cambia con `/games configurar`.
night-pick = Elige el día y la hora.
    .chosen =
        ### 📅 { $date }
        Es decir, { $soon }. ¿Es correcto?
    .day = Día
    .hour = Hora
    .minute = Minutos
    .past = Minutos: { $minutes }
# The longest words are tried first, so "de la mañana" is never read as "mañana".
time-words =
    .today = hoy, esta mañana, esta tarde
    .tomorrow = mañana
    .after-tomorrow = pasado mañana
    .tonight = esta noche
    .evening = de la noche, por la noche, en la noche, noche
    .noon = mediodía
    .midnight = medianoche
    .am = de la mañana, por la mañana, en la mañana, de la madrugada, am, a.m.
    .pm = de la tarde, por la tarde, en la tarde, del mediodía, pm, p.m.
    .next = próximo, que viene
    .in = en, dentro de
    .days = días, día
    .hours = horas, hora, hrs, hs, h
    .minutes = minutos, minuto, mins, min
    .one-hour = una hora
    .half-hour = media hora
    .quarter-hour = un cuarto de hora
    .filler = a, al, las, la, el, este, de, del, en punto
night-invitation = { $title }: ¿quién juega?
night-when =
    .host = Organiza { $host }. Empieza cuando pulse **Empezar**.
    .at =
        📅 **{ $date }**, { $soon }
        Organiza { $host }{ $weeks ->
            [0] {""}
            [1] , cada semana
           *[other] , cada dos semanas
        }.
night-format =
    { $games ->
        [one] Todos juegan una partida.
       *[other] Todos juegan { $games } partidas, y gana quien sume más puntos.
    }
night-signed-up = Inscritos · { $count }/{ $most }
night-split = Habrá { $tables } mesas, de { $sizes } jugadores.
    .many = Habrá { $tables } mesas.
night-line-up =
    { $count ->
        [one] Jugamos a **{ $games }**.
       *[other] Alternamos **{ $games }**.
    }
night-consent = Si te unes, te enviaré por mensaje directo (MD) lo que solo tú puedes ver.
night-joined = Ya te inscribiste.
    .here = Ya tienes asiento. Te mencionaré cuando tu mesa esté lista.
    .late = Jugarás desde la próxima partida. Te mencionaré cuando tu mesa esté lista.
night-left = No jugarás las próximas partidas, y conservas tus puntos. Si estás en una, termínala o sal de ella desde su **Menú**.
night-reminder =
    { $title }: ¿quién está aquí?
    Hora de la primera partida: { $hour }. Pulsa **Aquí estoy** para tener asiento. Si llegas tarde, jugarás desde la siguiente.
night-here = ✋ Presentes por ahora: { $count }
night-begin =
    .early = Esta noche de juegos está prevista para el { $date }. ¿Quieres empezarla ya?
    .unsure = Hay quien se inscribió hace rato y quizá ya no esté.
    .how = Pasaré lista y empezaré en { $minutes } minutos como máximo, con quienes respondan.
    .without =
        { $count ->
            [one] { $names } aún no responde. Si empiezas ahora, se perderá
           *[other] { $names } aún no responden. Si empiezas ahora, se perderán
        } la primera partida.
    .signup = Pasé lista. La noche empezará con quienes respondan.
    .playing = Empezó la noche de juegos.
night-left-signup = Cancelaste tu inscripción.
night-held = { $title }: ahora no puedo con más partidas. Empezaré en cuanto haya lugar. Si sigue sin haberlo { $minutes } minutos después de la hora prevista, cancelaré la noche.
night-left-out = No pude darte asiento porque ya juegas en { $most } mesas. Sal de una y pulsa **Unirme** para la próxima partida.

## Changes

night-change =
    .signup = ¿Qué quieres cambiar? Nadie pierde su inscripción.
    .playing = La noche ya empezó, así que aquí solo puedes expulsar a alguien.
    .options = { $game }…
    .form = Cambiar la noche de juegos
    .title = Título (opcional)
    .game = Juego
    .games = Partidas por jugador
    .weeks = Frecuencia
night-moved = { $title }: la fecha pasa al **{ $date }**. Tu inscripción se mantiene.
    .done =
        Ahora la noche empieza el { $date }.{ $weeks ->
            [0] {""}
           *[other] {" "}Las siguientes serán el mismo día y a la misma hora.
        }
night-remove = Expulsar a alguien…
    .sure = ¿Expulsar a { $name }? No jugará las próximas partidas ni podrá volver a esta noche de juegos.
    .done = Expulsaste a esa persona.

## The games

night-progress =
    {""}**Partida { $game } de { $games }**{ $finished ->
        [0] {""}
        [one] : ya terminó 1 mesa
       *[other] : ya terminaron { $finished } mesas
    }
night-thread = Partida { $game }, mesa { $table }
night-table = Mesa { $table }
night-won-by = victoria de { $names }
night-drawn = no ganó nadie
night-break = ☕ La próxima partida empieza { $when }.
night-latecomers = Desde la próxima partida: { $names }
night-welcome = { $title }, partida { $game } de { $games }: la mesa está lista.
night-yours = Juegas en { $thread }. En esa mesa: { $names }.
night-scores = **Puntos:**
    .more = Si hay otra partida, los mencionaré cuando su mesa esté lista.
    .last = Publicaré el podio en el canal cuando terminen todas las mesas.
night-rank = { $name } · **{ $points }**
night-own-rank =
    Estás en el **puesto { $place }**, con { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }.
night-points = En cada partida, el primer puesto da 100 puntos y el último 0; los demás, algo intermedio. Un empate da 50.
night-slow = { $title }: una mesa tiene a todos esperando.
    .offer = La partida de { $thread } aún no ha terminado. La detendré { $when }, aunque el anfitrión puede detenerla ya. Sus jugadores puntuarán según el puesto que tengan.
    .warning = Las otras mesas los están esperando. Si esta partida no termina { $when }, la detendré y puntuarán según el puesto que tengan.
    .stopped = Esa partida se detuvo. Sus jugadores puntúan según el puesto que tenían.

## The end

night-stop =
    .signup =
        { $weeks ->
            [0] ¿Cancelar esta noche de juegos? No se puede deshacer.
           *[other] ¿Saltar solo esta fecha, o detener estas noches para siempre? Ninguna de las dos cosas se puede deshacer.
        }
    .playing =
        ¿Detener esta noche de juegos y las partidas en curso? Las que ya terminaron cuentan. No se puede deshacer.{ $weeks ->
            [0] {""}
           *[other] {" "}La próxima noche sigue en pie.
        }
    .kept = No cambió nada.
night-ended =
    .played = Terminó la noche. ¡Gracias a todos por jugar!
    .stopped = Se detuvo la noche de juegos.
    .skipped = No hay noche de juegos el { $date }.
    .named = { $title }. { $why }
    .too_few = Había menos de dos jugadores, así que la noche terminó.
    .full = No tenía lugar para más partidas, así que la noche se cancela. ¡Lo siento!
    .idle = La noche no empezó a tiempo, así que se cerró la inscripción.
    .blocked = No pude abrir un hilo, así que la noche terminó. Un moderador puede revisar mis permisos aquí.
    .forbidden = La configuración del servidor ya no permite una noche de juegos aquí, así que terminó.
    .gone = No pude acceder al canal de la noche, así que terminó.
night-series-over =
    { $misses ->
        [3] No vino nadie a las tres últimas noches, así que esta no se repetirá. Organiza otra con `/games noche`.
       *[other] No se repetirá.
    }
night-end = { $title }: ¡aquí está el podio!
night-tied = { $count } empatan
    .who = Empate en el puesto { $place }: { $names }.
night-podium = Noche de juegos
    .step = Puesto { $place }: { $name }, con { $points } puntos.

refused-night-here = Este canal ya tiene una noche de juegos, que volví a mostrar al final. Para organizar otra, indica en `cuándo` una hora al menos { $hours } horas antes o después.
refused-night-too-many = Este canal ya tiene { $most } noches previstas.
refused-night-may-not-post = Solo quien puede escribir en este canal puede organizar aquí una noche de juegos.
refused-night-removed = Te expulsaron de esta noche de juegos.
refused-night-gone-already = Esa persona ya no está inscrita.
refused-night-over = Esta noche de juegos terminó. Organiza otra con `/games noche`.
refused-night-begun = Esta noche de juegos ya empezó.
refused-night-joined = Ya te habías inscrito.
refused-night-not-joined = No te inscribiste en esta noche de juegos.
refused-night-last-game = Ya empezó la última partida, así que es tarde para unirse. Puedes mirarla en sus hilos.
refused-night-full = Esta noche de juegos está completa, con { $most } jugadores.
refused-night-too-few = Una noche de juegos necesita al menos dos personas. Espera a que alguien se una.
refused-night-host-only = Eso solo puede hacerlo el anfitrión. Si no responde, vuelve a intentarlo en unos minutos.
refused-night-not-host = Eso solo puede hacerlo el anfitrión de la noche o un moderador.
refused-night-not-slow = Esa mesa ya no hace esperar a nadie.
refused-night-not-shown = Discord no me dejó publicar aquí la inscripción. Pide a un moderador que revise mis permisos y el AutoMod del servidor.
refused-night-no-threads = En una noche de juegos cada mesa tiene su hilo, y solo puedo abrirlos en un canal de texto normal. Prueba en uno.
refused-night-threads-off = En una noche de juegos cada mesa tiene su hilo, y este servidor desactivó mis hilos en `/games configurar`.
refused-night-permissions = En una noche de juegos cada mesa tiene su hilo, y aquí no puedo organizarla sin { $permissions }. Pide a un moderador que lo agregue a mis permisos.
refused-time-unclear = No entendí esa hora.
refused-time-past = Esa hora ya pasó.
refused-time-too-far = Para eso faltan más de { $days } días.
