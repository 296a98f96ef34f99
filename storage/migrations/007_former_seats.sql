-- People whose seat was taken over, or who were unseated.
CREATE TABLE former_seats (
    table_id TEXT NOT NULL REFERENCES tables (id),
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- NULL if it was in the lobby.
    seat INTEGER,
    -- Whether they began the game, and so are rated for it.
    rated INTEGER NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
CREATE INDEX former_seats_by_person ON former_seats (person_id);
