## Any motive, room and weapon must read well together.

confession-abricot = He salted my soup before he had tasted it.
    .parting = I would have served it cold, but I could not wait.
confession-fuchsia = He coughed during my top C.
    .parting = Thank you, thank you. There will be no encore.
confession-turquoise = He knew that I had crossed the Atlantic by boat.
    .parting = But for the fog, I would be in Lisbon by now.
confession-cacao = He had kept the receipts for all my verdicts.
    .parting = I have heard the case, and I find myself not guilty.

confession-wine_cellar = I asked him down to the Cellar to choose a last bottle
confession-theatre = I waited in the wings of the Theatre for my cue
confession-observatory = I promised him stars in the Observatory

confession-mallet = and drove the point home with the Mallet
confession-shears = and cut the evening short with the Shears
