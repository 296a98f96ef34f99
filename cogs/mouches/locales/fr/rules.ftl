rules-round =
    Marquez le plus de points en { $rounds } manches ; chacune met une carte en jeu. Vous n’avez que { $flies } mouches pour toute la partie.
    1. **Misez.** Cachez dans votre poing autant de mouches que vous voulez, même zéro. Personne d’autre ne sait combien : c’est votre avantage.
    2. **Annoncez** combien il y en a, selon vous, dans tous les poings réunis. { $calling }
    3. **Ouvrez.** L’annonce la plus proche du total prend la carte ; à écart égal, la première l’emporte.
    Toutes les mouches misées vont à la réserve, et une annonce exacte vous en rend une, tant qu’il en reste. Même sans mouches, on annonce. À la fin, les ex æquo sont départagés par leurs mouches restantes, ou gagnent ensemble.
rules-calls-turns = On annonce à tour de rôle, en commençant par quelqu’un d’autre à chaque manche.
rules-calls-race = Tout le monde annonce en même temps, après un court compte à rebours.
rules-treats = **Les délices** rapportent des points à qui les prend.
    { $cards }
rules-dangers = **Les dangers** se refilent : qui en prend un le donne à un adversaire.
    { $cards }
rules-babies = L’annonce la plus proche reçoit autant de mouches qu’il y a de joueurs, la suivante une de moins, et ainsi de suite tant que la réserve en a.
rules-mireille = Une mouche de plus à miser. Quand les poings s’ouvrent, vous pouvez la siffler, { $whistles ->
        [2] deux
       *[other] { $whistles }
    } fois par partie : elle vous revient et le total baisse de 1. Sinon, elle ne revient que si vous prenez la carte.
rules-spray = Il contient une dose par adversaire. Après les annonces, chaque dose retire du total un poing encore fermé. Même Mireille n’y survit pas.
