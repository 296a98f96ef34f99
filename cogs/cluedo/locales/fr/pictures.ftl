## Cards laid out, for those who cannot see them.

picture-alt =
    .hand = Votre main : { $cards }.
    .face-up = Face visible sur la table : { $cards }.
    .suggestion = Les trois cartes de l’hypothèse : { $cards }.
    .accusation = Les trois cartes de l’accusation : { $cards }.
    .shown = { $name } vous montre une carte : { $card }.
    .envelope = L’enveloppe est ouverte. Elle contenait { $cards }.

# Lettered under a name.
picture-shown = vous montre cette carte
    .someone = Quelqu’un

## The detective's sheet.

sheet =
    .title = Mes notes
    .public = Notes publiques
    .yours = dans ma main
    .face-up = face visible
    .seen-has = carte vue
    .deduced-has = par déduction
    .solved = dans l’enveloppe
    .about = environ
    .clue = { $name } a montré { $cards }
    .or = { $others } ou { $last }
sheet-alt = Une feuille de détective.
    .found = Dans l’enveloppe : { $card }.
    .open = Encore possibles : { $cards }.
    .odds = { $card } ({ $percent } %)
    .about = { $card } (environ { $percent } %)
