review-title = Retour sur la partie
review-empty = La partie s’est arrêtée avant le premier décompte : il n’y a rien à raconter.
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
    .by-order = L’ordre des annonces fait la différence.
review-lead = Voilà { $name } en tête, et pour de bon.
    .stopped = Voilà { $name } en tête, jusqu’à l’arrêt de la partie.
review-level = Dès lors, { $names } se partagent la première place.
    .shared = Même les mouches restantes n’y changent rien.
    .flies = Les mouches restantes donnent la victoire à { $names }.

review-lie = Le plus beau mensonge
review-bluff = Le bluff le plus culotté
    .none = Aucun qui mérite ce nom. Quelle table honnête !
    .call = { $name } annonce un total de { $pretended } avec { $fist ->
            [one] une mouche
           *[other] { $fist } mouches
        } dans le poing.
    .fist = { $name } cache { $fist } mouches, alors que les autres annonces lui prêtent { $pretended ->
            [0] un poing vide
            [one] une mouche au plus
           *[other] { $pretended } mouches au plus
        }.
    .light-fist = { $name } { $fist ->
            [0] ne cache rien du tout
            [one] ne cache qu’une mouche
           *[other] ne cache que { $fist } mouches
        }, alors que les autres annonces lui en prêtent au moins { $pretended }.
    .lie = { $name } jure « J’en ai { $pretended } », et ouvre un poing { $fist ->
            [0] vide
            [one] d’une seule mouche
           *[other] de { $fist } mouches
        }.
    .won = Et la carte lui revient !
    .lost = Mais la carte lui échappe.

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
