option-cast = Elenco
cast-stock = Los de siempre
cast-players = Los jugadores
    .note = Los sospechosos son quienes juegan, con su nombre y su avatar
cast-server = El del servidor
    .note = Los nombres y emojis que eligieron sus administradores
command-start-cast = elenco
    .description = Los personajes de siempre, los propios jugadores o el elenco del servidor
command-cast = elenco
    .description = Dale al servidor sus propios sospechosos, armas y salas (requiere «Gestionar servidor»)

## A renamed card. `$name` may begin with "el" or be a plural, so it never follows "a" or "de",
## and nothing agrees with it.

cast-suspect = { $name }
    .the = { $name }
    .short = { $name }
    .note = Sustituye a otro personaje: { $stock }
    .numbered = Sospechoso { $number }
    .advice = Escribe cada nombre como en una frase: «Ana», «el becario». Vale también para la víctima.
cast-weapon = { $name }
    .the = { $name }
    .short = { $name }
    .with = con { $name }
    .numbered = Arma { $number }
    .advice = Escribe cada nombre como iría después de «con»: «la chancla», «una cuchara».
cast-room = { $name }
    .the = { $name }
    .short = { $name }
    .in = en { $name }
    .from = de entrar en { $name }
    .numbered = Sala { $number }
    .advice = Escribe cada nombre como iría después de «en»: «#memes», «la cafetería».
cast-numbered = { $name } ({ $number })
card-victim = La víctima
    .the = la víctima
cast-victim =
    .the = el dueño de la casa
cast-pitch = Alguien acabó con { $victim }. ¿Quién fue, dónde y con qué?
cast-opening = Alguien acabó con { $victim }, y la verdad está en el sobre.
cast-confession =
    .suspect =
        Sí, fui yo, { $name }. { $motive ->
            [0] Mi secreto no estaba a salvo con { $victim }.
            [1] Lo intenté por las buenas con { $victim }, dos veces.
            [2] Me cansé de perder contra { $victim }.
           *[other] Nadie se atrevía con { $victim }, y yo sí.
        }
    .room = Esperé { $name } a que se apagaran las luces
    .weapon = y zanjé el asunto con { $name }
    .parting =
        { $motive ->
            [0] Y ustedes que creían conocerme.
            [1] Con lo mucho que ayudé en la investigación.
            [2] Exijo la revancha.
           *[other] Ya me darán las gracias.
        }

## /cluedo cast

cast = El elenco del servidor
    .rename = Renombrar 1-5 cartas…
    .emoji = Poner un emoji…
    .form = Nombres nuevos (vacío: el de siempre)
    .grand = Solo en Gran mansión
    .not-default = Todo se guarda al instante. Para usarlo, elígelo en `/cluedo jugar`.
    .is-default = Todo se guarda al instante. Las partidas nuevas usan este elenco.
    .undo = Deshacer
    .clear = Borrar todo
    .make-default = Usarlo por defecto
    .end-default = No usarlo por defecto
    .which-emoji = Elige un emoji para **{ $card }**.
    .emojis =
        { $count ->
            [1] { $first }
           *[other] De { $first } a { $last }
        }
    .no-emoji = Sin emoji
    .more = Más emojis
    .back = Volver
    .unfetched = No pude leer la imagen de ese emoji, así que no cambió nada. Vuelve a intentarlo o elige otro.
refused-cast-not-manager = Hace falta el permiso «Gestionar servidor» para cambiar su elenco. Cualquiera puede jugar con él.
refused-cast-empty = Aquí aún no hay un elenco propio. En un servidor, alguien con «Gestionar servidor» puede crearlo con `/cluedo elenco`.
refused-cast-no-emojis = Este servidor no tiene emojis propios que yo pueda usar. Agrega uno en sus ajustes y vuelve a intentarlo.
refused-cast-no-letter = No guardé «{ $name }»: un nombre necesita una letra o un número.
refused-cast-square = No guardé «{ $name }»: parece una casilla del tablero.
refused-cast-wide = No guardé «{ $name }»: es demasiado ancho para un botón.
refused-cast-alike = No guardé «{ $name }»: se parece demasiado a otra carta, «{ $other }». Haz que empiece de otra forma.
