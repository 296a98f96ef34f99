# A motto is drawn on the card, on one or two short lines. A picture is its alt text.

card-sweat = Drop of Sweat
    .the = the Drop of Sweat
    .motto =
        Freshly squeezed,
        lightly salted.
    .picture = A fly sips through a straw from a worried drop of sweat in a headband.
card-egg = Egg and Peas
    .the = the Egg and Peas
    .motto =
        Do play with
        your food.
    .picture = One fly bounces on a fried egg while another balances on a pea.
card-jam = Bread and Jam
    .the = the Bread and Jam
    .motto =
        For once it landed
        jam side up.
    .picture = A fly wallows in the jam on a slice of bread.
card-camembert = Stinky Camembert
    .the = the Stinky Camembert
    .motto =
        Love at
        first sniff.
    .picture = A lovestruck fly swoons over a runny, reeking Camembert.
card-cow = Cow's Head
    .the = the Cow's Head
    .motto =
        Well out of reach
        of the tail.
    .picture = A cow squints at the fly on her nose.
card-cowpat = Cowpat
    .the = the Cowpat
    .motto =
        Still warm, and
        fit for a king.
    .picture = A crowned fly sits enthroned on a steaming cowpat.
card-swatter = Fly Swatter
    .the = the Fly Swatter
    .motto =
        Always a hit
        with friends.
    .picture = One fly is flattened on a swatter while another looks on, aghast.
card-flypaper = Flypaper
    .the = the Flypaper
    .motto =
        Do stick around.
    .picture = Three flies are glued to a dangling strip of flypaper.
card-spider = Spider
    .the = the Spider
    .motto =
        She would love to
        have you for dinner.
    .picture = A spider with a napkin, knife and fork eyes a terrified fly.
card-babies = Baby Flies
    .the = the Baby Flies
    .motto =
        They have their
        mother’s eyes.
    .picture = Baby flies with dummies ride in a walnut-shell pram.
    .effect = This card gives out new flies: the closer your guess, the more you get.
    .too-late = This card gives out new flies. It is the last round, so they can only break a tie on points.
card-mireille = Mireille
    .the = Mireille
    .motto =
        Just whistle,
        darling.
    .picture = Mireille, a pink fly in pearls and a bow, with her whistle.
    .effect = Win Mireille, an extra fly. Twice, after the fists open, you can call her back to lower the total by 1.
    .too-late = It is too late to bet Mireille, but she counts as a fly to break a tie on points.
card-spray = Fly Spray
    .the = the Fly Spray
    .motto =
        A breath of
        fresh air.
    .picture = Flies drop out of the green cloud from a spray can.
    .effect = Win the spray. In later rounds, use it to take an opponent’s flies out of the total.
    .too-late = It is too late to use the spray. Keep your flies: they break a tie on points.

effect-danger = If you win this card, you give it to an opponent, who loses the points.
