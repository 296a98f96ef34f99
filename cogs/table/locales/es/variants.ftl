lobby-roomier = { $host }, alguien más quiere jugar.
    .seats = En **{ $variant }** caben { $most }.
    .button = Pasar a { $variant }
refused-table-full-for-now = No quedan asientos. Le pedí al anfitrión que cambie a una partida para { $most } jugadores. Si lo hace, vuelve a pulsar **Unirme**.
