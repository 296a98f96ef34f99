-- Later nights may be planned in a channel while one is open.
DROP INDEX one_open_night_a_channel;
