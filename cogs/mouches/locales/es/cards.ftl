# `.the` is always what someone takes or gives, so Mireille's has the personal "a".

card-sweat = Gota de sudor
    .the = la Gota de sudor
    .motto =
        Recién exprimida,
        en su punto de sal.
    .picture = Una mosca sorbe de una gota de sudor con cara de susto y cinta en la frente.
card-egg = Huevo frito
    .the = el Huevo frito
    .motto =
        Con la comida
        sí se juega.
    .picture = Una mosca salta sobre un huevo frito mientras otra hace equilibrio sobre un guisante.
card-jam = Mermelada
    .the = la Mermelada
    .motto =
        Por una vez cayó
        del lado bueno.
    .picture = Una mosca se revuelca en la mermelada de una rebanada de pan.
card-camembert = Queso apestoso
    .the = el Queso apestoso
    .motto =
        Amor al
        primer olfato.
    .picture = Una mosca enamorada suspira por un camembert derretido y maloliente.
card-cow = Cabeza de vaca
    .the = la Cabeza de vaca
    .motto =
        Aquí no llega
        la cola.
    .picture = Una vaca se pone bizca para mirar la mosca de su hocico.
card-cowpat = Boñiga
    .the = la Boñiga
    .motto =
        Aún tibia, y
        digna de un rey.
    .picture = Una mosca con corona tiene por trono una boñiga humeante.
card-swatter = Matamoscas
    .the = el Matamoscas
    .motto =
        Un éxito
        aplastante.
    .picture = Una mosca yace aplastada en un matamoscas mientras otra mira con horror.
card-flypaper = Tira pegajosa
    .the = la Tira pegajosa
    .motto =
        Quédate un ratito.
    .picture = Tres moscas están pegadas a una tira atrapamoscas que cuelga.
card-spider = Araña
    .the = la Araña
    .motto =
        Sin ti
        no hay cena.
    .picture = Una araña con servilleta, cuchillo y tenedor mira a una mosca aterrada.
card-babies = Mosquitas
    .the = las Mosquitas
    .motto =
        Tienen los ojos
        de su madre.
    .picture = Unas moscas bebé con chupete pasean en una cáscara de nuez con ruedas.
    .effect = Esta carta reparte moscas nuevas: cuanto más te acerques al total, más recibes.
    .too-late = Esta carta reparte moscas nuevas. Es la última ronda, así que solo sirven para desempatar.
card-mireille = Mireille
    .the = a Mireille
    .motto =
        Tú solo silba,
        cariño.
    .picture = Mireille, una mosca rosa con perlas y lazo, y su silbato.
    .effect = Llévate a Mireille, una mosca extra. Dos veces, al abrir los puños, puedes retirarla y restar 1 al total.
    .too-late = Ya es tarde para apostar a Mireille, pero cuenta como una mosca para desempatar.
card-spray = Insecticida
    .the = el Insecticida
    .motto =
        Un soplo de
        aire fresco.
    .picture = Unas moscas caen de la nube verde de un aerosol.
    .effect = Llévate el insecticida. En otras rondas, úsalo para sacar del total las moscas de un rival.
    .too-late = Ya es tarde para usar el insecticida. Guarda tus moscas: sirven para desempatar.

effect-danger = Si ganas esta carta, se la das a un rival, que pierde los puntos.
