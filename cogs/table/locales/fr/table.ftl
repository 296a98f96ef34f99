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
lobby-invited = 🔁 On remet ça, { $people } ? Appuyez sur **Rejoindre**.
lobby-option = { $option } : **{ $value }**
lobby-consent = Si vous jouez, je vous enverrai en MP ce que les autres ne doivent pas voir.
lobby-pick-character = Votre personnage
lobby-closed-stopped = partie annulée avant de commencer.
lobby-closed-idle = personne n’a commencé la partie : la table est fermée.
lobby-closed-empty = tout le monde est parti : la table est fermée.
lobby-closed-gone = la table est fermée.

options-title = Options de la table
option-pace = Rythme
pace-live = En direct
    .note = Tout le monde joue maintenant : une ou deux minutes par coup
pace-relaxed = Tranquille
    .note = Sur plusieurs jours, par MP : 24 heures par coup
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
    .hand = fin { $when }
race-opens = 🏁 Top départ { $when }. À vos marques !
race-go = 🏁 **Partez !**
note-late = ⏱️ Temps écoulé pour { $names } : j’ai joué un coup d’office.
note-away =
    { $count ->
        [one] 💤 { $names } n’est plus là, et un ordinateur joue à sa place. Pour revenir, il suffit d’appuyer sur un bouton.
       *[other] 💤 { $names } ne sont plus là, et des ordinateurs jouent à leur place. Pour revenir, il suffit d’appuyer sur un bouton.
    }
note-votes = 🛑 { $names } { $cast ->
        [one] veut
       *[other] veulent
    } arrêter la partie : { $cast } voix sur les { $needed } nécessaires.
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
ended-absent = Un ordinateur a joué à la place de { $names }, pour qui cela compte comme une défaite.
ended-gone = La partie s’est arrêtée, car son salon a disparu.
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
dm-playing = Vous participez à cette partie.
dm-away = Vous avez manqué deux coups : un ordinateur a pris le relais. Appuyez sur **Ma main** pour revenir.
mention-asked = { $title } : c’est à vous, { $who }.
mention-reminder = { $title } : { $who }, votre délai expire { $when }.
mention-news = { $title } : { $who }, il y a du nouveau pour vous. Appuyez sur **Ma main**.
mention-rematch = { $title } : une autre partie ? { $who }
mention-new-host = { $title } : vous devenez l’hôte, { $who }. Vous pouvez appuyer sur **Commencer**.
mention-players = À cette table : { $who }
mention-dms-closed = 📪 { $who }, je ne peux pas vous envoyer de MP. Vous pouvez jouer quand même : **Ma main** vous montre tout, en privé.
take-consent = Si vous prenez une place, je vous enverrai en MP ce que les autres ne doivent pas voir.

## The hand

hand-yours = 👉 **À vous**
hand-reminder = ⏰ **C’est toujours à vous**
hand-auto-move = **Votre tour se termine { $when }**, sauf si vous appuyez sur un bouton.
hand-away = 💤 En votre absence, un ordinateur joue à votre place. Appuyez sur un bouton pour revenir.
hand-others = On attend { $names }
hand-over =
    { $count ->
        [0] 🏁 **Partie terminée**, sans vainqueur.
       *[other] 🏁 **Partie terminée.** Bravo, { $names } !
    }
rules-live = Vous avez une ou deux minutes par coup. Passé ce délai, je joue pour vous. Si cela arrive deux fois de suite, un ordinateur vous remplace jusqu’à votre retour. En solo, il n’y a pas de limite de temps.
rules-relaxed = Vous avez 24 heures par coup. Passé ce délai, je joue pour vous. Si cela arrive deux fois de suite, un ordinateur vous remplace jusqu’à votre retour. En solo, il n’y a pas de limite de temps.

## Answers

started = Votre table est ouverte.
started-in-thread = Votre table est ouverte dans { $thread }.
started-without-thread = Je ne peux pas créer de fil ici : votre table est dans ce salon.
joined-in-thread = Vous avez rejoint la table, dans { $thread }.
joined = Vous avez rejoint la table.
welcome-back = La place est à vous. Appuyez sur **Ma main** pour jouer.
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
stop-ask-loss = Arrêter cette partie ? Elle est bien avancée : cela comptera pour vous comme une défaite.
