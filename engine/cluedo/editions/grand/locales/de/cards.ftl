edition-grand = Großes Herrenhaus
    .note = Für 3 bis 10 Personen: 10 Verdächtige, 8 Waffen und 12 Räume

card-abricot = Chefkoch Marille
    .the = Chefkoch Marille
    .short = Marille
    .note = Kocht schnell über und kühlt nur langsam ab
card-fuchsia = Gräfin Fuchsia
    .the = Gräfin Fuchsia
    .short = Fuchsia
    .note = Eine Sopranistin auf ihrer neunten Abschiedstournee
card-turquoise = Kapitänin Türkis
    .the = Kapitänin Türkis
    .short = Türkis
    .note = Eine Pilotin, die den Motor immer laufen lässt
card-cacao = Richter Kakao
    .the = Richter Kakao
    .short = Kakao
    .note = Kennt das Gesetz und jede Lücke darin

card-mallet = Holzhammer
    .the = den Holzhammer
    .short = Holzhammer
    .with = mit dem Holzhammer
card-shears = Schere
    .the = die Schere
    .short = Schere
    .with = mit der Schere

card-wine_cellar = Weinkeller
    .the = den Weinkeller
    .short = Weinkeller
    .in = im Weinkeller
    .from = vor dem Weinkeller
card-theatre = Theater
    .the = das Theater
    .short = Theater
    .in = im Theater
    .from = vor dem Theater
card-observatory = Sternwarte
    .the = die Sternwarte
    .short = Sternwarte
    .in = in der Sternwarte
    .from = vor der Sternwarte

## The letter on each pawn.

letter-abricot = M
letter-fuchsia = F
letter-turquoise = T
letter-cacao = K
