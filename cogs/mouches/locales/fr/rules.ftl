## The options

option-calls = Annonces
calls-turns = À tour de rôle
    .note = Quelqu’un d’autre commence à chaque manche
calls-race = Course de vitesse
    .note = Tous en même temps : à écart égal, l’annonce la plus rapide l’emporte
shortcut-calls-race = Faire la course

option-rules = Règles
rules-standard = Standard
    .note = Cinq mouches pour toute la partie
rules-swarm = Essaim
    .note = Misez votre dernière mouche, il en arrive trois
rematch-rules-swarm = Revanche avec l’essaim
    .why = Les mouches ont manqué. Avec l’essaim, on en reprend dès qu’on est à sec.
rules-original = Originales
    .note = Une course, avec des mouches cachées qui ne reviennent pas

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
how-flies-standard = **Les mouches misées sont dépensées :** elles vont à la réserve. Une annonce exacte vous en rend une, tant qu’il en reste. Même sans mouches, on annonce.
how-flies-swarm = **Les mouches misées sont dépensées :** elles vont à la réserve. Qui n’en a plus en reprend { $refill }, et une annonce exacte en rend une, tant qu’il en reste.
how-flies-original = **Les mouches misées sont dépensées,** même si votre annonce est exacte. Nul ne voit combien il en reste aux autres : comptez-les. Même sans mouches, on ferme le poing et on annonce.
how-treats = **Les délices** rapportent des points à qui les prend.
how-dangers = **Les dangers** se refilent : qui en prend un le donne à un adversaire.
how-short-deck = **Une partie courte** compte trois délices, deux dangers et une carte spéciale, et finit sur un délice.
how-talk = **Le baratin.** Après votre mise, vous pouvez dire combien vous en avez, ou lancer une pique. Mentir est permis, mais votre poing vous trahira.
how-end = **Les ex æquo** sont départagés par leurs mouches restantes, ou gagnent ensemble.
how-babies = **Bébés mouches.** L’annonce la plus proche reçoit autant de mouches qu’il y a de joueurs, la suivante une de moins, et ainsi de suite tant que la réserve en a.
how-mireille = **Mireille.** Une mouche de plus pour les manches suivantes. Les poings ouverts, vous pouvez la siffler, { $whistles ->
        [2] deux
       *[other] { $whistles }
    } fois par partie : elle rentre et le total baisse de 1. Sinon, elle ne revient que si vous prenez la carte.
how-spray = **Mouchicide.** Une dose par adversaire, pour les manches suivantes. Après les annonces, chaque dose retire du total un poing encore fermé. Même Mireille n’y survit pas.
