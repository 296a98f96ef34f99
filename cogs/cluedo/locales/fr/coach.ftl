## A hint is "L’expert <move> : <why>." Tests hold each reason against the game.

coach-move =
    .show = montrerait **{ $card }**
    .accuse = accuserait **{ $trio }**
    .suggest = soupçonnerait **{ $trio }**
    .go = irait vers **{ $room }**
    .towards = marcherait vers **{ $room }**
    .passage = prendrait le passage vers **{ $room }**
    .roll = **lancerait les dés**
    .end = **finirait son tour**
coach-why =
    .only-card = c’est la seule des trois que vous ayez
    .shown-before = { $name } a déjà vu cette carte, vous ne lui apprenez donc rien
    .none-shown = vous n’avez encore montré aucune de ces cartes à { $name }, donc peu importe laquelle
    .certain = aucune autre solution ne colle aux indices
    .gamble = ce n’est pas sûr, mais un adversaire risque de gagner si vous attendez
    .gamble-odds = cette accusation a environ { $odds } % de chances d’être juste, alors qu’en attendant vous en auriez { $waiting } % de gagner
    .wait = vous n’avez pas encore la réponse, et il est trop tôt pour tenter votre chance
    .wait-odds = une accusation aurait environ { $odds } % de chances d’être juste, alors qu’en attendant vous en avez { $waiting } % de gagner
    .all-unseen = vous n’avez vu aucune de ces trois cartes, donc toute réponse vous apprendra quelque chose
    .narrowed = personne d’autre n’a { $blocked }, donc la réponse portera sur { $unseen }
    .some-unseen = vous n’avez pas encore vu { $unseen }
    .all-seen = aucune autre hypothèse ne vous en apprendrait plus
    .room-unseen = vous n’avez pas vu la carte de cette pièce, et il faut y être pour la demander
    .room-blocked = personne d’autre n’a la carte de cette pièce, donc on devra vous répondre sur le suspect ou sur l’arme
    .room-seen = vous avez déjà vu la carte de cette pièce, mais aucun autre coup ne vaut mieux
    .closer = vous vous arrêterez dans le couloir, en bonne position pour le prochain tour
    .only-dice = seuls les dés peuvent vous mener dans une autre pièce
    .explore = aucune pièce accessible sans les dés ne vaut mieux
    .tangled = il y a trop d’indices pour comparer tous les coups, et celui-ci est sans risque
    .unhurried = plus personne d’autre ne peut gagner, donc rien ne presse

## A first game's tips, each shown when its step first comes up

coach-tip =
    .classic = L’enveloppe cache un suspect, une arme et une pièce. Entrez dans une pièce pour enquêter.
    .quick = L’enveloppe cache un suspect, une arme et une pièce. Choisissez où enquêter.
    .walk = Vous ne pouvez enquêter que sur la pièce où vous êtes.
    .suggest = Citez trois cartes. La première personne qui en a une doit vous la montrer.
    .shown = Une carte qu’on vous montre n’est pas dans l’enveloppe. Votre Carnet l’a notée.
    .unrefuted = Personne d’autre n’a ces cartes : celles que vous n’avez pas sont dans l’enveloppe.
    .corridor = Il faut être dans une pièce pour faire une hypothèse. Vous repartirez au prochain tour.
    .show = Seule la personne qui demande verra votre carte.
    .notebook = Les tours des autres sont aussi des indices. Votre Carnet les note.
    .accuse = Plus de doute ? Accusez pour gagner. Une erreur vous élimine.
    .pick = L’enveloppe cache un suspect, une arme et une pièce. Citez trois cartes pour savoir qui les a.
    .answer = Une carte qu’on vous montre n’est pas dans l’enveloppe. Votre Carnet l’a notée.
    .clues = Vous découvrez les hypothèses des autres une manche plus tard. Ce sont aussi des indices.
