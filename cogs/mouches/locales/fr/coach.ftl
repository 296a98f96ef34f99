## A hint is "L’expert <move> : <why>." Tests hold each reason against the game.

coach-move =
    .bet = miserait **{ $number }**
    .mireille = miserait **{ $number } et Mireille**
    .call = annoncerait **{ $number }**
    .spray = aspergerait **{ $name }**
    .give = donnerait la carte à **{ $name }**
    .whistle = **sifflerait**
    .pass = **passerait**
coach-to-come = { $rounds ->
        [one] la dernière manche
       *[other] les { $rounds } manches suivantes
    }
coach-kept = { $rules ->
        [swarm] vous recevrez d’autres mouches quand vous n’en aurez plus
       *[other] il vous en restera { $left } pour { coach-to-come }
    }
coach-why =
    .no-flies = vous n’avez plus de mouche ordinaire
    .mireille = elle grossit votre mise sans vous coûter de mouche ordinaire
    .last-card = c’est la dernière manche, et les mouches gardées ne servent plus qu’en cas d’égalité
    .save = vous gardez vos mouches, et une bonne annonce suffit pour gagner la carte
    .hide = les autres ignoreront combien de mouches vous cachez, et { coach-kept }
    .likeliest = vous en cachez { $own }, et les autres sans doute { $hidden } en tout
    .taken = le total le plus probable est { $total }, mais { $name } l’a annoncé avant vous et l’emporterait
    .outplay = le total le plus probable est { $total }, mais il suffit d’en être plus près que les autres
    .spray = vous avez sans doute intérêt à retirer ces mouches du total
    .keep-charge = asperger vous aiderait trop peu pour y dépenser une dose
    .rescue = sinon { $name } prend la carte, et vous perdez Mireille
    .winning = vous gagnez déjà la carte, et vous gardez Mireille
    .leader = c’est l’adversaire qui a le plus de points
    .threat = vu ses points et ses mouches, aucun adversaire n’est plus dangereux

## A first game's tips, each shown when its step first comes up

coach-tip =
    .bet = Chacun cache des mouches, puis devine le total. Le plus proche gagne la carte.
    .call = Estimez combien de mouches les autres ont cachées, puis ajoutez les vôtres.
    .thrift = Les mouches sont rares : gardez-en pour les meilleures cartes.
    .swarm = Misez sans crainte : quand vous n’avez plus de mouches, vous en recevez d’autres.
    .listen = Qui annonce un gros total cache sans doute beaucoup de mouches. À écart égal, le premier à annoncer gagne.
    .mireille = Mireille compte pour une mouche. Les poings ouverts, vous pouvez la siffler : le total baisse de 1.
    .spray = Votre annonce semble trop haute ? Aspergez un adversaire : ses mouches ne compteront pas.
    .whistle = Si vous sifflez, vous gardez Mireille et le total baisse de 1.
    .give = Cette carte fait perdre des points. Vous l’avez gagnée : choisissez qui les perd.
