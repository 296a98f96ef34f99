-- A table's message no longer depends on a count in the table, and both counts of reposts start
-- again from 0. Only a repost that is still owed needs writing down.
UPDATE tables SET sheet = json_set(sheet, '$.reposts', 1)
WHERE id IN (
    SELECT table_id FROM deliveries CROSS JOIN tables ON id = table_id
    WHERE owed > 0 AND audience = -1 AND json_valid(sheet) AND json_valid(cursor)
    AND json_extract(sheet, '$.fetches') > json_extract(cursor, '$.latest.fetches')
);

UPDATE deliveries SET cursor = json_patch(cursor, json_object(
    'latest', iif(json_extract(cursor, '$.latest') IS NULL, NULL, json_object(
        'first_turn', json_extract(cursor, '$.latest.chapter'), 'chapter', NULL, 'fetches', NULL
    )),
    'thread_link', json(json_extract(cursor, '$.signpost')),
    'signpost', NULL,
    'thread_members', NULL
))
WHERE audience = -1 AND json_valid(cursor);

-- A seat's cursor no longer holds a hand in the DMs.
UPDATE deliveries SET cursor = json_patch(cursor, json_object(
    'told', iif(json_extract(cursor, '$.told') IS NULL, NULL, json_object(
        'newcomer', json_extract(cursor, '$.newcomer')
    )),
    'mention_id', json_extract(cursor, '$.nudge.message_id'),
    'newcomer', NULL,
    'nudge', NULL,
    'hand_id', NULL
))
WHERE audience >= 0 AND json_valid(cursor);

-- The first formats kept no times of presses. A lobby's host is taken to have made its last change.
UPDATE tables SET sheet = json_insert(
    sheet,
    (SELECT fullkey FROM json_each(sheet, '$.seats') WHERE json_extract(value, '$.host'))
        || '.seen_at',
    json_extract(sheet, '$.closes_at')
        - iif(json_extract(sheet, '$.pace') = 'relaxed', 3 * 86400, 1800)
)
WHERE status = 'lobby' AND json_valid(sheet);
