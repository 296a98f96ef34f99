title = Morra
pitch = Hide one to three fingers. The highest number that nobody else chose takes the round.
option-length = Length
length-short = three rounds
length-endless = endless
round = Round { $number }
record = Round { $number } showed { $fingers }.
hand = You are hiding { $fingers }.
refused-fingers = Hide one, two or three fingers.

group =
    .description = Play Morra
command-start-length = length
    .description = How long to play
command-hide = hide
    .description = Hide some fingers
    .fingers = fingers
    .fingers-description = How many
