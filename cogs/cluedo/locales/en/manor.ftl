## The board picture, for those who cannot see it.

manor-alt = The manor, seen from above.
    .reach = Within reach: { $rooms }.
    .crime = Scene of the crime: { $rooms }.
    .square = Corridor, { $square }
    .place = { $place }: { $found }.
