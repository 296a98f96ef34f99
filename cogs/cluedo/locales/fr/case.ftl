## The daily case.

command-case = affaire
    .description = Résoudre l’affaire du jour, en privé
    .number = numéro
    .number-description = Une affaire passée, pour s’entraîner

case-heading = Affaire { $number } · { $about }
case-practice = { $day }, entraînement
case-day =
    .day-0 = lundi
    .day-1 = mardi
    .day-2 = mercredi
    .day-3 = jeudi
    .day-4 = vendredi
    .day-5 = samedi
    .day-6 = dimanche
    .short-0 = lun.
    .short-1 = mar.
    .short-2 = mer.
    .short-3 = jeu.
    .short-4 = ven.
    .short-5 = sam.
    .short-6 = dim.
case-flavour =
    .day-0 = Le lundi, l’affaire est simple et l’on vous guide pas à pas.
    .day-1 = Le mardi, vous fouillez les poches d’un détective.
    .day-2 = Le mercredi, un témoin se présente.
    .day-3 = Le jeudi, le majordome a regardé dans le jeu des autres.
    .day-4 = Le vendredi, les détectives parlent trop.
    .day-5 = Le samedi, un informateur anonyme vous écrit.
    .day-6 = Le dimanche, c’est du sérieux : quinze cartes, et six indices seulement.
case-you = vous
case-time =
    .seconds = { $seconds } s
    .minutes = { $minutes } min { $seconds } s
    .hours = { $hours } h { $minutes } min
case-effort =
    { $hints ->
        [0] sans aide
        [one] avec une piste
       *[other] avec { $hints } pistes
    }
    .timed = { $hints }, en { $time }

case-button =
    .notes = Carnet
    .clues = Récit
    .accuse = Accuser
    .hint = Piste
    .hinted = Mes pistes
    .menu = Menu
    .result = Résultat
    .reasoning = Explication
    .share = Partager
    .board = Tableau
    .calendar = Calendrier
    .remind-on = Rappel quotidien
    .remind-off = Arrêter les rappels
    .previous = Avant
    .next = Suite
    .settings = Réglages
    .today = Ouvrir l’affaire du jour
    .day-before = La veille
    .resume = Finir l’affaire { $number }

case-yours = **Vos cartes :** { $cards }
case-goal = Trouvez les 3 cartes que personne n’a.
case-clue = **{ $cards } :** { $told }
    .passed =
        { $names } { $count ->
            [one] n’en a
           *[other] n’en ont
        } aucune.
    .showed =
        { $count ->
            [0] { $name } en a au moins une.
           *[other] aucune chez { $names }, au moins une chez { $name }.
        }
    .showed-you =
        { $count ->
            [0] { $name } vous montre { $card }.
           [one] { $names } n’en a aucune. { $name } vous montre { $card }.
           *[other] { $names } n’en ont aucune. { $name } vous montre { $card }.
        }
case-evidence =
    .alibi =
        { $kind ->
            [suspect] Un alibi met hors de cause **{ $all }**.
            [weapon] L’autopsie exclut **{ $all }** comme arme du crime.
           *[room] La poussière, intacte, exclut **{ $all }** comme lieu du crime.
        }
    .search =
        Vous fouillez { $name }, qui n’a **aucune carte { $kind ->
            [suspect] Suspect
            [weapon] Arme
           *[room] Pièce
        }**.
    .witness =
        { $kind ->
            [suspect] La bonne a vu fuir l’assassin : c’était **{ $any }**.
            [weapon] Le légiste est formel : on a utilisé **{ $any }**.
           *[room] Un cri a retenti : le crime a eu lieu dans **{ $any }**.
        }
    .either = Selon le majordome, { $name } a **{ $any }, pas les deux**.
    .tally =
        { $name } l’admet : « J’ai **exactement { $count } { $count ->
            [one] carte
           *[other] cartes
        } { $kind ->
            [suspect] Suspect
            [weapon] Arme
           *[room] Pièce
        }**. »
    .rumour = Info sûre : l’enveloppe cache **{ $any }, pas les deux**.

case-lesson =
    .goal = Une enveloppe cache trois cartes : l’assassin, l’arme et la pièce. Les autres sont réparties entre vous et vos collègues. Les indices disent qui a quoi, et le Carnet montre toutes les cartes.
    .showed = **Voyez l’indice { $clue }.** Deux de ces trois cartes ne sont pas chez { $name }, qui a donc la troisième. Cochez-la dans la liste ✅.
    .full = **Vous connaissez toutes les cartes de quelqu’un.** Barrez le reste de sa ligne avec la liste ❌.
    .envelope = **Il ne reste qu’un suspect, une arme ou une pièce ?** Une carte n’est chez personne ? Cochez-la pour l’enveloppe.
    .accuse = **Vous avez les trois.** Accusez !

case-sheet = { $hands }.
    .kind = **{ $title } :** { $cards }.
    .you = Vous
    .hand = { $name } : { $count } cartes
case-remark =
    .yours = Dans votre main
    .envelope = enveloppe
    .has = ✓ { $names }
    .lacks = pas { $name }
case-list =
    .yes = ✅ Cocher : qui a une carte…
    .no = ❌ Barrer : qui ne l’a pas…
case-pencil =
    .yes =
        { $where ->
            [envelope] L’enveloppe contient
           *[seat] { $name } a
        } { $card }
    .no =
        { $where ->
            [envelope] L’enveloppe ne contient pas
           *[seat] { $name } n’a pas
        } { $card }
    .clear = Gommer « { $mark } »
    .rest = { $name } n’a rien d’autre

case-hint = Piste : { $found }
case-no-more-hints = Votre carnet donne maintenant les trois cartes de l’enveloppe. Vous pouvez accuser.
case-correction =
    .yes = **Une de vos coches était fausse :** { $name } n’a pas { $card }. Je l’ai gommée.
    .no = **Une de vos croix était fausse :** rien n’exclut { $card } pour { $name }. Je l’ai gommée.
case-reasoning = Explication { $page }/{ $pages }
case-step = Étape { $number } : { $found }
case-ground = { $what } ({ $why })
case-nor = ni { $head } ni { $last }
    .comma = , ni{ " " }
case-source =
    .yours = à vous
    .clue = indice { $number }
    .step = étape { $number }
    .notes = votre carnet
    .held =
        { $where ->
            [envelope] dans l’enveloppe
           *[seat] chez { $name }
        }, voir { $source }
case-step-showed = { $name } a { $cards }.
    .why = { $name } a une des cartes de l’indice { $clue }, et ne peut avoir { $neither }.
case-step-nobody = l’enveloppe contient { $cards }.
    .why = Personne n’a cette carte : ni vous { $neither }.
case-step-last = l’enveloppe contient { $cards }.
    .why =
        { $kind ->
            [suspect] Tous les autres suspects sont écartés
            [weapon] Toutes les autres armes sont écartées
           *[room] Toutes les autres pièces sont écartées
        } : { $others }.
case-step-full = { $name } n’a rien d’autre.
    .why = { $name } a { $size } cartes, et vous les connaissez toutes : { $held }.
case-step-only = { $name } a { $cards }.
    .why = Personne d’autre n’a cette carte : ni vous { $neither }.
case-step-rest = { $name } a { $cards }.
    .why = { $name } a { $size } cartes, et le carnet ne lui en laisse que { $size } de possibles.
case-step-narrowed = { $name } a encore { $any }, et rien d’autre.
    .why = Outre { $held }, { $name } n’a qu’une carte. Elle figure forcément dans l’indice { $clue }{ $count ->
            [0] .
           *[other] , et ce n’est pas { $neither }.
        }
case-step-needed =
    { $name } { $where ->
        [envelope] contient
       *[seat] a
    } { $cards }.
    .why =
        D’après l’indice { $clue }, { $name } a { $counted ->
            [pair] l’une des deux cartes
            [suspect] { $allowed } des suspects
            [weapon] { $allowed } des armes
           *[room] { $allowed } des pièces
        }, et { $count ->
            [one] ne peut pas
           *[other] ne peut
        } avoir { $neither }.
case-step-enough =
    { $name } { $where ->
        [envelope] ne contient
       *[seat] n’a
    } { $found ->
        [one] pas { $none }
       *[other] { $none }
    }.
    .why =
        D’après l’indice { $clue }, { $name } a seulement { $counted ->
            [pair] l’une des deux cartes
            [suspect] { $allowed } des suspects
            [weapon] { $allowed } des armes
           *[room] { $allowed } des pièces
        }, et a déjà { $held }.

case-form = Votre accusation
case-confirm = Accuser **{ $trio }** ? Vous n’avez qu’un essai.
    .no = Pas encore
case-result =
    .held = C’était { $trio }.
    .solved = **Affaire résolue**, { $effort }.
    .missed = **Pas cette fois.** Vous avez accusé { $trio }.
    .next = Prochaine affaire { $when }.
    .practice = C’était un entraînement, qui ne compte pas.
case-streak =
    { $streak ->
        [0] Votre série : 0 jour.
        [one] 🔥 Votre série : 1 jour.
       *[other] 🔥 Votre série : { $streak } jours.
    }{ $best ->
        [0] { "" }
       *[other] { " " }Record : { $best }.
    }
case-reminder = 🔎 L’affaire { $number } vous attend : **{ $title }**
    .last = Vous n’avez pas joué depuis une semaine : ce rappel est le dernier.
    .on = Je vous écrirai chaque jour en privé à votre heure habituelle ({ $hour } pour l’instant), sauf si vous avez déjà ouvert l’affaire. Laissez vos messages privés ouverts. J’arrête si vous ne jouez pas pendant une semaine.
    .off = Je ne vous enverrai plus de rappel.
case-calendar = Vos quatre dernières semaines, par date.
    .solved = Affaires résolues : { $dates }.
    .missed = Accusations fausses : { $dates }.
    .date = { $day } { $date }
    .open = Affaires manquées…

case-post =
    .solvers =
        { $count ->
            [0] Qui la résoudra en premier, ici ?
           *[other] L’affaire d’hier a été résolue par { $names }.
        }
    .others =
        { $count ->
            [one] une autre personne
           *[other] { $count } autres
        }
    .streak =
        { $streak ->
            [one] 🔥 Série du serveur : 1 jour.
           *[other] 🔥 Voilà { $streak } jours de suite que quelqu’un ici résout l’affaire.
        }
case-shared =
    .solved = **{ $name }** a résolu l’affaire { $number }, « { $title } », { $effort }.
    .missed = **{ $name }** a tenté l’affaire { $number }, « { $title } », mais l’assassin court toujours.
    .streak = 🔥 { $streak } jours de suite.
case-pasted =
    .solved = J’ai résolu l’affaire { $number }, « { $title } », { $effort }.
    .missed = J’ai tenté l’affaire { $number }, « { $title } », mais l’assassin court toujours.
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
    .time = { $line }, { $time }
    .streak = { $line }, 🔥 { $streak } jours
    .others =
        { $count ->
            [one] Une personne a
           *[other] { $count } personnes ont
        } accusé à tort.

case-rules =
    .goal = L’enveloppe contient un suspect, une arme et une pièce. Les autres cartes sont réparties entre vous et vos collègues.
    .clues = Tous les indices sont vrais, et tous servent. « En a au moins une » veut dire : parmi les trois cartes en gras.
    .notebook = Le carnet note ce que les indices disent en toutes lettres. À vous de remplir ses cases claires.
    .accuse = Vous n’accusez qu’une fois, et la logique suffit. Le tableau met en tête qui a pris le moins de pistes, puis le moins de temps.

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
