title = Cluedo
pitch = Un cadavre au manoir. Qui a fait le coup, où, et avec quoi ?
option-edition = Édition
option-mode = Mode
mode-classic = Classique
    .note = On lance les dés et on arpente les couloirs
mode-quick = Rapide
    .note = Sans dés : on va directement dans la pièce de son choix
option-notes = Carnet
notes-facts = Sans déductions
    .note = Il note ce que vous voyez ; à vous de réfléchir
notes-deduce = Avec déductions
    .note = Il tire toutes les conclusions et calcule les probabilités

## The table

turn-number = Tour { $turn }
case-closed = Affaire résolue
case-dropped = Affaire classée sans suite
on-square = en { $square }, à { $steps ->
        [one] un pas
       *[other] { $steps } pas
    } { $room }
stands =
    { $names } { $count ->
        [one] est
       *[other] sont
    } { $where }.
plays = { $name } joue { $character }
    .out = { $name } est hors jeu
held = { $name } avait : { $cards }.
opening = Le maître des lieux est mort, et la vérité est dans l’enveloppe.
summoned = { $name } peut enquêter { $where } sans bouger.
solution = C’était **{ $trio }**.
    .alone = **Votre accusation était fausse : vous ne jouez plus.** Gardez le secret de l’enveloppe. Je montrerai vos cartes pour vous.
    .in-hand = { $name }, l’enveloppe vous attend dans **Ma main**.

## A turn's story, in the present tense, which asks nobody's gender

rolls = { $name } fait **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, mais toutes les issues sont bloquées.
    .enters = { $roll } et entre { $room }.
    .stops = { $roll } et s’arrête { $where }.
you-roll = Vous faites **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, mais toutes les issues sont bloquées.
    .enters = { $roll } et entrez { $room }.
    .stops = { $roll } et vous arrêtez { $where }.
takes-passage = { $name } prend le passage secret et débouche { $room }.
goes = { $name } se rend { $room }.
stays = { $name } reste sur place.
suggests = { $name } soupçonne **{ $trio }**.
    .you = Vous soupçonnez **{ $trio }**.
passes = Rien chez { $names }.
    .brief = Rien chez { $names }.
shows = { $name } en a une.
    .seen = { $name } montre { $card }.
    .you = Vous montrez { $card }.
    .awaited = { $name } a une carte à montrer…
    .never = { $name } avait une carte à montrer.
unrefuted = **Personne d’autre n’a ces cartes !**
accuses = { $name } accuse **{ $trio }**…
    .right = et voit juste !
    .wrong = et se trompe !
clue =
    .suggestion = { $name } : { $cards } ?
    .right = { $name } accuse à raison : { $cards }.
    .wrong = { $name } accuse à tort : { $cards }.
    .you-right = Vous accusez à raison : { $cards }.
    .you-wrong = Vous accusez à tort : { $cards }.

## Buttons

roll = Lancer les dés
passage = Passage secret vers { $room }
towards = Direction { $room }
    .steps = Vers { $room } (encore { $steps } pas)
    .another = Vers une autre pièce…
stopover = vous feriez halte { $room }
out-of-reach = Aucune pièce à portée
no-way-out = Toutes issues bloquées
suggest = Soupçonner…
suggest-here = Soupçonner ici…
back-to-suspects = Retour aux suspects
accuse = Accuser…
end-turn = Finir mon tour
skip-turn = Passer mon tour
to-hand =
    .walk = Choisir une pièce…
    .suggest = Soupçonner…
    .show = Montrer une carte
    .see = Voir la carte
    .end = Terminer mon tour…

## The hand

you-are = Vous jouez **{ $character }**. Vous avez ces cartes : elles ne sont donc pas dans l’enveloppe.
your-cards = **Vos cartes :**
showed-you = { $name } vous a montré { $card }
you-showed = Vous avez montré { $card } à { $name }.
ask =
    .classic = Vous êtes { $where }.
    .quick = Vous êtes { $where }. **Où aller ?**
    .summoned = On vous convoque { $where }. **Enquêter ici, ou partir ?**
    .walk = Vous faites **{ $sum }** ({ $one } + { $other }). **Où aller ?**
    .suspect = **Vous êtes { $room }. Qui soupçonnez-vous ?**
    .weapon = **{ $suspect }, { $room }… avec quoi ?**
    .solved = Vous connaissez les trois cartes. **À vous d’accuser.**
must-show =
    { $count ->
        [one] **Montrez votre carte à { $name }.**
       *[other] **Quelle carte montrez-vous à { $name } ?**
    }
    .seen = { $name } a déjà vu { $cards }.
    .only = C’est votre seule carte parmi les trois, mais { $name } n’en saura rien.
    .unseen = { $name } n’a encore vu aucune de vos cartes.

## Suggesting and accusing

afterwards-lapse = Votre tour finira dès qu’on vous aura montré une carte. Pour pouvoir accuser ensuite, prolongez-le.
    .button = Finir automatiquement
afterwards-stay = Quand on vous aura montré une carte, vous pourrez accuser ou finir votre tour.
    .button = Prolonger ce tour
accusation =
    .incomplete = **Choisissez les trois cartes de votre accusation.**
    .question = Vous allez accuser **{ $trio }**.
    .hopeless = **C’est impossible :** vous avez écarté { $cards }.
    .marked = Vos propres marques écartent { $cards }.
    .as-advised = Ce sont les trois cartes du conseil.
    .advised = Le conseil était : { $cards }.
    .stakes = Si c’est juste, vous gagnez. Sinon, vous ne jouez plus.
    .yes = Accuser
    .no = Annuler

## The rules

how-to-play =
    .goal =
        ### 🔎 Comment jouer au Cluedo
        Un suspect, une arme et une pièce sont cachés dans une enveloppe. Les { $dealt } autres cartes sont distribuées : toute carte que vous voyez est donc hors de cause. À vous de trouver, avant les autres, les trois qui manquent.
    .classic =
        ### 🎲 Se déplacer
        Lancez les dés et choisissez une pièce : votre pion trouve son chemin, contourne les autres et s’arrête dès qu’il entre quelque part. { $rules ->
            [original] Les règles d’origine n’ont pas de passages secrets.
           *[standard] Depuis une pièce d’angle, vous pouvez préférer le passage secret, qui mène à l’angle opposé.
        }
    .quick =
        ### 👣 Se déplacer
        Allez dans n’importe quelle pièce, sauf celle où vous êtes.
    .suggest =
        ### 💬 Faire une hypothèse
        En entrant dans une pièce, nommez un suspect et une arme : { $rules ->
            [original] l’arme y est apportée, mais aucun pion ne bouge.
           *[standard] ils vous y rejoignent.
        } Les autres répondent dans l’ordre, et la première personne qui a l’une des trois cartes vous en montre une, en secret. Vous pouvez citer vos propres cartes, pour bluffer ou pour en tester une autre. { $rules ->
            [original] Il faudra changer de pièce avant l’hypothèse suivante.
           *[standard] Si votre pion est ainsi convoqué, vous pourrez faire une hypothèse sur place à votre tour.
        }
    .accuse =
        ### ⚖️ Accuser
        Une fois par partie, à votre tour, où que vous soyez. Si c’est juste, vous gagnez. { $rules ->
            [original] Sinon, vous ne jouez plus, mais vous montrez encore vos cartes. Personne ne saura ce que vous avez cité.
           *[standard] Sinon, vous ne jouez plus, mais vous montrez encore vos cartes.
        } Même la dernière personne en lice doit viser juste.
    .facts =
        ### 📓 Votre carnet
        Il est dans **Ma main**. Il note les cartes que vous voyez, et les réponses à chaque hypothèse. À vous d’en tirer les conclusions, et d’y ajouter vos marques.
    .deduce =
        ### 📓 Votre carnet
        Il est dans **Ma main**. Il note ce que vous voyez, en tire toutes les conclusions et donne, pour chaque carte, sa probabilité d’être dans l’enveloppe. Celui des autres en fait autant.
