list-and = { $head } und { $last }
# It stands for a name in any case, so it has no article.
forgotten = Unbekannt
player-number = Person { $number }
page-previous = Vorherige
page-next = Weiter
page-number = Seite { $number } von { $last }

## Buttons

button-join = Mitspielen
button-begin = Beginnen
button-leave = Verlassen
button-solo = Gegen { $count } Computer spielen
button-more = Computer dazu
button-fewer = Computer weg
button-options = Optionen
button-more-options =
    { $page ->
        [1] Mehr Optionen
       *[other] Mehr Optionen ({ $page })
    }
button-rules = Regeln
button-hand = Meine Hand
button-menu = Menü
button-text-on = Textmodus
button-text-off = Bilder zeigen
button-table = Zum Tisch
button-call = Leute rufen
translated = So sah der Tisch um { $time } aus.
    .again = Aktualisieren
button-resume = Fortsetzen
button-rematch = Revanche
button-review = Analyse
button-stop = Partie abbrechen…
button-stop-confirm = Partie abbrechen
button-keep = Weiterspielen

## The lobby

lobby-seats = Am Tisch · { $taken }/{ $most }
lobby-host = Host
lobby-invited = 🔁 Noch eine Partie, { $people }? Drück **Mitspielen**.
lobby-option = { $option }: **{ $value }**
lobby-consent = Wenn du mitspielst, schicke ich dir per DM, was nur du sehen darfst.
lobby-pick-character = Wähle deine Figur
lobby-closed-stopped = Vor dem Beginn abgesagt.
lobby-closed-idle = Niemand hat „Beginnen“ gedrückt, der Tisch ist geschlossen.
lobby-closed-empty = Alle sind gegangen, der Tisch ist geschlossen.
lobby-closed-gone = Der Tisch ist geschlossen.

options-title = Optionen des Tisches
option-pace = Tempo
pace-live = Live
    .note = Alle spielen jetzt, mit ein bis zwei Minuten pro Zug
pace-relaxed = Gemütlich
    .note = Über mehrere Tage, per DM, mit 24 Stunden pro Zug
option-level = Stärke der Computer
level-easy = Leicht
    .note = Für die erste Partie
level-normal = Normal
    .note = Sie denken mit und machen kaum Fehler
level-expert = Profi
    .note = Sie planen, bluffen und beobachten dich
option-language = Sprache des Tisches
language-de = Deutsch
language-en = English
language-fr = Français

## The table

waiting = **Warten auf** { $who }
deadline = Frist: { $when }
    .hand = Frist: { $when }
race-opens = 🏁 Das Rennen beginnt { $when }. Auf die Plätze!
race-go = 🏁 **Los!**
note-late = ⏱️ Die Zeit war um, also habe ich für { $names } gezogen.
note-away =
    { $count ->
        [one] 💤 { $names } ist abwesend. Bis zum nächsten Knopfdruck übernimmt ein Computer.
       *[other] 💤 { $names } sind abwesend. Bis sie einen Button drücken, übernehmen Computer.
    }
note-votes = 🛑 Für den Abbruch: { $names } ({ $cast } von { $needed } nötigen Stimmen).
paused-deserted = ⏸️ **Pause**: Alle sind abwesend. Kommt niemand zurück, schließt der Tisch { $closes }.
paused-blocked = ⏸️ **Pause**: Ich darf im Kanal dieser Partie nicht mehr posten. Bitte die Moderation, mir „Kanal anzeigen“ und „Nachrichten senden“ zu erlauben (im Thread „Nachrichten in Threads senden“), und drück dann einen Button. Der Tisch schließt { $closes }.
paused-rejected = ⏸️ **Pause**: Discord hat meine Nachricht für diesen Tisch abgelehnt, vielleicht wegen des AutoMod. Drück einen Button, um es noch einmal zu versuchen. Der Tisch schließt { $closes }.
wins =
    { $count ->
        [one] { $who } gewinnt!
       *[other] Gleichstand: { $who } gewinnen!
    }
nobody-wins = Niemand gewinnt
ended-stopped = Die Partie wurde abgebrochen.
ended-idle = Niemand kam zurück, der Tisch ist geschlossen.
ended-empty = Niemand sitzt mehr am Tisch.
ended-too_long = Die Partie hat ihre Grenze von { $turns } Zügen erreicht.
ended-absent = Für { $names } hat ein Computer gespielt, das zählt als Niederlage.
ended-gone = Die Partie endete, weil es ihren Kanal nicht mehr gibt.
record-opening = **{ $title }** mit { $players }
record-earlier =
    { $count ->
        [one] Ein früherer Zug ist ausgeblendet.
       *[other] { $count } frühere Züge sind ausgeblendet.
    }

## DMs, and lines that mention someone

turn-name = Zug { $turn }
round-name = Runde { $turn }
dm-line = { $title }, { $when }: { $text }
dm-asked = Du bist dran.
dm-reminder = Erinnerung! { $question }
dm-deadline = Fristende: { $when }
dm-playing = Du hast einen Platz in dieser Partie.
dm-away = Du hast zwei Züge verpasst, deshalb hat ein Computer übernommen. Drück **Meine Hand**, um zurückzukommen.
mention-asked = { $title }: Du bist dran, { $who }.
mention-reminder = { $title }: { $who }, deine Frist endet { $when }.
mention-news = { $title }: { $who }, es gibt Neues für dich. Drück **Meine Hand**.
mention-rematch = { $title }: Noch eine Partie? { $who }
mention-new-host = { $title }: Du bist jetzt Host, { $who }. Du kannst **Beginnen** drücken.
mention-players = Hier spielen: { $who }
mention-dms-closed = 📪 { $who }, ich kann dir keine DMs schicken. Spielen kannst du trotzdem: **Meine Hand** zeigt dir alles, nur für dich sichtbar.
take-consent = Wenn du Platz nimmst, schicke ich dir per DM, was nur du sehen darfst.

## The hand

hand-yours = 👉 **Dein Zug**
hand-reminder = ⏰ **Du bist noch dran**
hand-auto-move = **Dein Zug endet { $when } von selbst**, wenn du nichts drückst.
hand-away = 💤 Du bist abwesend, ein Computer spielt für dich. Drück einen Button, um zurückzukommen.
hand-others = Jetzt dran: { $names }
hand-over =
    { $count ->
        [0] 🏁 **Partie vorbei**, niemand gewinnt.
       *[other] 🏁 **Partie vorbei.** Gut gespielt, { $names }!
    }
rules-live = Du hast ein bis zwei Minuten pro Zug. Ist die Zeit um, ziehe ich für dich. Beim zweiten Mal in Folge übernimmt ein Computer, bis du zurück bist. Allein gegen Computer gibt es kein Zeitlimit.
rules-relaxed = Du hast 24 Stunden pro Zug. Ist die Zeit um, ziehe ich für dich. Beim zweiten Mal in Folge übernimmt ein Computer, bis du zurück bist. Allein gegen Computer gibt es kein Zeitlimit.

## Answers

started = Dein Tisch ist eröffnet.
started-in-thread = Dein Tisch ist in { $thread } eröffnet.
started-without-thread = Ich kann hier keinen Thread öffnen, deshalb steht dein Tisch in diesem Kanal.
joined-in-thread = Du hast einen Platz in { $thread }.
joined = Du hast einen Platz.
welcome-back = Der Platz gehört dir. Drück **Meine Hand**, um zu spielen.
left = Du hast den Tisch verlassen.
left-game = Du bist gegangen, ein Computer spielt für dich. Um zurückzukommen, drück einen Button der Partie, bevor jemand deinen Platz übernimmt.
begun = Die Partie hat begonnen.
reposted = Der Tisch steht jetzt ganz unten im Kanal.
stop-ask = Diese Partie für alle abbrechen? Das lässt sich nicht rückgängig machen.
stop-ask-vote = Für den Abbruch stimmen? Bei { $needed } Stimmen endet die Partie. Bis dahin kannst du es dir anders überlegen.
stopped = Die Partie ist abgebrochen.
stop-voted = Deine Stimme zählt: { $cast } von { $needed } nötigen.
stop-cancelled =
    { $cast ->
        [0] Die Partie geht weiter.
       *[other] Du willst weiterspielen. Für den Abbruch: { $cast } von { $needed } nötigen Stimmen.
    }
stop-ask-loss = Diese Partie abbrechen? Sie läuft schon eine Weile, deshalb zählt das als deine Niederlage.
