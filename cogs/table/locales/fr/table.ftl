list-and = { $head } et { $last }
forgotten = Anonyme
player-number = Joueur { $number }
page-previous = Précédent
page-next = Suivant
page-number = Page { $number } sur { $last }

## Buttons

button-join = Rejoindre
button-begin = Commencer
button-leave = Quitter
button-solo = Jouer contre { $count } ordinateurs
button-more = Ajouter un ordi
button-fewer = Retirer un ordi
button-options = Options
button-more-options =
    { $page ->
        [1] Autres options
       *[other] Autres options ({ $page })
    }
button-rules = Règles
button-hand = Ma main
button-menu = Menu
button-text-on = Mode texte
button-text-off = Voir les images
button-table = La table
button-call = Appeler des joueurs
translated = Voici la table telle qu’elle était à { $time }.
    .again = Actualiser
button-resume = Reprendre
button-rematch = Revanche
button-review = Analyse
button-stop = Arrêter la partie…
button-stop-confirm = Arrêter la partie
button-keep = Continuer à jouer

## The lobby

lobby-seats = Joueurs · { $taken }/{ $most }
lobby-host = hôte
lobby-invited = 🔁 On remet ça, { $people } ? Votre place vous attend.
lobby-option = { $option } : **{ $value }**
lobby-consent = En rejoignant, vous acceptez de recevoir vos secrets par MP.
lobby-pick-character = Votre personnage
lobby-closed-stopped = partie annulée avant de commencer.
lobby-closed-idle = personne n’a commencé la partie : la table est fermée.
lobby-closed-empty = tout le monde est parti : la table est fermée.
lobby-closed-gone = la table est fermée.

options-title = Options de la table
option-pace = Rythme
pace-live = En direct
    .note = Tout le monde est là : une ou deux minutes pour décider
pace-relaxed = Tranquille
    .note = Sur plusieurs jours, par MP : 24 heures pour décider
option-level = Niveau des ordinateurs
level-easy = Facile
    .note = Pour une première partie
level-normal = Normal
    .note = Ils raisonnent et se trompent peu
level-expert = Expert
    .note = Ils calculent, bluffent et vous observent
option-language = Langue de la table
language-en = English
language-fr = Français

## The table

waiting = **On attend** { $who }
deadline = fin du délai { $when }
race-opens = 🏁 Top départ { $when }. À vos marques !
race-go = 🏁 **Partez !**
note-late = ⏱️ Temps écoulé pour { $names } : un coup prudent a été joué d’office.
note-away =
    { $count ->
        [one] 💤 { $names } n’est plus là. Un ordinateur lui garde la place : pour revenir, il suffit d’appuyer sur un bouton.
       *[other] 💤 { $names } ne sont plus là. Des ordinateurs leur gardent la place : pour revenir, il suffit d’appuyer sur un bouton.
    }
note-votes = 🛑 Pour arrêter la partie : { $names }, soit { $cast } sur les { $needed } voix nécessaires.
paused-deserted = ⏸️ **En pause** : tout le monde s’est absenté. Si personne ne reprend, la table fermera { $closes }.
paused-blocked = ⏸️ **En pause** : je ne peux plus écrire dans le salon de cette partie. Demandez à un modérateur de me donner « Voir le salon » et « Envoyer des messages » (dans un fil, « Envoyer des messages dans les fils »), puis appuyez sur un bouton. Sinon, la table fermera { $closes }.
paused-rejected = ⏸️ **En pause** : Discord a refusé mon message pour cette table, peut-être à cause de l’AutoMod du serveur. Appuyez sur un bouton pour réessayer. Sinon, la table fermera { $closes }.
wins =
    { $count ->
        [one] { $who } gagne !
       *[other] { $who } gagnent ex æquo !
    }
nobody-wins = Personne ne gagne
ended-stopped = La partie a été arrêtée.
ended-idle = Personne n’est revenu : la table est fermée.
ended-empty = Il n’y a plus personne à la table.
ended-too_long = La partie a atteint sa limite de { $turns } tours.
ended-absent = Un ordinateur a joué à la place de { $names } : cela compte comme une défaite.
ended-gone = Le salon de la partie a disparu.
record-opening = **{ $title }** avec { $players }
record-earlier =
    { $count ->
        [one] Un tour précédent n’est pas affiché.
       *[other] { $count } tours précédents ne sont pas affichés.
    }

## DMs, and lines that mention someone

turn-name = tour { $turn }
round-name = manche { $turn }
dm-line = { $title }, { $when }. { $text }
dm-asked = À vous de jouer.
dm-reminder = Rappel ! { $question }
dm-deadline = fin du délai { $when }
dm-playing = Vous avez votre place dans cette partie.
dm-away = Vous avez manqué deux coups : un ordinateur a pris le relais. Appuyez sur **Ma main** pour revenir.
mention-asked = { $title } : c’est à vous, { $who }.
mention-reminder = { $title } : { $who }, votre délai expire { $when }.
mention-news = { $title } : il y a du nouveau dans votre main, { $who }.
mention-rematch = { $title } : une autre partie ? { $who }
mention-new-host = { $title } : vous devenez l’hôte, { $who }. Vous pouvez appuyer sur **Commencer**.
mention-players = Jouent ici : { $who }
mention-dms-closed = 📪 { $who }, je ne peux pas vous envoyer de MP. Vous n’y perdez rien : **Ma main** vous montre tout, en privé.
take-consent = Si vous prenez une place, le bot vous enverra vos secrets par MP.

## The hand

hand-yours = 👉 **À vous de jouer**
hand-reminder = ⏰ **C’est toujours à vous**
hand-auto-move = **Votre tour se termine { $when }**, sauf si vous appuyez sur un bouton.
hand-away = 💤 En votre absence, un ordinateur vous garde la place. Appuyez sur un bouton pour la reprendre.
hand-others = On attend { $names }
hand-over =
    { $count ->
        [0] 🏁 **Partie terminée**, sans vainqueur.
       *[other] 🏁 **Partie terminée.** Bravo, { $names } !
    }
rules-live = En direct, vous avez une ou deux minutes par décision. Passé ce délai, un coup prudent est joué d’office ; la deuxième fois de suite, un ordinateur vous garde la place. En solo contre des ordinateurs, il n’y a pas de délai.
rules-relaxed = Au rythme tranquille, vous avez 24 heures par décision. Passé ce délai, un coup prudent est joué d’office ; la deuxième fois de suite, un ordinateur vous garde la place. En solo contre des ordinateurs, il n’y a pas de délai.

## Answers

started = Votre table est ouverte.
started-in-thread = Votre table est ouverte dans { $thread }.
started-without-thread = Je ne peux pas créer de fil ici : votre table est dans ce salon.
joined-in-thread = Vous avez votre place dans { $thread }.
joined = Vous avez votre place.
welcome-back = La place est à vous. **Ma main** vous dit où vous en êtes.
left = Vous avez quitté la table.
left-game = Vous avez quitté la table : un ordinateur joue pour vous. Appuyez sur un bouton de la partie pour revenir, tant que personne n’a pris votre place.
begun = La partie a commencé.
reposted = La table est en bas du salon.
stop-ask = Arrêter cette partie pour tout le monde ? C’est définitif.
stop-ask-vote = Voter l’arrêt de cette partie ? Il faut { $needed } voix. D’ici là, vous pouvez changer d’avis.
stopped = La partie est arrêtée.
stop-voted = Votre voix est comptée : { $cast } sur les { $needed } nécessaires.
stop-cancelled =
    { $cast ->
        [0] La partie continue.
       *[other] Vous votez pour continuer. Voix pour arrêter : { $cast } sur les { $needed } nécessaires.
    }
stop-ask-loss = Arrêter cette partie ? Elle est bien avancée : ce sera une défaite pour vous.
