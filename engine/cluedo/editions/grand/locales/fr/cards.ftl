edition-grand = Grand manoir
    .note = De 3 à 10 joueurs : 10 suspects, 8 armes et 12 pièces

card-abricot = Chef Abricot
    .the = le Chef Abricot
    .short = Abricot
    .note = Soupe au lait, et rancunier
card-fuchsia = Comtesse Fuchsia
    .the = la Comtesse Fuchsia
    .short = Fuchsia
    .note = Une cantatrice à sa neuvième tournée d’adieux
card-turquoise = Capitaine Turquoise
    .the = la Capitaine Turquoise
    .short = Turquoise
    .note = Une aviatrice qui laisse toujours tourner le moteur
card-cacao = Juge Cacao
    .the = le Juge Cacao
    .short = Cacao
    .note = Il connaît la loi, et comment la contourner

card-mallet = Maillet
    .the = le Maillet
    .short = Maillet
    .with = avec le Maillet
card-shears = Cisaille
    .the = la Cisaille
    .short = Cisaille
    .with = avec la Cisaille

card-wine_cellar = Cave
    .the = la Cave
    .short = Cave
    .in = dans la Cave
    .from = de la Cave
card-theatre = Théâtre
    .the = le Théâtre
    .short = Théâtre
    .in = dans le Théâtre
    .from = du Théâtre
card-observatory = Observatoire
    .the = l’Observatoire
    .short = Observatoire
    .in = dans l’Observatoire
    .from = de l’Observatoire

## The letter on each pawn.

letter-abricot = A
letter-fuchsia = F
letter-turquoise = T
letter-cacao = C
