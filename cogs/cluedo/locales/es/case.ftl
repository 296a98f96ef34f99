## The daily case. A clue is a "pista", and a hint an "ayuda".

command-case = caso
    .description = Resuelve el caso del día, en privado
    .number = número
    .number-description = Un caso anterior, para practicar

case-heading = Caso { $number } · { $about }
case-practice = { $day }, práctica
case-day =
    .day-0 = lunes
    .day-1 = martes
    .day-2 = miércoles
    .day-3 = jueves
    .day-4 = viernes
    .day-5 = sábado
    .day-6 = domingo
    .short-0 = lun
    .short-1 = mar
    .short-2 = mié
    .short-3 = jue
    .short-4 = vie
    .short-5 = sáb
    .short-6 = dom
case-flavour =
    .day-0 = El lunes es fácil, y te enseña sobre la marcha.
    .day-1 = Los martes registras los bolsillos de un detective.
    .day-2 = Los miércoles aparece un testigo.
    .day-3 = Los jueves, el mayordomo espía las cartas.
    .day-4 = Los viernes, los detectives hablan de más.
    .day-5 = Los sábados llegan notas anónimas.
    .day-6 = El domingo es la prueba de fuego: quince cartas y solo seis pistas.
case-you = tú
case-time =
    .seconds = { $seconds } s
    .minutes = { $minutes } min { $seconds } s
    .hours = { $hours } h { $minutes } min
case-effort =
    { $hints ->
        [0] sin ayudas
        [one] con una ayuda
       *[other] con { $hints } ayudas
    }
    .timed = { $hints }, en { $time }

case-button =
    .notes = Libreta
    .clues = Relato
    .accuse = Acusar
    .hint = Ayuda
    .hinted = Mis ayudas
    .menu = Menú
    .result = Resultado
    .reasoning = Explicación
    .share = Compartir
    .board = Clasificación
    .calendar = Calendario
    .remind-on = Avisarme a diario
    .remind-off = Dejar de avisarme
    .previous = Atrás
    .next = Seguir
    .settings = Ajustes
    .today = Abrir el caso de hoy
    .day-before = El día anterior
    .resume = Terminar el caso { $number }

## The clues. Each must be read in one way only, and take two lines on a phone.

case-yours = **Tus cartas:** { $cards }
case-goal = Halla las tres cartas que nadie tiene.
case-clue = **{ $cards }:** { $told }
    .passed =
        { $names } no { $count ->
            [one] tiene
           *[other] tienen
        } ninguna.
    .showed =
        { $count ->
            [0] { $name } tiene al menos una.
            [one] { $names } no tiene ninguna; { $name }, al menos una.
           *[other] { $names } no tienen ninguna; { $name }, al menos una.
        }
    .showed-you =
        { $count ->
            [0] { $name } te mostró { $card }.
            [one] { $names } no tiene. { $name } te mostró { $card }.
           *[other] { $names } no tienen. { $name } te mostró { $card }.
        }
case-evidence =
    .alibi =
        { $kind ->
            [suspect] Una coartada descarta a **{ $all }** como culpable.
            [weapon] La herida descarta **{ $all }** como arma del crimen.
           *[room] El polvo intacto descarta **{ $all }** como lugar del crimen.
        }
    .search =
        Registras a { $name }: no tiene **ninguna carta de { $kind ->
            [suspect] sospechoso
            [weapon] arma
           *[room] sala
        }**.
    .witness =
        { $kind ->
            [suspect] La doncella vio huir al culpable: fue **{ $any }**.
            [weapon] El forense asegura que se usó **{ $any }**.
           *[room] Se oyó el grito: el crimen fue en **{ $any }**.
        }
    .either = El mayordomo vio que { $name } tiene **solo una de estas: { $any }**.
    .tally =
        A { $name } se le escapa: «Tengo **exactamente { $count } { $count ->
            [one] carta
           *[other] cartas
        } de { $kind ->
            [suspect] sospechoso
            [weapon] arma
           *[room] sala
        }**».
    .rumour = Una nota veraz: el sobre tiene **solo una de estas: { $any }**.

case-lesson =
    .goal = Un sobre oculta tres cartas: culpable, arma y sala. El resto se reparte entre tú y los detectives. Las pistas dicen quién tiene qué, y en la Libreta están todas las cartas.
    .showed = **Mira la pista { $clue }.** { $name } no puede tener dos de esas tres cartas, así que tiene la otra. Márcala en la lista ✅.
    .full = **Ya conoces toda la mano de alguien**, así que no tiene nada más. Tacha el resto en la lista ❌.
    .envelope = **Busca una carta que nadie pueda tener**, o la última sin descartar de su tipo. Márcala para el sobre.
    .accuse = **Ya tienes las tres.** Pulsa Acusar.

## The notebook, and its two lists.

case-sheet = { $hands }.
    .kind = **{ $title }:** { $cards }.
    .you = Tú
    .hand = { $name }: { $count } cartas
case-remark =
    .yours = En tu mano
    .envelope = sobre
    .has = ✓ { $names }
    .lacks = { $name } no
case-list =
    .yes = ✅ Marcar: quién la tiene…
    .no = ❌ Tachar: quién no…
case-pencil =
    .yes =
        { $where ->
            [envelope] El sobre
           *[seat] { $name }
        } tiene { $card }
    .no =
        { $where ->
            [envelope] El sobre
           *[seat] { $name }
        } no tiene { $card }
    .clear = Borrar «{ $mark }»
    .rest = { $name } no tiene nada más

## The chain: what each step finds, and why. $name may be "el sobre", so it follows no "a" or "de".

case-hint = Ayuda: { $found }
case-no-more-hints = Tu libreta ya muestra las tres cartas del sobre. Puedes acusar.
case-correction =
    .yes = **Marcaste mal una casilla:** { $name } no tiene { $card }. Ya la borré.
    .no = **Tachaste mal una casilla:** no puedes descartar que { $name } tenga { $card }. Ya la borré.
case-reasoning = Explicación { $page }/{ $pages }
case-step = Paso { $number }: { $found }
case-ground = { $what } ({ $why })
case-nor = { $head } ni { $last }
    .comma = ,{ " " }
case-source =
    .yours = en tu mano
    .clue = pista { $number }
    .step = paso { $number }
    .notes = tu libreta
    .held =
        { $where ->
            [envelope] en el sobre
           *[seat] de { $name }
        }, ver { $source }
case-step-showed = { $name } tiene { $cards }.
    .why = { $name } tiene una de las cartas de la pista { $clue }, y no puede tener { $neither }.
case-step-nobody = el sobre tiene { $cards }.
    .why = Esa carta no la tienes tú, ni { $neither }.
case-step-last = el sobre tiene { $cards }.
    .why =
        { $kind ->
            [suspect] Los demás sospechosos están descartados
            [weapon] Las demás armas están descartadas
           *[room] Las demás salas están descartadas
        }: { $others }.
case-step-full = { $name } no tiene nada más.
    .why = { $name } tiene { $size } cartas, y ya las conoces todas: { $held }.
case-step-only = { $name } tiene { $cards }.
    .why = Esa carta no la tienes tú, ni { $neither }.
case-step-rest = { $name } tiene { $cards }.
    .why = { $name } tiene { $size } cartas, y la libreta solo le deja { $size } posibles.
case-step-narrowed = la última carta de { $name } es { $any }.
    .why = { $name } tiene { $held }, y solo una carta más. Esa debe estar en la pista { $clue }{ $count ->
            [0] .
           *[other] , y no puede ser { $neither }.
        } Tacha las demás.
case-step-needed = { $name } tiene { $cards }.
    .why =
        Según la pista { $clue }, { $name } tiene { $counted ->
            [pair] una de dos cartas
            [suspect] { $allowed } de los sospechosos
            [weapon] { $allowed } de las armas
           *[room] { $allowed } de las salas
        }, y no puede tener { $neither }.
case-step-enough = { $name } no tiene { $none }.
    .why =
        Según la pista { $clue }, { $name } solo tiene { $counted ->
            [pair] una de dos cartas
            [suspect] { $allowed } de los sospechosos
            [weapon] { $allowed } de las armas
           *[room] { $allowed } de las salas
        }, y ya tiene { $held }.

## Accusing, and afterwards.

case-form = Tu acusación
case-confirm = ¿Confirmas «**{ $trio }**»? Solo tienes un intento.
    .no = Todavía no
case-result =
    .held = La solución: { $trio }.
    .solved = **Resuelto**, { $effort }.
    .missed = **Esta vez no.** Tu acusación: { $trio }.
    .next = El próximo caso llega { $when }.
    .practice = Era de práctica, así que no cuenta.
case-streak =
    { $streak ->
        [0] Tu racha: 0 días.
        [one] 🔥 Tu racha: 1 día.
       *[other] 🔥 Tu racha: { $streak } días.
    }{ $best ->
        [0] { "" }
       *[other] { " " }Tu récord: { $best }.
    }
case-reminder = 🔎 Te espera el caso { $number }: **{ $title }**
    .last = Llevas una semana sin jugar, así que este es mi último aviso.
    .on = Te enviaré un MD cada día a tu hora habitual (por ahora, { $hour }), salvo que ya hayas abierto el caso. Deja tus MD abiertos. Tras una semana sin respuesta, dejo de avisarte.
    .off = Ya no te avisaré más.
case-calendar = Tus últimas cuatro semanas, por fecha.
    .solved = Resueltos: { $dates }.
    .missed = Acusaciones fallidas: { $dates }.
    .date = { $day } { $date }
    .open = Practicar otro caso…

## In a server.

case-post =
    .solvers =
        { $count ->
            [0] ¿Quién lo resolverá primero aquí?
           *[other] El caso de ayer fue resuelto por { $names }.
        }
    .others =
        { $count ->
            [one] una persona más
           *[other] { $count } más
        }
    .streak =
        { $streak ->
            [one] 🔥 Racha del servidor: 1 día.
           *[other] 🔥 Van { $streak } días seguidos en que alguien de aquí resuelve el caso.
        }
case-shared =
    .solved = **{ $name }** resolvió el caso { $number }, «{ $title }», { $effort }.
    .missed = **{ $name }** investigó el caso { $number }, «{ $title }», pero el culpable escapó.
    .streak = 🔥 { $streak } días seguidos.
case-pasted =
    .solved = Resolví el caso { $number }, «{ $title }», { $effort }.
    .missed = Investigué el caso { $number }, «{ $title }», pero el culpable escapó.
case-removal = Quitar un nombre…
    .question = ¿Quitar a **{ $name }** de las clasificaciones del caso del día en este servidor, para todos los días? Conserva su racha, y volverá a figurar si abre un caso aquí.
    .yes = Quitar
    .no = Conservar
case-board =
    { $count ->
        [0] Aquí nadie lo ha resuelto todavía.
        [one] Aquí lo resolvió una persona.
       *[other] Aquí lo resolvieron { $count } personas.
    }
    .line =
        { "**" }{ $name }**, { $hints ->
            [0] sin ayudas
            [one] 1 ayuda
           *[other] { $hints } ayudas
        }
    .time = { $line }, { $time }
    .streak = { $line }, 🔥 { $streak } días
    .others =
        { $count ->
            [one] Una persona falló
           *[other] { $count } personas fallaron
        } al acusar.

case-rules =
    .goal = El sobre contiene un sospechoso, un arma y una sala. Las demás cartas se reparten entre tú y los detectives.
    .clues = Todas las pistas son ciertas, y todas hacen falta. Si una empieza con tres cartas, habla solo de ellas.
    .notebook = La libreta marca y tacha lo que las pistas dicen directamente. Las casillas claras las llenas tú.
    .accuse = Puedes acusar una vez, y nunca hace falta adivinar. En la clasificación gana quien usa menos ayudas; luego, quien tarda menos.

case-stats = Caso del día
    .none = Aún no hay casos jugados. Prueba { $command }.
    .solved = Resueltos: { $solved } de { $played }, { $unaided } sin ayudas.
    .streak = Días seguidos: { $streak } (récord: { $best }).

refused-case-number = Ese caso aún no existe. Van del 1 al { $today }, que es el de hoy.
refused-case-not-open = No has empezado este caso. Ábrelo con `/cluedo caso`.
refused-case-not-over = Primero haz tu acusación.
refused-case-shared = Ya compartiste aquí este resultado.
refused-case-read-only = No puedes escribir en este canal. Usa `/cluedo caso` en otro y compártelo allí.
refused-case-card = Esa carta no es de este caso. Elige de la lista.
refused-case-not-moderator = Hace falta el permiso «Gestionar mensajes» para quitar un nombre de la clasificación.
refused-case-not-listed = Ese nombre ya no está en la clasificación.
