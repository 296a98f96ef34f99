## The daily case.

command-case = fall
    .description = Löse den Fall des Tages, nur für dich sichtbar
    .number = nummer
    .number-description = Ein früherer Fall, zum Üben

case-heading = Fall { $number } · { $about }
case-practice = { $day }, Übung
case-day =
    .day-0 = Montag
    .day-1 = Dienstag
    .day-2 = Mittwoch
    .day-3 = Donnerstag
    .day-4 = Freitag
    .day-5 = Samstag
    .day-6 = Sonntag
    .short-0 = Mo
    .short-1 = Di
    .short-2 = Mi
    .short-3 = Do
    .short-4 = Fr
    .short-5 = Sa
    .short-6 = So
case-flavour =
    .day-0 = Der Montag ist leicht und erklärt dir jeden Schritt.
    .day-1 = Dienstags darfst du fremde Taschen durchsuchen.
    .day-2 = Mittwochs gibt es eine Zeugenaussage.
    .day-3 = Donnerstags hat der Butler in die Karten gelinst.
    .day-4 = Freitags verplappern sich die Detektive.
    .day-5 = Samstags gibt es anonyme Post.
    .day-6 = Sonntags wird es ernst: fünfzehn Karten und nur sechs Hinweise.
case-you = du
case-time =
    .seconds = { $seconds } s
    .minutes = { $minutes } min { $seconds } s
    .hours = { $hours } h { $minutes } min
case-effort =
    { $hints ->
        [0] ohne Tipp
        [one] mit einem Tipp
       *[other] mit { $hints } Tipps
    }
    .timed = { $hints } in { $time }

case-button =
    .notes = Notizen
    .clues = Fall
    .accuse = Anklagen
    .hint = Tipp
    .hinted = Meine Tipps
    .menu = Menü
    .result = Ergebnis
    .reasoning = Lösungsweg
    .share = Teilen
    .board = Rangliste
    .calendar = Kalender
    .remind-on = Täglich erinnern
    .remind-off = Nicht mehr erinnern
    .previous = Zurück
    .next = Weiter
    .settings = Einstellungen
    .today = Heutigen Fall öffnen
    .day-before = Vortag
    .resume = Fall { $number } fortsetzen

## The clues. Each must be read in one way only, and take two lines on a phone.

case-yours = **Deine Karten:** { $cards }
case-goal = Finde die drei Karten, die niemand hat.
case-clue = **{ $cards }:** { $told }
    .passed =
        { $names } { $count ->
            [one] hat
           *[other] haben
        } keine davon.
    .showed =
        { $count ->
            [0] { $name } hat mindestens eine davon.
            [one] { $names } hat keine, { $name } mindestens eine.
           *[other] { $names } haben keine, { $name } mindestens eine.
        }
    .showed-you =
        { $count ->
            [0] { $name } zeigte dir { $card }.
            [one] { $names } hat keine. { $name } zeigte dir { $card }.
           *[other] { $names } haben keine. { $name } zeigte dir { $card }.
        }
case-evidence =
    .alibi =
        { $kind ->
            [suspect] Ein Alibi entlastet **{ $all }**.
            [weapon] Die Wunde schließt **{ $all }** als Waffe aus.
           *[room] Dicker Staub schließt **{ $all }** als Tatort aus.
        }
    .search =
        Du durchsuchst { $name }: { $name } hat **keine { $kind ->
            [suspect] Personenkarte
            [weapon] Waffenkarte
           *[room] Raumkarte
        }**.
    .witness =
        { $kind ->
            [suspect] Die Zofe sah, wer floh: Es war **{ $any }**.
            [weapon] Der Gerichtsarzt nennt als Tatwaffe **{ $any }**.
           *[room] Die Köchin nennt als Tatort **{ $any }**.
        }
    .either = Der Butler sah: { $name } hat **{ $any }, aber nicht beide**.
    .tally =
        { $name } verplappert sich: „Ich habe **genau { $count } { $kind ->
            [suspect] Personen
            [weapon] Waffen
           *[room] Raum
        }{ $count ->
            [one] karte
           *[other] karten
        }**.“
    .rumour = Aus sicherer Quelle: Der Umschlag enthält **{ $any }, aber nicht beide**.

case-lesson =
    .goal = Im Umschlag stecken Person, Waffe und Raum. Der Rest ist bei dir und den Detektiven. Die Hinweise verraten, wer was hat. Alle Karten stehen in den Notizen.
    .showed = **Sieh dir Hinweis { $clue } an.** Zwei der Karten sind vergeben oder gestrichen, also hat { $name } die dritte. Hake sie in der ✅-Liste ab.
    .full = **Du kennst eine ganze Hand**, mehr Karten sind dort nicht. Streiche den Rest in der ❌-Liste.
    .envelope = **Such eine Karte, die niemand haben kann**, oder die letzte ihrer Art, die noch möglich ist. Hake sie für den Umschlag ab.
    .accuse = **Du hast alle drei.** Drück Anklagen.

## The notebook, and its two lists.

case-sheet = { $hands }.
    .kind = **{ $title }:** { $cards }.
    .you = Du
    .hand = { $name }: { $count } Karten
case-remark =
    .yours = Deine Karte
    .envelope = Umschlag
    .has = ✓ { $names }
    .lacks = nicht { $name }
case-list =
    .yes = ✅ Abhaken: Wer hat was…
    .no = ❌ Streichen: Wer nicht…
case-pencil =
    .yes =
        { $where ->
            [envelope] Der Umschlag
           *[seat] { $name }
        } hat { $card }
    .no =
        { $where ->
            [envelope] Der Umschlag
           *[seat] { $name }
        } hat { $card } nicht
    .clear = „{ $mark }“ löschen
    .rest = { $name } hat sonst nichts

## The chain: what each step finds, and why. `$neither` says "weder … noch" only of several.

case-hint = Tipp: { $found }
case-no-more-hints = In deinen Notizen stehen jetzt alle drei Karten des Umschlags. Du kannst anklagen.
case-correction =
    .yes = **Ein Häkchen war falsch,** denn { $name } hat { $card } nicht. Ich habe es gelöscht.
    .no = **Ein Kreuz war falsch,** denn { $name } könnte { $card } haben. Ich habe es gelöscht.
case-reasoning = Lösungsweg { $page }/{ $pages }
case-step = Schritt { $number }: { $found }
case-ground = { $what } ({ $why })
case-nor = weder { $head } noch { $last }
    .comma = { " " }noch{ " " }
case-source =
    .yours = deine Karte
    .clue = Hinweis { $number }
    .step = Schritt { $number }
    .notes = deine Notizen
    .held =
        { $where ->
            [envelope] im Umschlag
           *[seat] bei { $name }
        }, siehe { $source }
case-step-showed = { $name } hat { $cards }.
    .why =
        { $name } hat eine Karte aus Hinweis { $clue }, aber { $count ->
            [one] nicht { $neither }
           *[other] { $neither }
        }.
case-step-nobody = Der Umschlag enthält { $cards }.
    .why =
        Du hast diese Karte nicht, und { $count ->
            [one] { $neither } auch nicht
           *[other] { $neither } kann sie haben
        }.
case-step-last = Der Umschlag enthält { $cards }.
    .why =
        Alle anderen { $kind ->
            [suspect] Personen
            [weapon] Waffen
           *[room] Räume
        } kannst du ausschließen: { $others }.
case-step-full = { $name } hat sonst nichts.
    .why = { $name } hat { $size } Karten, und du kennst sie alle: { $held }.
case-step-only = { $name } hat { $cards }.
    .why =
        Du hast diese Karte nicht, und { $count ->
            [one] { $neither } auch nicht
           *[other] { $neither } kann sie haben
        }.
case-step-rest = { $name } hat { $cards }.
    .why = { $name } hat { $size } Karten, und laut Notizen kommen nur noch { $size } infrage.
case-step-narrowed = { $name } hat als letzte Karte { $any }.
    .why = { $name } hat { $held } und nur eine weitere Karte. Die muss in Hinweis { $clue } stehen{ $count ->
            [0] .
            [one] , und { $name } hat nicht { $neither }.
           *[other] , und { $name } hat { $neither }.
        } Streiche also die übrigen.
case-step-needed = { $name } hat { $cards }.
    .why =
        Laut Hinweis { $clue } hat { $name } { $counted ->
            [pair] eine von zwei Karten
            [suspect] { $allowed } der Personen
            [weapon] { $allowed } der Waffen
           *[room] { $allowed } der Räume
        }, aber { $count ->
            [one] nicht { $neither }
           *[other] { $neither }
        }.
case-step-enough =
    { $name } hat { $found ->
        [one] { $none } nicht
       *[other] { $none }
    }.
    .why =
        Laut Hinweis { $clue } hat { $name } nur { $counted ->
            [pair] eine von zwei Karten
            [suspect] { $allowed } der Personen
            [weapon] { $allowed } der Waffen
           *[room] { $allowed } der Räume
        }, und { $name } hat schon { $held }.

## Accusing, and afterwards.

case-form = Deine Anklage
case-confirm = **{ $trio }** anklagen? Du hast nur einen Versuch.
    .no = Noch nicht
case-result =
    .held = Es war { $trio }.
    .solved = **Gelöst** { $effort }.
    .missed = **Diesmal nicht.** Deine Anklage war { $trio }.
    .next = Der nächste Fall kommt { $when }.
    .practice = Das war eine Übung und zählt nicht.
case-streak =
    { $streak ->
        [0] Deine Serie: 0 Tage.
        [one] 🔥 Deine Serie: 1 Tag.
       *[other] 🔥 Deine Serie: { $streak } Tage.
    }{ $best ->
        [0] { "" }
       *[other] { " " }Dein Rekord: { $best }.
    }
case-reminder = 🔎 Fall { $number } wartet auf dich: **{ $title }**
    .last = Du hast eine Woche nicht gespielt, deshalb ist das meine letzte Erinnerung.
    .on = Ich schicke dir täglich zu deiner üblichen Zeit eine DM, derzeit um { $hour }, außer du hast den Fall schon geöffnet. Lass deine DMs für mich offen. Nach einer Woche ohne Antwort höre ich auf.
    .off = Ich erinnere dich nicht mehr.
case-calendar = Deine letzten vier Wochen, nach Datum.
    .solved = Gelöst: { $dates }.
    .missed = Falsch angeklagt: { $dates }.
    .date = { $day } { $date }
    .open = Einen Fall nachholen…

## In a server.

case-post =
    .solvers =
        { $count ->
            [0] Wer löst ihn hier zuerst?
           *[other] Den gestrigen Fall gelöst: { $names }.
        }
    .others =
        { $count ->
            [one] eine weitere Person
           *[other] { $count } weitere
        }
    .streak =
        { $streak ->
            [one] 🔥 Serie dieses Servers: 1 Tag.
           *[other] 🔥 { $streak } Tage in Folge hat hier jemand den Fall gelöst.
        }
case-shared =
    .solved = **{ $name }** hat Fall { $number }, „{ $title }“, gelöst: { $effort }.
    .missed = **{ $name }** hat in Fall { $number }, „{ $title }“, ermittelt, doch der Mord bleibt ungesühnt.
    .streak = 🔥 { $streak } Tage in Folge.
case-pasted =
    .solved = Ich habe Fall { $number }, „{ $title }“, gelöst: { $effort }.
    .missed = Ich habe in Fall { $number }, „{ $title }“, ermittelt, doch der Mord bleibt ungesühnt.
case-removal = Namen entfernen…
    .question = **{ $name }** auf diesem Server aus allen Ranglisten zum Fall des Tages entfernen? Die Serie bleibt, und wer hier wieder einen Fall öffnet, steht wieder in der Liste.
    .yes = Entfernen
    .no = Behalten
case-board =
    { $count ->
        [0] Hier hat ihn noch niemand gelöst.
        [one] Eine Spürnase hat ihn hier gelöst.
       *[other] { $count } Spürnasen haben ihn hier gelöst.
    }
    .line =
        { "**" }{ $name }**, { $hints ->
            [0] ohne Tipp
            [one] 1 Tipp
           *[other] { $hints } Tipps
        }
    .time = { $line }, { $time }
    .streak = { $line }, 🔥 { $streak } Tage
    .others =
        { $count ->
            [one] Eine Person hat
           *[other] { $count } Personen haben
        } falsch angeklagt.

case-rules =
    .goal = Im Umschlag stecken eine Person, eine Waffe und ein Raum. Der Rest ist bei dir und den Detektiven.
    .clues = Jeder Hinweis stimmt, und du brauchst sie alle. „Davon“ meint die drei fett gedruckten Karten.
    .notebook = Was die Hinweise direkt sagen, steht schon in den Notizen. Die hellen Kästchen füllst du aus.
    .accuse = Du darfst einmal anklagen und musst nie raten. Vorn liegt, wer weniger Tipps braucht, dann zählt die Zeit.

case-stats = Fall des Tages
    .none = Noch kein Fall gespielt. Probier { $command }.
    .solved = { $solved } von { $played } gelöst, { $unaided } ohne Tipp.
    .streak = Tage in Folge: { $streak } (Rekord: { $best }).

refused-case-number = Diesen Fall gibt es noch nicht. Die Nummern gehen von 1 bis { $today }, dem Fall von heute.
refused-case-not-open = Du hast diesen Fall noch nicht begonnen. Öffne ihn mit `/cluedo fall`.
refused-case-not-over = Du musst erst anklagen.
refused-case-shared = Du hast dieses Ergebnis hier schon geteilt.
refused-case-read-only = Du kannst in diesem Kanal nicht schreiben. Nutze `/cluedo fall` in einem anderen und teile es dort.
refused-case-card = Diese Karte gehört nicht zum Fall. Wähle eine aus der Liste.
refused-case-not-moderator = Um einen Namen aus der Rangliste zu entfernen, brauchst du die Berechtigung „Nachrichten verwalten“.
refused-case-not-listed = Dieser Name steht nicht mehr in der Rangliste.
