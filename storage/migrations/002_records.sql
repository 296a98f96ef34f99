-- How one person has fared at one game in one server. Each result is added as its game ends, so
-- that no screen has to read past games.
CREATE TABLE standings (
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    -- As of their last game there.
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
    PRIMARY KEY (person_id, guild_id, game)
) WITHOUT ROWID;
CREATE INDEX leaderboards ON standings (guild_id, game, rating DESC) WHERE rated > 0;
