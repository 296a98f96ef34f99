accuses-in-secret = { $name } accuse en secret, se trompe, et ne joue plus.
option-rules = Règles
rules-standard = Standard
    .note = Celles de la plupart des éditions
rules-original = D’origine
    .note = Ni passages ni pion convoqué, et les accusations fausses restent secrètes
