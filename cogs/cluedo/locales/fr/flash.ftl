mode-flash = Éclair
    .note = Tout le monde joue en même temps, en cinq à dix minutes
usual-lengths = Durée habituelle à { $players } : Classique { $classic } min, Rapide { $quick } min, Éclair { $flash } min.
    .flash = Durée habituelle à { $players } : { $flash } min environ.
# In flash no move is made for someone who is late, so these claim none, in any mode.
note-late = ⏱️ Temps écoulé pour { $names } : la partie a continué.
refused-timed-out = Trop tard : votre délai a expiré, et la partie a continué. **Ma main** vous dit où vous en êtes.
refused-fixed-pace = Le mode éclair ne se joue qu’en direct. Choisissez un autre mode pour une partie tranquille.
refused-fixed-rules = Les règles d’origine valent pour les modes avec plateau, et le mode éclair n’en a pas.

## The table

round-number = Manche { $round }
flash-table =
    .first = **Tout le monde joue en même temps.** Choisissez un suspect, une arme et une pièce dans votre main.
    .second = **Votre réponse est dans votre main.** Les autres connaîtront votre hypothèse à la fin de cette manche.
    .face-up = Ces cartes en trop sont hors de cause.
    .order = Ordre des réponses : { $names }.
    .clues = **La manche { $round } est dévoilée**
    .no-clues = Personne n’a fait d’hypothèse à la manche { $round }.
    .out =
        { $names } { $count ->
            [one] est
           *[other] sont
        } hors jeu.
flash-clue = **{ $name }** : { $cards } ?
    .passes = { $first } à { $last } passent.
    .unrefuted = **Personne ne réfute !**
    .refutes = { $name } réfute.
    .seen = { $name } montre : { $card }.
flash-stopped = La partie s’est arrêtée là.
flash-history =
    .pending = Les hypothèses des autres seront dévoilées à la manche { $round }.
    .empty = Personne n’a fait d’hypothèse.

## The hand

face-up-cards = **Face visible :**
face-up = face visible
flash-hand =
    .deal = Ces cartes sont hors de cause.
    .missed = Vous n’avez pas joué la dernière manche.
    .asked = { $cards } ?
    .gave = Vous avez montré
    .given = { $card } à { $names }
    .unrefuted = Personne n’a pu vous réfuter !
    .picked = À la manche { $round }, vous soupçonnez **{ $trio }**. Réponse dès que tout le monde aura choisi.
    .before = Manche { $round } : { $answer }
flash-ask =
    .round = **Manche { $round } : quel suspect ?**
    .suspect = **Qui soupçonnez-vous ?**
    .weapon = **Vous soupçonnez { $suspect }. Avec quoi ?**
    .room = **Vous soupçonnez { $suspect }, avec { $weapon }. Où ?**
    .last = La pièce valide votre choix. Vous pourrez en changer tant qu’on attend encore quelqu’un.
flash-back = Retour
change-pick = Changer d’avis…
sit-out = Passer cette manche

## The rules

how-to-flash =
    .suggest =
        ### ⚡ Tous en même temps
        Pas de plateau. À chaque manche, choisissez un suspect, une arme et une pièce dans **Ma main**. Vous pouvez changer d’avis tant qu’on attend quelqu’un. Une manche dure une minute au plus, et 15 secondes dès qu’on n’attend plus qu’une personne. Passé ce délai, vous sautez la manche.
    .head-start =
        ### 💬 Une longueur d’avance
        Les autres répondent dans l’ordre, et la première personne qui a l’une de vos trois cartes vous en montre une, automatiquement. Vous avez la réponse aussitôt. Les autres n’apprennent votre hypothèse, qui a passé et qui a montré qu’une manche plus tard.
    .accuse =
        ### ⚖️ Accuser
        Une fois par partie, à tout moment : la première accusation juste l’emporte, alors faites vite. En cas d’erreur, vous ne jouez plus, mais vous montrez encore vos cartes.
