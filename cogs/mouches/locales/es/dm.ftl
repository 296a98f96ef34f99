dm =
    .opening = La partida tiene { $rounds } rondas, y tienes { flies } para apostar.
    .bet = La carta de esta ronda es { $title }. ¿Cuántas moscas escondes en el puño?
    .call = Predice cuántas moscas hay entre todos los puños. Quien más se acerque se lleva { $card }.
    .spray = ¿Rocías a un rival? Sus moscas no contarían en el total.
    .whistle = El total es { $total }. ¿Silbas para retirar a Mireille y bajarlo en uno?
    .give = Ganaste { $card }, que resta puntos. ¿A qué rival le das esa carta?
    .calls = Predicciones hasta ahora: { $calls }.
