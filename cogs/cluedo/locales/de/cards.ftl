trio = { $suspect } { $room } { $weapon }
suspect =
    .plural = Verdächtige
    .question = Wer?
weapon =
    .plural = Waffen
    .question = Womit?
room =
    .plural = Räume
    .question = Wo?
# Unlike a card's, this `.the` is in the nominative.
envelope = Der Umschlag
    .the = der Umschlag
    .label = Umschlag

confession = „{ $motive } { $room }, { $weapon }. { $parting }“
