history = Historique
    .older = Avant
    .newer = Après
watch-form = **Dernières mises, et erreur moyenne**
    .line = { $name } a misé { $bets } ; erreur : { $miss }
guess =
    .winner = Qui gagne ?
    .last = Qui finit dernier ?
    .lead = Avec combien de points d’avance ?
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
