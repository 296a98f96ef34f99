record-heading = **Runde { $number } · { $card }**
record-earlier = { $count ->
        [one] Eine frühere Runde ist ausgeblendet.
       *[other] { $count } frühere Runden sind ausgeblendet.
    }
record-stopped = Die Partie endete, bevor die Fliegen gezählt waren.
recalled = Vorige Summe: { $total } { $total ->
        [one] Fliege
       *[other] Fliegen
    }. { $name } { $deed }.
total = Summe: { $total }

## These serve as text, as alt text and as captions, so they have no markdown and no emoji

picture-count = Die Summe der offenen Fäuste ist { $total }.
picture-whistle = Die Summe der offenen Fäuste ist vorerst { $total }.
closest = { $miss ->
        [0] { $name } trifft genau und { $deed }.
       *[other] { $name } liegt mit { $call } am nächsten und { $deed }.
    }
tie-broken = { $names } { $count ->
        [one] war
       *[other] waren
    } genauso nah, aber später dran.
takes = holt { $card }
scores = holt { $card } ({ $points })
gives = gibt { $card } an { $victim } ({ $points })
fist = { $flies }
fist-with-mireille = { $flies ->
        [0] Mireille
       *[other] { $flies } + Mireille
    }
fist-open = { $name } setzte { $fist }
play = { fist-open }, schätzte { $call }.
play-closed = { $name } schätzte { $call } und wurde besprüht.
sprayed = { $name } hat { $names } besprüht: Diese Fliegen zählen nicht.
mireille-whistled = { $name } hat Mireille zurückgepfiffen, sie zählt nicht.
mireille-returned = { $name } behält Mireille.
mireille-lost = { $name } verliert Mireille für immer.
mireille-sprayed = { $name } verliert Mireille durch das Spray.
refilled = Neue Fliegen für leere Hände: { $shares }.
refunded = { $names } { $count ->
        [one] bekommt
       *[other] bekommen je
    } eine Fliege für den Volltreffer.
hatched = Die Fliegenbabys bringen neue Fliegen: { $shares }.
reserve-dry = Der Vorrat ist leer: { $shares }.
short-of = { $name } bekommt { $flies } weniger
claim-true = { $name } behauptete { $claim }, und das stimmte.
claim-false = { $name } hat gelogen: { $claim } behauptet, { $size } gehabt.
challenge-right = { $name } hatte recht: { $target } hat geblufft.
challenge-wrong = { $name } lag falsch: { $target } war ehrlich.

## The few short words that are drawn

drawn-total = SUMME
drawn-takes = holt die Karte
drawn-gives = gibt sie { $victim }
drawn-miss = { $miss ->
        [0] Volltreffer!
       *[other] nur { $miss } daneben
    }
drawn-tie = { $miss ->
        [0] genau, und zuerst!
       *[other] gleich nah, aber zuerst
    }
drawn-whistle = kann Mireille noch
drawn-suspense = zurückpfeifen…
drawn-spent = { $flies } gesetzt
drawn-refill = { $flies } neu
drawn-refund = { $flies } Bonus
drawn-babies = { $flies } { $size ->
        [one] Baby
       *[other] Babys
    }
drawn-lie = LÜGE!
drawn-truth = WAHR
drawn-claim = sagte { $flies }
