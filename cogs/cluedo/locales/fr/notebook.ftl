notebook = Carnet

## What is known of a card: on its button, and in full

percent = { $percent } %
    .about = environ { $percent } %
hint =
    .yours = à vous
    .held = { $name }
    .envelope = enveloppe
    .cleared = non
    .doubt = {" ?"}
card-remark = { $card } :
remark =
    .yours = à vous
    .revealed = chez { $name }
    .seen-has = carte montrée par { $name }
    .deduced-has = chez { $name } (déduit)
    .odds = { $odds } chez { $name }
    .seen-lacks = pas chez { $names }
    .deduced-lacks = pas chez { $names } (déduit)
    .yes = noté oui pour { $names }
    .no = noté non pour { $names }
    .maybe = noté peut-être pour { $names }
    .blank = aucun indice
    .separator = {" ; "}
remark-envelope =
    .seen-has = dans l’enveloppe
    .deduced-has = dans l’enveloppe (déduit)
    .seen-lacks = pas dans l’enveloppe
    .deduced-lacks = pas dans l’enveloppe (déduit)
    .odds = { $odds } dans l’enveloppe

## The notebook in sentences

summary =
    .open = Peut-être dans l’enveloppe : { $cards }.
    .envelope = Dans l’enveloppe : { $cards }.
    .yours = Vous avez : { $cards }.
    .seen-has = { $name } a : { $cards }.
    .deduced-has = { $name } a forcément : { $cards }.
    .cleared = Pas dans l’enveloppe : { $cards }.
    .crossed-out = Rayé d’après vos marques : { $cards }.
contradiction =
    .several = Vos marques mettent à la fois { $cards } dans l’enveloppe. Corrigez :
    .none-left = Vos marques ne laissent { $kind ->
            [suspect] aucun suspect
            [weapon] aucune arme
           *[room] aucune pièce
        } pour l’enveloppe. Corrigez :
    .twice = Vos marques mettent { $cards } à deux endroits. Corrigez :
    .nowhere = Vos marques ne laissent aucune place pour { $cards }. Corrigez :
odds = Probabilités
    .about = Les chances, en pourcentage, que chaque carte soit à chaque endroit, d’après ce que vous avez vu.
    .in-details = **Détails** donne les probabilités de chaque carte, pour l’enveloppe et pour chaque personne.
details = Détails
    .more = Page suivante
leads = Autres indices
    .one = { $name } a montré l’une de ces trois cartes : { $suspect }, { $weapon } ou { $room }.
hand-sizes = Nombre de cartes : { $sizes }.
    .one = { $name } en a { $count }

history = Historique
    .empty = Personne n’a encore fait d’hypothèse.
    .older = Plus tôt
    .newer = Plus tard
left-out =
    { $count ->
        [one] Une autre hypothèse
       *[other] { $count } autres hypothèses
    } dans l’**Historique**.

## Marks

mark-column = Ajouter une marque pour :
mark-several = Plusieurs à la fois…
column = Colonne : { $name }
    .yes = { $name } a…
    .no = { $name } n’a pas…
    .maybe = { $name } a peut-être…
    .clear = Gommer une marque…
column-envelope = Colonne de l’enveloppe
    .yes = Elle contient…
    .no = Elle ne contient pas…
    .maybe = Elle contient peut-être…
    .clear = Gommer une marque…
note-form = Annoter votre carnet
    .cards = Quelles cartes ?
    .not-rooms = Suspects et armes
    .holder = Dans quelle colonne ?
    .mark = Quelle marque ?
    .hint = Vos marques sont secrètes. Elles ne remplacent pas ce que le carnet sait déjà.
mark-yes = Oui, elle y est
mark-no = Non, elle n’y est pas
mark-maybe = Peut-être
mark-clear = Gommer ma marque
