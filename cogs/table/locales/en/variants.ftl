lobby-roomier = { $host }, someone else would like to play.
    .seats = **{ $variant }** seats { $most }.
    .button = Switch to { $variant }
refused-table-full-for-now = Every seat is taken, so I have offered the host a way to seat { $most }. Press **Join** again if they take it.
