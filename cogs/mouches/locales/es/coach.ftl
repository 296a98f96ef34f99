## A hint is "El experto <move>: <why>."

coach-move =
    .bet = apostaría **{ $number }**
    .mireille = apostaría **{ $number } y a Mireille**
    .call = predeciría **{ $number }**
    .spray = rociaría a **{ $name }**
    .give = le daría la carta a **{ $name }**
    .whistle = **silbaría**
    .pass = **pasaría**
coach-to-come = { $rounds ->
        [one] la última ronda
       *[other] las próximas { $rounds } rondas
    }
coach-kept = { $rules ->
        [swarm] recibes más si se te acaban
       *[other] guardas { $left } para { coach-to-come }
    }
coach-why =
    .no-flies = no te quedan moscas normales
    .mireille = ella suma uno a tu apuesta sin que gastes una mosca normal
    .last-card = es la última ronda, y las moscas que guardes solo sirven para desempatar
    .save = guardas todas tus moscas, y aún puedes ganar la carta si predices bien
    .hide = los demás no sabrán cuántas escondiste, y { coach-kept }
    .likeliest = escondiste { $own }, y lo más probable es que los demás sumen { $hidden }
    .taken = el total más probable es { $total }, pero { $name } lo dijo antes y te ganaría el empate
    .outplay = el total más probable es { $total }, pero te basta con acercarte más que los demás
    .spray = probablemente te irá mejor sin sus moscas en el total
    .keep-charge = es poco probable que rociar ayude tanto como para gastar una carga
    .rescue = si no, { $name } se lleva la carta y tú pierdes a Mireille
    .winning = ya ganas la carta, y conservas a Mireille
    .leader = es el rival con más puntos
    .threat = entre puntos y moscas, no hay rival más peligroso

## A first game's tips

coach-tip =
    .bet = Todos esconden moscas y luego predicen el total. Quien más se acerca se lleva la carta.
    .call = Calcula cuántas moscas escondieron los demás y suma las tuyas.
    .thrift = Las moscas escasean: guarda algunas para las cartas que más valen.
    .swarm = Apuesta sin miedo: si se te acaban las moscas, recibes más.
    .listen = Quien predice un total alto quizá escondió muchas moscas. En un empate gana quien habló antes.
    .mireille = Mireille cuenta como una mosca. Al abrir los puños, puedes silbar para retirarla y restar 1 al total.
    .spray = Si tu predicción parece alta, rocía a un rival: sus moscas no contarán.
    .whistle = Si silbas, conservas a Mireille y el total baja en uno.
    .give = Esta carta resta puntos. La ganaste tú, así que eliges quién los pierde.
