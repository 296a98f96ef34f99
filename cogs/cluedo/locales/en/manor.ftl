## The letter on each pawn. Mrs Peacock and Professor Plum share an initial, so they take two.

letter-rose = S
letter-moutarde = M
letter-leblanc = W
letter-olive = G
letter-pervenche = Pe
letter-violet = Pl

## The board picture, for those who cannot see it.

manor-alt = The manor, seen from above.
    .reach = Within reach: { $rooms }.
    .crime = Scene of the crime: { $rooms }.
    .square = Corridor, { $square }
    .place = { $place }: { $found }.
