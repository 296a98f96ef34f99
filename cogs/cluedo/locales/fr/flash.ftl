mode-flash = Éclair
    .note = Sans plateau : tout le monde joue en même temps, en cinq à dix minutes
usual-lengths = Durée habituelle à { $players } : Classique { $classic } min, Rapide { $quick } min, Éclair { $flash } min.
    .flash = Durée habituelle à { $players } : { $flash } min environ.
# In flash no move is made for someone who is late, so these claim none, in any mode.
note-late = ⏱️ Temps écoulé pour { $names } : la partie a continué.
refused-timed-out = Trop tard : votre temps est écoulé, et la partie a continué. Appuyez sur **Ma main** pour la reprendre.
refused-fixed-pace = Le mode éclair ne se joue qu’en direct. Choisissez un autre mode pour une partie tranquille.
refused-fixed-rules = Les règles d’origine valent pour les modes avec plateau, et le mode éclair n’en a pas.

## The table

round-number = Manche { $round }
flash-table =
    .first = **Tout le monde joue en même temps.** Appuyez sur **Soupçonner…** et choisissez un suspect, une arme et une pièce.
    .second = **La réponse à votre hypothèse est dans Ma main.** Les autres verront votre hypothèse à la fin de cette manche.
    .face-up = Ces cartes sont restées après la donne : elles ne sont pas dans l’enveloppe.
    .order = On répond dans cet ordre : { $names }.
    .clues = **Les hypothèses de la manche { $round }**
    .no-clues = Personne n’a fait d’hypothèse à la manche { $round }.
    .out =
        { $names } { $count ->
            [one] est
           *[other] sont
        } hors jeu.
flash-clue = **{ $name }** : { $cards } ?
    .passes = Rien chez { $first } ni chez les { $count } suivants.
    .unrefuted = **Personne d’autre n’en a !**
    .refutes = { $name } en montre une.
    .seen = { $name } montre : { $card }.
flash-stopped = La partie s’est arrêtée là.
flash-history =
    .pending = Vous verrez les hypothèses des autres à la manche { $round }.
    .empty = Personne n’a fait d’hypothèse.

## The hand

face-up-cards = **Face visible :**
face-up = face visible
flash-hand =
    .deal = Vous avez ces cartes : elles ne sont donc pas dans l’enveloppe.
    .missed = Vous n’avez pas joué la dernière manche.
    .asked = { $cards } ?
    .gave = Vous avez montré
    .given = { $card } à { $names }
    .unrefuted = Personne n’avait de carte à vous montrer !
    .picked = À la manche { $round }, vous soupçonnez **{ $trio }**. Réponse dès que tout le monde aura choisi.
    .before = Manche { $round } : { $answer }
flash-ask =
    .round = **Manche { $round } : quel suspect ?**
    .suspect = **Qui soupçonnez-vous ?**
    .weapon = **Vous soupçonnez { $suspect }. Avec quoi ?**
    .room = **Vous soupçonnez { $suspect }, avec { $weapon }. Où ?**
    .last = Choisir la pièce envoie votre hypothèse. Vous pourrez la changer tant que quelqu’un n’a pas joué.
flash-back = Retour
change-pick = Changer d’avis…
sit-out = Passer cette manche

## The rules

how-to-flash =
    .suggest =
        ### ⚡ Tous en même temps
        Pas de plateau. À chaque manche, choisissez un suspect, une arme et une pièce dans **Ma main**. Vous pouvez changer d’avis tant que quelqu’un n’a pas joué. Une manche dure une minute au plus, et la dernière personne à jouer a 15 secondes. Passé ce délai, vous sautez la manche.
    .head-start =
        ### 💬 Une longueur d’avance
        La première personne après vous qui a l’une de vos trois cartes vous en montre une, automatiquement. Une manche plus tard, tout le monde apprend votre hypothèse et qui vous a montré une carte, sans savoir laquelle.
    .accuse =
        ### ⚖️ Accuser
        Vous pouvez accuser une fois, à tout moment. La première accusation juste l’emporte, alors faites vite. En cas d’erreur, vous ne jouez plus, mais vous montrez encore vos cartes.
