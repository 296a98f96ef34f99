edition-grand = Grand manor
    .note = For 3 to 10 players: 10 suspects, 8 weapons and 12 rooms

card-abricot = Chef Apricot
    .the = Chef Apricot
    .short = Apricot
    .note = Quick to boil, and slow to cool
card-fuchsia = Countess Fuchsia
    .the = Countess Fuchsia
    .short = Fuchsia
    .note = A soprano on her ninth farewell tour
card-turquoise = Captain Teal
    .the = Captain Teal
    .short = Teal
    .note = A pilot who always leaves the engine running
card-cacao = Judge Cocoa
    .the = Judge Cocoa
    .short = Cocoa
    .note = Knows the law, and every way round it

card-mallet = Mallet
    .the = the Mallet
    .short = Mallet
    .with = with the Mallet
card-shears = Shears
    .the = the Shears
    .short = Shears
    .with = with the Shears

card-wine_cellar = Cellar
    .the = the Cellar
    .short = Cellar
    .in = in the Cellar
    .from = from the Cellar
card-theatre = Theatre
    .the = the Theatre
    .short = Theatre
    .in = in the Theatre
    .from = from the Theatre
card-observatory = Observatory
    .the = the Observatory
    .short = Observatory
    .in = in the Observatory
    .from = from the Observatory

## The letter on each pawn.

letter-abricot = A
letter-fuchsia = F
letter-turquoise = T
letter-cacao = C
