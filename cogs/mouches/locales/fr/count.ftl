record-heading = **Manche { $number } · { $card }**
record-earlier = { $count ->
        [one] Une manche précédente n’est pas affichée.
       *[other] { $count } manches précédentes ne sont pas affichées.
    }
record-stopped = La partie s’est arrêtée avant qu’on compte les mouches.
recalled = Dernier total : { $total }. { $name } { $deed }.
total = Total : { $total }

## These serve as text, as alt text and as captions, so they have no markdown and no emoji

picture-count = Total des poings ouverts : { $total }.
picture-whistle = Total provisoire des poings ouverts : { $total }.
closest = { $miss ->
        [0] { $name } tombe juste et { $deed }.
       *[other] { $name } a l’annonce la plus proche, { $call }, et { $deed }.
    }
tie-broken = { $names } { $count ->
        [one] était aussi près, mais a
       *[other] étaient aussi près, mais ont
    } annoncé plus tard.
takes = prend { $card }
scores = prend { $card } ({ $points })
gives = refile { $card } à { $victim } ({ $points })
fist = { $flies }
fist-with-mireille = { $flies ->
        [0] Mireille
       *[other] { $flies } + Mireille
    }
fist-open = { $name } a misé { $fist }
play = { fist-open }, annoncé { $call }.
play-closed = { $name } a annoncé { $call }, et son poing a été aspergé.
sprayed = { $name } asperge { $names }, dont les mouches ne comptent pas.
mireille-whistled = { $name } rappelle Mireille, qui ne compte plus.
mireille-returned = { $name } garde Mireille.
mireille-lost = { $name } perd Mireille pour de bon.
mireille-sprayed = { $name } perd Mireille, terrassée par le Mouchicide.
refilled = Nouvelles mouches pour qui n’en avait plus : { $shares }.
refunded = { $names } { $count ->
        [one] récupère une mouche pour son annonce exacte
       *[other] récupèrent chacun une mouche pour leur annonce exacte
    }.
hatched = Les Bébés mouches rapportent des mouches : { $shares }.
reserve-dry = La réserve est vide : { $shares }.
short-of = { $name } en reçoit { $flies } de moins
claim-true = { $name } disait en avoir { $claim }, et c’était vrai.
claim-false = { $name } a menti : { $size } dans le poing, et non { $claim }.
challenge-right = { $name } avait raison : { $target } bluffait.
challenge-wrong = { $name } avait tort : { $target } disait vrai.

## The few short words that are drawn

drawn-total = TOTAL
drawn-takes = prend la carte
drawn-gives = la refile à { $victim }
drawn-miss = { $miss ->
        [0] pile le total !
       *[other] à { $miss } près
    }
drawn-tie = { $miss ->
        [0] pile, et en premier !
       *[other] ex æquo, mais en premier
    }
drawn-whistle = peut encore siffler
drawn-suspense = Mireille…
drawn-spent = { $flies } { $size ->
        [one] misée
       *[other] misées
    }
drawn-refill = { $flies } { $size ->
        [one] reçue
       *[other] reçues
    }
drawn-refund = { $flies } bonus
drawn-babies = { $flies } { $size ->
        [one] bébé
       *[other] bébés
    }
drawn-lie = BOBARD !
drawn-truth = VRAI
drawn-claim = disait { $flies }
