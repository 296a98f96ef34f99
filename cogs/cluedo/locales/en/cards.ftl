trio = { $suspect } { $room } { $weapon }
suspect =
    .plural = Suspects
    .question = Who?
weapon =
    .plural = Weapons
    .question = With what?
room =
    .plural = Rooms
    .question = Where?
envelope = The envelope
    .the = the envelope
    .label = Envelope

## The culprit's confession. Any motive, room and weapon must read well together.

confession = “{ $motive } { $room }, { $weapon }. { $parting }”
