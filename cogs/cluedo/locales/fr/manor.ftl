## The board picture, for those who cannot see it.

manor-alt = Le manoir, vu d’en haut.
    .reach = À portée : { $rooms }.
    .crime = Lieu du crime : { $rooms }.
    .square = Couloir, { $square }
    .place = { $place } : { $found }.
