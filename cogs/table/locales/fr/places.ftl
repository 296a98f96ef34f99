refused-not-a-member = Seules mes commandes ont été ajoutées à ce serveur : je ne peux pas y afficher de table. Quiconque a la permission « Gérer le serveur » peut [m’ajouter pour de bon](<{ $link }>).
refused-thread-locked = Ce fil est verrouillé : je ne peux pas y écrire. Demandez à un modérateur de le déverrouiller, ou jouez dans un autre salon.
refused-private-thread = Je n’ai pas pu afficher la table : je dois être membre de ce fil privé. Mentionnez-moi ici pour m’y ajouter, puis réessayez.
refused-post-refused = Discord ne m’a pas laissé afficher la table. Demandez à un modérateur de vérifier mes permissions ici et l’AutoMod du serveur, ou essayez un autre salon.
post-delayed = Discord n’accepte pas mes messages pour l’instant. La table s’affichera dès que possible.
