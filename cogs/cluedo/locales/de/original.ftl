accuses-in-secret = { $name } klagt geheim an, irrt sich und ist raus.
option-rules = Regeln
rules-standard = Standard
    .note = Wie in den meisten Ausgaben
rules-original = Original
    .note = Keine Geheimgänge, ein Verdacht versetzt keine Figur, falsche Anklagen bleiben geheim
