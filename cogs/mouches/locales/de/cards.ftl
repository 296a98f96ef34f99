# `.the` is in the accusative. A motto is drawn on the card, on one or two short lines.

card-sweat = Schweißperle
    .the = die Schweißperle
    .motto =
        Frisch gepresst,
        leicht gesalzen.
    .picture = Eine Fliege schlürft mit dem Strohhalm an einer besorgten Schweißperle mit Stirnband.
card-egg = Ei mit Erbsen
    .the = das Ei mit Erbsen
    .motto =
        Mit Essen
        spielt man doch.
    .picture = Eine Fliege hüpft auf einem Spiegelei, eine andere balanciert auf einer Erbse.
card-jam = Marmelade
    .the = die Marmelade
    .motto =
        Einmal richtig
        herum gelandet.
    .picture = Eine Fliege suhlt sich in der Marmelade auf einer Scheibe Brot.
card-camembert = Stinkekäse
    .the = den Stinkekäse
    .motto =
        Liebe auf den
        ersten Riecher.
    .picture = Eine verliebte Fliege schmachtet einen zerlaufenen, stinkenden Camembert an.
card-cow = Kuhkopf
    .the = den Kuhkopf
    .motto =
        Hier kommt der
        Schwanz nicht hin.
    .picture = Eine Kuh schielt auf die Fliege auf ihrer Nase.
card-cowpat = Kuhfladen
    .the = den Kuhfladen
    .motto =
        Noch warm:
        ein Königsmahl.
    .picture = Eine gekrönte Fliege thront auf einem dampfenden Kuhfladen.
card-swatter = Klatsche
    .the = die Klatsche
    .motto =
        Ein echter
        Schlager.
    .picture = Eine Fliege klebt platt auf einer Klatsche, eine andere sieht entsetzt zu.
card-flypaper = Leimfalle
    .the = die Leimfalle
    .motto =
        Bleib doch noch.
    .picture = Drei Fliegen kleben an einem baumelnden Fliegenfänger.
card-spider = Spinne
    .the = die Spinne
    .motto =
        Sie hat dich zum
        Fressen gern.
    .picture = Eine Spinne mit Serviette, Messer und Gabel beäugt eine verängstigte Fliege.
card-babies = Fliegenbabys
    .the = die Fliegenbabys
    .motto =
        Ganz die Augen
        der Mama.
    .picture = Fliegenbabys mit Schnullern fahren in einem Kinderwagen aus Walnussschale.
    .effect = Diese Karte bringt neue Fliegen: Je besser du schätzt, desto mehr.
    .too-late = Diese Karte bringt neue Fliegen. In der letzten Runde zählen sie nur noch bei Punktgleichstand.
card-mireille = Mireille
    .the = Mireille
    .motto =
        Pfeif einfach,
        Schätzchen.
    .picture = Mireille, eine rosa Fliege mit Perlen, Schleife und Trillerpfeife.
    .effect = Mireille ist eine Extrafliege. Zweimal darfst du sie nach dem Öffnen zurückpfeifen: Die Summe sinkt um 1.
    .too-late = Mireille kannst du nicht mehr setzen, aber bei Punktgleichstand zählt sie als Fliege.
card-spray = Fliegenspray
    .the = das Fliegenspray
    .motto =
        Endlich
        frische Luft.
    .picture = Fliegen fallen aus der grünen Wolke einer Sprühdose.
    .effect = Gewinne das Spray. Damit nimmst du später fremde Fliegen aus der Summe.
    .too-late = Für das Spray ist es zu spät. Behalte deine Fliegen: Sie zählen bei Punktgleichstand.

effect-danger = Gewinnst du diese Karte, gibst du sie weiter. Wer sie bekommt, verliert die Punkte.
