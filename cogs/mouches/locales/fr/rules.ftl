## The options

option-calls = Annonces
calls-turns = À tour de rôle
    .note = On annonce l’un après l’autre ; le premier change à chaque manche
calls-race = Course de vitesse
    .note = Tous en même temps : à égalité, le plus rapide gagne
shortcut-calls-race = Faire la course

option-rules = Règles
rules-standard = Standard
    .note = Cinq mouches pour toute la partie
rules-swarm = Essaim
    .note = Quand vous n’avez plus de mouches, vous en recevez trois
rematch-rules-swarm = Revanche avec l’essaim
    .why = Quelqu’un a manqué de mouches. Avec l’essaim, on en reçoit dès qu’on n’en a plus.
rules-original = Originales
    .note = Une course ; les mouches misées sont perdues, et nul ne voit combien il vous en reste

option-rounds = Manches
rounds-12 = 12
    .note = Tout le paquet
rounds-6 = 6
    .note = La moitié du paquet, pour une partie rapide

## How to play

how-round =
    Marquez le plus de points en { $rounds } manches ; chacune met une carte en jeu. Vous partez avec { $flies } mouches.
    1. **Misez.** Cachez des mouches dans votre poing, ou aucune. Personne d’autre ne sait combien.
    2. **Annoncez** combien il y en a, selon vous, dans tous les poings réunis. { $calling }
    3. **Ouvrez.** L’annonce la plus proche prend la carte ; à écart égal, la première l’emporte.
how-calls-turns = On annonce à tour de rôle, et le premier change à chaque manche.
how-calls-race = Tout le monde annonce en même temps, au signal.
how-flies-standard = **Les mouches misées sont perdues :** elles vont à la réserve. Si vous annoncez le total exact, elle vous en rend une, tant qu’elle en a. Même sans mouches, vous annoncez.
how-flies-swarm = **Les mouches misées sont perdues :** elles vont à la réserve. Tant qu’elle en a, elle vous en donne { $refill } quand vous n’en avez plus, et une si vous annoncez le total exact.
how-flies-original = **Les mouches misées sont perdues,** même si vous annoncez le total exact. Vous ne voyez pas combien il en reste aux autres : comptez-les. Sans mouches, vous misez 0 et annoncez quand même.
how-treats = **Les délices** rapportent des points à qui les gagne.
how-dangers = **Les dangers** font perdre des points : qui en gagne un le donne à un adversaire.
how-short-deck = **Une partie courte** compte trois délices, deux dangers et une carte spéciale, et finit sur un délice.
how-talk = **Le baratin.** Après votre mise, vous pouvez dire combien de mouches vous cachez, ou lancer une pique. Mentir est permis, mais cela se verra à l’ouverture des poings.
how-end = **En cas d’égalité** à la fin, celui à qui il reste le plus de mouches gagne. Sinon, la victoire est partagée.
how-babies = **Bébés mouches.** L’annonce la plus proche reçoit autant de mouches qu’il y a de joueurs, la suivante une de moins, et ainsi de suite tant que la réserve en a.
how-mireille = **Mireille** est une mouche de plus à miser. { $whistles ->
        [2] Deux
       *[other] { $whistles }
    } fois par partie, vous pouvez la rappeler en sifflant, une fois les poings ouverts : le total baisse de 1. Sinon, vous la perdez, sauf si vous gagnez la carte.
how-spray = **Mouchicide.** Qui le gagne reçoit une dose par adversaire. Aux manches suivantes, après les annonces, une dose permet d’asperger le poing fermé d’un adversaire. Ses mouches sont perdues, même Mireille, et ne comptent pas dans le total.
