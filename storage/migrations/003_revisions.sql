-- A table's row is written only over the revision that was read. What an audience is owed
-- becomes a revision, where it was a count.
ALTER TABLE tables ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
UPDATE deliveries SET owed = 1 WHERE owed > 0;
ALTER TABLE deliveries RENAME COLUMN mark TO cursor;

-- JSON: the preferences that games declare, by name.
ALTER TABLE people ADD COLUMN preferences TEXT NOT NULL DEFAULT '{}';
UPDATE people SET preferences = json_set(preferences, '$.show_for_me', 'on') WHERE show_for_me;
UPDATE people
SET preferences = json_set(preferences, '$.end_after_show', iif(end_after_show, 'on', 'off'))
WHERE end_after_show NOT NULL;
ALTER TABLE people DROP COLUMN show_for_me;
ALTER TABLE people DROP COLUMN end_after_show;

ALTER TABLE people ADD COLUMN text_mode INTEGER NOT NULL DEFAULT 0;
CREATE INDEX people_with_own_reading ON people (language, text_mode)
WHERE language NOT NULL OR text_mode;
