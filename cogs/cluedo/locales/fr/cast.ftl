option-cast = Casting
cast-stock = Les personnages habituels
cast-players = Les joueurs
    .note = Les personnes à table sont les suspects, avec leur nom et leur avatar
cast-server = Celui du serveur
    .note = Les noms et les émojis choisis par ses responsables
command-start-cast = casting
    .description = Les personnages habituels, les joueurs eux-mêmes, ou le casting du serveur
command-cast = casting
    .description = Donner au serveur ses suspects, ses armes et ses pièces (il faut « Gérer le serveur »)

## A renamed card. `$name` may begin with "le", "les" or a vowel, so it never follows "de", "à"
## or "que", and nothing agrees with it.

cast-suspect = { $name }
    .the = { $name }
    .short = { $name }
    .note = Remplace { $stock }
    .numbered = Suspect { $number }
    .advice = Écrivez comme dans une phrase : « le stagiaire ». La victime peut changer aussi.
cast-weapon = { $name }
    .the = { $name }
    .short = { $name }
    .with = avec { $name }
    .numbered = Arme { $number }
    .advice = Écrivez chaque nom comme après « avec » : « l’agrafeuse », « une cuillère ».
cast-room = { $name }
    .the = { $name }
    .short = { $name }
    .in = dans { $name }
    .from = d’entrer dans { $name }
    .numbered = Pièce { $number }
    .advice = Écrivez chaque nom comme après « dans » : « #mèmes », « le frigo ».
cast-numbered = { $name } ({ $number })
card-victim = La victime
    .the = la victime
cast-victim =
    .the = le maître des lieux
cast-pitch = On a assassiné { $victim }. Qui a fait le coup, où, et avec quoi ?
cast-opening = On a assassiné { $victim }, et la vérité est dans l’enveloppe.
cast-confession =
    .suspect =
        Oui, c’est moi, { $name }. { $motive ->
            [0] Je ne pouvais pas laisser { $victim } tout raconter.
            [1] J’avais pourtant prévenu { $victim }, et deux fois.
            [2] J’en avais assez de perdre contre { $victim }.
           *[other] Il fallait bien que quelqu’un arrête { $victim }.
        }
    .room = J’ai attendu { $name } que les lumières s’éteignent
    .weapon = et j’ai réglé la question avec { $name }
    .parting =
        { $motive ->
            [0] Et vous qui pensiez me connaître…
            [1] Dire que je vous ai tant aidés dans votre enquête.
            [2] J’exige une revanche.
           *[other] Vous me remercierez plus tard.
        }

## /cluedo cast

cast = Le casting du serveur
    .rename = Renommer (5 au plus)…
    .emoji = Attribuer un émoji…
    .form = Nouveaux noms (vide : nom habituel)
    .grand = Grand manoir seulement
    .not-default = Tout est enregistré. Pour y jouer, choisissez-le en ouvrant une table.
    .is-default = Tout est enregistré. Les nouvelles parties l’utilisent.
    .undo = Annuler
    .clear = Tout effacer
    .make-default = L’utiliser par défaut
    .end-default = Ne plus l’utiliser par défaut
    .which-emoji = Choisissez un émoji pour **{ $card }**.
    .emojis =
        { $count ->
            [1] { $first }
           *[other] Entre { $first } et { $last }
        }
    .no-emoji = Aucun émoji
    .more = Autres émojis
    .back = Retour
    .unfetched = Je n’ai pas pu lire l’image de cet émoji, et rien n’a changé. Réessayez, ou choisissez-en un autre.
refused-cast-not-manager = Il faut la permission « Gérer le serveur » pour changer son casting. Tout le monde peut y jouer.
refused-cast-empty = Il n’y a pas encore de casting ici. Sur un serveur, qui a la permission « Gérer le serveur » peut en créer un avec `/cluedo casting`.
refused-cast-no-emojis = Ce serveur n’a aucun émoji à lui que je puisse utiliser. Ajoutez-en un dans ses paramètres, puis réessayez.
refused-cast-no-letter = Le nom « { $name } » est refusé : il lui faut une lettre ou un chiffre.
refused-cast-wide = Le nom « { $name } » est refusé : il est trop large pour un bouton.
refused-cast-square = Le nom « { $name } » est refusé : on le prendrait pour une case du plateau.
refused-cast-alike = Le nom « { $name } » est refusé : il ressemble trop, au moins par son début, à « { $other } », qui désigne une autre carte.
