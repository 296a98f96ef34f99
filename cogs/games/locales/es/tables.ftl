tables-title = ## 🎲 Mesas abiertas
tables-button = Mesas abiertas
tables-none = No hay mesas abiertas en los canales que puedes ver. Pulsa **Ayuda** para ver a qué puedes jugar.
tables-lobby =
    { $free ->
        [0] Completa, a punto de empezar
        [one] **1 asiento libre**
       *[other] **{ $free } asientos libres**
    }{ $pace ->
        [relaxed] , sin prisa
       *[live] { "" }
    }
tables-playing =
    { $free ->
        [0] En curso: ven a mirar
        [one] En curso, con **un asiento libre**
       *[other] En curso, con **{ $free } asientos libres**
    }
tables-paused =
    { $free ->
        [0] En pausa
        [one] En pausa, con **un asiento libre**
       *[other] En pausa, con **{ $free } asientos libres**
    }
tables-others = { $count } más

replays-title = ## 🎞️ Partidas terminadas
replays-button = Partidas terminadas
replays-none = Aún no hay partidas terminadas en los canales que puedes ver.
replays-further = Todas las partidas de esta página se jugaron en canales que no puedes ver.
replays-result =
    { $count ->
        [0] No ganó nadie
       *[other] Victoria de { $names }
    }
replays-older = Anteriores
replays-latest = Recientes
