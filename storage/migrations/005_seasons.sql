-- The same as `standings`, begun afresh each month. A month is written 2026-12.
CREATE TABLE season_standings (
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    month TEXT NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (person_id, guild_id, game, month)
) WITHOUT ROWID;
CREATE INDEX season_boards ON season_standings (guild_id, game, month, rating DESC) WHERE rated > 0;

-- Each month that had a rated game. Its best rating is kept apart, so that nobody inherits the
-- title of a champion who is erased.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    game TEXT NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (guild_id, month, game)
) WITHOUT ROWID;

-- What a rated game did to each all-time rating, for its last table.
CREATE TABLE rating_changes (
    table_id TEXT NOT NULL REFERENCES tables (id),
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
CREATE INDEX rating_changes_by_person ON rating_changes (person_id);

-- A watcher's one guess at how a game will end.
CREATE TABLE guesses (
    table_id TEXT NOT NULL REFERENCES tables (id),
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- When it was sealed.
    turn INTEGER NOT NULL,
    -- JSON: the answer to each of the game's questions.
    answers TEXT NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
CREATE INDEX guesses_by_person ON guesses (person_id);

CREATE INDEX finished_tables_by_guild ON tables (guild_id) WHERE status = 'over' AND state NOT NULL;
