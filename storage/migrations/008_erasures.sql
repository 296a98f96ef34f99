-- Each time that someone was forgotten. A restored backup lacks the later rows, which is how the
-- bot knows whom to forget again.
CREATE TABLE erasures (
    -- Unix time.
    at INTEGER NOT NULL,
    -- A hash of their id.
    fingerprint TEXT NOT NULL,
    vacuumed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (at, fingerprint)
) WITHOUT ROWID;

-- Format 7 erased by copying each table that names people. If that was cut short, a vacuum is due,
-- and a copy may be left.
INSERT INTO erasures SELECT 0, 'unfinished', 0 FROM memos WHERE key = 'traces' AND value = 'left';
DELETE FROM memos WHERE key = 'traces';
DROP TABLE IF EXISTS people__fresh; DROP TABLE IF EXISTS people__old;
DROP TABLE IF EXISTS seats__fresh; DROP TABLE IF EXISTS seats__old;
DROP TABLE IF EXISTS standings__fresh; DROP TABLE IF EXISTS standings__old;
DROP TABLE IF EXISTS case_attempts__fresh; DROP TABLE IF EXISTS case_attempts__old;
DROP TABLE IF EXISTS case_players__fresh; DROP TABLE IF EXISTS case_players__old;
DROP TABLE IF EXISTS season_standings__fresh; DROP TABLE IF EXISTS season_standings__old;
DROP TABLE IF EXISTS rating_changes__fresh; DROP TABLE IF EXISTS rating_changes__old;
DROP TABLE IF EXISTS guesses__fresh; DROP TABLE IF EXISTS guesses__old;
DROP TABLE IF EXISTS night_players__fresh; DROP TABLE IF EXISTS night_players__old;
DROP TABLE IF EXISTS former_seats__fresh; DROP TABLE IF EXISTS former_seats__old;

-- Each copy also gave its indexes another name.
DROP INDEX IF EXISTS people_with_own_reading_again;
CREATE INDEX IF NOT EXISTS people_with_own_reading ON people (language, text_mode)
WHERE language NOT NULL OR text_mode;
DROP INDEX IF EXISTS seats_by_person_again;
CREATE INDEX IF NOT EXISTS seats_by_person ON seats (person_id, open);
DROP INDEX IF EXISTS leaderboards_again;
CREATE INDEX IF NOT EXISTS leaderboards ON standings (guild_id, game, rating DESC) WHERE rated > 0;
DROP INDEX IF EXISTS case_players_by_person_again;
CREATE INDEX IF NOT EXISTS case_players_by_person ON case_players (person_id, guild_id);
DROP INDEX IF EXISTS season_boards_again;
CREATE INDEX IF NOT EXISTS season_boards ON season_standings (guild_id, game, month, rating DESC) WHERE rated > 0;
DROP INDEX IF EXISTS rating_changes_by_person_again;
CREATE INDEX IF NOT EXISTS rating_changes_by_person ON rating_changes (person_id);
DROP INDEX IF EXISTS guesses_by_person_again;
CREATE INDEX IF NOT EXISTS guesses_by_person ON guesses (person_id);
DROP INDEX IF EXISTS night_players_by_person_again;
CREATE UNIQUE INDEX IF NOT EXISTS night_players_by_person ON night_players (person_id, night_id);
DROP INDEX IF EXISTS former_seats_by_person_again;
CREATE INDEX IF NOT EXISTS former_seats_by_person ON former_seats (person_id);
