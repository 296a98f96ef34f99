title = Cluedo
pitch = Un cadavre au manoir. Qui a fait le coup, où, et avec quoi ?
option-mode = Mode
mode-classic = Classique
    .note = On lance les dés et on arpente les couloirs
mode-quick = Rapide
    .note = Sans dés : on va droit dans la pièce de son choix
option-notes = Carnet
notes-facts = Les faits seuls
    .note = Il note ce que vous voyez ; à vous de réfléchir
notes-deduce = Avec déductions
    .note = Il tire toutes les conclusions et calcule les chances

## The table

turn-number = Tour { $turn }
earlier-turns =
    { $count ->
        [one] Un tour précédent n’est pas affiché
       *[other] { $count } tours précédents ne sont pas affichés
    } ; tous les indices sont dans l’Historique.
case-closed = Affaire résolue
case-dropped = Affaire classée sans suite
on-square = en { $square }, à { $steps ->
        [one] un pas
       *[other] { $steps } pas
    } { $room }
hand-sizes = Cartes en main : { $sizes }
    .equal = { $count } cartes par main
is-out = *hors jeu*
opening = Le maître des lieux est mort, et la vérité est dans l’enveloppe. Ouvrez **Ma main** pour découvrir votre jeu.
begins =
    .classic = { $name }, alias { $character }, prend les dés.
    .quick = { $name }, alias { $character }, choisit une pièce.
summoned =
    .classic = On demande { $character } { $where } : { $name } peut y faire une hypothèse ou lancer les dés.
    .quick = On demande { $character } { $where } : { $name } peut y faire une hypothèse ou changer de pièce.
solution = C’était **{ $trio }**.
    .alone = Votre accusation était fausse. Gardez-le pour vous : c’était **{ $trio }**. Vos cartes continuent de répondre toutes seules.

## A turn's story, in the present tense, which asks nobody's gender

rolls = { $name } fait **{ $sum }** ({ $one } + { $other })
    .only = { $roll }.
    .shut-in = { $roll }, mais toutes les issues sont bloquées.
    .enters = { $roll } et entre { $room }.
    .stops = { $roll } et s’arrête { $where }.
takes-passage = { $name } prend le passage secret et débouche { $room }.
goes = { $name } se rend { $room }.
stays = { $name } reste sur place.
suggests = { $name } soupçonne **{ $trio }**.
wonders = { $trio } ?
passes =
    { $names } { $count ->
        [one] passe.
       *[other] passent.
    }
shows = { $name } montre une carte.
    .seen = { $name } montre { $card }.
    .awaited = { $name } a une carte à montrer…
    .never = { $name } avait une carte à montrer.
unrefuted = **Personne ne peut réfuter !**
accuses = { $name } accuse **{ $trio }**…
    .right = et voit juste !
    .wrong = et se trompe !
clue =
    .suggestion = **{ $name }** : { $cards } ?
    .right = **{ $name }** accuse à raison : { $cards }.
    .wrong = **{ $name }** accuse à tort : { $cards }.

## Buttons

roll = Lancer les dés
passage = Passage secret vers { $room }
towards = Vers { $room } (encore { $steps } pas)
towards-another = Vers une autre pièce…
stopover = Vous feriez halte { $room }
suggest = Faire une hypothèse…
accuse = Accuser…
end-turn = Finir mon tour
skip-turn = Passer mon tour
choose-card = Montrer une carte
see-card = Voir la carte
back-to-hand = Retour à ma main

## The hand

you-are = Vous êtes { $character } (`{ $letter }`), { $where }.
your-cards = **Vos cartes :**
showed-you = { $name } vous a montré { $card }
you-showed = Vous avez montré { $card } à { $name }.
your-turn =
    .classic = **À vous.** Lancez les dés et gagnez une pièce pour y faire une hypothèse.
    .quick = **À vous.** Choisissez la pièce où faire une hypothèse.
    .summoned = **À vous.** On vous a fait venir ici : vous pouvez y faire une hypothèse au lieu de bouger.
    .walk = **Où allez-vous ?**
    .suggest = **Faites une hypothèse**, et voyez qui peut la réfuter.
    .end = Finissez votre tour, ou accusez si vous n’avez plus de doute.
    .solved = ✉️ **Votre carnet a trouvé les trois cartes.** À vous d’accuser !
must-show =
    { $count ->
        [one] **Montrez votre carte.** Personne ne sait que vous n’en avez qu’une.
       *[other] **Choisissez la carte à montrer.**
    }
    .seen = -# { $name } a déjà vu { $cards }.
    .unseen = -# { $name } n’a encore vu aucune de vos cartes.

## Suggesting and accusing

suggestion-form = Hypothèse { $room }
    .room = **{ $room }** : { $remark }
accusation-form = Votre accusation
    .hint = Vous n’en avez qu’une par partie. Il faudra la confirmer.
confirm-accusation = Aucun doute ?
    .question = Vous allez accuser **{ $trio }**.
    .hopeless = **D’après votre carnet, c’est impossible.**
    .stakes = Si c’est juste, la partie est à vous. Sinon, vous ne jouez plus.
    .yes = Accuser
    .no = Annuler

## The rules

how-to-play =
    .goal =
        ### 🔎 Comment jouer au Cluedo
        Un suspect, une arme et une pièce sont cachés dans une enveloppe. Les 18 autres cartes sont distribuées : toute carte que vous voyez est donc hors de cause. Nommez avant les autres les trois qui manquent.
    .classic =
        ### 🎲 Se déplacer
        Lancez les dés et choisissez une pièce : votre pion trouve son chemin, contourne les autres et s’arrête dès qu’il entre quelque part. Depuis une pièce d’angle, vous pouvez préférer le passage secret : Bureau ↔ Cuisine, Salon ↔ Véranda.
    .quick =
        ### 👣 Se déplacer
        Allez dans n’importe quelle pièce, sauf celle où vous êtes.
    .suggest =
        ### 💬 Faire une hypothèse
        En entrant dans une pièce, nommez un suspect et une arme : tous deux y sont amenés. Les autres répondent dans l’ordre, et la première personne qui détient l’une des trois cartes vous en montre une, en secret. Vous pouvez nommer vos propres cartes, pour bluffer ou pour en viser une autre. Si votre pion est convoqué dans une pièce, vous pourrez y faire une hypothèse à votre tour, sans bouger.
    .accuse =
        ### ⚖️ Accuser
        Une fois par partie, à votre tour, où que vous soyez. Si c’est juste, la partie est à vous. Sinon, vous ne jouez plus, mais vos cartes répondent encore. Même la dernière personne en lice doit viser juste.
    .facts =
        ### 📓 Votre carnet
        Il est dans **Ma main**, et note les cartes que vous voyez et qui passe. À vous de réfléchir : observez dans l’Historique qui montre une carte à qui, et crayonnez vos intuitions.
    .deduce =
        ### 📓 Votre carnet
        Il est dans **Ma main**. Il note ce que vous voyez, en tire toutes les conclusions et donne les chances de chaque carte d’être dans l’enveloppe. Tout le monde a le même.
