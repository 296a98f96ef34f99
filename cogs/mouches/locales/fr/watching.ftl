history = Historique
    .older = Avant
    .newer = Après
watch-form = **Dernières mises (et écart moyen)**
    .line = { $name } : { $bets } (±{ $miss })
guess =
    .winner = Qui gagne ?
    .last = Qui ferme la marche ?
    .lead = Avec quelle avance ?
    .points =
        { $lead ->
            [0] À égalité de points
            [one] 1 point
           *[other] { $lead } points
        }
    .more = { $lead } points ou plus
replay-owns =
    { $name } en est à { $points } et { $flies ->
        [one] { $flies } mouche
       *[other] { $flies } mouches
    }.
recap-rounds = Manche après manche
