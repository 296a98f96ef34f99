dm =
    .opening = The game has { $rounds } rounds, and you have { flies } to bet with.
    .bet = This round’s card is { $title }. How many flies do you hide?
    .call = How many flies are hidden in all? The closest call takes { $card }.
    .spray = Do you spray a fist? It would count for nothing.
    .whistle = The fists hold { $total } in all. Do you whistle Mireille back, to make it one less?
    .give = You took { $card }. Whom do you give it to?
    .calls = Calls so far: { $calls }.
