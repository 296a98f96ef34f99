title = Mourre
pitch = Cachez un à trois doigts. Le plus grand nombre que personne d’autre n’a choisi l’emporte.
option-length = Durée
length-short = trois manches
length-endless = sans fin
round = Manche { $number }
record = Manche { $number } : { $fingers }.
hand = Vous cachez { $fingers }.
refused-fingers = Cachez un, deux ou trois doigts.

group =
    .description = Jouer à la mourre
command-start-length = durée
    .description = La durée de la partie
command-hide = cacher
    .description = Cacher des doigts
    .fingers = doigts
    .fingers-description = Combien
