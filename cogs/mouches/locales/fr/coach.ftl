## A hint is "L’expert <move> : <why>." Tests hold each reason against the game.

coach-move =
    .bet = miserait **{ $number }**
    .mireille = miserait **{ $number } et Mireille**
    .call = annoncerait **{ $number }**
    .spray = aspergerait **{ $name }**
    .give = l’offrirait à **{ $name }**
    .whistle = **sifflerait**
    .pass = **passerait**
coach-to-come = { $rounds ->
        [one] la dernière carte
       *[other] les { $rounds } cartes à venir
    }
coach-kept = { $rules ->
        [swarm] d’autres mouches arrivent quand on est à sec
       *[other] vous en gardez { $left } pour { coach-to-come }
    }
coach-why =
    .no-flies = vous n’avez plus de mouches noires
    .mireille = elle compte pour une mouche sans en coûter une noire
    .last-card = après cette carte, les mouches gardées ne servent qu’à départager
    .save = on peut gagner le poing vide, sans dépenser de mouche
    .hide = les autres devront deviner ce que vous savez, et { coach-kept }
    .likeliest = vous en cachez { $own }, et il en devine { $hidden } dans les autres poings
    .taken = il devine { $total }, mais { $name } l’a déjà annoncé et gagnerait l’égalité
    .outplay = il devine { $total }, mais cherche à être le plus proche plutôt qu’exact
    .spray = il pense que votre annonce vaudra mieux sans ces mouches
    .keep-charge = il pense qu’aucun pschitt ne vaut sa dose
    .rescue = sinon { $name } prend la carte, et vous perdez Mireille
    .winning = vous prenez déjà la carte, et gardez Mireille
    .leader = aucun autre rival n’a autant de points
    .threat = en comptant points et mouches, il ne voit pas de rival plus fort

## A first game's tips, each shown when its step first comes up

coach-tip =
    .bet = Chacun cache des mouches, puis devine le total. Le plus proche prend la carte.
    .call = Ajoutez à vos mouches celles que vous prêtez aux autres.
    .thrift = Les mouches sont rares : gardez-en pour les meilleures cartes.
    .swarm = Misez sans crainte : à sec, vous reprenez des mouches.
    .listen = Une annonce haute trahit un poing plein. À égalité, la première gagne.
    .mireille = Mireille compte pour une mouche, et se siffle une fois les poings ouverts.
    .spray = Aspergez un rival si votre annonce vous semble trop haute.
    .whistle = Siffler sauve Mireille, et retire une mouche du total.
    .give = Cette carte coûte des points : à vous de choisir à qui.
