title = Cluedo
pitch = Un cadáver en la mansión. ¿Quién fue, dónde y con qué?
option-edition = Edición
option-mode = Modo
mode-classic = Clásico
    .note = Tira los dados y recorre los pasillos
mode-quick = Rápido
    .note = Sin dados: ve directo a cualquier sala
option-notes = Libreta
notes-facts = Solo hechos
    .note = Anota por ti lo que ves, y tú deduces el resto
notes-deduce = Con deducciones
    .note = Lo deduce todo por ti y da las probabilidades

## The table

turn-number = Turno { $turn }
case-closed = Caso resuelto
case-dropped = Caso sin resolver
on-square = en { $square }, a { $steps ->
        [one] un paso
       *[other] { $steps } pasos
    } { $room }
stands =
    { $names } { $count ->
        [one] está
       *[other] están
    } { $where }.
plays = { $name } es { $character }
    .out = { $name } quedó fuera
held = { $name } tenía: { $cards }.
opening = El dueño de la casa ha muerto, y la verdad está en el sobre.
summoned = Una sugerencia movió a { $name }, que ahora puede sugerir { $where }.
solution = La solución: **{ $trio }**.
    .alone = **Tu acusación falló, así que quedas fuera.** Guarda el secreto del sobre. Yo mostraré tus cartas por ti.
    .in-hand = { $name }, pulsa **Mi mano** para mirar en el sobre.

## A turn's story. A colon comes before a trio, which would otherwise need "a" or "de".

rolls = { $name } saca **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, pero todas las salidas están bloqueadas.
    .enters = { $roll } y entra { $room }.
    .stops = { $roll } y se queda { $where }.
you-roll = Sacas **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, pero todas las salidas están bloqueadas.
    .enters = { $roll } y entras { $room }.
    .stops = { $roll } y te quedas { $where }.
takes-passage = { $name } toma el pasadizo secreto y aparece { $room }.
goes = { $name } entra { $room }.
stays = { $name } no se mueve.
suggests = { $name } sugiere: **{ $trio }**.
    .you = Sugieres: **{ $trio }**.
passes =
    { $names } no { $count ->
        [one] tiene
       *[other] tienen
    } ninguna.
    .brief =
        { $names } no { $count ->
            [one] tiene
           *[other] tienen
        }.
shows = { $name } tiene una.
    .seen = { $name } muestra { $card }.
    .you = Muestras { $card }.
    .awaited = { $name } tiene una carta que mostrar…
    .never = { $name } tenía una carta que mostrar.
unrefuted = **¡Nadie más tiene ninguna!**
accuses = { $name } acusa: **{ $trio }**…
    .right = ¡y acierta!
    .wrong = ¡y falla!
clue =
    .suggestion = { $name }: ¿{ $cards }?
    .right = { $name } acusa y acierta: { $cards }.
    .wrong = { $name } acusa y falla: { $cards }.
    .you-right = Acusas y aciertas: { $cards }.
    .you-wrong = Acusas y fallas: { $cards }.

## Buttons

roll = Tirar dados
passage = Pasadizo hasta { $room }
towards = Hacia { $the }
    .steps =
        Hacia { $room } ({ $steps } { $steps ->
            [one] paso
           *[other] pasos
        } más)
    .another = Hacia otra sala…
stopover = te quedarías { $room }
out-of-reach = Ninguna sala al alcance
no-way-out = Sin salida
suggest = Sugerir…
suggest-here = Sugerir…
back-to-suspects = Cambiar sospechoso
accuse = Acusar…
end-turn = Terminar turno
skip-turn = Pasar mi turno
to-hand =
    .walk = Elegir sala…
    .suggest = Sugerir…
    .show = Mostrar carta
    .see = Ver carta
    .end = Terminar turno…

## The hand

you-are = Juegas como **{ $character }**. Tienes estas cartas, así que no están en el sobre.
your-cards = **Tus cartas:**
showed-you = { $name } te mostró { $card }
you-showed = Le mostraste { $card } a { $name }.
ask =
    .classic = Estás { $where }.
    .quick = Estás { $where }. **¿Adónde vas?**
    .summoned = Ahora estás { $where }. **¿Sugieres aquí o te vas?**
    .walk = Sacas **{ $sum }** ({ $one } + { $other }). **¿Adónde vas?**
    .suspect = **Estás { $room }. ¿De quién sospechas?**
    .weapon = **{ $suspect }, { $room }… ¿con qué?**
    .solved = Ya sabes las tres cartas. **Es hora de acusar.**
must-show =
    { $count ->
        [one] **Muéstrale tu carta a { $name }.**
       *[other] **¿Qué carta le muestras a { $name }?**
    }
    .seen = { $name } ya vio { $cards }.
    .only = De las tres solo tienes esa, pero { $name } no lo sabrá.
    .unseen = { $name } aún no ha visto ninguna de tus cartas.

## Suggesting and accusing

afterwards-lapse = Tu turno terminará en cuanto te muestren una carta. Para poder acusar después, déjalo abierto.
    .button = Que termine solo
afterwards-stay = Cuando te muestren una carta, podrás acusar o terminar tu turno.
    .button = Dejar el turno abierto
accusation =
    .incomplete = **Elige las tres cartas de tu acusación.**
    .question = Tu acusación: **{ $trio }**.
    .hopeless = **No puede ser.** Ya descartaste: { $cards }.
    .marked = Tus propias marcas descartan: { $cards }.
    .as-advised = Son las tres cartas del consejo.
    .advised = El consejo decía: { $cards }.
    .stakes = Si aciertas, ganas. Si fallas, quedas fuera.
    .yes = Acusar
    .no = Cancelar

## The rules

how-to-play =
    .goal =
        ### 🔎 Cómo se juega a Cluedo
        Un sobre oculta un sospechoso, un arma y una sala. Las otras { $dealt } cartas se reparten, así que ninguna carta que veas está en el sobre. Gana quien nombre primero las tres que faltan.
    .classic =
        ### 🎲 Moverse
        Tira los dados y elige una sala: tu peón busca el camino, esquiva a los demás y se detiene al entrar en una sala. { $rules ->
            [original] Con las reglas originales no hay pasadizos secretos.
           *[standard] Desde una esquina puedes, en vez de tirar, tomar el pasadizo secreto hasta la opuesta.
        }
    .quick =
        ### 👣 Moverse
        Ve a cualquier sala, menos a aquella en la que estás.
    .suggest =
        ### 💬 Sugerir
        Al entrar en una sala, nombra un sospechoso y un arma; { $rules ->
            [original] el arma va allí, pero ningún peón se mueve.
           *[standard] los dos van allí.
        } Los demás responden en orden, y el primero que tenga alguna de las tres cartas te muestra una, solo a ti. Puedes nombrar tus propias cartas, para despistar o para forzar una respuesta sobre otra. { $rules ->
            [original] Debes moverte antes de volver a sugerir.
           *[standard] Si una sugerencia mueve tu peón, en tu próximo turno puedes sugerir allí sin moverte.
        }
    .accuse =
        ### ⚖️ Acusar
        Puedes acusar una vez, en tu turno, desde cualquier lugar. Si aciertas, ganas. { $rules ->
            [original] Si no, ya no tienes turnos, pero sigues mostrando cartas. Nadie sabrá qué nombraste.
           *[standard] Si no, ya no tienes turnos, pero sigues mostrando cartas.
        } Incluso el último que quede debe acertar para ganar.
    .facts =
        ### 📓 Tu libreta
        Está en **Mi mano** y anota por ti las cartas que ves y las respuestas a cada sugerencia. Las deducciones son cosa tuya, y puedes hacer tus propias marcas.
    .deduce =
        ### 📓 Tu libreta
        Está en **Mi mano** y anota por ti lo que ves, deduce todo lo posible y da la probabilidad de que cada carta esté en el sobre. Las de los demás hacen lo mismo.
