dm =
    .opening = La partie compte { $rounds } manches, et vous avez { flies } à miser.
    .bet = Carte en jeu : { $title }. Combien de mouches cachez-vous ?
    .call = Combien de mouches en tout ? L’annonce la plus proche prend { $card }.
    .spray = Un coup de spray sur un poing ? Il ne compterait plus.
    .whistle = Les poings en cachaient { $total } en tout. Sifflez-vous Mireille, pour en retirer une ?
    .give = Vous prenez { $card }. À qui en faites-vous cadeau ?
    .calls = Annonces déjà faites : { $calls }.
