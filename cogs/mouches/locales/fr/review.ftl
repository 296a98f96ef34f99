review-title = Retour sur la partie
review-empty = La partie s’est arrêtée avant la fin de la première manche : il n’y a rien à analyser.
review-scores = Points après { $rounds ->
        [one] une manche
       *[other] { $rounds } manches
    } : { $scores }
review-chart = Les points, manche par manche
    .across = Manche
    .alt = Courbes des points de chaque joueur après chaque manche.
    .course = { $name } : { $points }.
review-round = **Manche { $number } · { $card }.**

review-turning = La manche décisive
review-stopped = Où l’on en était
review-no-lead = Tout le monde était encore à égalité quand la partie s’est arrêtée.
review-event = **Manche { $number }.** { $event }
    .took = { $name } prend { $card }.
    .gave = { $name } refile { $card } à { $victim }.
    .by-order = Les meilleures annonces étaient à égalité : la première l’a emporté.
review-lead = Voilà { $name } en tête, et pour de bon.
    .stopped = Voilà { $name } en tête, jusqu’à l’arrêt de la partie.
review-level = Dès lors, { $names } se partagent la première place.
    .shared = Même leurs mouches restantes sont à égalité.
    .flies = La victoire revient à { $names }, à qui il reste plus de mouches.

review-lie = Le plus beau mensonge
review-bluff = Le bluff le plus culotté
    .none = Personne n’a vraiment bluffé. Quelle table honnête !
    .call = { $name } annonce un total de { $pretended } seulement, avec { $fist ->
            [one] une mouche
           *[other] { $fist } mouches
        } dans le poing.
    .fist = { $name } cache { $fist } mouches, alors que les autres s’attendaient à { $pretended ->
            [0] un poing vide
            [one] une seule au plus
           *[other] { $pretended } au plus
        }.
    .light-fist = { $name } { $fist ->
            [0] ne cache aucune mouche
            [one] ne cache qu’une mouche
           *[other] ne cache que { $fist } mouches
        }, alors que les autres en attendaient au moins { $pretended }.
    .lie = { $name } jure « J’en ai { $pretended } », mais { $fist ->
            [0] son poing est vide
            [one] cache une mouche
           *[other] cache { $fist } mouches
        }.
    .won = Et la carte lui revient !
    .lost = La carte lui échappe.

review-accuracy = Les annonces les plus justes
    .line = { $name } : écart moyen de { NUMBER($miss, minimumFractionDigits: 1) } ; { $exact ->
            [0] aucune annonce exacte
            [one] 1 annonce exacte
           *[other] { $exact } annonces exactes
        }, { $cards ->
            [0] aucune carte prise
            [one] 1 carte prise
           *[other] { $cards } cartes prises
        }
review-own = Votre partie
    .line = Vous finissez à la { $place ->
            [1] 1re
           *[other] { $place }e
        } place sur { $players }, avec { $points }. Vous { $cards ->
            [0] n’avez pris aucune carte
            [one] avez pris 1 carte
           *[other] avez pris { $cards } cartes
        }, et vos annonces étaient en moyenne à { NUMBER($miss, minimumFractionDigits: 1) } du total.
