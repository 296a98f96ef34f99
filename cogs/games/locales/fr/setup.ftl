command-setup = configurer
    .description = Où l’on joue, le fuseau horaire et ce que le bot publie (nécessite « Gérer le serveur »)
    .time_zone = fuseau
    .time_zone-description = Un fuseau horaire absent de l’écran, comme Europe/Lisbon

setup-title = ### 🛠️ Configuration du serveur
setup-channels = Où l’on peut ouvrir une table
    .none = Dans tous les salons
    .deleted = ⚠️ Les salons choisis ont disparu. Choisissez-en d’autres, sinon aucune table ne peut s’ouvrir.
setup-threads = Fils
    .auto = Au choix de l’hôte
    .auto-note = Par défaut, un fil pour les parties tranquilles
    .always = Toujours dans un fil
    .always-note = Le salon reste dégagé
    .never = Ne jamais créer de fil
    .never-note = Une table par salon, et pas de soirées
setup-zone = Fuseau horaire
    .note = Pour un autre, utilisez l’option `fuseau` de cette commande.
setup-role = Rôle prévenu d’une soirée
    .none = Aucun rôle
    .silent = ⚠️ Autorisez tout le monde à mentionner ce rôle, sinon il ne sera pas notifié.
setup-announcements = Salon de l’affaire du jour et du podium du mois
    .none = Aucun salon
    .blocked = ⚠️ Pour y publier, il me faut { $permissions }.

refused-setup-not-manager = Il faut la permission « Gérer le serveur » pour le configurer. Vos propres choix sont dans `/games réglages`.
refused-setup-everyone = Une soirée ne notifie jamais tout le monde. Choisissez un rôle que chacun est libre de prendre.
refused-setup-zone = Je ne connais pas ce fuseau. Tapez le nom d’une grande ville, puis choisissez dans la liste.
