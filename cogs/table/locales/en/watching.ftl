## Watchers

# $when is turn-name or round-name, here and in guess-yours.
watch-head = 👀 You are watching ({ $when }).
watch-over = 👀 The game that you were watching is over.
watch-refresh = Refresh
guess-button = Guess…
# A form's title: at most 45 letters.
guess-form = Guess how the game ends
    .stakes = You get one guess, which stays secret until the end. On a tie, the earlier guess wins.
guess-yours = ✉️ Your secret guess, made in { $when }:
guess-score =
    { $size ->
        [one] You scored **{ $score } out of { $most }**.
       *[other] You scored **{ $score } out of { $most }**, and came no. { $rank } of { $size } watchers.
    }
guess-void = The game was cut short, so no guess is scored.
# $guesses is a list of guesses-one, which may end with guesses-others.
guesses = 👀 Watchers’ scores: { $guesses }
guesses-one = { $name } { $score }/{ $most }
guesses-others = { $count } more
refused-guess-seated = Only watchers can guess, and you have played in this game.
refused-guess-sealed = You have already made your guess, and you only get one.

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
refused-replay-unseen = You cannot replay that game here. Open the replay in the server where it was played; you must be able to see its channel.
refused-recap-elsewhere = You can only post the recap where the game was played: { $link }
