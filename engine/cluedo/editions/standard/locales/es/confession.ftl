## Any motive, room and weapon must read well together.

confession-rose = Fue el único hombre que me dijo que no.
    .parting = No me guardarás rencor, ¿verdad, cariño?
confession-moutarde = Amenazó con contar que mi tigre era una alfombra.
    .parting = Lástima. Es mi mejor anécdota, y encima es cierta.
confession-leblanc = Treinta años esperando, y se lo dejó todo al gato.
    .parting = Al menos ahora se fijan en mí.
confession-olive = Pidió una segunda opinión.
    .parting = Estaba a punto de certificar muerte natural.
confession-pervenche = Tuvo la osadía de chantajearme.
    .parting = Llamen al juez, por favor. Cena conmigo los jueves.
confession-violet = Descubrió el error en la obra de mi vida.
    .parting = En teoría, era el crimen perfecto.

confession-hall = Esperé en el Vestíbulo a que el reloj diera las doce
confession-lounge = Lo encontré dormitando junto al fuego del Salón
confession-dining_room = Lo dejé terminar el postre en el Comedor
confession-kitchen = Lo sorprendí saqueando la Cocina a medianoche
confession-ballroom = Lo llevé a la Sala de baile para un último vals
confession-conservatory = Me escondí tras las palmeras del Invernadero
confession-billiard_room = Lo dejé preparar su tiro en la Sala de billar
confession-library = Lo seguí a la Biblioteca, donde está prohibido gritar
confession-study = Lo encontré en el Estudio, absorto en sus papeles

confession-candlestick = y le hice ver la luz con el Candelabro
confession-wrench = y le ajusté las tuercas con la Llave inglesa
confession-rope = y até los cabos sueltos con la Cuerda
confession-lead_pipe = y di peso a mis argumentos con la Tubería
confession-dagger = y corté por lo sano con el Puñal
confession-revolver = y el Revólver tuvo la última palabra
