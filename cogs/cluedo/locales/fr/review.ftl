review = Retour sur l’enquête
    .star = L’étoile marque le moment où l’on pouvait trouver.

review-chart = Solutions encore possibles
    .across = { turn-title }
    .alt = Graphique du nombre de solutions encore possibles pour chaque personne, { turn-word } après { turn-word }.
    .course = { $name } : de { $first } à la donne à { $last } { at-turn } { $turn }.
    .flat = { $name } : { $first } du début à la fin.

## How each player fared. $who is "you" for the reader.

review-verdict =
    .at-once =
        { $who ->
            [you] **Vous** pouviez conclure { at-turn } { $known }, et vous avez
           *[other] **{ $name }** pouvait conclure { at-turn } { $known }, et a
        } accusé sur-le-champ.
    .prompt =
        { $who ->
            [you] **Vous** pouviez conclure { at-turn } { $known }, et vous avez
           *[other] **{ $name }** pouvait conclure { at-turn } { $known }, et a
        } accusé { at-turn } { $accused } : { none-wasted }.
    .slow =
        { $who ->
            [you] **Vous** pouviez conclure dès { the-turn } { $known }, et vous avez
           *[other] **{ $name }** pouvait conclure dès { the-turn } { $known }, et a
        } accusé { at-turn } { $accused }.
    .blundered =
        { $who ->
            [you] **Vous** pouviez conclure dès { the-turn } { $known }, mais vous avez
           *[other] **{ $name }** pouvait conclure dès { the-turn } { $known }, mais a
        } accusé à tort { at-turn } { $accused }.
    .silent =
        { $who ->
            [you] **Vous** pouviez conclure dès { the-turn } { $known }, mais vous n’avez
           *[other] **{ $name }** pouvait conclure dès { the-turn } { $known }, mais n’a
        } jamais accusé.
    .too-late =
        { $who ->
            [you] **Vous** pouviez conclure { at-turn } { $known }, mais vous n’avez
           *[other] **{ $name }** pouvait conclure { at-turn } { $known }, mais n’a
        } { too-late }.
    .lucky =
        { $who ->
            [you] **Vous** avez tenté votre
           *[other] **{ $name }** a tenté sa
        } chance { at-turn } { $accused }, parmi { $left } solutions possibles : bien vu !
    .unlucky =
        { $who ->
            [you] **Vous** avez tenté votre
           *[other] **{ $name }** a tenté sa
        } chance { at-turn } { $accused }, parmi { $left } solutions possibles : raté.
    .was-shown =
        { $who ->
            [you] **Vous** avez
           *[other] **{ $name }** a
        } cité { $card } { at-turn } { $accused }, après avoir pourtant vu cette carte.
    .had-it =
        { $who ->
            [you] **Vous** avez
           *[other] **{ $name }** a
        } cité { $card } { at-turn } { $accused }, avec cette carte sous les yeux.
    .hopeless =
        { $who ->
            [you] **Vous** avez
           *[other] **{ $name }** a
        } porté { at-turn } { $accused } une accusation que les indices excluaient déjà.
    .unsure =
        { $who ->
            [you] **Vous** hésitiez
           *[other] **{ $name }** hésitait
        } encore entre { $left } solutions.

review-lesson = L’hypothèse la plus instructive
    .asked = { at-turn-first } { $turn }, { $name } a soupçonné { $trio }.
    .taught = Pour { $name }, les réponses ont ramené le nombre de solutions de { $before } à **{ $after }**.
review-players = Le bilan de chacun

## The chains of clues

review-chain = Comment trouver
    .sure = { $name } pouvait trancher { at-turn } { $turn }.
    .dealt = { $name } pouvait trancher dès la donne.
    .unknown = Personne n’en avait vu assez pour trancher.
    .long = Il n’y a pas d’explication courte : il fallait recouper plusieurs indices.
    .later = Il fallait se creuser la tête. { at-turn-first } { $turn }, il y avait plus simple :

review-step =
    .held = { $detective } a en main { $cards }.
    .face-up = Face visible, à la vue de tous : { $cards }.
    .seen = { $detective } voit { $cards }.
    .shown = { $cards } chez { $names } ({ turn-word } { $turn })
    .passed =
        { turn-title } { $turn } : { $names } { $count ->
            [one] n’a
           *[other] n’ont
        } pas { $cards }.
    .inferred = { turn-title } { $turn } : { $names } montre une carte à { $asker }. Ce ne peut être ni { $one } ni { $other } : c’est donc { $cards }.
    .full = { $names } a donc { $cards }, et rien d’autre.
    .nobody = { $detective } n’a pas non plus { $cards } : cette carte n’est dans aucune main.
    .last =
        { $kind ->
            [suspect] Tous les autres suspects
            [weapon] Toutes les autres armes
           *[room] Toutes les autres pièces
        } sont donc hors de cause.

## Flash has rounds for turns. $unit is "turn" or "round".

turn-word =
    { $unit ->
        [round] manche
       *[turn] tour
    }
turn-title =
    { $unit ->
        [round] Manche
       *[turn] Tour
    }
at-turn =
    { $unit ->
        [round] à la manche
       *[turn] au tour
    }
at-turn-first =
    { $unit ->
        [round] À la manche
       *[turn] Au tour
    }
the-turn =
    { $unit ->
        [round] la manche
       *[turn] le tour
    }
none-wasted =
    { $unit ->
        [round] pas une manche de perdue
       *[turn] pas un tour de perdu
    }
too-late =
    { $unit ->
        [round] pas accusé à temps
       *[turn] plus eu l’occasion de jouer
    }
