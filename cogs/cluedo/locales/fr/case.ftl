## The daily case.

command-case = affaire
    .description = Résoudre l’affaire du jour, en privé
    .number = numéro
    .number-description = Une affaire passée, pour s’entraîner

case-heading = Affaire { $number } · { $about }
case-practice = { $day }, hors concours
case-day =
    .day-0 = lundi
    .day-1 = mardi
    .day-2 = mercredi
    .day-3 = jeudi
    .day-4 = vendredi
    .day-5 = samedi
    .day-6 = dimanche
case-player =
    .seat-0 = vous
    .seat-1 = Ada
    .seat-2 = Bob
    .seat-3 = Cléo

case-button =
    .notes = Carnet
    .clues = Indices
    .accuse = Accuser
    .hint = Piste
    .hinted = Mes pistes
    .menu = Menu
    .result = Résultat
    .reasoning = Explication
    .share = Partager
    .board = Tableau
    .practise = S’entraîner
    .previous = Avant
    .next = Suite
    .settings = Réglages
    .today = Ouvrir l’affaire du jour
    .day-before = La veille
    .resume = Finir l’affaire { $number }

case-clues =
    .yours = **Vos cartes :** { $cards }
    .equal = Chacun a { $cards } cartes.
    .hold =
        { $names } { $count ->
            [one] a
           *[other] ont
        } { $cards } cartes
    .task = À vous. Que cache l’enveloppe ?
case-clue =
    .passed =
        { $names } { $count ->
            [one] passe
           *[other] passent
        }.
    .nobody = { $asker } demande, et tous passent.
    .nobody-you = Vous demandez, et tous passent.
    .showed = { $name } montre une carte à { $asker }.
    .showed-you = { $name } vous montre { $card }.
    .you-showed = Vous répondez à { $asker }.

case-row = { $card } : { $known }
    .not = pas { $names }
    .yes = coche pour { $names }
    .no = croix pour { $names }
    .maybe = { $names } ?
    .open = rien de connu
case-pencil =
    .seat = { $name } a…
    .envelope = L’enveloppe contient…
    .yes = { $card }
    .no = Pas { $card }
    .clear = Gommer { $card }
    .rest = Rien d’autre

case-hint = Piste : { $found }
case-no-more-hints = Votre carnet donne maintenant les trois cartes de l’enveloppe. Vous pouvez accuser.
case-correction =
    .yes = **Une de vos coches était fausse :** { $name } n’a pas { $card }. Je l’ai gommée.
    .no = **Une de vos croix était fausse :** rien n’exclut { $card } pour { $name }. Je l’ai gommée.
case-reasoning = Explication { $page }/{ $pages }
case-step = Étape { $number } : { $found }
case-ground = { $what } ({ $why })
case-nor = ni { $head }, ni { $last }
    .comma = , ni{ " " }
case-source =
    .yours = à vous
    .clue = indice { $number }
    .step = étape { $number }
    .notes = votre carnet
    .passed = { $name } passe, { $where }
    .ruled-out = écarté, { $where }
    .held = chez { $name }, { $where }
    .envelope = dans l’enveloppe, { $where }
case-step-showed = { $name } a { $cards }.
    .why = À l’indice { $clue }, { $name } montre une carte. Ce n’est { $neither }.
case-step-nobody = l’enveloppe contient { $cards }.
    .why = Personne n’a cette carte : { $neither }.
case-step-last = l’enveloppe contient { $cards }.
    .why =
        { $kind ->
            [suspect] Tous les autres suspects
            [weapon] Toutes les autres armes
           *[room] Toutes les autres pièces
        } sont en main : { $others }.
case-step-full = { $name } n’a rien d’autre.
    .why = { $name } a { $size } cartes, et ce sont { $held }.
case-step-only = { $name } a { $cards }.
    .why = L’enveloppe contient déjà { $inside }, donc cette carte est en main. Personne d’autre ne l’a : { $neither }.
case-step-rest = { $name } a { $cards }.
    .why = { $name } a { $size } cartes, et toutes les autres sont placées ailleurs ou barrées dans sa colonne.
case-step-narrowed = { $name } a encore { $cards }, et rien d’autre.
    .why = Outre { $held }, { $name } n’a qu’une carte : c’est donc celle de l’indice { $clue }.{ $count ->
            [0] { "" }
           *[other] { " " }Ce n’est pas { $neither }.
        }

case-form = Votre accusation
    .yours = Dans votre main
case-confirm = Accuser **{ $trio }** ? Vous n’avez qu’un essai.
    .no = Pas encore
case-result =
    .held = C’était { $trio }.
    .solved =
        { "**" }Affaire résolue**, { $hints ->
            [0] sans aide
            [one] avec une piste
           *[other] avec { $hints } pistes
        }.
    .missed = **Pas cette fois.** Vous avez accusé { $trio }.
    .next = Prochaine affaire { $when }.
    .practice = C’était un entraînement, qui ne compte pas.
case-streak =
    .now =
        { $streak ->
            [0] Résolvez la prochaine pour lancer une série.
            [one] 🔥 Votre série commence : 1 jour.
           *[other] 🔥 Votre série : { $streak } jours.
        }
    .best =
        { $streak ->
            [0] La prochaine affaire résolue lancera une série. Votre record : { $best }.
            [one] 🔥 Votre série : 1 jour. Votre record : { $best }.
           *[other] 🔥 Votre série : { $streak } jours. Votre record : { $best }.
        }

case-announcement = Une partie laissée en plan : { $cards } cartes, { $clues } indices et une seule accusation. Que cache l’enveloppe ?
case-shared =
    .solved =
        { "**" }{ $name }** a résolu l’affaire { $number } ({ $day }) { $hints ->
            [0] sans aide
            [one] avec une piste
           *[other] avec { $hints } pistes
        }.
    .missed = { "**" }{ $name }** a tenté l’affaire { $number } ({ $day }), mais le coupable court toujours.
    .streak = 🔥 { $streak } jours de suite.
case-pasted =
    .solved =
        J’ai résolu l’affaire { $number } { $hints ->
            [0] sans aide
            [one] avec une piste
           *[other] avec { $hints } pistes
        }.
    .missed = J’ai tenté l’affaire { $number }, mais le coupable court toujours.
case-removal = Retirer un nom…
    .question = Retirer **{ $name }** des tableaux de l’affaire du jour sur ce serveur, pour tous les jours ? Cette personne garde sa série, et y figurera de nouveau si elle ouvre une affaire ici.
    .yes = Retirer
    .no = Garder
case-board =
    { $count ->
        [0] Personne ici ne l’a encore résolue.
        [one] Une personne ici l’a résolue.
       *[other] { $count } personnes ici l’ont résolue.
    }
    .line =
        { "**" }{ $name }**, { $hints ->
            [0] sans aide
            [one] 1 piste
           *[other] { $hints } pistes
        }
    .streak = { $line }, 🔥 { $streak } jours
    .others =
        { $count ->
            [one] Une autre personne a
           *[other] { $count } autres ont
        } accusé à tort.

case-rules =
    .goal = L’enveloppe contient un suspect, une arme et une pièce. Le carnet liste les cartes de l’affaire, et combien chacun en a.
    .clues = À chaque indice, quelqu’un demande trois cartes. Les autres répondent dans l’ordre : qui **passe** n’en a aucune, et qui **montre** en a au moins une.
    .notebook = Le carnet met une croix pour qui passe, et le numéro de l’indice sur les cartes qui ont pu être montrées. À vous de marquer le reste.
    .accuse = Vous n’accusez qu’une fois, et il n’y a jamais à deviner. Chaque piste donne l’étape suivante, et elle est comptée.

case-stats = Affaire du jour
    .none = Aucune affaire jouée. Essayez { $command }.
    .solved = Résolues : { $solved } sur { $played }, dont { $unaided } sans aide.
    .streak = Jours de suite : { $streak } (record : { $best }).

refused-case-number = Cette affaire n’existe pas encore. Elles vont de 1 à { $today }, celle du jour.
refused-case-not-open = Vous n’avez pas commencé cette affaire. Ouvrez-la avec `/cluedo affaire`.
refused-case-not-over = Faites d’abord votre accusation.
refused-case-shared = Vous avez déjà partagé ce résultat ici.
refused-case-read-only = Vous ne pouvez pas écrire dans ce salon. Tapez `/cluedo affaire` dans un autre, et partagez-y votre résultat.
refused-case-card = Cette carte n’est pas dans l’affaire. Choisissez dans la liste.
refused-case-not-moderator = Il faut la permission « Gérer les messages » pour retirer un nom du tableau.
refused-case-not-listed = Ce nom ne figure plus au tableau.
