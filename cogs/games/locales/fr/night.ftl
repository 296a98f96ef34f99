command-night = soirée
    .description = Organiser une soirée jeux : on s’inscrit, on joue plusieurs parties, puis vient le podium
    .game = jeu
    .game-description = Le jeu de la soirée
    .games = parties
    .games-description = Combien de parties chacun joue (3 par défaut)
    .at = quand
    .at-description = Par exemple 21h, vendredi 20h30 ou dans 20 min. Sinon, quand vous appuyez sur Commencer
    .repeat = répéter
    .repeat-description = Pour répéter la soirée, le même jour et à la même heure
game-both = Les deux jeux, en alternance
repeat-never = Une seule fois
repeat-weekly = Chaque semaine
repeat-biweekly = Une semaine sur deux

night-title = Soirée { $game }
    .both = Soirée jeux
night-button =
    .join = Rejoindre
    .begin = Commencer
    .leave = Quitter
    .options = Options
    .stop = Arrêter…
    .stop-now = Arrêter la soirée
    .keep = Ne rien changer
    .table = Ma table
    .standings = Classement
    .page = Voir la soirée
    .draw = Arrêter cette partie
    .confirm = Confirmer
    .time = Une autre heure…
    .here = Je suis là
    .call = Faire l’appel
    .now = Commencer quand même
    .change = Modifier…
    .when = Date…
    .details = Titre, jeu, fréquence…
    .skip = Sauter cette date
    .stop-series = Tout arrêter
    .remove-now = Exclure
    .again = Refaire dans une semaine
night-others =
    { $count ->
        [one] 1 autre
       *[other] { $count } autres
    }

## The sign-up

night-opened = Les inscriptions sont ouvertes.
    .at = Les inscriptions sont ouvertes. La soirée commencera toute seule le { $date }.
night-which-time = **De quelle heure parlez-vous ?**
night-zone = Je lis les heures dans le fuseau de ce serveur, { $zone }. Il se change avec `/games configurer`.
night-pick = Choisissez le jour et l’heure.
    .chosen =
        ### 📅 { $date }
        C’est { $soon }. Est-ce le bon moment ?
    .day = Jour
    .hour = Heure
    .minute = Minutes
    .past = Minutes : { $minutes }
time-words =
    .today = aujourd’hui
    .tomorrow = demain
    .after-tomorrow = après-demain
    .tonight = ce soir
    .evening = du soir, soir
    .noon = midi
    .midnight = minuit
    .am = du matin, am
    .pm = de l’après-midi, pm
    .next = prochain
    .in = dans, d’ici
    .days = jours, jour
    .hours = heures, heure, h
    .minutes = minutes, minute, min, mn
    .one-hour = une heure
    .half-hour = une demi-heure
    .quarter-hour = un quart d’heure
    .filler = à, vers, ce, le, er
night-invitation = { $title } : qui veut jouer ?
night-when =
    .host = La soirée débute quand { $host }, l’hôte, appuie sur **Commencer**.
    .at =
        📅 **{ $date }**, { $soon }
        Organisée par { $host }{ $weeks ->
            [0] {""}
            [1] , chaque semaine
           *[other] , une semaine sur deux
        }.
night-format =
    { $games ->
        [one] Chacun joue une partie.
       *[other] Chacun joue { $games } parties ; le meilleur total gagne.
    }
night-signed-up = Inscrits · { $count }/{ $most }
night-split = Il y aura { $tables } tables, de { $sizes } joueurs.
    .many = Il y aura { $tables } tables.
night-line-up =
    { $count ->
        [one] On joue à **{ $games }**.
       *[other] On joue à **{ $games }**, en alternance.
    }
night-consent = Si vous jouez, je vous enverrai en message privé (MP) ce que les autres ne doivent pas voir.
night-joined = Votre inscription est enregistrée.
    .here = Vous avez votre place. Je vous mentionnerai quand votre table sera prête.
    .late = Vous jouerez dès la prochaine partie. Je vous mentionnerai quand votre table sera prête.
night-left = Vous ne jouerez pas les parties suivantes, et vous gardez vos points. Si vous êtes en pleine partie, finissez-la ou quittez-la par son **Menu**.
night-reminder =
    { $title } : qui est là ?
    Première partie à { $hour }. Appuyez sur **Je suis là** pour avoir une place. En cas de retard, vous jouerez dès la partie suivante.
night-here = ✋ Déjà là : { $count }
night-begin =
    .early = Cette soirée est prévue le { $date }. La commencer dès maintenant ?
    .unsure = Certains se sont inscrits il y a un moment, et sont peut-être partis.
    .how = Je ferai l’appel, et je commencerai d’ici { $minutes } minutes avec ceux qui répondent.
    .without =
        { $names } { $count ->
            [one] n’a pas encore répondu, et manquera
           *[other] n’ont pas encore répondu, et manqueront
        } la première partie si vous commencez maintenant.
    .signup = Je fais l’appel. La soirée commencera avec ceux qui répondent.
    .playing = La soirée a commencé.
night-held = { $title } : j’anime déjà autant de parties que possible. Je commencerai dès qu’il y aura de la place, ou j’annulerai { $minutes } minutes après l’heure prévue.
night-left-signup = Votre inscription est annulée.
night-left-out = Je n’ai pas pu vous placer, car vous jouez déjà à { $most } tables. Quittez-en une, puis appuyez sur **Rejoindre** pour la partie suivante.

## Changes

night-change =
    .signup = Que voulez-vous modifier ? Les inscriptions sont conservées.
    .playing = La soirée a commencé : ici, vous pouvez seulement exclure quelqu’un.
    .options = Options : { $game }
    .form = Modifier la soirée
    .title = Titre (facultatif)
    .game = Jeu
    .games = Parties par joueur
    .weeks = Fréquence
night-moved = { $title } : nouvelle date, le **{ $date }**. Votre inscription tient toujours.
    .done =
        La soirée commencera le { $date }.{ $weeks ->
            [0] {""}
           *[other] {" "}Les suivantes garderont ce jour et cette heure.
        }
night-remove = Exclure quelqu’un…
    .sure = Exclure { $name } ? Cette personne ne jouera plus de la soirée, et ne pourra pas s’y réinscrire.
    .done = Cette personne est exclue.

## The games

night-progress =
    {""}**Partie { $game } sur { $games }**{ $finished ->
        [0] {""}
        [one] {"\u00A0"}: 1 table a fini
       *[other] {"\u00A0"}: { $finished } tables ont fini
    }
night-thread = Partie { $game }, table { $table }
night-table = Table { $table }
night-won-by = gagnée par { $names }
night-drawn = sans vainqueur
night-break = ☕ Prochaine partie { $when }.
night-latecomers = En attente de la prochaine partie : { $names }
night-welcome = { $title }, partie { $game } sur { $games } : votre table est prête.
night-yours = Vous jouez dans { $thread }. À cette table : { $names }.
night-scores = **Points :**
    .more = S’il reste une partie, je vous mentionnerai quand votre table sera prête.
    .last = Je publierai le podium dans le salon dès que toutes les tables auront fini.
night-rank = { $name } · **{ $points }**
night-own-rank =
    Vous êtes **nº { $place }**, avec { $points } { $points ->
        [one] point
       *[other] points
    }.
night-points = À chaque partie, le premier marque 100 points, le dernier 0, et les autres selon leur place. Un match nul en vaut 50.
night-slow = { $title } : une table fait attendre tout le monde.
    .offer = La partie de { $thread } n’est toujours pas finie. Je l’arrêterai { $when }, ou tout de suite si l’hôte le veut. Chacun marquera alors selon sa place.
    .warning = Les autres tables vous attendent. Si cette partie n’est pas finie { $when }, je l’arrêterai, et chacun marquera selon sa place à ce moment-là.
    .stopped = Cette partie est arrêtée. Chacun marque selon sa place actuelle.

## The end

night-stop =
    .signup =
        { $weeks ->
            [0] Annuler cette soirée ? C’est définitif.
           *[other] Sauter seulement cette date, ou arrêter toutes ces soirées ? Dans les deux cas, c’est définitif.
        }
    .playing =
        Arrêter cette soirée et les parties en cours ? Celles qui sont finies comptent toujours. C’est définitif.{ $weeks ->
            [0] {""}
           *[other] {" "}La prochaine soirée est maintenue.
        }
    .kept = Rien n’a changé.
night-ended =
    .played = La soirée est finie. Merci à toutes et à tous !
    .stopped = La soirée a été arrêtée.
    .skipped = La soirée du { $date } est annulée.
    .named = { $title }. { $why }
    .too_few = Il y avait moins de deux joueurs : la soirée est finie.
    .full = Je n’avais plus de place pour d’autres parties : la soirée est annulée. Désolé !
    .idle = La soirée n’a pas commencé à temps : les inscriptions sont closes.
    .blocked = Je n’ai pas pu créer de fil : la soirée est finie. Un modérateur peut vérifier mes permissions ici.
    .forbidden = La configuration du serveur ne permet plus de soirée ici : celle-ci est finie.
    .gone = Je n’ai plus accès au salon de la soirée : elle est finie.
night-series-over =
    { $misses ->
        [3] Personne n’est venu aux trois dernières soirées : il n’y en aura plus. Utilisez `/games soirée` pour en prévoir une autre.
       *[other] Il n’y en aura pas d’autre.
    }
night-end = { $title } : voici le podium !
night-tied = { $count } ex æquo
    .who = Ex æquo à la place nº { $place } : { $names }.
night-podium = Soirée jeux
    .step = Nº { $place } : { $name }, avec { $points } points.

refused-night-here = Ce salon a déjà une soirée jeux, que j’ai réaffichée tout en bas. Pour en prévoir une autre, indiquez dans `quand` un moment au moins { $hours } heures avant ou après.
refused-night-too-many = Ce salon a déjà { $most } soirées prévues.
refused-night-may-not-post = Il faut pouvoir écrire dans ce salon pour y ouvrir une soirée.
refused-night-removed = On vous a retiré de cette soirée.
refused-night-gone-already = Cette personne n’est plus sur la liste.
refused-night-over = Cette soirée est finie. `/games soirée` en ouvre une autre.
refused-night-begun = Cette soirée a déjà commencé.
refused-night-joined = Vous êtes déjà sur la liste.
refused-night-not-joined = Vous n’êtes pas sur la liste de cette soirée.
refused-night-last-game = La dernière partie a commencé : il est trop tard pour s’inscrire. Vous pouvez la suivre dans ses fils.
refused-night-full = Cette soirée est complète, avec { $most } joueurs.
refused-night-too-few = Il faut être au moins deux pour une soirée. Attendez du renfort.
refused-night-host-only = C’est réservé à l’hôte. Sans réponse de sa part, réessayez dans quelques minutes.
refused-night-not-host = C’est réservé à l’hôte de la soirée et aux modérateurs.
refused-night-not-slow = Cette table ne fait plus attendre personne.
refused-night-not-shown = Discord a refusé mon message d’inscription. Demandez à un modérateur de vérifier mes permissions et l’AutoMod du serveur.
refused-night-no-threads = Chaque table d’une soirée a son fil, et je ne peux en créer que dans un salon textuel ordinaire. Réessayez dans l’un d’eux.
refused-night-threads-off = Chaque table d’une soirée a son fil, et ce serveur a désactivé mes fils dans `/games configurer`.
refused-night-permissions = Chaque table d’une soirée a son fil : ici, il me faut encore { $permissions }. Demandez à un modérateur de compléter mes permissions.
refused-time-unclear = Je n’ai pas compris cette heure.
refused-time-past = Cette heure est passée.
refused-time-too-far = C’est dans plus de { $days } jours.
