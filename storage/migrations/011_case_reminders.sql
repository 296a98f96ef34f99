-- From the opening to the accusation.
ALTER TABLE case_attempts ADD seconds INTEGER;

-- Those who asked for a daily reminder of the case.
CREATE TABLE case_reminders (
    person_id INTEGER PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    -- Unix time.
    next_at INTEGER NOT NULL,
    -- How many were sent since they last opened a case.
    unanswered INTEGER NOT NULL
);
