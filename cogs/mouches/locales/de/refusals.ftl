refused-bets-closed = Zu spät: In dieser Runde wird nicht mehr gesetzt.
refused-nothing-to-bet = Du hast keine Fliegen mehr zum Setzen. Die Summe schätzt du trotzdem.
refused-bet-out-of-range = { $most ->
        [0] Du hast keine normale Fliege mehr, setz also 0.
       *[other] Du kannst 0 bis { $most } setzen.
    }
refused-no-mireille = Du hast Mireille nicht.
refused-calls-not-open = Noch nicht: Geschätzt wird, wenn alle gesetzt haben.
refused-already-called = Du hast schon { $total } geschätzt und kannst das nicht ändern.
refused-call-out-of-range = { $most ->
        [0] Niemand hat mehr eine Fliege, du kannst also nur 0 schätzen.
       *[other] Du kannst 0 bis { $most } schätzen: Mehr kann nicht in den Fäusten sein.
    }
refused-no-spray = Sprühen kann nur, wer das Fliegenspray und noch eine Ladung hat.
refused-not-time-to-spray = Du kannst sprühen, wenn alle geschätzt haben und die Fäuste noch zu sind.
refused-spray-nobody = Wähle, wen du besprühst, oder passe.
refused-spray-self = Andersherum halten! Du kannst nur andere besprühen.
refused-too-few-charges = Jede besprühte Faust kostet eine Ladung, und du hast nur noch { $charges }.
refused-no-such-seat = Wähle jemanden aus der Liste oder gib eine Platznummer von 1 bis { $seats } ein.
refused-no-whistle-left = Du hast keinen Pfiff mehr.
refused-not-time-to-whistle = Du kannst pfeifen, wenn die Fäuste offen sind, Mireille in deiner sitzt und sie nicht besprüht wurde.
refused-nothing-to-pass = Passen kannst du nur, wenn du sprühen oder pfeifen darfst.
refused-already-passed = Du hast in dieser Runde schon aufs Sprühen verzichtet.
refused-nothing-to-give = Eine Gefahrenkarte kann nur weitergeben, wer sie gerade gewonnen hat.
refused-give-self = Edel von dir, aber du musst sie jemand anderem geben.
refused-talk-too-early = Erst setzen, dann prahlen.
refused-talk-too-late = Zu spät für Sprüche: Die Fäuste sind offen.
refused-already-talked = Du darfst pro Runde einmal etwas sagen. Warte auf die nächste Karte.
refused-nothing-to-challenge = Einen Bluff kannst du nur anderen vorwerfen, die eine Zahl behauptet haben.
refused-taunt-has-no-target = Nur der Bluff-Spruch kann jemanden nennen. Versuch es ohne Namen.
refused-claim-out-of-range = Das glaubt dir niemand. Du kannst 0 bis { $most } behaupten.
