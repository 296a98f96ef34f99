dm =
    .opening = La partie compte { $rounds } manches, et vous avez { flies } à miser.
    .bet = Carte en jeu : { $title }. Combien de mouches cachez-vous dans votre poing ?
    .call = Combien de mouches y a-t-il dans tous les poings réunis ? L’annonce la plus proche gagne { $card }.
    .spray = Voulez-vous asperger un adversaire ? Ses mouches ne compteraient pas dans le total.
    .whistle = Le total est de { $total }. Voulez-vous siffler Mireille pour le baisser de 1 ?
    .give = Vous gagnez { $card }, qui fait perdre des points. À quel adversaire donnez-vous cette carte ?
    .calls = Annonces déjà faites : { $calls }.
