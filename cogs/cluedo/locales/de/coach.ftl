## A hint is "Ein Profi würde <move>: <Why>."

coach-move =
    .show = **{ $card } zeigen**
    .accuse = **{ $trio } anklagen**
    .suggest = **{ $trio } verdächtigen**
    .go = **{ $room } betreten**
    .towards = **{ $room } ansteuern**
    .passage = den Geheimgang in **{ $room } nehmen**
    .roll = **würfeln**
    .end = **den Zug beenden**
coach-why =
    .only-card = Von den drei Karten hast du nur diese
    .shown-before = { $name } kennt diese Karte schon, du verrätst also nichts Neues
    .none-shown = { $name } hat noch keine davon bei dir gesehen, also ist es egal
    .certain = Keine andere Lösung passt zu den Hinweisen
    .gamble = Das ist geraten, aber wenn du wartest, gewinnt vielleicht jemand anderes
    .gamble-odds = Das stimmt zu etwa { $odds }%, und wenn du wartest, gewinnst du zu { $waiting }%
    .wait = Die Lösung steht noch nicht fest, und zum Raten ist es zu früh
    .wait-odds = Rätst du jetzt, stimmt es zu etwa { $odds }%, und wenn du wartest, gewinnst du zu { $waiting }%
    .all-unseen = Du hast noch keine der drei Karten gesehen, also hilft dir jede Antwort
    .narrowed = Niemand sonst hat { $blocked }, also prüfst du { $unseen }
    .some-unseen = Du hast { $unseen } noch nicht gesehen
    .all-seen = Kein anderer Verdacht würde dir mehr verraten
    .room-unseen = Du hast die Karte dieses Raums noch nicht gesehen und kannst nur dort nach ihr fragen
    .room-blocked = Den Raum hat sonst niemand, also prüfst du Person und Waffe
    .room-seen = Die Karte dieses Raums kennst du schon, aber kein anderer Zug ist besser
    .closer = Du bleibst im Flur und stehst gut für den nächsten Zug
    .only-dice = Nur die Würfel bringen dich in einen neuen Raum
    .explore = Kein Raum, den du ohne Würfel erreichst, ist besser
    .tangled = Es gibt zu viele Hinweise, um alle Züge zu vergleichen, und dieser ist sicher
    .unhurried = Außer dir kann niemand mehr gewinnen, du hast also Zeit

## A first game's tips

coach-tip =
    .classic = Im Umschlag stecken Person, Waffe und Raum. Geh in einen Raum, um danach zu fragen.
    .quick = Im Umschlag stecken Person, Waffe und Raum. Wähle einen Raum, um nach ihm zu fragen.
    .walk = Du kannst nur nach dem Raum fragen, in dem du bist.
    .suggest = Nenne drei Karten. Wer als Erstes eine davon hat, muss sie dir zeigen.
    .shown = Was man dir zeigt, ist nicht im Umschlag. Es steht jetzt in deinen Notizen.
    .unrefuted = Niemand sonst hat diese Karten. Was du davon nicht selbst hast, ist im Umschlag.
    .corridor = Einen Verdacht äußerst du nur in einem Raum. Im nächsten Zug gehst du weiter.
    .show = Nur wer gefragt hat, sieht, welche Karte du zeigst.
    .notebook = Auch fremde Züge sind Hinweise.
    .accuse = Bei allen dreien sicher? Klage an, um zu gewinnen. Irrst du dich, bist du raus.
    .pick = Im Umschlag stecken Person, Waffe und Raum. Nenne je eine Karte und sieh, wer sie hat.
    .answer = Was man dir zeigt, ist nicht im Umschlag. Es steht jetzt in deinen Notizen.
    .clues = Den Verdacht der anderen erfährst du eine Runde später. Auch er ist ein Hinweis.
