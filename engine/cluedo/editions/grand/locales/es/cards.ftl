edition-grand = Gran mansión
    .note = De 3 a 10 jugadores: 10 sospechosos, 8 armas y 12 salas

card-abricot = Chef Naranjo
    .the = el Chef Naranjo
    .short = Naranjo
    .note = Hierve enseguida y tarda en enfriarse
card-fuchsia = Condesa Fucsia
    .the = la Condesa Fucsia
    .short = Fucsia
    .note = Una soprano en su novena gira de despedida
card-turquoise = Capitana Turquesa
    .the = la Capitana Turquesa
    .short = Turquesa
    .note = Una aviadora que nunca apaga el motor
card-cacao = Juez Sepia
    .the = el Juez Sepia
    .short = Sepia
    .note = Conoce la ley, y también la trampa

card-mallet = Mazo
    .the = el Mazo
    .short = Mazo
    .with = con el Mazo
card-shears = Tijeras
    .the = las Tijeras
    .short = Tijeras
    .with = con las Tijeras

card-wine_cellar = Bodega
    .the = la Bodega
    .short = Bodega
    .in = en la Bodega
    .from = de la Bodega
card-theatre = Teatro
    .the = el Teatro
    .short = Teatro
    .in = en el Teatro
    .from = del Teatro
card-observatory = Observatorio
    .the = el Observatorio
    .short = Observatorio
    .in = en el Observatorio
    .from = del Observatorio

## The letter on each pawn.

letter-abricot = N
letter-fuchsia = F
letter-turquoise = T
letter-cacao = S
