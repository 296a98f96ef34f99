title = Cluedo
pitch = Un cadavre au manoir. Qui a fait le coup, où, et avec quoi ?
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
    .equal = { $count } cartes par personne
is-out = *hors jeu*
opening = Le maître des lieux est mort, et la vérité est dans l’enveloppe. Ouvrez **Ma main** pour découvrir vos cartes.
begins =
    .classic = { $name }, alias { $character }, prend les dés.
    .quick = { $name }, alias { $character }, choisit une pièce.
summoned =
    .classic = On a convoqué { $character } { $where } : { $name } peut y faire une hypothèse ou lancer les dés.
    .quick = On a convoqué { $character } { $where } : { $name } peut y faire une hypothèse ou changer de pièce.
solution = C’était **{ $trio }**.
    .alone = Votre accusation était fausse. Gardez-le pour vous : c’était **{ $trio }**. Vous montrez encore vos cartes, automatiquement.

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
    .classic = **À vous.** Lancez les dés et entrez dans une pièce pour y faire une hypothèse.
    .quick = **À vous.** Choisissez la pièce où faire une hypothèse.
    .summoned = **À vous.** On a convoqué votre pion ici : vous pouvez y faire une hypothèse au lieu de bouger.
    .walk = **Où allez-vous ?**
    .suggest = **Faites une hypothèse**, et voyez qui peut la réfuter.
    .end = Finissez votre tour, ou accusez si vous n’avez plus de doute.
    .solved = ✉️ **Votre carnet a trouvé les trois cartes.** À vous d’accuser !
must-show =
    { $count ->
        [one] **Montrez votre carte.** Personne ne sait que vous n’avez pas le choix.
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
    .stakes = Si c’est juste, vous gagnez. Sinon, vous ne jouez plus.
    .yes = Accuser
    .no = Annuler

## The rules

how-to-play =
    .goal =
        ### 🔎 Comment jouer au Cluedo
        Un suspect, une arme et une pièce sont cachés dans une enveloppe. Les 18 autres cartes sont distribuées : toute carte que vous voyez est donc hors de cause. À vous de trouver, avant les autres, les trois qui manquent.
    .classic =
        ### 🎲 Se déplacer
        Lancez les dés et choisissez une pièce : votre pion trouve son chemin, contourne les autres et s’arrête dès qu’il entre quelque part. Depuis une pièce d’angle, vous pouvez préférer le passage secret : Bureau ↔ Cuisine, Salon ↔ Véranda.
    .quick =
        ### 👣 Se déplacer
        Allez dans n’importe quelle pièce, sauf celle où vous êtes.
    .suggest =
        ### 💬 Faire une hypothèse
        En entrant dans une pièce, dites qui vous soupçonnez, et avec quelle arme : le pion et l’arme vous y rejoignent. Les autres répondent dans l’ordre. Qui n’a aucune des trois cartes passe ; la première personne qui le peut vous en montre une, en secret. Vous pouvez citer vos propres cartes, pour bluffer ou pour en tester une autre. Si votre pion est ainsi convoqué dans une pièce, vous pourrez y faire une hypothèse à votre tour, sans bouger.
    .accuse =
        ### ⚖️ Accuser
        Une fois par partie, à votre tour, où que vous soyez. Si c’est juste, vous gagnez. Sinon, vous ne jouez plus, mais vous montrez encore vos cartes. Même la dernière personne en lice doit viser juste.
    .facts =
        ### 📓 Votre carnet
        Il est dans **Ma main**, et note les cartes que vous voyez et les joueurs qui passent. À vous de réfléchir : observez dans l’Historique qui montre une carte à qui, et notez vos intuitions.
    .deduce =
        ### 📓 Votre carnet
        Il est dans **Ma main**. Il note ce que vous voyez, en tire toutes les conclusions et donne, pour chaque carte, sa probabilité d’être dans l’enveloppe. Celui des autres en fait autant.
