command-night = spieleabend
    .description = Plane einen Spieleabend: anmelden, mehrere Partien spielen, die Besten kommen aufs Podest
    .game = spiel
    .game-description = Was alle spielen
    .games = partien
    .games-description = Wie viele Partien jede Person spielt (Standard: 3)
    .at = wann
    .at-description = Etwa 20 Uhr, Freitag 20:30 oder in 20 Minuten. Ohne Angabe: wenn du „Beginnen“ drückst
    .repeat = wiederholen
    .repeat-description = Ob sich der Abend wiederholt, am selben Tag zur selben Zeit
game-both = Beide im Wechsel
repeat-never = Nur einmal
repeat-weekly = Jede Woche
repeat-biweekly = Alle zwei Wochen

night-title = Spieleabend mit { $game }
    .both = Spieleabend
night-button =
    .join = Mitspielen
    .begin = Beginnen
    .leave = Abmelden
    .options = Optionen
    .stop = Abbrechen…
    .stop-now = Abend abbrechen
    .keep = Doch nicht
    .table = Mein Tisch
    .standings = Punktestand
    .page = Zum Spieleabend
    .draw = Partie abbrechen
    .confirm = Bestätigen
    .time = Andere Zeit…
    .here = Bin da
    .call = Fragen, wer da ist
    .now = Trotzdem beginnen
    .change = Ändern…
    .when = Termin…
    .details = Titel, Spiel, Rhythmus…
    .skip = Termin auslassen
    .stop-series = Ganz beenden
    .remove-now = Entfernen
    .again = Nächste Woche wieder
night-others =
    { $count ->
        [one] 1 weitere Person
       *[other] { $count } weitere
    }

## The sign-up

night-opened = Die Anmeldung ist offen.
    .at = Die Anmeldung ist offen. Der Abend beginnt am { $date } von selbst.
night-which-time = **Welche Zeit meinst du?**
night-zone = Zeiten lese ich in der Zeitzone dieses Servers, { $zone }. `/games einrichten` ändert sie.
night-pick = Wähle Tag und Uhrzeit.
    .chosen =
        ### 📅 { $date }
        Das ist { $soon }. Stimmt die Zeit?
    .day = Tag
    .hour = Stunde
    .minute = Minuten
    .past = Minuten: { $minutes }
time-words =
    .today = heute
    .tomorrow = morgen
    .after-tomorrow = übermorgen, uebermorgen
    .tonight = heute Abend, heute Nacht
    .evening = abends, Abend, nachts, Nacht
    .noon = Mittag
    .midnight = Mitternacht
    .am = morgens, vormittags
    .pm = nachmittags
    .next = nächsten, nächster, kommenden, kommender
    .in = in
    .days = Tagen, Tage, Tag
    .hours = Uhr, Stunden, Stunde, Std, h
    .minutes = Minuten, Minute, Min
    .one-hour = einer Stunde
    .half-hour = einer halben Stunde, ner halben Stunde
    .quarter-hour = einer Viertelstunde
    .filler = am, um, ab, gegen, den, dem, diesen
night-invitation = { $title }: Wer ist dabei?
night-when =
    .host = Es geht los, wenn { $host } als Host **Beginnen** drückt.
    .at =
        📅 **{ $date }**, { $soon }
        Organisiert von { $host }{ $weeks ->
            [0] {""}
            [1] , jede Woche
           *[other] , alle zwei Wochen
        }.
night-format =
    { $games ->
        [one] Alle spielen eine Partie.
       *[other] Alle spielen { $games } Partien und sammeln Punkte.
    }
night-signed-up = Angemeldet · { $count }/{ $most }
night-split = Es wird { $tables } Tische geben, mit { $sizes } Leuten.
    .many = Es wird { $tables } Tische geben.
night-line-up =
    { $count ->
        [one] Wir spielen **{ $games }**.
       *[other] Wir spielen **{ $games }** im Wechsel.
    }
night-consent = Wenn du mitspielst, schicke ich dir per DM, was nur du sehen darfst.
night-joined = Du bist angemeldet.
    .here = Du hast einen Platz. Ich erwähne dich, wenn dein Tisch bereit ist.
    .late = Du spielst ab der nächsten Partie mit. Ich erwähne dich, wenn dein Tisch bereit ist.
night-left = Du spielst die nächsten Partien nicht mit und behältst deine Punkte. Eine laufende Partie spielst du zu Ende oder verlässt sie über ihr **Menü**.
night-reminder =
    { $title }: Wer ist da?
    Die erste Partie beginnt um { $hour }. Drück **Bin da**, um einen Platz zu bekommen. Kommst du später, spielst du ab der nächsten mit.
night-here = ✋ Schon da: { $count }
night-begin =
    .early = Dieser Abend ist für { $date } geplant. Stattdessen jetzt beginnen?
    .unsure = Manche haben sich schon vor einer Weile angemeldet und sind vielleicht weg.
    .how = Ich frage, wer da ist, und beginne spätestens in { $minutes } Minuten mit allen, die antworten.
    .without =
        { $names } { $count ->
            [one] hat
           *[other] haben
        } noch nicht geantwortet. Wer fehlt, wenn du jetzt beginnst, verpasst die erste Partie.
    .signup = Ich habe gefragt, wer da ist. Der Abend beginnt mit allen, die antworten.
    .playing = Der Abend hat begonnen.
night-left-signup = Du bist abgemeldet.
night-held = { $title }: Mehr Partien schaffe ich gerade nicht. Ich beginne, sobald Platz ist. Ist { $minutes } Minuten nach der geplanten Zeit noch keiner, sage ich den Abend ab.
night-left-out = Ich konnte dir keinen Platz geben, weil du schon an { $most } Tischen spielst. Verlasse einen und drück dann **Mitspielen** für die nächste Partie.

## Changes

night-change =
    .signup = Was möchtest du ändern? Alle bleiben angemeldet.
    .playing = Der Abend hat begonnen, du kannst hier nur noch jemanden entfernen.
    .options = { $game }…
    .form = Spieleabend ändern
    .title = Titel (optional)
    .game = Spiel
    .games = Partien pro Person
    .weeks = Wie oft
night-moved = { $title }: verschoben auf **{ $date }**. Du bleibst angemeldet.
    .done =
        Der Abend beginnt jetzt am { $date }.{ $weeks ->
            [0] {""}
           *[other] {" "}Tag und Uhrzeit gelten auch für die nächsten.
        }
night-remove = Jemanden entfernen…
    .sure = { $name } entfernen? Die Person spielt die nächsten Partien nicht mit und kann an diesem Abend nicht zurück.
    .done = Die Person wurde entfernt.

## The games

night-progress =
    {""}**Partie { $game } von { $games }**{ $finished ->
        [0] {""}
        [one] : 1 Tisch ist fertig
       *[other] : { $finished } Tische sind fertig
    }
night-thread = Partie { $game }, Tisch { $table }
night-table = Tisch { $table }
night-won-by = Sieg für { $names }
night-drawn = unentschieden
night-break = ☕ Die nächste Partie beginnt { $when }.
night-latecomers = Ab der nächsten Partie dabei: { $names }
night-welcome = { $title }, Partie { $game } von { $games }: Euer Tisch ist bereit.
night-yours = Du spielst in { $thread }. Am Tisch: { $names }.
night-scores = **Punkte:**
    .more = Gibt es noch eine Partie, erwähne ich euch, wenn euer Tisch bereit ist.
    .last = Sobald alle Tische fertig sind, poste ich das Podest im Kanal.
night-rank = { $name } · **{ $points }**
night-own-rank =
    Du bist auf **Platz { $place }**, mit { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkten
    }.
night-points = Pro Partie bringt der erste Platz 100 Punkte und der letzte 0, die anderen liegen gleichmäßig dazwischen. Ein Unentschieden bringt 50.
night-slow = { $title }: Alle warten auf einen Tisch.
    .offer = Die Partie in { $thread } läuft immer noch. Ich breche sie { $when } ab, der Host kann das auch sofort tun. Die Punkte gibt es dann nach dem aktuellen Stand.
    .warning = Die anderen Tische warten auf euch. Ist diese Partie { $when } nicht vorbei, breche ich sie ab, und die Punkte gibt es nach dem aktuellen Stand.
    .stopped = Die Partie ist abgebrochen. Die Punkte gibt es nach dem aktuellen Stand.

## The end

night-stop =
    .signup =
        { $weeks ->
            [0] Diesen Abend absagen? Das lässt sich nicht rückgängig machen.
           *[other] Nur diesen Termin auslassen oder die Reihe ganz beenden? Beides ist endgültig.
        }
    .playing =
        Diesen Abend und die laufenden Partien abbrechen? Beendete Partien zählen weiter. Das lässt sich nicht rückgängig machen.{ $weeks ->
            [0] {""}
           *[other] {" "}Der nächste Abend findet trotzdem statt.
        }
    .kept = Es bleibt alles, wie es war.
night-ended =
    .played = Der Abend ist vorbei. Danke fürs Mitspielen!
    .stopped = Der Abend wurde abgebrochen.
    .skipped = Am { $date } fällt der Spieleabend aus.
    .named = { $title }. { $why }
    .too_few = Es waren weniger als zwei Leute da, deshalb ist der Abend vorbei.
    .full = Ich hatte keinen Platz für weitere Partien, deshalb fällt der Abend aus. Tut mir leid!
    .idle = Der Abend hat nicht rechtzeitig begonnen, die Anmeldung ist geschlossen.
    .blocked = Ich konnte keinen Thread öffnen, deshalb ist der Abend vorbei. Die Moderation kann meine Berechtigungen prüfen.
    .forbidden = Die Servereinstellungen erlauben hier keinen Spieleabend mehr, deshalb ist er vorbei.
    .gone = Ich konnte den Kanal nicht erreichen, deshalb ist der Abend vorbei.
night-series-over =
    { $misses ->
        [3] Zu den letzten drei Abenden kam niemand, deshalb endet die Reihe. Mit `/games spieleabend` planst du einen neuen.
       *[other] Er wird nicht wiederholt.
    }
night-end = { $title }: Hier ist das Podest!
night-tied = { $count } gleichauf
    .who = Gemeinsam auf Platz { $place }: { $names }.
night-podium = Spieleabend
    .step = Platz { $place }: { $name }, mit { $points } Punkten.

refused-night-here = In diesem Kanal gibt es schon einen Spieleabend, ich zeige ihn unten noch einmal. Für einen weiteren gibst du bei `wann` eine Zeit an, die mindestens { $hours } Stunden davor oder danach liegt.
refused-night-too-many = In diesem Kanal sind schon { $most } Abende geplant.
refused-night-may-not-post = Einen Spieleabend kann hier nur planen, wer in diesem Kanal schreiben darf.
refused-night-removed = Du wurdest von diesem Abend entfernt.
refused-night-gone-already = Diese Person ist nicht mehr angemeldet.
refused-night-over = Dieser Abend ist vorbei. Mit `/games spieleabend` planst du einen neuen.
refused-night-begun = Dieser Abend hat schon begonnen.
refused-night-joined = Du bist schon angemeldet.
refused-night-not-joined = Du bist für diesen Abend nicht angemeldet.
refused-night-last-game = Die letzte Partie läuft schon, zum Mitspielen ist es zu spät. Du kannst in den Threads zuschauen.
refused-night-full = Dieser Abend ist mit { $most } Leuten voll.
refused-night-too-few = Ein Spieleabend braucht mindestens zwei Leute. Warte, bis sich jemand anmeldet.
refused-night-host-only = Das darf nur der Host. Kommt keine Antwort, versuch es in ein paar Minuten noch einmal.
refused-night-not-host = Das darf nur der Host des Abends oder die Moderation.
refused-night-not-slow = Auf diesen Tisch wartet niemand mehr.
refused-night-not-shown = Discord ließ mich die Anmeldung hier nicht posten. Bitte die Moderation, meine Berechtigungen und den AutoMod zu prüfen.
refused-night-no-threads = Beim Spieleabend bekommt jeder Tisch einen Thread, und den kann ich nur in einem normalen Textkanal öffnen. Versuch es dort.
refused-night-threads-off = Beim Spieleabend bekommt jeder Tisch einen Thread, und dieser Server hat meine Threads unter `/games einrichten` ausgeschaltet.
refused-night-permissions = Beim Spieleabend bekommt jeder Tisch einen Thread, und dafür fehlt mir hier: { $permissions }. Bitte die Moderation, meine Berechtigungen zu ergänzen.
refused-time-unclear = Diese Zeitangabe verstehe ich nicht.
refused-time-past = Diese Zeit ist schon vorbei.
refused-time-too-far = Das ist mehr als { $days } Tage entfernt.
