go-mine = Mes parties
go-stats = Stats
go-leaderboard = Classement
go-settings = Réglages
go-help = Aide
go-back = Retour
unknown-server = Un serveur que j’ai quitté

refused-not-manager = Il faut la permission « Gérer le serveur » pour en choisir la langue. La vôtre se choisit avec `/games réglages`.
refused-export-under-way = Votre fichier arrive. Un instant !
refused-export-forbidden = Je n’ai pas le droit d’envoyer de fichier ici. Utilisez `/games exporter` dans un MP avec moi.

## Help

help-title = ### 🪰 Fine Mouche
help-how = Choisissez un jeu, puis invitez des amis ou ajoutez des ordinateurs. On apprend en jouant.
help-dm = Jouez ici contre des ordinateurs, à votre rythme. Pour jouer entre amis, ouvrez une table sur un serveur.
help-players = De { $least } à { $most } joueurs
help-play = Jouer : { $short }
help-rules = Règles : { $short }
help-relaxed = 🛋️ Jamais libres le même soir ? Choisissez le rythme **tranquille** : un jour par coup, par MP.
help-commands = Commandes
help-evening = Une soirée jeux : { $night }
help-together = Entre amis
help-yours = Pour vous
help-managers = Pour gérer le serveur
help-night = une soirée jeux
help-setup = salons, fuseau
help-panel = à épingler
help-server = son activité
help-mine = vos parties en cours
help-tables = trouver une place
help-replay = les parties finies
help-stats = victoires et cotes
help-leaderboard = les meilleurs
help-settings = MP, langue…
help-language = des tables
help-export = vos données
help-forget = tout effacer

## Tables

mine-title = ## 🪑 Vos parties
mine-none = Vous n’avez aucune partie en cours. Appuyez sur **Aide** pour voir les jeux.
mine-waiting =
    { $count ->
        [0] On ne vous attend à aucune table.
        [one] On vous attend à **une table**.
       *[other] On vous attend à **{ $count } tables**.
    }
mine-yours = 👉 **À vous de jouer**
mine-paused = ⏸️ En pause. La table fermera { $closes } si personne ne reprend.
mine-away = 💤 Un ordinateur joue à votre place.
mine-host = 🚪 Votre table se remplit : { $taken }/{ $most } joueurs.
mine-lobby = 🚪 La table se remplit : { $taken }/{ $most } joueurs.
mine-playing =
    { $count ->
        [0] 🏁 La partie vient de finir.
        [one] ⏳ On attend { $name }
       *[other] ⏳ On attend { $count } joueurs.
    }
mine-unreadable = Je n’arrive plus à lire cette partie.
mine-refresh = Actualiser

## Stats

stats-title = ## 📊 { $name }
stats-everywhere = Sur tous vos serveurs et en MP
stats-here = Parties jouées sur { $server }
stats-elsewhere = Pour vos autres parties, tapez { $stats } dans nos messages privés.
stats-none = Aucune partie terminée. Essayez { $start }.
stats-none-here = Aucune partie terminée sur ce serveur. Essayez { $start }.
stats-wins =
    🏅 { $won ->
        [one] **{ $won } victoire**
       *[other] **{ $won } victoires**
    } en { $played ->
        [one] 1 partie
       *[other] { $played } parties
    } ({ $percent } %)
stats-rating = 📈 Cote **{ $rating }** ({ $change }) · nº { $rank } sur { $size }
stats-streak = 🔥 { $streak } victoires d’affilée · record : { $best }
stats-best-streak = ⭐ Record : { $best } victoires d’affilée
stats-unrated =
    { $count ->
        [one] Une de ces parties ne compte pas pour la cote : elle s’est jouée avec un ordinateur, ou sans vainqueur.
       *[other] { $count } de ces parties ne comptent pas pour la cote : elles se sont jouées avec un ordinateur, ou sans vainqueur.
    }

## Settings

settings-title = ### ⚙️ Vos réglages
settings-dms-closed = 📪 Mon dernier MP n’est pas passé. Autorisez les MP du serveur dans vos paramètres de confidentialité, puis :
settings-retry = Réessayer l’envoi
settings-games = Coups automatiques
set-dms = 📬 Messages privés (MP)
    .note = Je vous y envoie vos secrets, et vous dis quand jouer. Sans MP, je vous mentionne dans le salon.
dms-on = Recevoir les MP
dms-off = Pas de MP
set-language = 🌐 Langue
    .note = Pour vos écrans privés. « Auto » suit la langue de votre Discord.
language-auto = Auto
set-text_mode = 🔤 Mode texte
    .note = Des mots à la place des images, pour un lecteur d’écran ou une connexion lente.
text_mode-off = Images
text_mode-on = Texte seul
server = Langue des nouvelles tables
    .note = L’hôte peut toujours en choisir une autre pour sa table. Les tables ouvertes gardent la leur.
language-host = Celle de l’hôte

## Personal data

export-gathering = 📦 Je rassemble vos données…
export-done =
    { $count ->
        [0] 📭 Je ne sais rien de vous : il n’y a rien à envoyer.
        [one] 📦 Voici tout ce que je sais de vous. Les secrets de vos parties en cours y figurent : ne le montrez pas à n’importe qui. { $forget } efface tout.
       *[other] 📦 Voici tout ce que je sais de vous, en { $count } fichiers. Les secrets de vos parties en cours y figurent : ne les montrez pas à n’importe qui. { $forget } efface tout.
    }
forget-ask = ## Effacer toutes vos données ?
forget-tables =
    { $count ->
        [one] - Vous **quittez votre partie en cours**, sans retour possible.
       *[other] - Vous **quittez vos { $count } parties en cours**, sans retour possible.
    }
forget-what =
    - Votre identifiant, votre nom, vos réglages et vos résultats sont **effacés** aussitôt, sur tous les serveurs. Vos affaires du jour et votre série aussi.
    - Ils disparaissent de mon disque et de mes sauvegardes sous huit jours.
    - Les autres gardent leurs parties, où vous devenez « { forgotten } ».
    - Les messages déjà publiés restent sur Discord.
forget-final = C’est définitif. Pour garder une copie, passez d’abord par { $export }.
forget-confirm = M’oublier
forget-cancel = Tout garder
forget-cancelled = Rien n’a été effacé.
forget-under-way = 🧽 J’efface…
forget-done = 👋 Voilà, je ne sais plus rien de vous. Revenez quand vous voulez : nous referons connaissance.
