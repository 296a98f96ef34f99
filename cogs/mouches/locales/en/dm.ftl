# $title is the card's name with an emoji, and $card its name with an article.
dm =
    .opening = The game has { $rounds } rounds, and you have { flies } to bet with.
    .bet = This round’s card is { $title }. How many flies do you hide in your fist?
    .call = Guess how many flies are in all the fists together. The closest guess takes { $card }.
    .spray = Do you spray an opponent? Their flies would not count in the total.
    .whistle = The total is { $total }. Do you whistle Mireille back, to lower it by one?
    .give = You won { $card }, which costs points. Which opponent do you give it to?
    .calls = Guesses so far: { $calls }.
