CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    -- The earliest of the table's deadlines, in play time.
    wake_at REAL,
    -- JSON. Neither names a person.
    sheet TEXT NOT NULL,
    state TEXT
);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE status != 'over';
CREATE INDEX open_tables_by_guild ON tables (guild_id, status) WHERE status != 'over';
CREATE INDEX finished_tables_by_channel ON tables (channel_id, game) WHERE status = 'over';
CREATE INDEX tables_by_deadline ON tables (wake_at) WHERE wake_at IS NOT NULL;

-- A NULL preference is one that was never set.
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    -- The language of their Discord when they last sat down, and the one that they chose.
    client_language TEXT NOT NULL,
    language TEXT,
    wants_dms INTEGER NOT NULL DEFAULT 1,
    show_for_me INTEGER NOT NULL DEFAULT 0,
    end_after_show INTEGER,
    dm_channel_id INTEGER
);

-- The one place that says who sits where.
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    seat INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- Copied from the table, so that a person's open tables are found without their past ones.
    open INTEGER NOT NULL,
    away INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person_id, open);

CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    mover TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE deliveries (
    table_id TEXT NOT NULL REFERENCES tables (id),
    -- A seat, or -1 for the channel.
    audience INTEGER NOT NULL,
    -- Changes not yet told, and how far this audience has been told (JSON).
    owed INTEGER NOT NULL,
    mark TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_id, audience)
) WITHOUT ROWID;
CREATE INDEX deliveries_owed ON deliveries (table_id, audience) WHERE owed > 0;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);

-- What the bot remembers of itself.
CREATE TABLE memos (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
