accuses-in-secret = { $name } accuse en secret, se trompe, et ne joue plus.
option-rules = Règles
rules-standard = Standard
    .note = Celles de la plupart des éditions
rules-original = D’origine
    .note = Pas de passages secrets, une hypothèse ne déplace aucun pion, une accusation fausse reste secrète
