mode-flash = Blitz
    .note = Ohne Spielplan: Alle spielen gleichzeitig, fünf bis zehn Minuten lang
usual-lengths = Übliche Dauer bei { $players } Leuten: Klassisch { $classic } Min., Schnell { $quick } Min., Blitz { $flash } Min.
    .flash = Übliche Dauer bei { $players } Leuten: etwa { $flash } Min.
note-late = ⏱️ Die Zeit für { $names } war um, also ging es weiter.
refused-timed-out = Zu spät: Deine Zeit war um, und die Partie ging weiter. Drück **Meine Hand**, um weiterzuspielen.
refused-fixed-pace = Blitz geht nur live. Wähle für eine gemütliche Partie einen anderen Modus.
refused-fixed-rules = Die Originalregeln brauchen einen Spielplan, und im Blitzmodus gibt es keinen.

## The table

round-number = Runde { $round }
flash-table =
    .first = **Alle spielen gleichzeitig.** Drück **Verdacht…** und nenne eine Person, eine Waffe und einen Raum.
    .second = **Die Antwort auf deinen Verdacht steht unter Meine Hand.** Den Verdacht sehen die anderen am Rundenende.
    .face-up = Diese Karten blieben beim Austeilen übrig, sie sind also nicht im Umschlag.
    .order = Geantwortet wird in dieser Reihenfolge: { $names }.
    .clues = **Verdacht in Runde { $round }**
    .no-clues = In Runde { $round } gab es keinen Verdacht.
    .out =
        { $names } { $count ->
            [one] ist
           *[other] sind
        } raus.
flash-clue = **{ $name }**: { $cards }?
    .passes = { $first } und { $count } weitere haben keine.
    .unrefuted = **Niemand zeigt eine!**
    .refutes = { $name } hat eine.
    .seen = { $name } zeigt { $card }.
flash-stopped = Hier endete die Partie.
flash-history =
    .pending = Den Verdacht der anderen siehst du in Runde { $round }.
    .empty = Niemand hat einen Verdacht geäußert.

## The hand

face-up-cards = **Aufgedeckt:**
face-up = liegt offen
flash-hand =
    .deal = Diese Karten hast du, sie sind also nicht im Umschlag.
    .missed = Du hast letzte Runde ausgesetzt.
    .asked = Dein Verdacht: { $cards }.
    .gave = Du zeigtest
    .given = { $card } (an { $names })
    .unrefuted = Niemand konnte dir etwas zeigen!
    .picked = In Runde { $round } verdächtigst du **{ $trio }**. Die Antwort kommt, sobald alle gewählt haben.
    .before = Runde { $round }: { $answer }
flash-ask =
    .round = **Runde { $round }: Wer war es?**
    .suspect = **Wen verdächtigst du?**
    .weapon = **Du verdächtigst { $suspect }. Womit?**
    .room = **Und in welchem Raum?**
    .last = Mit dem Raum schickst du deinen Verdacht ab. Bis alle gewählt haben, kannst du ihn ändern.
flash-back = Zurück
change-pick = Verdacht ändern…
sit-out = Runde aussetzen

## The rules

how-to-flash =
    .suggest =
        ### ⚡ Alle gleichzeitig
        Es gibt keinen Spielplan. Jede Runde nennst du unter **Meine Hand** eine Person, eine Waffe und einen Raum. Bis alle gewählt haben, kannst du das ändern. Eine Runde dauert höchstens eine Minute, und wer als Letztes wählt, hat 15 Sekunden. Bist du zu spät, setzt du aus.
    .head-start =
        ### 💬 Dein Vorsprung
        Wer nach dir als Erstes eine der drei Karten hat, zeigt dir automatisch eine. Eine Runde später erfahren alle deinen Verdacht und wer dir eine Karte gezeigt hat, aber nicht, welche.
    .accuse =
        ### ⚖️ Anklagen
        Du darfst einmal anklagen, jederzeit. Wer zuerst recht hat, gewinnt, also beeil dich. Irrst du dich, bist du raus, aber deine Karten werden weiter gezeigt.
