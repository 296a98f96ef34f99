lobby-roomier = { $host }, someone else would like to play.
    .seats = **{ $variant }** has { $most } seats.
    .button = Switch to { $variant }
refused-table-full-for-now = Every seat is taken. I have asked the host to switch to a game for { $most } players. If they do, press **Join** again.
