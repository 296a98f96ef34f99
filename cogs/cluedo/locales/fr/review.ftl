review = Retour sur l’enquête
    .star = Une étoile marque le tour à partir duquel les indices suffisaient pour conclure.

review-chart = Solutions encore possibles
    .across = Tour
    .alt = Graphique du nombre de solutions encore possibles pour chaque personne, tour après tour.
    .course = { $name } : de { $first } à la donne à { $last } au tour { $turn }.
    .flat = { $name } : { $first } du début à la fin.

## How each player fared. $who is "you" for the reader.

review-verdict =
    .at-once =
        { $who ->
            [you] **Vous** pouviez conclure au tour { $known }, et vous avez
           *[other] **{ $name }** pouvait conclure au tour { $known }, et a
        } accusé sur-le-champ.
    .prompt =
        { $who ->
            [you] **Vous** pouviez conclure au tour { $known }, et vous avez
           *[other] **{ $name }** pouvait conclure au tour { $known }, et a
        } accusé au tour { $accused } : pas un tour de perdu.
    .slow =
        { $who ->
            [you] **Vous** pouviez conclure dès le tour { $known }, et vous avez
           *[other] **{ $name }** pouvait conclure dès le tour { $known }, et a
        } accusé au tour { $accused }.
    .blundered =
        { $who ->
            [you] **Vous** pouviez conclure dès le tour { $known }, mais vous avez
           *[other] **{ $name }** pouvait conclure dès le tour { $known }, mais a
        } accusé à tort au tour { $accused }.
    .silent =
        { $who ->
            [you] **Vous** pouviez conclure dès le tour { $known }, mais vous n’avez
           *[other] **{ $name }** pouvait conclure dès le tour { $known }, mais n’a
        } jamais accusé.
    .too-late =
        { $who ->
            [you] **Vous** pouviez conclure au tour { $known }, mais vous n’avez
           *[other] **{ $name }** pouvait conclure au tour { $known }, mais n’a
        } plus eu l’occasion de jouer.
    .lucky =
        { $who ->
            [you] **Vous** avez tenté votre
           *[other] **{ $name }** a tenté sa
        } chance au tour { $accused }, parmi { $left } solutions possibles : bien vu !
    .unlucky =
        { $who ->
            [you] **Vous** avez tenté votre
           *[other] **{ $name }** a tenté sa
        } chance au tour { $accused }, parmi { $left } solutions possibles : raté.
    .was-shown =
        { $who ->
            [you] **Vous** avez
           *[other] **{ $name }** a
        } cité { $card } au tour { $accused }, après avoir pourtant vu cette carte.
    .had-it =
        { $who ->
            [you] **Vous** avez
           *[other] **{ $name }** a
        } cité { $card } au tour { $accused }, avec cette carte sous les yeux.
    .hopeless =
        { $who ->
            [you] **Vous** avez
           *[other] **{ $name }** a
        } porté au tour { $accused } une accusation que les indices excluaient déjà.
    .unsure =
        { $who ->
            [you] **Vous** hésitiez
           *[other] **{ $name }** hésitait
        } encore entre { $left } solutions.

review-lesson = L’hypothèse la plus instructive
    .asked = Au tour { $turn }, { $name } a soupçonné { $trio }.
    .taught = Pour { $name }, les réponses ont ramené le nombre de solutions de { $before } à **{ $after }**.

## The chains of clues

review-chain = Le fil des indices
    .sure = { $name } pouvait trancher au tour { $turn }.
    .dealt = { $name } pouvait trancher dès la donne.
    .unknown = Personne n’en avait vu assez pour trancher.
    .long = Pas de raccourci ici : il fallait recouper plusieurs indices.
    .later = Il fallait se creuser la tête. Au tour { $turn }, il y avait plus simple :

review-step =
    .held = { $detective } a en main { $cards }.
    .seen = { $detective } voit { $cards }.
    .shown = { $cards } chez { $names } (tour { $turn })
    .passed =
        Tour { $turn } : { $names } { $count ->
            [one] passe
           *[other] passent
        } quand on demande { $cards }.
    .inferred = Tour { $turn } : { $names } montre une carte à { $asker }. Ce ne peut être ni { $one } ni { $other } : c’est donc { $cards }.
    .full = { $names } a donc { $cards }, et rien d’autre.
    .nobody = { $detective } n’a pas non plus { $cards } : cette carte n’est dans aucune main.
    .last =
        { $kind ->
            [suspect] Tous les autres suspects
            [weapon] Toutes les autres armes
           *[room] Toutes les autres pièces
        } sont donc hors de cause.
