## The board picture, for those who cannot see it.

manor-alt = La mansión, vista desde arriba.
    .reach = A tu alcance: { $rooms }.
    .crime = Escena del crimen: { $rooms }.
    .square = Pasillo, { $square }
    .place = { $place }: { $found }.
