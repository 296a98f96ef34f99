-- A server's own cast, under the table id '', and the copy that each of its games began with.
CREATE TABLE casts (
    guild_id INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    -- A list, the newest last. A server's earlier ones are for Undo.
    versions TEXT NOT NULL,
    PRIMARY KEY (guild_id, table_id)
);

CREATE TABLE cast_emojis (
    guild_id INTEGER NOT NULL,
    emoji TEXT NOT NULL,
    png BLOB NOT NULL,
    PRIMARY KEY (guild_id, emoji)
);

-- The people at a table where they are the cast, as they were at its deal.
CREATE TABLE cast_players (
    table_id TEXT NOT NULL REFERENCES tables (id),
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- A PNG. NULL until it has been asked for, and empty if there was none to be had.
    avatar BLOB,
    PRIMARY KEY (table_id, person_id)
);
CREATE INDEX cast_players_by_person ON cast_players (person_id);
