title = Comme des mouches
pitch = Cachez des mouches dans votre poing, devinez combien il y en a en tout, et bluffez jusqu’à la bouse.

option-calls = Annonces
calls-turns = À tour de rôle
    .note = Quelqu’un d’autre commence à chaque manche
calls-race = Course de vitesse
    .note = Tous en même temps : à écart égal, l’annonce la plus rapide l’emporte

## How things stand

round = Manche { $number }/{ $rounds } · { $card }
points = { $score } { $size ->
        [one] pt
       *[other] pts
    }
flies = { $flies } { $flies ->
        [one] mouche
       *[other] mouches
    }
holds-mireille = 🎀 { $name } a Mireille, { $whistles ->
        [0] mais ne peut plus siffler
        [one] 1 coup de sifflet
       *[other] { $whistles } coups de sifflet
    }
holds-spray = ☠️ { $name } a le Mouchicide, { $charges ->
        [one] { $charges } dose
       *[other] { $charges } doses
    }
reserve = Réserve : { flies }
calls = { $name } annonce **{ $call }**
fist = { $flies }
fist-with-mireille = { $flies ->
        [0] Mireille
       *[other] { $flies } + Mireille
    }
fist-open = { $name } mise { $fist }
fist-sprayed = { $name }, poing aspergé
standings = Scores finaux
level-on-points = Égalité aux points : les mouches restantes font la différence.
level-shared = Égalité aux points, et même aux mouches.
unopened = Il restait dans les poings : { $fists }.

## What is being asked

prompt-bet = Cachez des mouches, devinez le total.
prompt-call =
    ### 📣 Combien de mouches en tout ?
    -# Dans tous les poings réunis, le vôtre compris. À écart égal, la première annonce l’emporte.
prompt-race =
    ### 📣 Vite, combien en tout ?
    -# Dans tous les poings réunis, le vôtre compris. À écart égal, l’annonce la plus rapide l’emporte.
prompt-spray =
    ### ☠️ Un petit pschitt, { $name } ?
    -# Les poings sont encore fermés. Chaque poing aspergé coûte une dose, et ne compte plus.
prompt-give = ### 🎁 { $name }, qui mérite { $card } ?
whistle-question = ### Total : { $total }, sauf si { $name } siffle…
if-whistled = 🎶 Siffler : Mireille rentre, le total tombe à { $total } et **{ $name }** prend la carte.
if-kept = 🤐 Passer : **{ $name }** prend la carte, et Mireille rentre quand même.
if-lost = 🤐 Passer : **{ $name }** prend la carte, et Mireille est perdue pour de bon.

button-bet = Miser
button-whistle = Siffler
button-pass = Passer
button-spray = Asperger { $name }
button-mireille-in = Ajouter Mireille
button-mireille-out = Retirer Mireille
menu-spray = Asperger jusqu’à { $most } poings d’un coup…

## The hand

to-come = Cartes à venir : { $cards }
your-bet = Votre mise : { flies }
your-bet-with-mireille = { your-bet } + Mireille, soit { $size } en tout
hand-bet =
    ### Combien de mouches cachez-vous ?
    -# Personne d’autre ne le saura. Elles iront à la réserve, mais une annonce exacte vous en rend une.
hand-change = -# Vous pouvez la changer tant que tout le monde n’a pas misé.
hand-empty = Vous n’avez plus de mouches, mais vous annoncez quand même, et une annonce exacte vous en rend une.
hand-mireille-in = 🎀 Mireille va dans votre poing, en plus du nombre choisi.
hand-mireille-out = 🎀 Mireille reste hors de votre poing.
hand-mireille-risk = { $whistles ->
        [0] Vous ne pouvez plus siffler : une fois misée, elle ne revient que si vous prenez la carte.
       *[other] Elle compte pour une mouche. Une fois misée, elle ne revient que si vous sifflez ou prenez la carte.
    }

## The count

record-heading = **Manche { $number } · { $card }**
record-earlier = { $count ->
        [one] Une manche précédente n’est pas affichée.
       *[other] { $count } manches précédentes ne sont pas affichées.
    }
record-stopped = La partie s’est arrêtée avant le décompte.
recalled = ⏪ Précédemment : { $total } en tout. { $name } { $deed }.
total = **Total : { $total }**.
closest = { $miss ->
        [0] 🎯 **{ $name }** fait mouche et { $deed }.
       *[other] **{ $name }** vise au plus près avec { $call } et { $deed }.
    }
tie-broken = { $names } { $count ->
        [one] fait
       *[other] font
    } aussi bien, mais la première annonce l’emporte.
takes = prend { $card }
scores = prend { $card } ({ $points })
gives = refile { $card } à { $victim } ({ $points })
sprayed = ☠️ { $name } asperge { $names }.
mireille-whistled = 🎶 { $name } siffle Mireille, qui ne compte plus.
mireille-returned = 🎀 Mireille rentre chez { $name }.
mireille-lost = 💔 { $name } perd Mireille pour de bon.
mireille-sprayed = 💔 { $name } perd Mireille, terrassée par le Mouchicide.
refunded = { $names } { $count ->
        [one] récupère une mouche
       *[other] récupèrent une mouche par tête
    }.
hatched = 🍼 Naissances : { $shares }.
hatched-none = 🍼 La réserve est vide : pas de naissance.
play = { fist-open }, annonce { $call }
play-sprayed = { fist-open } (poing aspergé), annonce { $call }

## The picture of the count: its alt text, then the few short words drawn on it

picture-count = Total des poings ouverts : { $total }. { $fists }. { $name } prend la carte.
picture-whistle = Total provisoire des poings ouverts : { $total }. { $fists }.
picture-sprayed = { fist-sprayed }, annonce { $call }
drawn-total = TOTAL
drawn-seat = Place { $number }
drawn-takes = prend la carte
drawn-gives = la refile à { $victim }
drawn-miss = { $miss ->
        [0] en faisant mouche !
       *[other] à { $miss } près
    }
drawn-tie = { $miss ->
        [0] pile, et en premier !
       *[other] à égalité, mais plus tôt
    }
drawn-whistle = peut encore siffler
drawn-suspense = Mireille…
