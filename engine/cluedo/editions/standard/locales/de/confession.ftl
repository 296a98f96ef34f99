## Any motive, room and weapon must read well together: each is a whole clause.

confession-rose = Er war der einzige Mann, der je Nein zu mir gesagt hat.
    .parting = Das nimmst du mir doch nicht übel, Schätzchen?
confession-moutarde = Er wollte allen erzählen, dass mein Tiger ein Bettvorleger war.
    .parting = Schade. Meine beste Geschichte, und ausgerechnet die ist wahr.
confession-leblanc = Dreißig Jahre habe ich gewartet, und er vermacht alles der Katze.
    .parting = Wenigstens nimmt man jetzt Notiz von mir.
confession-olive = Er wollte eine zweite Meinung einholen.
    .parting = Ich wollte es gerade als Unfall zu den Akten legen.
confession-pervenche = Er hatte die Stirn, mich zu erpressen.
    .parting = Rufen Sie ruhig den Richter an. Er speist donnerstags bei mir.
confession-violet = Er hatte den Fehler in meinem Lebenswerk gefunden.
    .parting = Theoretisch war es das perfekte Verbrechen.

confession-hall = Ich wartete in der Halle, bis es zwölf schlug
confession-lounge = Ich fand ihn dösend am Kamin im Salon
confession-dining_room = Ich gönnte ihm im Speisezimmer noch den Nachtisch
confession-kitchen = Ich ertappte ihn nachts beim Naschen in der Küche
confession-ballroom = Ich lockte ihn zum letzten Walzer ins Musikzimmer
confession-conservatory = Ich lauerte hinter den Palmen im Wintergarten
confession-billiard_room = Ich ließ ihn im Billardzimmer in Ruhe zielen
confession-library = Ich folgte ihm in die Bibliothek, wo niemand schreien darf
confession-study = Ich fand ihn im Arbeitszimmer über seinen Akten

confession-candlestick = und dann leuchtete ich ihm mit dem Leuchter heim
confession-wrench = und die Rohrzange behob das Problem
confession-rope = und mit dem Seil drehte ich ihm einen Strick
confession-lead_pipe = und das Heizungsrohr gab meinen Worten Gewicht
confession-dagger = und mit dem Dolch trieb ich es auf die Spitze
confession-revolver = und die Pistole hatte das letzte Wort
