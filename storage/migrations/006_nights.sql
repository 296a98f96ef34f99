CREATE TABLE nights (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    -- 0 once it is over and nothing more is owed.
    active INTEGER NOT NULL DEFAULT 1,
    -- JSON: the night, and how far its channel has been told. Neither names a person.
    document TEXT NOT NULL,
    cursor TEXT NOT NULL DEFAULT '{}'
);
CREATE UNIQUE INDEX one_open_night_a_channel ON nights (channel_id) WHERE status != 'over';
CREATE INDEX active_nights ON nights (active) WHERE active = 1;
CREATE INDEX nights_by_guild ON nights (guild_id);

CREATE TABLE night_players (
    night_id TEXT NOT NULL REFERENCES nights (id),
    player INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (night_id, player)
) WITHOUT ROWID;
CREATE UNIQUE INDEX night_players_by_person ON night_players (person_id, night_id);

-- What each server chose in /games setup. JSON.
CREATE TABLE setups (
    guild_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);

-- The latest edition of each bulletin, such as the daily case, that a server has had.
CREATE TABLE bulletins (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    edition INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) WITHOUT ROWID;
