refused-no-table = Il n’y a pas de partie ici. `/games aide` explique comment ouvrir une table.
refused-other-game = On joue à un autre jeu dans ce salon : utilisez `/{ $game }`.
refused-channel-taken = Ce salon a déjà une table. Rejoignez-la, arrêtez-la, ou ouvrez la vôtre avec l’option `fil`.
refused-table-closed = Cette table est fermée. Ouvrez-en une autre quand vous voulez.
refused-not-begun = La partie n’a pas encore commencé. C’est l’hôte qui appuie sur **Commencer**.
refused-already-begun = Cette partie a déjà commencé. Vous pouvez la regarder, et rejoindre la suivante.
refused-game-over = Cette partie est terminée. Appuyez sur **Revanche** pour rejouer.
refused-not-over = Il n’y a pas encore de partie terminée à analyser ici.
refused-not-seated = Vous n’avez pas de place à cette table. On peut la rejoindre avant le début, ou quand quelqu’un part.
refused-already-seated = Vous avez déjà votre place. L’hôte appuiera sur **Commencer** quand tout le monde sera là.
refused-not-host = C’est réservé à l’hôte, { $host }. Sans réponse de sa part, réessayez dans quelques minutes.
refused-table-full = Toutes les places sont prises. Regardez cette partie, ou ouvrez une table dans un autre salon.
refused-character-taken = Ce personnage est déjà pris. Choisissez-en un autre.
refused-too-few = Il faut au moins { $least } joueurs. Attendez du renfort, ou ajoutez un ordinateur.
refused-too-many = Ces options limitent la partie à { $most } joueurs. Retirez d’abord un ordinateur, ou demandez à quelqu’un de partir.
refused-computer-count =
    { $most ->
        [one] Cette table peut accueillir { $most } ordinateur au plus.
       *[other] Cette table peut accueillir de 0 à { $most } ordinateurs.
    }
refused-not-your-turn = Ce n’est pas votre tour. La table indique qui doit jouer.
refused-not-your-question = C’est à { $names } de jouer.
refused-outdated = Ce bouton n’est plus valable : la partie a avancé. Utilisez la table la plus récente, ou **Ma main**.
refused-timed-out = Trop tard : votre temps était écoulé, alors j’ai joué pour vous. Appuyez sur **Ma main** pour voir où en est la partie.
refused-too-early = Faux départ ! Attendez le signal, puis réessayez.
refused-bad-control = Je ne connais pas ce bouton. Utilisez la table la plus récente, ou **Ma main**.
refused-server-only = Cela ne fonctionne que sur un serveur. Essayez dans l’un de ses salons.
refused-bad-command = Cette commande a changé. Relancez Discord, puis réessayez.
refused-contenders-away = Tous ceux qui peuvent encore gagner sont absents. Attendez l’un d’eux, ou arrêtez la partie.
refused-too-fast = Doucement ! Attendez une seconde, puis réessayez.
refused-too-long = C’est trop long : { $most } caractères au plus.
refused-too-many-tables = Vous jouez déjà à { $most } tables. Terminez ou quittez d’abord une partie : `/games parties` en donne la liste.
refused-not-here = Sur ce serveur, on joue dans { $channels }. Ouvrez-y votre table.
refused-thread-needed = Sur ce serveur, on joue dans des fils, et je ne peux pas en créer ici. Il me faut un salon textuel, avec « Créer des fils publics » et « Envoyer des messages dans les fils ».
refused-server-full = Ce serveur a déjà { $most } tables ouvertes. Terminez ou arrêtez d’abord une partie.
refused-missing-permissions = Pour animer une partie ici, il me faut encore { $permissions }. Demandez à un modérateur de compléter mes permissions.

permission-view_channel = « Voir le salon »
permission-create_public_threads = « Créer des fils publics »
permission-send_messages = « Envoyer des messages »
permission-send_messages_in_threads = « Envoyer des messages dans les fils »

failed = J’ai eu un problème. Vérifiez sur la table que votre coup a compté ; sinon, réessayez.
failed-slow = J’ai mis trop de temps à répondre. Rien n’a changé : appuyez de nouveau.
failed-storage = Je ne peux rien enregistrer pour l’instant, donc rien n’a changé. Réessayez bientôt, et prévenez la personne qui gère le bot si cela dure.
failed-unreadable = Je n’arrive plus à lire cette partie. Prévenez la personne qui gère le bot. Quiconque a la permission « Gérer les messages » peut libérer le salon avec la commande `arrêter`.
