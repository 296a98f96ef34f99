history = History
    .older = Earlier
    .newer = Later
# $bets is a list of numbers, and $miss the average error of their guesses.
watch-form = **Latest bets, and average error in guessing**
    .line = { $name } bet { $bets }; error: { $miss }
# A watcher's form. Each question is at most 45 letters.
guess =
    .winner = Who wins?
    .last = Who comes last?
    .lead = By how many points?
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
