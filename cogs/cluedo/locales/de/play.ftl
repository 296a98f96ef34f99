title = Cluedo
pitch = Ein Mord im Herrenhaus. Wer war es, wo und womit?
option-edition = Ausgabe
option-mode = Modus
mode-classic = Klassisch
    .note = Würfeln und durch die Flure laufen
mode-quick = Schnell
    .note = Ohne Würfel direkt in jeden Raum
option-notes = Notizen
notes-facts = Nur Fakten
    .note = Was du siehst, wird notiert. Den Rest kombinierst du selbst
notes-deduce = Mit Folgerungen
    .note = Die Notizen ziehen jeden Schluss für dich und nennen die Chancen

## The table

turn-number = Zug { $turn }
case-closed = Fall gelöst
case-dropped = Fall ungelöst
on-square = auf { $square }, { $steps ->
        [one] einen Schritt
       *[other] { $steps } Schritte
    } { $room }
stands =
    { $names } { $count ->
        [one] ist
       *[other] sind
    } { $where }.
plays = { $name } ist { $character }
    .out = { $name } ist raus
held = { $name } hatte { $cards }.
opening = Der Hausherr ist tot, und die Wahrheit steckt im Umschlag.
summoned = { $name } wurde per Verdacht geholt und darf { $where } fragen.
solution = Es war **{ $trio }**.
    .alone = **Deine Anklage war falsch, du bist raus.** Verrate die Lösung nicht. Deine Karten zeige ich für dich.
    .in-hand = { $name }, drück **Meine Hand**, um in den Umschlag zu sehen.

## A turn's story

rolls = { $name } würfelt **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, aber alle Ausgänge sind versperrt.
    .enters = { $roll } und ist { $room }.
    .stops = { $roll } und steht { $where }.
you-roll = Du würfelst **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, aber alle Ausgänge sind versperrt.
    .enters = { $roll } und bist { $room }.
    .stops = { $roll } und stehst { $where }.
takes-passage = { $name } nimmt den Geheimgang und ist { $room }.
goes = { $name } ist jetzt { $room }.
stays = { $name } bleibt stehen.
suggests = { $name } verdächtigt **{ $trio }**.
    .you = Du verdächtigst **{ $trio }**.
passes =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } keine davon.
    .brief = { $names }: keine.
shows = { $name } hat eine.
    .seen = { $name } zeigt { $card }.
    .you = Du zeigst { $card }.
    .awaited = { $name } muss eine Karte zeigen…
    .never = { $name } hätte eine Karte zeigen müssen.
unrefuted = **Niemand sonst hat eine dieser Karten!**
accuses = { $name } klagt an: **{ $trio }**…
    .right = Richtig!
    .wrong = Falsch!
clue =
    .suggestion = { $name }: { $cards }?
    .right = { $name } klagt richtig an: { $cards }.
    .wrong = { $name } klagt falsch an: { $cards }.
    .you-right = Du klagst richtig an: { $cards }.
    .you-wrong = Du klagst falsch an: { $cards }.

## Buttons

roll = Würfeln
passage = Geheimgang: { $name }
towards = Richtung { $room }
    .steps = In { $room } (noch { $steps } { $steps ->
            [one] Schritt
           *[other] Schritte
        })
    .another = Andere Richtung…
stopover = du landest { $room }
out-of-reach = Kein Raum erreichbar
no-way-out = Kein Ausweg
suggest = Verdacht…
suggest-here = Hier verdächtigen…
back-to-suspects = Andere Person
accuse = Anklagen…
end-turn = Zug beenden
skip-turn = Aussetzen
to-hand =
    .walk = Raum wählen…
    .suggest = Verdacht…
    .show = Karte zeigen
    .see = Karte ansehen
    .end = Zug abschließen…

## The hand

you-are = Du spielst **{ $character }**. Diese Karten hast du, sie sind also nicht im Umschlag.
your-cards = **Deine Karten:**
showed-you = { $name } zeigte dir { $card }
you-showed = Du hast { $name } { $card } gezeigt.
ask =
    .classic = Du bist { $where }.
    .quick = Du bist { $where }. **Wohin jetzt?**
    .summoned = **Bleibst du { $where }?**
    .walk = Du würfelst **{ $sum }** ({ $one } + { $other }). **Wohin?**
    .suspect = **Du bist { $room }. Wen verdächtigst du?**
    .weapon = **{ $suspect }, { $room }… womit?**
    .solved = Du kennst alle drei Karten. **Zeit für die Anklage.**
must-show =
    { $count ->
        [one] **Zeig { $name } deine Karte.**
       *[other] **Welche Karte zeigst du { $name }?**
    }
    .seen = { $name } kennt schon { $cards }.
    .only = Du hast nur diese von den dreien, aber das erfährt { $name } nicht.
    .unseen = { $name } kennt noch keine deiner Karten.

## Suggesting and accusing

afterwards-lapse = Dein Zug endet, sobald dir eine Karte gezeigt wird. Halte ihn offen, wenn du danach anklagen willst.
    .button = Automatisch beenden
afterwards-stay = Nach der gezeigten Karte kannst du anklagen oder deinen Zug beenden.
    .button = Zug offen halten
accusation =
    .incomplete = **Wähle die drei Karten deiner Anklage.**
    .question = Deine Anklage lautet: **{ $trio }**.
    .hopeless = **Das kann nicht stimmen:** Du hast { $cards } ausgeschlossen.
    .marked = Deine eigenen Markierungen schließen { $cards } aus.
    .as-advised = Das sind die drei Karten aus dem Tipp.
    .advised = Der Tipp war: { $cards }.
    .stakes = Hast du recht, gewinnst du. Irrst du dich, bist du raus.
    .yes = Anklagen
    .no = Zurück

## The rules

how-to-play =
    .goal =
        ### 🔎 So geht Cluedo
        Eine Person, eine Waffe und ein Raum stecken in einem Umschlag. Die übrigen { $dealt } Karten werden verteilt: Was du zu sehen bekommst, scheidet also aus. Nenne vor allen anderen die drei fehlenden Karten.
    .classic =
        ### 🎲 Ziehen
        Würfle und wähle einen Raum. Deine Figur findet den Weg allein, umgeht andere Figuren und hält an, sobald sie einen Raum betritt. { $rules ->
            [original] Nach den Originalregeln gibt es keine Geheimgänge.
           *[standard] Aus einem Eckraum darfst du stattdessen den Geheimgang in die Ecke gegenüber nehmen.
        }
    .quick =
        ### 👣 Ziehen
        Geh in einen beliebigen anderen Raum.
    .suggest =
        ### 💬 Verdächtigen
        Betrittst du einen Raum, nennst du eine Person und eine Waffe. { $rules ->
            [original] Die Waffe kommt dorthin, die Figur nicht.
           *[standard] Beide kommen dorthin.
        } Die anderen antworten reihum: Wer zuerst eine der drei Karten hat, zeigt sie nur dir. Du darfst auch eigene Karten nennen, um zu bluffen oder gezielt nach einer anderen zu fragen. { $rules ->
            [original] Vor dem nächsten Verdacht musst du weiterziehen.
           *[standard] Holt ein Verdacht deine Figur in einen Raum, darfst du im nächsten Zug gleich dort verdächtigen.
        }
    .accuse =
        ### ⚖️ Anklagen
        Du darfst einmal anklagen, in deinem Zug, egal wo. Hast du recht, gewinnst du. { $rules ->
            [original] Sonst ziehst du nicht mehr, zeigst aber weiter Karten. Niemand erfährt, was du genannt hast.
           *[standard] Sonst ziehst du nicht mehr, zeigst aber weiter Karten.
        } Auch wer allein übrig bleibt, muss richtig anklagen.
    .facts =
        ### 📓 Deine Notizen
        Du findest sie unter **Meine Hand**. Dort steht, welche Karten du gesehen hast und wer wie auf jeden Verdacht geantwortet hat. Die Schlüsse ziehst du selbst, und du kannst Karten markieren.
    .deduce =
        ### 📓 Deine Notizen
        Du findest sie unter **Meine Hand**. Dort steht, was du gesehen hast, was daraus folgt und mit welcher Chance jede Karte im Umschlag ist. Die anderen haben dieselbe Hilfe.
