## A hint is "L’expert <move> : <why>." Tests hold each reason against the game.

coach-move =
    .show = montrerait **{ $card }**
    .accuse = accuserait **{ $trio }**
    .suggest = soupçonnerait **{ $trio }**
    .go = viserait **{ $room }**
    .towards = marcherait vers **{ $room }**
    .passage = prendrait le passage vers **{ $room }**
    .roll = **lancerait les dés**
    .end = **finirait son tour**
coach-why =
    .only-card = c’est la seule des trois que vous ayez
    .shown-before = { $name } a déjà vu cette carte, vous n’en livrez donc pas d’autre
    .none-shown = vous n’en avez montré aucune à { $name }, elles se valent donc
    .certain = aucune autre solution ne colle aux indices
    .gamble = il n’est pas sûr, mais juge plus risqué d’attendre
    .gamble-odds = il y croit à { $odds } % environ, contre { $waiting } % de chances de gagner plus tard
    .wait = il n’est pas sûr, et ne voit rien à gagner à accuser déjà
    .wait-odds = il croit à { $odds } % environ à sa meilleure piste, contre { $waiting } % de chances de gagner plus tard
    .all-unseen = vous n’avez vu aucune des trois, toute carte montrée sera donc nouvelle
    .narrowed = aucun rival ne peut montrer { $blocked }, ce qui teste le reste
    .some-unseen = vous n’avez pas encore vu { $unseen }
    .all-seen = il n’a pas trouvé de question plus prometteuse
    .room-unseen = vous n’avez pas vu cette carte, et pourrez l’y tester
    .room-blocked = aucun rival ne peut montrer cette pièce, on y teste donc un suspect et une arme
    .room-seen = vous avez vu cette carte, mais il n’attend pas mieux d’un autre coup
    .closer = vous resterez dans le couloir, mais sur la case qu’il préfère pour le prochain tour
    .only-dice = seuls les dés peuvent vous mener dans une autre pièce
    .explore = il attend des dés au moins autant que de vos autres coups
    .tangled = les indices sont trop emmêlés, il joue donc simplement
    .unhurried = aucun rival ne peut plus gagner, il prend donc son temps

## A first game's tips, each shown when its step first comes up

coach-tip =
    .classic = L’enveloppe cache un suspect, une arme et une pièce. Entrez dans une pièce pour enquêter.
    .quick = L’enveloppe cache un suspect, une arme et une pièce. Choisissez où enquêter.
    .walk = On ne soupçonne que la pièce où l’on est.
    .suggest = Le premier rival qui a l’une de vos trois cartes doit vous en montrer une.
    .shown = Une carte montrée n’est pas dans l’enveloppe. Votre carnet la retient.
    .unrefuted = Aucun rival ne les a : chacune est à vous ou dans l’enveloppe.
    .corridor = Pas de pièce, pas d’hypothèse. Vous repartirez au prochain tour.
    .show = Seule la personne qui demande verra votre carte.
    .notebook = Qui passe n’a aucune des trois cartes. Le Carnet le retient.
    .accuse = Plus de doute ? Accusez pour gagner. Une erreur vous élimine.
    .pick = L’enveloppe cache un suspect, une arme et une pièce. Nommez-en trois pour les tester.
    .answer = Une carte montrée n’est pas dans l’enveloppe. Votre carnet la retient.
    .clues = Les questions des autres arrivent une manche après. Qui passe n’a aucune des trois.
