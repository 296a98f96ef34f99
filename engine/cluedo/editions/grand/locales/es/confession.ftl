## Any motive, room and weapon must read well together.

confession-abricot = Le echó sal a mi sopa antes de probarla.
    .parting = Ya sé que se sirve fría, pero no pude esperar.
confession-fuchsia = Tosió en pleno do de pecho.
    .parting = Gracias, gracias. No habrá bis.
confession-turquoise = Descubrió que crucé el Atlántico en barco.
    .parting = Si no fuera por la niebla, ya estaría en Lisboa.
confession-cacao = Guardó los recibos de todas mis sentencias.
    .parting = Oídas las partes, me declaro inocente.

confession-wine_cellar = Lo hice bajar a la Bodega a elegir una última botella
confession-theatre = Esperé mi entrada entre los bastidores del Teatro
confession-observatory = Le prometí que vería las estrellas en el Observatorio

confession-mallet = y di en el clavo con el Mazo
confession-shears = y acorté la velada con las Tijeras
