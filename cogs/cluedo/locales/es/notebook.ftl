notebook = Libreta

## What is known of a card: on its button, and in full

percent = { $percent }%
    .about = aprox. { $percent }%
hint =
    .yours = tuya
    .held = de { $name }
    .envelope = sobre
    .cleared = descartada
    .doubt = ?
card-remark = { $card }:
remark =
    .yours = tuya
    .revealed = la tiene { $name }
    .seen-has = la mostró { $name }
    .deduced-has = la tiene { $name } (deducido)
    .odds = { $odds } { $name }
    .seen-lacks = no es de { $names }
    .deduced-lacks = no es de { $names } (deducido)
    .yes = marcaste sí para { $names }
    .no = marcaste no para { $names }
    .maybe = marcaste quizá para { $names }
    .blank = aún no se sabe nada
    .separator = {"; "}
remark-envelope =
    .seen-has = en el sobre
    .deduced-has = en el sobre (deducido)
    .seen-lacks = no está en el sobre
    .deduced-lacks = no está en el sobre (deducido)
    .odds = { $odds } en el sobre

## The notebook in sentences

summary =
    .open = El sobre puede tener: { $cards }.
    .envelope = En el sobre: { $cards }.
    .yours = Tú tienes: { $cards }.
    .seen-has = { $name } tiene: { $cards }.
    .deduced-has = { $name } tiene, por deducción: { $cards }.
    .cleared = Fuera del sobre: { $cards }.
    .crossed-out = Tus marcas descartan: { $cards }.
contradiction =
    .several = Tus marcas ponen a la vez { $cards } en el sobre. Cambia una:
    .none-left = Tus marcas no dejan { $kind ->
            [suspect] ningún sospechoso
            [weapon] ningún arma
           *[room] ninguna sala
        } para el sobre. Cambia una:
    .twice = Tus marcas ponen { $cards } en dos lugares. Cambia una:
    .nowhere = Tus marcas no dejan lugar para { $cards }. Cambia una:
odds = Probabilidades
    .about = La probabilidad de que cada carta esté en cada lugar, según lo que has visto.
    .in-details = **Detalles** da las probabilidades de cada carta, para el sobre y para cada jugador.
details = Detalles
    .more = Siguiente
leads = Otras pistas
    .one = { $name } mostró una de estas tres: { $suspect }, { $weapon } o { $room }.
hand-sizes = Número de cartas: { $sizes }.
    .one = { $name } tiene { $count }

history = Historial
    .empty = Aún no hay sugerencias.
    .older = Antes
    .newer = Después
left-out =
    Hay { $count ->
        [one] una sugerencia
       *[other] { $count } sugerencias
    } más en **Historial**.

## Marks

mark-column = Marcar en la columna de:
mark-several = Varias a la vez…
column = La columna de { $name }
    .yes = { $name } tiene…
    .no = { $name } no tiene…
    .maybe = { $name } quizá tiene…
    .clear = Borrar una marca…
column-envelope = La columna del sobre
    .yes = Contiene…
    .no = No contiene…
    .maybe = Quizá contiene…
    .clear = Borrar una marca…
note-form = Marca tu libreta
    .cards = ¿Qué cartas?
    .not-rooms = Sospechosos y armas
    .holder = ¿En qué columna?
    .mark = ¿Qué marca?
    .hint = Solo tú ves tus marcas. Van en las casillas que la libreta deja vacías.
mark-yes = La tiene
mark-no = No la tiene
mark-maybe = Quizá
mark-clear = Borrar mi marca
