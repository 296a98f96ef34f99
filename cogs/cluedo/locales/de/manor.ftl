## The board picture, for those who cannot see it.

manor-alt = Das Herrenhaus von oben.
    .reach = Erreichbar: { $rooms }.
    .crime = Tatort: { $rooms }.
    .square = Flur, { $square }
    .place = { $place }: { $found }.
