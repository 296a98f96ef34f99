edition-tiny = Lodge
    .note = For 2 to 4 players

card-keeper = Keeper Grey
    .the = Keeper Grey
    .short = Grey
letter-keeper = K
confession-keeper = He rocked the boat.
    .parting = I shall miss the tide.

card-oar = Oar
    .the = the Oar
    .short = Oar
    .with = with the Oar
confession-oar = and put my Oar in

card-boathouse = Boathouse
    .the = the Boathouse
    .short = Boathouse
    .in = in the Boathouse
    .from = from the Boathouse
confession-boathouse = I met him in the Boathouse
