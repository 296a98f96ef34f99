trio = { $suspect } { $room } { $weapon }
suspect =
    .plural = Suspects
    .question = Qui ?
weapon =
    .plural = Armes
    .question = Avec quoi ?
room =
    .plural = Pièces
    .question = Où ?
envelope = L’enveloppe
    .the = l’enveloppe
    .label = Enveloppe

## The culprit's confession. Any motive, room and weapon must read well together.

confession = « { $motive } { $room }, { $weapon }. { $parting } »
