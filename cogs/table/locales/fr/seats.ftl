button-help = Aide
button-mine = Mes tables
button-tables = Tables ouvertes
button-repost = Voir la table
button-take = Prendre une place
button-unseat = Exclure…
lobby-closed-interrupted = la table a fermé en mon absence.
ended-interrupted = La partie a pris fin quand on m’a retiré d’ici.
note-left =
    { $count ->
        [one] { $names } a quitté la table. Un ordinateur joue jusqu’à son retour, ou jusqu’à ce qu’on prenne sa place.
       *[other] { $names } ont quitté la table. Des ordinateurs jouent jusqu’à leur retour, ou jusqu’à ce qu’on prenne leurs places.
    }
thread-link-lobby = **{ $title }** va commencer dans { $thread }, avec pour l’instant { $players }.
thread-link-playing = **{ $title }** se joue dans { $thread }, avec { $players }.
thread-link-over = { $title } dans { $thread } : c’est terminé.
left-ended = Vous avez quitté la table, ce qui met fin à la partie.
stop-too-late = La partie est déjà terminée.
unseat-ask-lobby = Qui doit céder sa place ? Cette personne ne pourra plus rejoindre cette table.
unseat-ask-game = Qui doit céder sa place ? Ce sera une défaite, sans retour possible. Un ordinateur jouera jusqu’à ce qu’on la prenne.
unseat-nobody = Il n’y a personne d’autre à cette table.
unseated = { $name } n’a plus de place ici.
unseated-ended = { $name } n’a plus de place ici, ce qui ferme la table.
hand-withdrawn = Vous n’avez plus de place à cette table. Vous pouvez en ouvrir une autre.
refused-in-threads = Plusieurs tables sont ouvertes dans les fils de ce salon. Tapez votre commande dans le vôtre.
refused-choose-a-seat = Quelle place prenez-vous ?
refused-seat-not-vacant = Cette place n’est plus libre.
refused-one-seat-a-game = Vous avez déjà eu une place dans cette partie : vous ne pouvez plus que la regarder.
refused-unseated = On vous a retiré votre place à cette table. Vous pouvez en ouvrir une autre.
refused-not-moderator = Une fois la partie commencée, il faut pour cela la permission « Gérer les messages ».
refused-already-gone = Cette personne a déjà quitté la table.
refused-only-watching = Vous n’avez pas de place à cette table, et aucune n’est libre. Vous pouvez regarder, et rejoindre la prochaine partie.
refused-out-of-the-vote = Vous n’êtes plus en jeu : seuls ceux qui le sont encore peuvent arrêter la partie.
refused-rematch-unseated = Vous n’aviez plus de place dans cette partie : c’est aux autres de lancer la revanche.
button-second = Ouvrir une deuxième table

refused-call-too-soon = On ne peut appeler des joueurs qu’une fois par heure sur un serveur. Vous pourrez recommencer { $when }.
refused-call-nobody = Il n’y a encore personne à appeler. Pour être appelé, on appuie sur **Me prévenir**, sur le panneau du serveur ou dans ma réponse quand on me mentionne.
