refused-bets-closed = Demasiado tarde: las apuestas de esta ronda ya se cerraron.
refused-nothing-to-bet = No te quedan moscas para apostar. Aun así, podrás predecir el total.
refused-bet-out-of-range = { $most ->
        [0] No te quedan moscas normales, así que apuesta 0.
       *[other] Puedes apostar de 0 a { $most }.
    }
refused-no-mireille = No tienes a Mireille.
refused-calls-not-open = Todavía no: el total se predice cuando todos han apostado.
refused-already-called = Ya predijiste { $total }, y no puedes cambiarlo.
refused-call-out-of-range = { $most ->
        [0] A nadie le quedan moscas, así que solo puedes predecir 0.
       *[other] Puedes predecir de 0 a { $most }: no puede haber más en los puños.
    }
refused-no-spray = Solo puede rociar quien tiene el Insecticida, mientras le queden cargas.
refused-not-time-to-spray = Puedes rociar después de todas las predicciones, antes de que se abran los puños.
refused-spray-nobody = Elige a qué rival rociar, o pasa.
refused-spray-self = ¡Apunta hacia el otro lado! Solo puedes rociar a tus rivales.
refused-too-few-charges = Cada rival que rocías gasta una carga, y solo tienes { $charges }.
refused-no-such-seat = Elige a alguien de la lista, o escribe un número de asiento del 1 al { $seats }.
refused-no-whistle-left = No te quedan silbidos.
refused-not-time-to-whistle = Puedes silbar con los puños ya abiertos, si Mireille está en el tuyo y nadie la roció.
refused-nothing-to-pass = Solo puedes pasar cuando te toca decidir si rocías o silbas.
refused-already-passed = Ya decidiste no rociar en esta ronda.
refused-nothing-to-give = Una carta de peligro solo puede darla quien acaba de ganarla.
refused-give-self = Muy noble, pero tiene que ser para un rival.
refused-talk-too-early = Primero apuesta y después presume.
refused-talk-too-late = Ya es tarde para hablar: los puños están abiertos.
refused-already-talked = Puedes decir una sola cosa por ronda. Espera a la próxima carta.
refused-nothing-to-challenge = Solo puedes acusar de mentir a un rival que haya dicho cuántas moscas tiene.
refused-taunt-has-no-target = Solo la frase «Alguien miente» puede señalar a un jugador. Prueba sin indicar a nadie.
refused-claim-out-of-range = Eso no se lo cree nadie. Puedes declarar de 0 a { $most }.
