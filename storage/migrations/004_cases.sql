-- A daily case is kept once it has been seen, so that no upgrade changes it. JSON.
CREATE TABLE cases (
    number INTEGER PRIMARY KEY,
    content TEXT NOT NULL
);

CREATE TABLE case_attempts (
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    -- JSON. The accusation is null until it is made.
    marks TEXT NOT NULL,
    accusation TEXT NOT NULL,
    -- The channel where its result was last shared.
    shared_in INTEGER,
    PRIMARY KEY (person_id, number, practice)
) WITHOUT ROWID;

-- Who played or shared a day's case in a server, and under which name.
CREATE TABLE case_players (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, number, person_id)
) WITHOUT ROWID;
CREATE INDEX case_players_by_person ON case_players (person_id, guild_id);
