card-sweat = Goutte de sueur
    .the = la Goutte de sueur
    .motto =
        Pressée à froid,
        juste assez salée.
    .picture = Une mouche sirote à la paille une goutte de sueur inquiète, coiffée d’un bandeau.
card-egg = Œuf aux petits pois
    .the = l’Œuf aux petits pois
    .motto =
        Ici, on joue avec
        la nourriture.
    .picture = Une mouche rebondit sur un œuf au plat, une autre tient en équilibre sur un petit pois.
card-jam = Tartine de confiture
    .the = la Tartine de confiture
    .motto =
        Tombée du bon côté,
        pour une fois.
    .picture = Une mouche barbote dans la confiture d’une tartine.
card-camembert = Camembert qui pue
    .the = le Camembert qui pue
    .motto =
        De quoi en faire
        tout un fromage.
    .picture = Une mouche amoureuse se pâme au-dessus d’un camembert coulant.
card-cow = Tête de vache
    .the = la Tête de vache
    .motto =
        Elle va finir par
        prendre la mouche.
    .picture = Une vache louche sur la mouche posée sur son mufle.
card-cowpat = Bouse de vache
    .the = la Bouse de vache
    .motto =
        Encore tiède :
        un festin de roi.
    .picture = Une mouche couronnée trône sur une bouse fumante.
card-swatter = Tapette à mouche
    .the = la Tapette à mouche
    .motto =
        Elle fait mouche
        à tous les coups.
    .picture = Une mouche est aplatie sur une tapette, sous les yeux d’une autre, horrifiée.
card-flypaper = Papier tue-mouche
    .the = le Papier tue-mouche
    .motto =
        On s’y attache vite.
    .picture = Trois mouches sont engluées sur un ruban de papier tue-mouche.
card-spider = Araignée
    .the = l’Araignée
    .motto =
        Elle aimerait tant
        vous avoir à dîner.
    .picture = Une araignée, serviette au cou et couverts en main, lorgne une mouche terrifiée.
card-babies = Bébés mouches
    .the = les Bébés mouches
    .motto =
        Ils ont les yeux
        de leur mère.
    .picture = Des bébés mouches à tétine se promènent dans un landau en coquille de noix.
    .effect = Cette carte donne des mouches : plus vous êtes près du total, plus vous en recevez.
    .too-late = Cette carte donne des mouches. En dernière manche, elles ne servent qu’à départager les ex æquo.
card-mireille = Mireille
    .the = Mireille
    .motto =
        Sifflez,
        elle rapplique.
    .picture = Mireille, une mouche rose à nœud et collier de perles, avec son sifflet.
    .effect = Gagnez Mireille, une mouche en plus. Les poings ouverts, vous pourrez la retirer du total (2 fois par partie).
    .too-late = Trop tard pour miser Mireille, mais elle compte comme une mouche pour départager les ex æquo.
card-spray = Mouchicide
    .the = le Mouchicide
    .motto =
        Un grand bol
        d’air frais.
    .picture = Des mouches tombent du nuage vert d’une bombe insecticide.
    .effect = Gagnez le Mouchicide : il vous servira à retirer du total les mouches d’un adversaire.
    .too-late = Trop tard pour s’en servir. Gardez vos mouches : elles départagent les ex æquo.

effect-danger = Qui gagne cette carte la refile à un adversaire, qui perd les points.
