## Any motive, room and weapon must read well together.

confession-abricot = Il a salé mon velouté avant de l’avoir goûté.
    .parting = Ça se mange froid, je sais. Je n’ai pas pu attendre.
confession-fuchsia = Il a toussé pendant mon contre-ut.
    .parting = Merci, merci. Il n’y aura pas de rappel.
confession-turquoise = Il savait que j’avais traversé l’Atlantique en paquebot.
    .parting = Sans ce brouillard, je serais déjà à Lisbonne.
confession-cacao = Il avait gardé les factures de tous mes verdicts.
    .parting = Après en avoir délibéré, je m’acquitte.

confession-wine_cellar = Je l’ai fait descendre à la Cave pour une dernière bouteille
confession-theatre = J’ai attendu les trois coups dans les coulisses du Théâtre
confession-observatory = Je lui ai promis la lune dans l’Observatoire

confession-mallet = et j’ai enfoncé le clou avec le Maillet
confession-shears = et la Cisaille a abrégé la soirée
