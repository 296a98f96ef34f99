lobby-roomier = { $host }, noch jemand möchte mitspielen.
    .seats = **{ $variant }** hat { $most } Plätze.
    .button = Wechseln: { $variant }
refused-table-full-for-now = Alle Plätze sind besetzt. Ich habe den Host gebeten, auf eine Partie mit { $most } Plätzen umzustellen. Drück danach noch einmal **Mitspielen**.
