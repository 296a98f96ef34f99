history = History
    .older = Earlier
    .newer = Later
watch-form = **Latest bets (and average miss)**
    .line = { $name }: { $bets } (±{ $miss })
guess =
    .winner = Who wins?
    .last = Who comes last?
    .lead = By how much is it won?
    .points =
        { $lead ->
            [0] Level on points
            [one] 1 point
           *[other] { $lead } points
        }
    .more = { $lead } points or more
replay-owns =
    { $name } now has { $points } and { $flies ->
        [one] 1 fly
       *[other] { $flies } flies
    }.
recap-rounds = Round by round
