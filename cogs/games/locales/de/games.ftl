go-mine = Meine Tische
go-stats = Statistik
go-leaderboard = Rangliste
go-settings = Einstellungen
go-help = Hilfe
go-back = Zurück
unknown-server = Ein Server, den ich verlassen habe

refused-not-manager = Für die Sprache dieses Servers brauchst du die Berechtigung „Server verwalten“. Deine eigene wählst du mit `/games einstellungen`.
refused-export-under-way = Deine Datei ist unterwegs. Einen Moment!
refused-export-forbidden = Ich darf hier keine Dateien senden. Nutze `/games export` in einer DM an mich.

## Help

help-title = ### 🪰 Fine Mouche
help-how = Wähle ein Spiel, mit Leuten oder Computern. Du lernst beim Spielen.
help-dm = Spiel hier in deinem Tempo gegen Computer. Für eine Partie mit anderen eröffnest du einen Tisch auf einem Server.
help-players = { $least } bis { $most } Leute
help-play = { $short } spielen
help-rules = { $short }-Regeln
help-relaxed = 🛋️ Nie alle online? Spielt **gemütlich**: ein Tag pro Zug, per DM.
help-commands = Alle Befehle
help-evening = Für große Runden oder einen ganzen Abend: { $night }
help-together = Mit anderen
help-yours = Für dich
help-managers = Für die Serververwaltung
help-night = Spieleabend
help-setup = Kanäle, Zeitzone
help-panel = zum Anheften
help-server = Aktivität
help-mine = deine Tische
help-tables = Platz finden
help-replay = frühere Partien
help-stats = Siege, Wertung
help-leaderboard = die Besten
help-settings = DMs, Sprache
help-language = Tischsprache
help-export = deine Daten
help-forget = Daten löschen

## Tables

mine-title = ## 🪑 Deine Tische
mine-none = Du spielst gerade nirgends mit. Unter **Hilfe** siehst du, was du spielen kannst.
mine-waiting =
    { $count ->
        [0] Niemand wartet auf deinen Zug.
        [one] **Ein Tisch** wartet auf dich.
       *[other] **{ $count } Tische** warten auf dich.
    }
mine-yours = 👉 **Dein Zug**
mine-paused = ⏸️ Pause. Spielt niemand weiter, schließt der Tisch { $closes }.
mine-away = 💤 Ein Computer spielt für dich.
mine-host = 🚪 Nicht begonnen: { $taken } von { $most } Plätzen besetzt. Du bist Host.
mine-lobby = 🚪 Nicht begonnen: { $taken } von { $most } Plätzen besetzt.
mine-playing =
    { $count ->
        [0] 🏁 Gerade beendet.
        [one] ⏳ Jetzt dran: { $name }
       *[other] ⏳ { $count } Leute müssen noch spielen.
    }
mine-unreadable = Ich kann diese Partie nicht mehr lesen.
mine-refresh = Aktualisieren

## Stats

stats-title = ## 📊 { $name }
stats-everywhere = Auf all deinen Servern und in DMs
stats-here = Partien auf { $server }
stats-elsewhere = Deine anderen Partien siehst du mit { $stats } in einer DM an mich.
stats-none = Noch keine beendete Partie. Probier { $start }.
stats-none-here = Noch keine beendete Partie auf diesem Server. Probier { $start }.
stats-wins =
    🏅 { $won ->
        [one] **1 Sieg**
       *[other] **{ $won } Siege**
    } in { $played ->
        [one] 1 Partie
       *[other] { $played } Partien
    } ({ $percent }%)
stats-rating = 📈 Wertung **{ $rating }** ({ $change }) · Platz { $rank }/{ $size }
stats-streak = 🔥 { $streak } Siege in Folge · Rekord: { $best }
stats-best-streak = ⭐ Rekord: { $best } Siege in Folge
stats-unrated =
    { $count ->
        [one] Eine Partie wurde nicht gewertet: Ein Computer war dabei, oder niemand gewann.
       *[other] { $count } Partien wurden nicht gewertet: Ein Computer war dabei, oder niemand gewann.
    }

## Settings

settings-title = ### ⚙️ Deine Einstellungen
settings-dms-closed = 📪 Meine letzte DM kam nicht an. Erlaube DMs vom Server in deinen Privatsphäre-Einstellungen, dann:
settings-retry = DMs erneut testen
settings-games = Automatische Züge
set-dms = 📬 DMs
    .note = Per DM erfährst du, was nur du sehen darfst und wann du dran bist. Ohne DMs erwähne ich dich im Kanal.
dms-on = DMs an
dms-off = Keine DMs
set-language = 🌐 Sprache
    .note = Für alles, was nur du siehst. „Auto“ folgt deiner Discord-Sprache.
language-auto = Auto
set-text_mode = 🔤 Textmodus
    .note = Text statt Bilder, für Screenreader oder eine langsame Verbindung.
text_mode-off = Bilder
text_mode-on = Nur Text
server = Sprache neuer Tische
    .note = Der Host kann trotzdem eine andere wählen. Offene Tische behalten ihre.
language-host = Wie der Host

## Personal data

export-gathering = 📦 Ich sammle deine Daten…
export-done =
    { $count ->
        [0] 📭 Ich speichere keine Daten über dich, es gibt also nichts zu senden.
        [one] 📦 Hier sind alle Daten, die ich über dich speichere. Sie zeigen auch deine Hand in laufenden Partien, also teile sie mit Bedacht. { $forget } löscht sie.
       *[other] 📦 Hier sind alle Daten, die ich über dich speichere, in { $count } Dateien. Sie zeigen auch deine Hand in laufenden Partien, also teile sie mit Bedacht. { $forget } löscht sie.
    }
forget-ask = ## Alle deine Daten löschen?
forget-tables =
    { $count ->
        [one] - Du **verlässt deinen offenen Tisch** und bekommst den Platz nicht zurück.
       *[other] - Du **verlässt deine { $count } offenen Tische** und bekommst die Plätze nicht zurück.
    }
forget-what =
    - ID, Name, Einstellungen, Statistik, Wertungen, Fälle und Serie werden sofort **gelöscht**, auf allen Servern.
    - Binnen acht Tagen sind sie auch von Festplatte und Backups getilgt.
    - Die anderen behalten ihre Partien, in denen du dann „{ forgotten }“ heißt.
    - Schon gepostete Nachrichten bleiben auf Discord.
forget-final = Das lässt sich nicht rückgängig machen. Eine Kopie bekommst du vorher mit { $export }.
forget-confirm = Vergiss mich
forget-cancel = Alles behalten
forget-cancelled = Es wurde nichts gelöscht.
forget-under-way = 🧽 Ich lösche…
forget-done = 👋 Erledigt: Ich habe dich vergessen. Du kannst jederzeit wieder spielen und fängst dann neu an.
