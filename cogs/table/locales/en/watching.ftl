## Watchers

watch-head = 👀 You are watching ({ $when }).
watch-over = 👀 The game that you were watching is over.
watch-refresh = Refresh
guess-button = Guess…
guess-form = Your one guess
    .stakes = It stays sealed until the end. At equal scores, the earlier guess wins.
guess-yours = ✉️ Your guess, sealed on { $when }:
guess-score =
    { $size ->
        [one] You scored **{ $score } out of { $most }**.
       *[other] You scored **{ $score } out of { $most }**: no. { $rank } of { $size } watchers.
    }
guess-void = The game was cut short, so no guess is scored.
guesses = 👀 Guesses: { $guesses }
guesses-one = { $name } { $score }/{ $most }
guesses-others = { $count } more
refused-guess-seated = The guess is only for those who never had a seat in this game.
refused-guess-sealed = Your guess is already sealed. There is only one!

## The last table

rating-changes = 📈 Ratings: { $changes }
rating-change = { $name } { $rating } ({ $change })

## Replay

button-replay = Replay
replay-deal = The deal
replay-step =
    { $shared ->
        [yes] Round { $turn } of { $last }
       *[no] Turn { $turn } of { $last }
    }
replay-end = The end
replay-post = Post recap
refused-replay-not-over = A game can be replayed once it is over.
refused-replay-unseen = That game was played where you cannot see. A replay opens in its server, for those who can see its channel.
refused-recap-elsewhere = A recap is posted where the game was played: { $link }
