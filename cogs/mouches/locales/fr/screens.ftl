title = Comme des mouches
    .short = Mouches
pitch = Cachez des mouches dans votre poing, puis devinez le total.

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
        [one] 1 sifflet
       *[other] { $whistles } sifflets
    })
holds-spray = Mouchicide ({ $charges ->
        [one] { $charges } dose
       *[other] { $charges } doses
    })
reserve = Réserve : { flies }.
to-come = Cartes à venir : { $cards }.
pile = Cartes : { $cards }.
calls = 📣 Annonces : { $calls }
called = { $name } **{ $call }**
uncalled = { $name } …
standings = Scores finaux
level-on-points = Égalité aux points : celui à qui il reste le plus de mouches gagne.
level-shared = Autant de points et autant de mouches : la victoire est partagée.
unopened = À l’arrêt de la partie : { $fists }.
drawn-to-come = À venir
drawn-last = Dernière carte !
drawn-reserve = Réserve
drawn-seat = Place { $number }

## What is being asked

prompt-bet = ### Cachez vos mouches !
prompt-call = **Devinez le total des mises**
prompt-spray =
    ### { $name }, asperger quelqu’un ?
    -# Ses mouches ne compteront pas. Cela coûte { $charges ->
        [one] votre dernière dose
       *[other] 1 de vos { $charges } doses
    }.
prompt-give = ### { $name }, qui reçoit { $card } et perd des points ?
whistle-question = ### Total : { $total }, sauf si { $name } siffle pour rappeler Mireille
if-whistled = **Siffler** ({ $left ->
        [one] dernière fois
       *[other] encore { $left } fois
    }) : le total passe à { $total }, et { $name } prend la carte.
if-kept = **Passer :** { $name } prend la carte, et garde Mireille.
if-lost = **Passer :** { $name } prend la carte, et Mireille est perdue pour de bon.

button-bet = Miser
to-hand =
    .call = Annoncer…
    .spray = Décider…
    .whistle = Décider…
    .give = Choisir…
button-whistle = Siffler
button-pass = Passer
button-no-spray = Ne pas asperger
button-mireille-in = Ajouter Mireille
button-mireille-out = Retirer Mireille
button-last-count = Manche précédente
menu-spray = Jusqu’à { $most } adversaires…

## The hand

your-bet = Votre mise : { flies }
your-bet-with-mireille = { your-bet } + Mireille, soit { $size }
hand-bet = ### Choisissez votre mise
hand-stock = Vous avez **{ flies }** pour { $rounds ->
        [one] **la dernière manche**
       *[other] **{ $rounds } manches**
    }.
    .swarm = Vous avez **{ flies }**.
hand-spent-standard = Vous perdez les mouches misées. Un total exact vous en rend une.
hand-spent-swarm = Vous perdez les mouches misées. À court, vous en recevez { $refill }.
hand-spent-original = Les mouches misées sont perdues pour de bon.
hand-left = Il vous en restera { $flies }{ $rounds ->
        [0] {" "}en cas d’égalité
        [one] {" "}pour la dernière manche
       *[other] {" "}pour { $rounds } manches
    }.
    .swarm = { $flies ->
        [0] Il ne vous en restera plus : vous en recevrez jusqu’à { $refill } après la manche.
       *[other] Il vous en restera { $flies }.
    }
hand-next = -# Attendez de voir la carte suivante, ou misez dès maintenant.
hand-empty-standard = Vous n’avez plus de mouches. Un total exact vous en rend une.
hand-empty-swarm = Vous n’avez plus de mouches : la réserve était vide.
hand-empty-original = Vous n’avez plus de mouches, mais vous annoncez quand même.
hand-pretend = ### Misez 0 : les autres ne voient pas qu’il ne vous reste rien
hand-no-spray = Vous n’aspergerez personne à cette manche.
hand-mireille = Mireille est aussi dans votre poing.
    .next = Choisissez combien de mouches accompagnent Mireille.
    .risk = { $whistles ->
        [0] Vous la perdez si vous ne gagnez pas la carte.
       *[other] Pour la garder, il faudra siffler ou gagner la carte.
    }
