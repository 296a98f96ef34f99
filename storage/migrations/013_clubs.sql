-- Who asked to be notified when a lobby of this server calls for players.
CREATE TABLE subscribers (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
CREATE INDEX subscribers_by_person ON subscribers (person_id);

-- When each game of a server ended, in Unix time, and whether it was played to its end.
CREATE TABLE endings (
    guild_id INTEGER NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables (id),
    at INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    PRIMARY KEY (guild_id, table_id)
) WITHOUT ROWID;

-- An earlier game is dated by its last message, since a Discord id holds the time of its making.
INSERT OR IGNORE INTO endings
SELECT guild_id, id, (json_extract(cursor, '$.latest.message_id') >> 22) / 1000 + 1420070400,
    json_extract(sheet, '$.cause') IS 'played'
FROM tables JOIN deliveries ON table_id = id AND audience = -1
WHERE status = 'over' AND state NOT NULL AND guild_id AND json_valid(sheet) AND json_valid(cursor);
