button-help = Aide
button-mine = Mes tables
button-tables = Tables ouvertes
button-repost = Voir la table
button-take = Prendre une place
button-unseat = Exclure…
lobby-closed-interrupted = la table a fermé en mon absence.
ended-interrupted = La partie s’est arrêtée, car on m’a retiré d’ici.
note-left =
    { $count ->
        [one] { $names } a quitté la table. Un ordinateur joue à sa place, jusqu’à son retour ou l’arrivée d’un remplaçant.
       *[other] { $names } ont quitté la table. Des ordinateurs jouent à leur place, jusqu’à leur retour ou l’arrivée de remplaçants.
    }
thread-link-lobby = **{ $title }** va commencer dans { $thread }, avec pour l’instant { $players }.
thread-link-playing = **{ $title }** se joue dans { $thread }, avec { $players }.
thread-link-over = La partie de { $title } dans { $thread } est terminée.
left-ended = Vous avez quitté la table, ce qui met fin à la partie.
stop-too-late = La partie est déjà terminée.
unseat-ask-lobby = Qui voulez-vous exclure ? Cette personne ne pourra plus rejoindre cette table.
unseat-ask-game = Qui voulez-vous exclure ? Cette personne perdra la partie et ne pourra pas revenir. Un ordinateur jouera en attendant un remplaçant.
unseat-nobody = Il n’y a personne d’autre à cette table.
unseated = { $name } ne joue plus à cette table.
unseated-ended = { $name } ne joue plus à cette table, qui est donc fermée.
hand-withdrawn = Vous n’avez plus de place à cette table. Vous pouvez en ouvrir une autre.
refused-in-threads = Plusieurs parties sont ouvertes dans les fils de ce salon. Tapez votre commande dans le fil de votre partie.
refused-choose-a-seat = Qui voulez-vous remplacer ?
refused-seat-not-vacant = Cette place n’est plus libre.
refused-one-seat-a-game = Vous avez déjà eu une place dans cette partie : vous ne pouvez plus que la regarder.
refused-unseated = On vous a retiré votre place à cette table. Vous pouvez en ouvrir une autre.
refused-not-moderator = Une fois la partie commencée, il faut pour cela la permission « Gérer les messages ».
refused-already-gone = Cette personne a déjà quitté la table.
refused-only-watching = Vous n’avez pas de place à cette table, et aucune n’est libre. Vous pouvez regarder, et rejoindre la prochaine partie.
refused-out-of-the-vote = Vous n’êtes plus en jeu : seuls ceux qui le sont encore peuvent arrêter la partie.
refused-rematch-unseated = Vous n’étiez plus dans cette partie quand elle s’est terminée : seuls ses joueurs peuvent lancer la revanche.
button-second = Ouvrir une deuxième table

refused-call-too-soon = On ne peut appeler des joueurs qu’une fois par heure sur un serveur. Vous pourrez recommencer { $when }.
refused-call-nobody = Personne n’a encore demandé à être appelé. Pour l’être, il faut appuyer sur **Me prévenir** : ce bouton est sur le panneau du serveur, et dans ma réponse quand on me mentionne.
