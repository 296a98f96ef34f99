record-heading = **Manche { $number } · { $card }**
record-earlier = { $count ->
        [one] Une manche précédente n’est pas affichée.
       *[other] { $count } manches précédentes ne sont pas affichées.
    }
record-stopped = La partie s’est arrêtée avant le décompte.
recalled = Dernier décompte : { $total }. { $name } { $deed }.
total = Total : { $total }

## These serve as text, as alt text and as captions, so they have no markdown and no emoji

picture-count = Total des poings ouverts : { $total }.
picture-whistle = Total provisoire des poings ouverts : { $total }.
closest = { $miss ->
        [0] { $name } fait mouche et { $deed }.
       *[other] { $name } vise au plus près avec { $call } et { $deed }.
    }
tie-broken = { $names } { $count ->
        [one] fait
       *[other] font
    } aussi bien, mais la première annonce l’emporte.
takes = prend { $card }
scores = prend { $card } ({ $points })
gives = refile { $card } à { $victim } ({ $points })
fist = { $flies }
fist-with-mireille = { $flies ->
        [0] Mireille
       *[other] { $flies } + Mireille
    }
fist-open = { $name } mise { $fist }
play = { fist-open }, annonce { $call }.
play-closed = { $name }, poing aspergé, annonce { $call }.
sprayed = { $name } asperge { $names } : hors du total !
mireille-whistled = { $name } siffle Mireille, qui ne compte plus.
mireille-returned = Mireille rentre chez { $name }.
mireille-lost = { $name } perd Mireille pour de bon.
mireille-sprayed = { $name } perd Mireille, terrassée par le Mouchicide.
refilled = Un essaim pour qui était à sec : { $shares }.
refunded = { $names } { $count ->
        [one] récupère une mouche
       *[other] récupèrent une mouche par tête
    }.
hatched = Naissances : { $shares }.
reserve-dry = La réserve est vide : il en manque { $shares }.
short-of = { $flies } à { $name }
claim-true = { $name } a dit vrai : { $claim }.
claim-false = { $name } a menti : { $size } dans le poing, et non { $claim }.
challenge-right = { $name } avait raison : { $target } bluffait.
challenge-wrong = { $name } avait tort : { $target } disait vrai.

## The few short words that are drawn

drawn-total = TOTAL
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
drawn-spent = { $flies } { $size ->
        [one] misée
       *[other] misées
    }
drawn-refill = { $flies } essaim
drawn-refund = { $flies } pile
drawn-babies = { $flies } { $size ->
        [one] bébé
       *[other] bébés
    }
drawn-lie = BOBARD !
drawn-truth = VRAI
drawn-claim = disait { $flies }
