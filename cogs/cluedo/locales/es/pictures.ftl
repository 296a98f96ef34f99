## Cards laid out, for those who cannot see them.

picture-alt =
    .hand = Tu mano: { $cards }.
    .face-up = Visibles en la mesa: { $cards }.
    .suggestion = Las tres cartas sugeridas: { $cards }.
    .accusation = Las tres cartas de la acusación: { $cards }.
    .shown = { $name } te muestra una carta: { $card }.
    .envelope = El sobre está abierto. Contenía { $cards }.

picture-shown = te muestra su carta
    .someone = Alguien

## The detective's sheet.

sheet =
    .title = Mis notas
    .public = Notas públicas
    .yours = en mi mano
    .face-up = visible
    .seen-has = vista
    .deduced-has = deducida
    .solved = en el sobre
    .about = aprox.
    .clue = { $name } mostró { $cards }
    .or =
        { $others } { $last ->
            [Observatorio] u
           *[other] o
        } { $last }
sheet-alt = Una hoja de detective.
    .found = En el sobre: { $card }.
    .open = Sin descartar: { $cards }.
    .odds = { $card } ({ $percent }%)
    .about = { $card } (aprox. { $percent }%)
