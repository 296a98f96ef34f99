-- JSON: the steps that hints have told, and the wrong mark that the last hint rubbed out, if any.
ALTER TABLE case_attempts ADD told TEXT NOT NULL DEFAULT '[]';
ALTER TABLE case_attempts ADD corrected TEXT NOT NULL DEFAULT 'null';
-- Unix times. A case that is opened before `streak_until` carries on this one's streak.
ALTER TABLE case_attempts ADD opened_at INTEGER;
ALTER TABLE case_attempts ADD streak_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE case_players ADD played_at INTEGER NOT NULL DEFAULT 0;

-- Until now, hints told the steps in order. Case 1 began at 1704067200 in UTC.
WITH RECURSIVE steps (step) AS (SELECT 0 UNION ALL SELECT step + 1 FROM steps WHERE step < 99)
UPDATE case_attempts SET
    told = (SELECT json_group_array(step) FROM steps WHERE step < hints),
    streak_until = 1704067200 + (number + 1) * 86400;

-- Who has seen a case that still counts somewhere. It outlasts being forgotten, so it holds a keyed
-- digest and not an id, and goes when the case stops counting.
CREATE TABLE case_tries (
    number INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (number, digest)
) WITHOUT ROWID;
