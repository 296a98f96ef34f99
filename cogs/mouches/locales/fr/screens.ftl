title = Comme des mouches
    .short = Mouches
pitch = Cachez vos mouches, devinez le total, raflez la bouse.

## How things stand

round = **Manche { $number }/{ $rounds } · { $card }**
points = { $score } { $size ->
        [one] pt
       *[other] pts
    }
flies = { $flies } { $flies ->
        [one] mouche
       *[other] mouches
    }
owns = { $name } : { $things }.
holds-mireille = Mireille ({ $whistles ->
        [0] plus de sifflet
        [one] 1 coup de sifflet
       *[other] { $whistles } coups de sifflet
    })
holds-spray = le Mouchicide ({ $charges ->
        [one] { $charges } dose
       *[other] { $charges } doses
    })
reserve = Réserve : { flies }.
to-come = Cartes à venir : { $cards }.
pile = Cartes : { $cards }.
calls = 📣 { $calls }
called = { $name } **{ $call }**
uncalled = { $name } …
standings = Scores finaux
level-on-points = Égalité aux points : les mouches restantes font la différence.
level-shared = Égalité aux points, et même aux mouches.
unopened = Il restait dans les poings : { $fists }.
drawn-to-come = À venir
drawn-last = Dernière carte !
drawn-reserve = Réserve
drawn-seat = Place { $number }

## What is being asked

prompt-bet = ### Cachez vos mouches !
prompt-call = **Combien de mouches en tout ?**
prompt-spray =
    ### Un petit pschitt, { $name } ?
    -# Un poing aspergé ne compte plus, et coûte { $charges ->
        [one] la dernière dose
       *[other] 1 dose sur { $charges }
    }. Passer ne coûte rien.
prompt-give = ### { $name }, qui mérite { $card } ?
whistle-question = ### Total : { $total }, sauf si { $name } siffle…
if-whistled = **Siffler** ({ $left ->
        [one] dernière fois
       *[other] { $left } fois par partie
    }) : Mireille rentre, il en reste { $total }. { $name } prend la carte.
if-kept = **Passer :** { $name } prend la carte, et garde Mireille.
if-lost = **Passer :** Mireille est perdue pour de bon. { $name } prend la carte.

button-bet = Miser
to-hand =
    .call = Annoncer…
    .spray = Décider…
    .whistle = Décider…
    .give = Choisir…
button-whistle = Siffler
button-pass = Passer
button-no-spray = Sans pschitt
button-mireille-in = Ajouter Mireille
button-mireille-out = Retirer Mireille
button-last-count = Dernier décompte
menu-spray = Jusqu’à { $most } poings…

## The hand

your-bet = Votre mise : { flies }
your-bet-with-mireille = { your-bet } + Mireille, soit { $size }
hand-bet = ### Combien en cachez-vous ?
hand-stock = Vous avez **{ flies }** pour { $rounds ->
        [one] **la dernière manche**
       *[other] **{ $rounds } manches**
    }.
    .swarm = Vous avez **{ flies }**.
hand-spent-standard = Une mouche misée est dépensée. Viser juste vous en rend une.
hand-spent-swarm = Une mouche misée est dépensée. À sec, vous en reprenez { $refill }.
hand-spent-original = Une mouche misée est dépensée pour de bon.
hand-left = Il vous en restera { $flies }{ $rounds ->
        [0] {" "}en cas d’égalité
        [one] {" "}pour la dernière manche
       *[other] {" "}pour { $rounds } manches
    }.
    .swarm = { $flies ->
        [0] Vous serez à sec, et en reprendrez jusqu’à { $refill } après le décompte.
       *[other] Il vous en restera { $flies }.
    }
hand-next = -# La carte suivante arrive. Misez déjà, ou attendez de la voir.
hand-empty-standard = Vous n’avez plus de mouches, mais une annonce exacte vous en rend une.
hand-empty-swarm = Vous n’avez plus de mouches : la réserve était vide.
hand-empty-original = Vous n’avez plus de mouches, mais vous annoncerez.
hand-pretend = ### Misez 0, nul n’en saura rien
hand-no-spray = Vous avez renoncé au pschitt pour cette manche.
hand-mireille = Mireille en plus.
    .next = Choisissez un nombre à miser avec Mireille.
    .risk = { $whistles ->
        [0] Prenez la carte, ou vous la perdez.
       *[other] Sifflez ou prenez la carte, ou vous la perdez.
    }
