trio = { $suspect } { $room } { $weapon }
suspect =
    .plural = Sospechosos
    .question = ¿Quién?
weapon =
    .plural = Armas
    .question = ¿Con qué?
room =
    .plural = Salas
    .question = ¿Dónde?
envelope = El sobre
    .the = el sobre
    .label = Sobre

## The culprit's confession. Any motive, room and weapon must read well together.

confession = «{ $motive } { $room }, { $weapon }. { $parting }»
