PRAGMA application_id = 1179479925;
PRAGMA user_version = 13;
BEGIN TRANSACTION;
CREATE TABLE bulletins (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    edition INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) WITHOUT ROWID;
INSERT INTO "bulletins" VALUES(1456074443980800006,'case',732);
INSERT INTO "bulletins" VALUES(1456074443980800006,'podium',202512);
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
    shared_in INTEGER, told TEXT NOT NULL DEFAULT '[]', corrected TEXT NOT NULL DEFAULT 'null', opened_at INTEGER, streak_until INTEGER NOT NULL DEFAULT 0, seconds INTEGER,
    PRIMARY KEY (person_id, number, practice)
) WITHOUT ROWID;
INSERT INTO "case_attempts" VALUES(1456074443980800010,732,0,0,1,'[]','["violet","dagger","library"]',1456074443980800009,'[]','null',1767225600,1767398400,0);
INSERT INTO "case_attempts" VALUES(1456074443980800012,732,0,1,0,'[["library",null,"no"]]','null',NULL,'[0]','null',1767225600,1767398400,NULL);
CREATE TABLE case_players (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name TEXT NOT NULL, played_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number, person_id)
) WITHOUT ROWID;
INSERT INTO "case_players" VALUES(1456074443980800006,732,1456074443980800010,'Ana',1767225600);
INSERT INTO "case_players" VALUES(1456074443980800006,732,1456074443980800012,'Chloé',1767225600);
CREATE TABLE case_reminders (
    person_id INTEGER PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE,
    language TEXT NOT NULL,
    -- Unix time.
    next_at INTEGER NOT NULL,
    -- How many were sent since they last opened a case.
    unanswered INTEGER NOT NULL
);
INSERT INTO "case_reminders" VALUES(1456074443980800010,'en',1767312000,0);
CREATE TABLE case_tries (
    number INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (number, digest)
) WITHOUT ROWID;
INSERT INTO "case_tries" VALUES(732,'5f5be71dc5a8ea4f989a08be8d279f00f6a0139e20d74ad9337b5f8bb3fae7bc');
INSERT INTO "case_tries" VALUES(732,'987b2c96c8c8c9481f2e974f71030fc0503663b730d6b92262ddd00b0db58fba');
CREATE TABLE cases (
    number INTEGER PRIMARY KEY,
    content TEXT NOT NULL
);
INSERT INTO "cases" VALUES(732,'{"number":732,"kinds":[["moutarde","leblanc","olive","violet"],["candlestick","wrench","lead_pipe","dagger"],["hall","ballroom","library","study"]],"hands":[["moutarde","candlestick","study"],["leblanc","hall","ballroom"],["olive","wrench","lead_pipe"]],"solution":["violet","dagger","library"],"clues":[{"cards":["moutarde","wrench","library"],"passed":[1],"refuter":2,"shown":"wrench","by":0},{"cards":["leblanc","lead_pipe","study"],"passed":[],"refuter":2,"shown":null,"by":1},{"cards":["violet","wrench","library"],"passed":[0,1],"refuter":null,"shown":null,"by":2}],"chain":[{"reason":"needed","holder":1,"cards":["leblanc"],"clue":4,"premises":[{"holder":1,"card":"violet","has":false,"clue":2,"step":null}]},{"reason":"showed","holder":2,"cards":["lead_pipe"],"clue":1,"premises":[{"holder":1,"card":"leblanc","has":true,"clue":null,"step":0},{"holder":0,"card":"study","has":true,"clue":null,"step":null}]},{"reason":"last","holder":null,"cards":["dagger"],"clue":null,"premises":[{"holder":0,"card":"candlestick","has":true,"clue":null,"step":null},{"holder":2,"card":"wrench","has":true,"clue":0,"step":null},{"holder":2,"card":"lead_pipe","has":true,"clue":null,"step":1}]},{"reason":"needed","holder":2,"cards":["olive"],"clue":3,"premises":[{"holder":1,"card":"leblanc","has":true,"clue":null,"step":0}]},{"reason":"last","holder":null,"cards":["violet"],"clue":null,"premises":[{"holder":0,"card":"moutarde","has":true,"clue":null,"step":null},{"holder":1,"card":"leblanc","has":true,"clue":null,"step":0},{"holder":2,"card":"olive","has":true,"clue":null,"step":3}]},{"reason":"full","holder":2,"cards":["olive","wrench","lead_pipe"],"clue":null,"premises":[{"holder":2,"card":"wrench","has":true,"clue":0,"step":null},{"holder":2,"card":"lead_pipe","has":true,"clue":null,"step":1},{"holder":2,"card":"olive","has":true,"clue":null,"step":3}]},{"reason":"nobody","holder":null,"cards":["library"],"clue":null,"premises":[{"holder":1,"card":"library","has":false,"clue":0,"step":null},{"holder":2,"card":"library","has":false,"clue":null,"step":5}]}],"evidence":[{"kind":"either","holder":2,"cards":["leblanc","olive"],"min":1,"max":1},{"kind":"either","holder":1,"cards":["leblanc","violet"],"min":1,"max":1}],"cast":7}');
CREATE TABLE deliveries (
    table_id TEXT NOT NULL REFERENCES tables (id),
    -- A seat, or -1 for the channel.
    audience INTEGER NOT NULL,
    -- Changes not yet told, and how far this audience has been told (JSON).
    owed INTEGER NOT NULL,
    cursor TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (table_id, audience)
) WITHOUT ROWID;
INSERT INTO "deliveries" VALUES('23a815f5dc3a9ccc',-1,0,'{"latest":{"message_id":1456074443980800326,"first_turn":1,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('23a815f5dc3a9ccc',0,0,'{"told":{"news":0,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('23a815f5dc3a9ccc',2,0,'{"told":{"news":0,"question":1,"reminded":false,"notice":null,"newcomer":null},"notified":1}');
INSERT INTO "deliveries" VALUES('23a815f5dc3a9ccc',3,0,'{"told":{"news":1,"question":null,"reminded":false,"notice":null,"newcomer":4}}');
INSERT INTO "deliveries" VALUES('252f49b9a988e074',-1,0,'{"latest":{"message_id":1456074443980800287,"first_turn":13,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('252f49b9a988e074',0,0,'{"told":{"news":10,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('252f49b9a988e074',1,0,'{"told":{"news":8,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('252f49b9a988e074',2,0,'{"told":{"news":12,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('265632094a04fcde',-1,0,'{"latest":{"message_id":1456074443980800103,"first_turn":8,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('265632094a04fcde',0,0,'{"told":{"news":6,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('265632094a04fcde',1,0,'{"told":{"news":6,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('265632094a04fcde',2,0,'{"told":{"news":5,"question":25,"reminded":false,"notice":null,"newcomer":null},"notified":25}');
INSERT INTO "deliveries" VALUES('35913c531e50702c',-1,0,'{"latest":{"message_id":1456074443980800149,"first_turn":13,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('35913c531e50702c',0,0,'{"told":{"news":9,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('35913c531e50702c',1,0,'{"told":{"news":5,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('35913c531e50702c',2,0,'{"told":{"news":9,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('50c9c994752666ae',-1,0,'{"latest":{"message_id":1456074443980800060,"first_turn":8,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('50c9c994752666ae',0,0,'{"told":{"news":3,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('50c9c994752666ae',1,0,'{"told":{"news":3,"question":25,"reminded":false,"notice":null,"newcomer":null},"notified":25}');
INSERT INTO "deliveries" VALUES('50c9c994752666ae',2,0,'{"told":{"news":4,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('55504ce4330e52e2',-1,0,'{"latest":{"message_id":1456074443980800122,"first_turn":8,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('55504ce4330e52e2',0,0,'{"told":{"news":5,"question":23,"reminded":false,"notice":null,"newcomer":null},"notified":23}');
INSERT INTO "deliveries" VALUES('55504ce4330e52e2',1,0,'{"told":{"news":7,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('55504ce4330e52e2',2,0,'{"told":{"news":5,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('738d717d843e7347',-1,0,'{"latest":{"message_id":1456074443980800240,"first_turn":9,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('738d717d843e7347',0,0,'{"told":{"news":9,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('738d717d843e7347',1,0,'{"told":{"news":6,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('738d717d843e7347',2,0,'{"told":{"news":9,"question":52,"reminded":false,"notice":null,"newcomer":null},"notified":52}');
INSERT INTO "deliveries" VALUES('73a9bef499bbf4dc',-1,0,'{"latest":{"message_id":1456074443980800016,"first_turn":0,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('788768bcff2218cf',-1,0,'{"latest":{"message_id":1456074443980800039,"first_turn":8,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('788768bcff2218cf',0,0,'{"told":{"news":5,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('788768bcff2218cf',1,0,'{"told":{"news":3,"question":25,"reminded":false,"notice":null,"newcomer":null},"notified":25}');
INSERT INTO "deliveries" VALUES('788768bcff2218cf',2,0,'{"told":{"news":4,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('8a4b8d2eb3f6c3fe',-1,0,'{"latest":{"message_id":1456074443980800171,"first_turn":8,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('8a4b8d2eb3f6c3fe',0,0,'{"told":{"news":7,"question":43,"reminded":false,"notice":null,"newcomer":null},"notified":43}');
INSERT INTO "deliveries" VALUES('8a4b8d2eb3f6c3fe',1,0,'{"told":{"news":7,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('8a4b8d2eb3f6c3fe',2,0,'{"told":{"news":7,"question":43,"reminded":false,"notice":null,"newcomer":null},"notified":43}');
INSERT INTO "deliveries" VALUES('9550f83b241f4116',-1,0,'{"latest":{"message_id":1456074443980800389,"first_turn":13,"reposts":0,"computers":false}}');
INSERT INTO "deliveries" VALUES('9550f83b241f4116',0,0,'{"told":{"news":8,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('9550f83b241f4116',1,0,'{"told":{"news":12,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('9d8402e2ff7b6674',-1,0,'{"latest":{"message_id":1456074443980800264,"first_turn":10,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('9d8402e2ff7b6674',0,0,'{"told":{"news":10,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('9d8402e2ff7b6674',1,0,'{"told":{"news":7,"question":59,"reminded":false,"notice":null,"newcomer":null},"notified":59}');
INSERT INTO "deliveries" VALUES('9d8402e2ff7b6674',2,0,'{"told":{"news":10,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('9f764cc383d93f5d',-1,0,'{"latest":{"message_id":1456074443980800194,"first_turn":8,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('9f764cc383d93f5d',0,0,'{"told":{"news":8,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('9f764cc383d93f5d',1,0,'{"told":{"news":8,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('9f764cc383d93f5d',2,0,'{"told":{"news":8,"question":44,"reminded":false,"notice":null,"newcomer":null},"notified":44}');
INSERT INTO "deliveries" VALUES('b2654329267f76f4',-1,0,'{"latest":{"message_id":1456074443980800217,"first_turn":11,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('b2654329267f76f4',0,0,'{"told":{"news":10,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('b2654329267f76f4',1,0,'{"told":{"news":10,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('b2654329267f76f4',2,0,'{"told":{"news":7,"question":63,"reminded":false,"notice":null,"newcomer":null},"notified":63}');
INSERT INTO "deliveries" VALUES('b77eacfe863e5282',-1,0,'{"latest":{"message_id":1456074443980800082,"first_turn":8,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('b77eacfe863e5282',0,0,'{"told":{"news":5,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('b77eacfe863e5282',1,0,'{"told":{"news":3,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
INSERT INTO "deliveries" VALUES('b77eacfe863e5282',2,0,'{"told":{"news":4,"question":29,"reminded":false,"notice":null,"newcomer":null},"notified":29}');
INSERT INTO "deliveries" VALUES('f88a832a1b296fe0',-1,0,'{"latest":{"message_id":1456074443980800310,"first_turn":8,"reposts":0,"computers":false},"host":0}');
INSERT INTO "deliveries" VALUES('f88a832a1b296fe0',0,0,'{"told":{"news":5,"question":44,"reminded":false,"notice":null,"newcomer":null},"notified":44}');
INSERT INTO "deliveries" VALUES('f88a832a1b296fe0',1,0,'{"told":{"news":3,"question":44,"reminded":false,"notice":null,"newcomer":null},"notified":44}');
INSERT INTO "deliveries" VALUES('f88a832a1b296fe0',2,0,'{"told":{"news":8,"question":null,"reminded":false,"notice":null,"newcomer":null}}');
CREATE TABLE endings (
    guild_id INTEGER NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables (id),
    at INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    PRIMARY KEY (guild_id, table_id)
) WITHOUT ROWID;
CREATE TABLE erasures (
    -- Unix time.
    at INTEGER NOT NULL,
    -- A hash of their id.
    fingerprint TEXT NOT NULL,
    vacuumed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (at, fingerprint)
) WITHOUT ROWID;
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
INSERT INTO "former_seats" VALUES('23a815f5dc3a9ccc',1456074443980800315,'David',3,1);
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
INSERT INTO "guesses" VALUES('f88a832a1b296fe0',1456074443980800342,'Emma',8,'{"winner":"0","last":"1","lead":"2"}');
CREATE TABLE memos (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "memos" VALUES('case-secret','768b8396588f1b689e07d54f6c381ebb7497333534f9287dfa540b83e661d95d');
INSERT INTO "memos" VALUES('clock','1767225600.0 0.0');
INSERT INTO "memos" VALUES('commands','adb81f52c11c1a56f44e9408fd0a9338ede60f7176d3081715dd7e6eb3363e44');
INSERT INTO "memos" VALUES('time-zone','UTC ');
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    mover TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('23a815f5dc3a9ccc',0,1,'{"type":"bet","flies":0,"mireille":false,"talk":{"type":"claim","flies":1}}','computer');
INSERT INTO "moves" VALUES('23a815f5dc3a9ccc',1,3,'{"type":"bet","flies":1,"mireille":false,"talk":null}','computer');
INSERT INTO "moves" VALUES('23a815f5dc3a9ccc',2,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','computer');
INSERT INTO "moves" VALUES('252f49b9a988e074',0,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',1,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',2,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',3,1,'{"type":"claim","flies":5}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',4,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',5,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',6,0,'{"type":"call","total":6}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',7,0,'{"type":"give","target":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',8,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',9,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',10,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',11,2,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',12,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',13,0,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',14,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',15,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',16,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',17,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',18,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',19,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',20,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',21,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',22,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',23,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',24,1,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',25,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',26,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',27,0,'{"type":"claim","flies":1}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',28,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',29,1,'{"type":"give","target":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',30,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',31,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',32,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',33,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',34,1,'{"type":"taunt","jibe":"bluff"}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',35,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',36,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',37,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',38,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',39,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',40,1,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',41,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',42,2,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',43,2,'{"type":"call","total":4}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',44,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',45,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',46,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',47,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',48,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',49,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',50,0,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',51,2,'{"type":"bet","flies":0,"mireille":true,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',52,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',53,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',54,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',55,1,'{"type":"taunt","jibe":"mine"}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',56,1,'{"type":"call","total":5}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',57,0,'{"type":"spray","targets":[2]}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',58,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',59,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',60,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',61,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',62,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',63,2,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',64,2,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',65,0,'{"type":"spray","targets":[1]}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',66,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',67,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',68,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',69,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',70,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',71,2,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',72,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',73,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',74,1,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',75,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',76,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',77,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',78,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',79,0,'{"type":"call","total":9}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',80,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',81,2,'{"type":"claim","flies":3}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',82,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('252f49b9a988e074',83,1,'{"type":"give","target":2}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',0,0,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',1,0,'{"type":"accuse","suspect":"moutarde","weapon":"wrench","room":"conservatory"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',2,1,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',3,1,'{"type":"suggest","suspect":"pervenche","weapon":"lead_pipe"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',4,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',5,2,'{"type":"move","to":"billiard_room"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',6,2,'{"type":"suggest","suspect":"leblanc","weapon":"revolver"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',7,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',8,1,'{"type":"move","to":"hall"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',9,1,'{"type":"suggest","suspect":"moutarde","weapon":"lead_pipe"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',10,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',11,2,'{"type":"move","to":"study"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',12,2,'{"type":"suggest","suspect":"olive","weapon":"lead_pipe"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',13,1,'{"type":"show","card":"olive"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',14,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',15,1,'{"type":"move","to":"lounge"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',16,1,'{"type":"suggest","suspect":"leblanc","weapon":"revolver"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',17,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',18,2,'{"type":"passage"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',19,2,'{"type":"suggest","suspect":"leblanc","weapon":"wrench"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',20,1,'{"type":"show","card":"conservatory"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',21,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',22,1,'{"type":"move","to":"hall"}','person');
INSERT INTO "moves" VALUES('265632094a04fcde',23,1,'{"type":"suggest","suspect":"violet","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',0,1,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',1,1,'{"type":"accuse","suspect":"moutarde","weapon":"dagger","room":"study"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',2,2,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',3,2,'{"type":"suggest","suspect":"pervenche","weapon":"lead_pipe"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',4,0,'{"type":"show","card":"conservatory"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',5,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',6,0,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',7,0,'{"type":"suggest","suspect":"olive","weapon":"revolver"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',8,0,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',9,2,'{"type":"move","to":"ballroom"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',10,2,'{"type":"suggest","suspect":"pervenche","weapon":"dagger"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',11,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',12,0,'{"type":"move","to":"lounge"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',13,0,'{"type":"suggest","suspect":"olive","weapon":"candlestick"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',14,2,'{"type":"show","card":"candlestick"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',15,0,'{"type":"accuse","suspect":"violet","weapon":"rope","room":"hall"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',16,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',17,2,'{"type":"move","to":"kitchen"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',18,2,'{"type":"suggest","suspect":"violet","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',19,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',20,2,'{"type":"move","to":"lounge"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',21,2,'{"type":"suggest","suspect":"leblanc","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',22,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',23,2,'{"type":"passage"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',24,2,'{"type":"suggest","suspect":"leblanc","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',25,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',26,2,'{"type":"passage"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',27,2,'{"type":"suggest","suspect":"moutarde","weapon":"lead_pipe"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',28,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',29,2,'{"type":"move","to":"billiard_room"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',30,2,'{"type":"suggest","suspect":"violet","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',31,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('35913c531e50702c',32,2,'{"type":"accuse","suspect":"violet","weapon":"lead_pipe","room":"dining_room"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',0,0,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',1,0,'{"type":"accuse","suspect":"moutarde","weapon":"candlestick","room":"kitchen"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',2,1,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',3,1,'{"type":"move","to":"study"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',4,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',5,2,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',6,2,'{"type":"move","to":"billiard_room"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',7,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',8,1,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',9,1,'{"type":"move","to":"hall"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',10,1,'{"type":"suggest","suspect":"pervenche","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',11,2,'{"type":"show","card":"pervenche"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',12,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',13,2,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',14,2,'{"type":"move","to":"hall"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',15,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',16,1,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',17,1,'{"type":"move","to":"library"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',18,1,'{"type":"suggest","suspect":"leblanc","weapon":"dagger"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',19,2,'{"type":"show","card":"library"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',20,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',21,2,'{"type":"suggest","suspect":"leblanc","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',22,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('50c9c994752666ae',23,1,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',0,2,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',1,2,'{"type":"accuse","suspect":"leblanc","weapon":"candlestick","room":"kitchen"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',2,0,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',3,0,'{"type":"suggest","suspect":"pervenche","weapon":"lead_pipe"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',4,1,'{"type":"show","card":"pervenche"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',5,0,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',6,1,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',7,1,'{"type":"suggest","suspect":"olive","weapon":"revolver"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',8,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',9,0,'{"type":"move","to":"ballroom"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',10,0,'{"type":"suggest","suspect":"pervenche","weapon":"dagger"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',11,1,'{"type":"show","card":"pervenche"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',12,0,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',13,1,'{"type":"move","to":"dining_room"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',14,1,'{"type":"suggest","suspect":"rose","weapon":"dagger"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',15,1,'{"type":"accuse","suspect":"olive","weapon":"lead_pipe","room":"library"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',16,0,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',17,0,'{"type":"move","to":"ballroom"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',18,0,'{"type":"suggest","suspect":"violet","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',19,0,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',20,0,'{"type":"move","to":"lounge"}','person');
INSERT INTO "moves" VALUES('55504ce4330e52e2',21,0,'{"type":"suggest","suspect":"leblanc","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',0,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',1,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',2,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',3,1,'{"type":"claim","flies":5}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',4,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',5,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',6,0,'{"type":"call","total":6}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',7,0,'{"type":"give","target":2}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',8,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',9,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',10,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',11,2,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',12,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',13,0,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',14,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',15,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',16,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',17,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',18,2,'{"type":"bet","flies":6,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',19,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',20,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',21,2,'{"type":"claim","flies":7}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',22,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',23,0,'{"type":"bet","flies":3,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',24,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',25,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',26,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',27,0,'{"type":"claim","flies":2}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',28,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',29,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',30,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',31,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',32,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',33,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',34,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',35,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',36,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',37,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',38,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',39,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',40,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',41,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',42,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',43,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',44,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',45,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',46,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',47,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',48,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',49,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',50,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',51,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',52,2,'{"type":"bet","flies":0,"mireille":true,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',53,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',54,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',55,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('738d717d843e7347',56,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',0,0,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',1,0,'{"type":"accuse","suspect":"rose","weapon":"candlestick","room":"study"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',2,1,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',3,1,'{"type":"move","to":"study"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',4,1,'{"type":"suggest","suspect":"leblanc","weapon":"wrench"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',5,2,'{"type":"show","card":"leblanc"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',6,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',7,2,'{"type":"passage"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',8,2,'{"type":"suggest","suspect":"rose","weapon":"wrench"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',9,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',10,1,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',11,1,'{"type":"move","to":"billiard_room"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',12,1,'{"type":"suggest","suspect":"violet","weapon":"lead_pipe"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',13,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',14,2,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',15,2,'{"type":"move","to":"hall"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',16,2,'{"type":"suggest","suspect":"leblanc","weapon":"revolver"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',17,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',18,1,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',19,1,'{"type":"move","to":"conservatory"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',20,1,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',21,2,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',22,2,'{"type":"move","to":"hall"}','person');
INSERT INTO "moves" VALUES('788768bcff2218cf',23,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',0,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',1,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',2,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',3,1,'{"type":"claim","flies":5}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',4,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',5,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',6,0,'{"type":"call","total":6}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',7,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',8,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',9,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',10,2,'{"type":"taunt","jibe":"mercy"}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',11,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',12,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',13,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',14,2,'{"type":"give","target":1}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',15,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',16,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',17,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',18,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',19,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',20,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',21,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',22,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',23,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',24,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',25,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',26,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',27,0,'{"type":"spray","targets":[1]}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',28,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',29,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',30,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',31,2,'{"type":"call","total":5}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',32,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',33,1,'{"type":"call","total":8}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',34,0,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',35,2,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',36,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',37,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',38,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',39,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',40,2,'{"type":"claim","flies":4}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',41,2,'{"type":"call","total":10}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',42,0,'{"type":"claim","flies":1}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',43,0,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',44,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',45,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',46,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',47,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',48,2,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',49,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',50,0,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('8a4b8d2eb3f6c3fe',51,0,'{"type":"spray","targets":[1]}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',0,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',1,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',2,0,'{"type":"call","total":5}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',3,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',4,0,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',5,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',6,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',7,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',8,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',9,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',10,0,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',11,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',12,1,'{"type":"taunt","jibe":"bluff"}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',13,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',14,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',15,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',16,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',17,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',18,0,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',19,1,'{"type":"bet","flies":0,"mireille":true,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',20,0,'{"type":"taunt","jibe":"mercy"}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',21,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',22,1,'{"type":"taunt","jibe":"mine"}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',23,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',24,0,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',25,1,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',26,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',27,1,'{"type":"claim","flies":3}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',28,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',29,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',30,0,'{"type":"spray","targets":[1]}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',31,1,'{"type":"bet","flies":0,"mireille":true,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',32,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',33,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',34,1,'{"type":"whistle"}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',35,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',36,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',37,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',38,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',39,1,'{"type":"bet","flies":0,"mireille":true,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',40,0,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',41,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',42,1,'{"type":"claim","flies":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',43,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',44,1,'{"type":"whistle"}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',45,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',46,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',47,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',48,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',49,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',50,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',51,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',52,1,'{"type":"claim","flies":3}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',53,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',54,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',55,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',56,1,'{"type":"claim","flies":2}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',57,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9550f83b241f4116',58,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',0,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',1,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',2,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',3,1,'{"type":"claim","flies":5}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',4,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',5,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',6,0,'{"type":"call","total":6}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',7,0,'{"type":"give","target":2}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',8,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',9,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',10,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',11,2,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',12,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',13,0,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',14,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',15,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',16,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',17,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',18,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',19,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',20,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',21,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',22,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',23,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',24,1,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',25,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',26,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',27,0,'{"type":"claim","flies":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',28,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',29,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',30,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',31,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',32,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',33,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',34,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',35,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',36,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',37,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',38,2,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',39,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',40,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',41,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',42,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',43,2,'{"type":"call","total":6}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',44,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',45,0,'{"type":"give","target":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',46,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',47,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',48,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',49,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',50,0,'{"type":"call","total":4}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',51,1,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',52,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',53,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',54,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',55,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',56,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',57,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',58,2,'{"type":"claim","flies":2}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',59,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',60,2,'{"type":"bet","flies":1,"mireille":true,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',61,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',62,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',63,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',64,2,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',65,0,'{"type":"taunt","jibe":"bluff"}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',66,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9d8402e2ff7b6674',67,2,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',0,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',1,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',2,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',3,1,'{"type":"claim","flies":5}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',4,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',5,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',6,0,'{"type":"call","total":6}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',7,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',8,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',9,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',10,2,'{"type":"taunt","jibe":"mercy"}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',11,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',12,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',13,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',14,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',15,2,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',16,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',17,0,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',18,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',19,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',20,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',21,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',22,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',23,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',24,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',25,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',26,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',27,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',28,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',29,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',30,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',31,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',32,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',33,2,'{"type":"give","target":0}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',34,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',35,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',36,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',37,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',38,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',39,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',40,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',41,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',42,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',43,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',44,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',45,0,'{"type":"call","total":4}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',46,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',47,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('9f764cc383d93f5d',48,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',0,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',1,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',2,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',3,1,'{"type":"claim","flies":5}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',4,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',5,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',6,0,'{"type":"call","total":6}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',7,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',8,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',9,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',10,2,'{"type":"taunt","jibe":"mercy"}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',11,2,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',12,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',13,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',14,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',15,2,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',16,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',17,0,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',18,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',19,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',20,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',21,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',22,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',23,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',24,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',25,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',26,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',27,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',28,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',29,2,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',30,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',31,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',32,0,'{"type":"give","target":2}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',33,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',34,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',35,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',36,0,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',37,1,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',38,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',39,2,'{"type":"taunt","jibe":"mercy"}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',40,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',41,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',42,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',43,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',44,1,'{"type":"taunt","jibe":"mercy"}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',45,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',46,2,'{"type":"call","total":4}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',47,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',48,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',49,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',50,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',51,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',52,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',53,0,'{"type":"bet","flies":2,"mireille":true,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',54,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',55,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',56,2,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',57,0,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',58,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',59,2,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',60,1,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',61,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',62,2,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',63,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',64,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',65,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',66,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b2654329267f76f4',67,1,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',0,1,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',1,1,'{"type":"accuse","suspect":"moutarde","weapon":"candlestick","room":"billiard_room"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',2,2,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',3,2,'{"type":"move","to":"study"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',4,2,'{"type":"suggest","suspect":"leblanc","weapon":"wrench"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',5,0,'{"type":"show","card":"study"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',6,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',7,0,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',8,0,'{"type":"move","to":"dining_room"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',9,0,'{"type":"suggest","suspect":"rose","weapon":"dagger"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',10,0,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',11,2,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',12,2,'{"type":"move","to":"lounge"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',13,2,'{"type":"suggest","suspect":"olive","weapon":"candlestick"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',14,0,'{"type":"show","card":"candlestick"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',15,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',16,0,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',17,2,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',18,2,'{"type":"move","to":"lounge"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',19,2,'{"type":"suggest","suspect":"rose","weapon":"rope"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',20,0,'{"type":"show","card":"rope"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',21,2,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',22,0,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',23,0,'{"type":"move","to":"hall"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',24,0,'{"type":"suggest","suspect":"moutarde","weapon":"candlestick"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',25,0,'{"type":"end"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',26,2,'{"type":"roll"}','person');
INSERT INTO "moves" VALUES('b77eacfe863e5282',27,2,'{"type":"move","to":"ballroom"}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',0,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',1,1,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',2,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',3,2,'{"type":"claim","flies":5}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',4,0,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',5,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',6,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',7,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',8,1,'{"type":"bet","flies":1,"mireille":true,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',9,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',10,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',11,2,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',12,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',13,0,'{"type":"claim","flies":0}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',14,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',15,2,'{"type":"call","total":9}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',16,1,'{"type":"pass"}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',17,0,'{"type":"bet","flies":2,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',18,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',19,1,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',20,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',21,0,'{"type":"taunt","jibe":"bluff"}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',22,0,'{"type":"call","total":1}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',23,0,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',24,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',25,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',26,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',27,2,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',28,1,'{"type":"give","target":0}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',29,0,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',30,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',31,1,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',32,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',33,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',34,2,'{"type":"give","target":1}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',35,2,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',36,1,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',37,2,'{"type":"call","total":2}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',38,0,'{"type":"taunt","jibe":"bluff"}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',39,0,'{"type":"call","total":3}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',40,2,'{"type":"bet","flies":4,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',41,2,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',42,1,'{"type":"call","total":4}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',43,0,'{"type":"taunt","jibe":"buzz"}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',44,0,'{"type":"call","total":0}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',45,2,'{"type":"bet","flies":1,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',46,1,'{"type":"bet","flies":0,"mireille":false,"talk":null}','person');
INSERT INTO "moves" VALUES('f88a832a1b296fe0',47,2,'{"type":"call","total":2}','person');
CREATE TABLE night_players (
    night_id TEXT NOT NULL REFERENCES nights (id),
    player INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (night_id, player)
) WITHOUT ROWID;
INSERT INTO "night_players" VALUES('62bd24ef15d129af',0,1456074443980800369,'Farid');
INSERT INTO "night_players" VALUES('62bd24ef15d129af',1,1456074443980800010,'Ana');
INSERT INTO "night_players" VALUES('ddfc5be804bda7d0',0,1456074443980800369,'Farid');
INSERT INTO "night_players" VALUES('ddfc5be804bda7d0',1,1456074443980800012,'Chloé');
CREATE TABLE nights (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    -- 0 once it is over and nothing more is owed.
    active INTEGER NOT NULL DEFAULT 1,
    -- JSON: the night, and how far its channel has been told. Neither names a person.
    document TEXT NOT NULL,
    cursor TEXT NOT NULL DEFAULT '{}'
);
INSERT INTO "nights" VALUES('62bd24ef15d129af',1456074443980800006,1456074443980800009,'over',0,'{"game":"mouches","options":{"calls":"turns","rules":"standard","rounds":"12","language":"en"},"second_game":null,"second_options":{},"games":1,"title":"","weeks":0,"id":"62bd24ef15d129af","guild_id":1456074443980800006,"channel_id":1456074443980800009,"seed":"4EyOn1hPz+HTzEsTaZDGyPy7BdIF2mlXH9DXubfuJwI=","opened_at":1767225600.0,"starts_at":null,"local_time":"","moves":0,"misses":0,"reminded":false,"hurried":false,"lacks":"","seen":{"0":1767225600.0,"1":1767225600.0},"role_id":null,"status":"over","cause":"played","stopped_by":null,"arrivals":2,"staying":[0,1],"removed":[],"rounds":[[{"id":"9550f83b241f4116","players":[1,0],"thread_id":1456074443980800380,"opened_at":1767225600.0,"scores":[{"player":1,"points":100,"won":true},{"player":0,"points":0,"won":false}]}]],"resumes_at":null,"reposts":0}','{"page_id":1456074443980800375,"first_page_id":1456074443980800375,"notices":{"scores 0 0":1456074443980800393,"end 0 0":1456074443980800394}}');
INSERT INTO "nights" VALUES('ddfc5be804bda7d0',1456074443980800006,1456074443980800009,'signup',1,'{"game":"cluedo","options":{"mode":"quick","notes":"facts","rules":"standard","language":"en"},"second_game":null,"second_options":{},"games":3,"title":"","weeks":0,"id":"ddfc5be804bda7d0","guild_id":1456074443980800006,"channel_id":1456074443980800009,"seed":"7sT/MCrjP/+nFKq+ohktG6jSCg/T2wyT8Bolp99fhQw=","opened_at":1767225600.0,"starts_at":1767231000.0,"local_time":"2026-01-01 01:30","moves":0,"misses":0,"reminded":false,"hurried":false,"lacks":"","seen":{"0":1767225600.0,"1":1767225600.0},"role_id":null,"status":"signup","cause":null,"stopped_by":null,"arrivals":2,"staying":[0,1],"removed":[],"rounds":[],"resumes_at":null,"reposts":0}','{"page_id":1456074443980800399,"first_page_id":1456074443980800399}');
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    -- The language of their Discord when they last sat down, and the one that they chose.
    client_language TEXT NOT NULL,
    language TEXT,
    wants_dms INTEGER NOT NULL DEFAULT 1,
    dm_channel_id INTEGER
, preferences TEXT NOT NULL DEFAULT '{}', text_mode INTEGER NOT NULL DEFAULT 0);
INSERT INTO "people" VALUES(1456074443980800010,'en','fr',0,NULL,'{}',0);
INSERT INTO "people" VALUES(1456074443980800011,'en',NULL,1,1456074443980800024,'{}',0);
INSERT INTO "people" VALUES(1456074443980800012,'en',NULL,1,1456074443980800027,'{}',0);
INSERT INTO "people" VALUES(1456074443980800315,'en',NULL,1,1456074443980800323,'{}',0);
INSERT INTO "people" VALUES(1456074443980800342,'en',NULL,1,NULL,'{}',0);
INSERT INTO "people" VALUES(1456074443980800369,'en',NULL,1,1456074443980800376,'{}',0);
CREATE TABLE rating_changes (
    table_id TEXT NOT NULL REFERENCES tables (id),
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    rating INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (table_id, person_id)
) WITHOUT ROWID;
INSERT INTO "rating_changes" VALUES('252f49b9a988e074',1456074443980800010,1081,81);
INSERT INTO "rating_changes" VALUES('252f49b9a988e074',1456074443980800011,1039,39);
INSERT INTO "rating_changes" VALUES('252f49b9a988e074',1456074443980800012,931,-69);
INSERT INTO "rating_changes" VALUES('9550f83b241f4116',1456074443980800010,1158,77);
INSERT INTO "rating_changes" VALUES('9550f83b241f4116',1456074443980800369,961,-39);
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
INSERT INTO "season_standings" VALUES(1456074443980800010,1456074443980800006,'cluedo','2026-01','Ana',1,0,0,0,0,25.0,8.33333333333333392545e+00,1000,0);
INSERT INTO "season_standings" VALUES(1456074443980800010,1456074443980800006,'mouches','2026-01','Ana',2,2,2,2,2,3.01593098107563122316e+01,7.95244717108500331903e+00,1158,77);
INSERT INTO "season_standings" VALUES(1456074443980800011,1456074443980800006,'cluedo','2026-01','Ben',1,0,0,0,0,25.0,8.33333333333333392545e+00,1000,0);
INSERT INTO "season_standings" VALUES(1456074443980800011,1456074443980800006,'mouches','2026-01','Ben',1,0,0,0,1,2.57172621701873573831e+01,8.0582242228023783781e+00,1039,39);
INSERT INTO "season_standings" VALUES(1456074443980800012,1456074443980800006,'cluedo','2026-01','Chloé',1,0,0,0,0,25.0,8.33333333333333392545e+00,1000,0);
INSERT INTO "season_standings" VALUES(1456074443980800012,1456074443980800006,'mouches','2026-01','Chloé',1,0,0,0,1,2.14136891490632166315e+01,8.0582242228023783781e+00,931,-69);
INSERT INTO "season_standings" VALUES(1456074443980800369,1456074443980800006,'mouches','2026-01','Farid',1,0,0,0,1,2.26376828148011099983e+01,8.06414211608915643125e+00,961,-39);
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    game TEXT NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (guild_id, month, game)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800006,'2026-01','mouches',1158);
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
INSERT INTO "seats" VALUES('23a815f5dc3a9ccc',0,1456074443980800010,'Ana',1,1);
INSERT INTO "seats" VALUES('23a815f5dc3a9ccc',3,1456074443980800012,'Chloé',1,1);
INSERT INTO "seats" VALUES('252f49b9a988e074',0,1456074443980800010,'Ana',0,0);
INSERT INTO "seats" VALUES('252f49b9a988e074',1,1456074443980800011,'Ben',0,0);
INSERT INTO "seats" VALUES('252f49b9a988e074',2,1456074443980800012,'Chloé',0,0);
INSERT INTO "seats" VALUES('265632094a04fcde',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('265632094a04fcde',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('265632094a04fcde',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('35913c531e50702c',0,1456074443980800010,'Ana',0,0);
INSERT INTO "seats" VALUES('35913c531e50702c',1,1456074443980800011,'Ben',0,0);
INSERT INTO "seats" VALUES('35913c531e50702c',2,1456074443980800012,'Chloé',0,0);
INSERT INTO "seats" VALUES('50c9c994752666ae',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('50c9c994752666ae',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('50c9c994752666ae',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('55504ce4330e52e2',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('55504ce4330e52e2',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('55504ce4330e52e2',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('738d717d843e7347',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('738d717d843e7347',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('738d717d843e7347',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('73a9bef499bbf4dc',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('788768bcff2218cf',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('788768bcff2218cf',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('788768bcff2218cf',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('8a4b8d2eb3f6c3fe',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('8a4b8d2eb3f6c3fe',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('8a4b8d2eb3f6c3fe',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('9550f83b241f4116',0,1456074443980800010,'Ana',0,0);
INSERT INTO "seats" VALUES('9550f83b241f4116',1,1456074443980800369,'Farid',0,0);
INSERT INTO "seats" VALUES('9d8402e2ff7b6674',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('9d8402e2ff7b6674',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('9d8402e2ff7b6674',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('9f764cc383d93f5d',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('9f764cc383d93f5d',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('9f764cc383d93f5d',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('b2654329267f76f4',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('b2654329267f76f4',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('b2654329267f76f4',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('b77eacfe863e5282',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('b77eacfe863e5282',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('b77eacfe863e5282',2,1456074443980800012,'Chloé',1,0);
INSERT INTO "seats" VALUES('f88a832a1b296fe0',0,1456074443980800010,'Ana',1,0);
INSERT INTO "seats" VALUES('f88a832a1b296fe0',1,1456074443980800011,'Ben',1,0);
INSERT INTO "seats" VALUES('f88a832a1b296fe0',2,1456074443980800012,'Chloé',1,0);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
CREATE TABLE setups (
    guild_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
);
INSERT INTO "setups" VALUES(1456074443980800006,'{"bulletin_channel":1456074443980800009}');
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
INSERT INTO "standings" VALUES(1456074443980800010,1456074443980800006,'cluedo','Ana',1,0,0,0,0,25.0,8.33333333333333392545e+00,1000,0);
INSERT INTO "standings" VALUES(1456074443980800010,1456074443980800006,'mouches','Ana',2,2,2,2,2,3.01593098107563122316e+01,7.95244717108500331903e+00,1158,77);
INSERT INTO "standings" VALUES(1456074443980800011,1456074443980800006,'cluedo','Ben',1,0,0,0,0,25.0,8.33333333333333392545e+00,1000,0);
INSERT INTO "standings" VALUES(1456074443980800011,1456074443980800006,'mouches','Ben',1,0,0,0,1,2.57172621701873573831e+01,8.0582242228023783781e+00,1039,39);
INSERT INTO "standings" VALUES(1456074443980800012,1456074443980800006,'cluedo','Chloé',1,0,0,0,0,25.0,8.33333333333333392545e+00,1000,0);
INSERT INTO "standings" VALUES(1456074443980800012,1456074443980800006,'mouches','Chloé',1,0,0,0,1,2.14136891490632166315e+01,8.0582242228023783781e+00,931,-69);
INSERT INTO "standings" VALUES(1456074443980800369,1456074443980800006,'mouches','Farid',1,0,0,0,1,2.26376828148011099983e+01,8.06414211608915643125e+00,961,-39);
CREATE TABLE subscribers (
    guild_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    PRIMARY KEY (guild_id, person_id)
) WITHOUT ROWID;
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
, revision INTEGER NOT NULL DEFAULT 1);
INSERT INTO "tables" VALUES('73a9bef499bbf4dc','cluedo',1456074443980800006,1456074443980800009,'lobby',1767227400.0,'{"id":"73a9bef499bbf4dc","guild_id":1456074443980800006,"channel_id":1456074443980800009,"seed":"e9Kk8sivW9mfJnoO0xlyF90ruhU3Q25cJEHj1UQQSSs=","options":{"mode":"quick","notes":"facts","rules":"standard"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"lobby","cause":null,"seats":[{"character":"rose","host":true,"seen_at":1767225600.0},{"computer":5,"character":"moutarde","arrival":1}],"gone":[],"waits":[],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1767227400.0,"moves":0,"reposts":0}',NULL,1);
INSERT INTO "tables" VALUES('788768bcff2218cf','cluedo',1456074443980800006,1456074443980800018,'playing',1767225660.0,'{"id":"788768bcff2218cf","guild_id":1456074443980800006,"channel_id":1456074443980800018,"seed":"j3Nzq+jjlNr4B+JOWMNnQC4oH5vd+FM20VtXm3TkJQk=","options":{"mode":"classic","notes":"facts","rules":"standard"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"character":"rose","host":true,"seen_at":1767225600.0},{"character":"moutarde","arrival":1,"seen_at":1767225600.0},{"character":"leblanc","arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":1,"question":25,"due":1767225720.0,"remind_at":1767225660.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":24,"reposts":0}','{"plan":1,"edition":"standard","mode":"classic","notes":"facts","rules":"standard","characters":["rose","moutarde","leblanc"],"envelope":["moutarde","lead_pipe","conservatory"],"hands":[["pervenche","violet","wrench","rope","dining_room","ballroom"],["rose","revolver","hall","lounge","library","study"],["leblanc","olive","candlestick","dagger","kitchen","billiard_room"]],"face_up":[],"marks":[[],[],[]],"news":[5,3,4],"pawns":{"rose":"kitchen","moutarde":"E13","leblanc":"R17","olive":"hall","pervenche":"hall","violet":"library"},"weapons":{"candlestick":"billiard_room","wrench":"kitchen","rope":"dining_room","lead_pipe":"library","dagger":"kitchen","revolver":"dining_room"},"turns":[[0,[6,3],false,null,null,[["rose","candlestick","study"],false],false,0],[1,[6,3],false,"study",[["leblanc","wrench","study"],[],2,"leblanc",null],null,false,0],[2,null,true,"kitchen",[["rose","wrench","kitchen"],[],0,"wrench",null],null,false,0],[1,[3,4],false,"library",[["violet","lead_pipe","library"],[2],0,"violet",null],null,false,0],[2,[4,3],false,"dining_room",[["leblanc","revolver","dining_room"],[],0,"dining_room",null],null,false,0],[1,[1,2],false,"E13",null,null,false,0],[2,[1,2],false,"R17",null,null,false,0],[1,null,false,null,null,null,false,0]],"round":null,"phase":"start","question":25,"summoned":[0],"out":[0],"walk":["dining_room","R15","R16","R17"],"walker":"leblanc","outcome":null}',7);
INSERT INTO "tables" VALUES('50c9c994752666ae','cluedo',1456074443980800006,1456074443980800041,'playing',1767225660.0,'{"id":"50c9c994752666ae","guild_id":1456074443980800006,"channel_id":1456074443980800041,"seed":"gceLKDWS7f+TXUBuj9tyo0mAvmTTR73N2lEXuRn1ONw=","options":{"mode":"classic","notes":"facts","rules":"standard"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"character":"rose","host":true,"seen_at":1767225600.0},{"character":"moutarde","arrival":1,"seen_at":1767225600.0},{"character":"leblanc","arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":1,"question":25,"due":1767225720.0,"remind_at":1767225660.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":24,"reposts":0}','{"plan":1,"edition":"standard","mode":"classic","notes":"facts","rules":"standard","characters":["rose","moutarde","leblanc"],"envelope":["moutarde","dagger","lounge"],"hands":[["leblanc","revolver","hall","ballroom","billiard_room","study"],["rose","candlestick","wrench","rope","kitchen","conservatory"],["olive","pervenche","violet","lead_pipe","dining_room","library"]],"face_up":[],"marks":[[],[],[]],"news":[3,3,4],"pawns":{"rose":"hall","moutarde":"library","leblanc":"library","olive":"hall","pervenche":"hall","violet":"hall"},"weapons":{"candlestick":"dining_room","wrench":"conservatory","rope":"library","lead_pipe":"ballroom","dagger":"library","revolver":"billiard_room"},"turns":[[0,[4,2],false,null,null,[["moutarde","candlestick","kitchen"],false],false,0],[1,[1,1],false,"I21",null,null,false,0],[2,[6,5],false,"F13",null,null,false,0],[1,[4,3],false,"hall",[["pervenche","rope","hall"],[],2,"pervenche",null],null,false,0],[2,[2,4],false,"I16",null,null,false,0],[1,[3,4],false,"library",[["leblanc","dagger","library"],[],2,"library",null],null,false,0],[2,null,false,null,[["leblanc","rope","library"],[],0,"leblanc",null],null,false,0],[1,[1,2],false,null,null,null,false,0]],"round":null,"phase":"walk","question":25,"summoned":[],"out":[0],"walk":["hall","I20","I19","I18","I17","H17","library"],"walker":"moutarde","outcome":null}',7);
INSERT INTO "tables" VALUES('b77eacfe863e5282','cluedo',1456074443980800006,1456074443980800062,'playing',1767225660.0,'{"id":"b77eacfe863e5282","guild_id":1456074443980800006,"channel_id":1456074443980800062,"seed":"+pQL8+tXP1/BL0+LEs2K79L24XFve4eAzmyrROeNteY=","options":{"mode":"classic","notes":"facts","rules":"standard"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"character":"rose","host":true,"seen_at":1767225600.0},{"character":"moutarde","arrival":1,"seen_at":1767225600.0},{"character":"leblanc","arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":2,"question":29,"due":1767225720.0,"remind_at":1767225660.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":28,"reposts":0}','{"plan":1,"edition":"standard","mode":"classic","notes":"facts","rules":"standard","characters":["rose","moutarde","leblanc"],"envelope":["rose","dagger","kitchen"],"hands":[["moutarde","candlestick","rope","hall","library","study"],["leblanc","wrench","lounge","dining_room","ballroom","conservatory"],["olive","pervenche","violet","lead_pipe","revolver","billiard_room"]],"face_up":[],"marks":[[],[],[]],"news":[5,3,4],"pawns":{"rose":"hall","moutarde":"hall","leblanc":"dining_room","olive":"hall","pervenche":"hall","violet":"hall"},"weapons":{"candlestick":"hall","wrench":"study","rope":"lounge","lead_pipe":"conservatory","dagger":"dining_room","revolver":"library"},"turns":[[1,[2,6],false,null,null,[["moutarde","candlestick","billiard_room"],false],false,0],[2,[2,6],false,"study",[["leblanc","wrench","study"],[],0,"study",null],null,false,0],[0,[6,5],false,"dining_room",[["rose","dagger","dining_room"],[],1,"dining_room",null],null,false,0],[2,[4,5],false,"hall",[["olive","candlestick","hall"],[],0,"candlestick",null],null,false,0],[0,null,false,null,null,null,false,0],[2,[4,6],false,"lounge",[["rose","rope","lounge"],[],0,"rope",null],null,false,0],[0,[4,4],false,"hall",[["moutarde","candlestick","hall"],[1,2],null,null,null],null,false,0],[2,[5,2],false,"dining_room",null,null,false,0]],"round":null,"phase":"suggest","question":29,"summoned":[],"out":[1],"walk":["lounge","R20","R19","R18","R17","R16","R15","dining_room"],"walker":"leblanc","outcome":null}',7);
INSERT INTO "tables" VALUES('265632094a04fcde','cluedo',1456074443980800006,1456074443980800084,'playing',1767225630.0,'{"id":"265632094a04fcde","guild_id":1456074443980800006,"channel_id":1456074443980800084,"seed":"RaAGB7kMMF2gSAN36X6N7jLuhlGrT2Lob6hIYabEcWw=","options":{"mode":"quick","notes":"deduce","rules":"standard"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"character":"rose","host":true,"seen_at":1767225600.0},{"character":"moutarde","arrival":1,"seen_at":1767225600.0},{"character":"leblanc","arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":2,"question":25,"due":1767225660.0,"remind_at":1767225630.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":24,"reposts":0}','{"plan":1,"edition":"standard","mode":"quick","notes":"deduce","rules":"standard","characters":["rose","moutarde","leblanc"],"envelope":["rose","dagger","lounge"],"hands":[["pervenche","candlestick","revolver","hall","kitchen","ballroom"],["moutarde","leblanc","olive","lead_pipe","conservatory","study"],["violet","wrench","rope","dining_room","billiard_room","library"]],"face_up":[],"marks":[[],[],[]],"news":[6,6,5],"pawns":{"rose":"conservatory","moutarde":"hall","leblanc":"conservatory","olive":"study","pervenche":"conservatory","violet":"hall"},"weapons":{"candlestick":"study","wrench":"conservatory","rope":"hall","lead_pipe":"study","dagger":"kitchen","revolver":"lounge"},"turns":[[0,null,false,"conservatory",null,[["moutarde","wrench","conservatory"],false],false,0],[1,null,false,"conservatory",[["pervenche","lead_pipe","conservatory"],[2],0,"pervenche",null],null,false,0],[2,null,false,"billiard_room",[["leblanc","revolver","billiard_room"],[],0,"revolver",null],null,false,0],[1,null,false,"hall",[["moutarde","lead_pipe","hall"],[2],0,"hall",null],null,false,0],[2,null,false,"study",[["olive","lead_pipe","study"],[0],1,"olive",null],null,false,0],[1,null,false,"lounge",[["leblanc","revolver","lounge"],[2],0,"revolver",null],null,false,0],[2,null,true,"conservatory",[["leblanc","wrench","conservatory"],[0],1,"conservatory",null],null,false,0],[1,null,false,"hall",[["violet","rope","hall"],[],2,null,null],null,false,0]],"round":null,"phase":"show","question":25,"summoned":[],"out":[0],"walk":[],"walker":null,"outcome":null}',7);
INSERT INTO "tables" VALUES('55504ce4330e52e2','cluedo',1456074443980800006,1456074443980800105,'playing',1767225660.0,'{"id":"55504ce4330e52e2","guild_id":1456074443980800006,"channel_id":1456074443980800105,"seed":"0LuXhs3pGyp4m32Pf3lsLXiVcjzjxgg7MJAbBk6FPS0=","options":{"mode":"quick","notes":"deduce","rules":"standard"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"character":"rose","host":true,"seen_at":1767225600.0},{"character":"moutarde","arrival":1,"seen_at":1767225600.0},{"character":"leblanc","arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":0,"question":23,"due":1767225720.0,"remind_at":1767225660.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":22,"reposts":0}','{"plan":1,"edition":"standard","mode":"quick","notes":"deduce","rules":"standard","characters":["rose","moutarde","leblanc"],"envelope":["leblanc","candlestick","dining_room"],"hands":[["olive","wrench","lead_pipe","dagger","lounge","billiard_room"],["moutarde","pervenche","violet","revolver","kitchen","ballroom"],["rose","rope","hall","conservatory","library","study"]],"face_up":[],"marks":[[],[],[]],"news":[5,7,5],"pawns":{"rose":"lounge","moutarde":"dining_room","leblanc":"lounge","olive":"conservatory","pervenche":"ballroom","violet":"ballroom"},"weapons":{"candlestick":"hall","wrench":"library","rope":"lounge","lead_pipe":"conservatory","dagger":"dining_room","revolver":"conservatory"},"turns":[[2,null,false,"conservatory",null,[["leblanc","candlestick","kitchen"],false],false,0],[0,null,false,"conservatory",[["pervenche","lead_pipe","conservatory"],[],1,"pervenche",null],null,false,0],[1,null,false,"conservatory",[["olive","revolver","conservatory"],[],2,"conservatory",null],null,false,0],[0,null,false,"ballroom",[["pervenche","dagger","ballroom"],[],1,"pervenche",null],null,false,0],[1,null,false,"dining_room",[["rose","dagger","dining_room"],[],2,"rose",null],[["olive","lead_pipe","library"],false],false,0],[0,null,false,null,null,null,false,0],[0,null,false,"ballroom",[["violet","rope","ballroom"],[],1,"violet",null],null,false,0],[0,null,false,"lounge",[["leblanc","rope","lounge"],[1],2,"rope",null],null,false,0]],"round":null,"phase":"end","question":23,"summoned":[2],"out":[2,1],"walk":[],"walker":null,"outcome":null}',7);
INSERT INTO "tables" VALUES('35913c531e50702c','cluedo',1456074443980800006,1456074443980800128,'over',NULL,'{"id":"35913c531e50702c","guild_id":1456074443980800006,"channel_id":1456074443980800128,"seed":"opn+ItRImoKwB56CSrwUXPG5qf9AS4SDnrOqrM74VI8=","options":{"mode":"quick","notes":"deduce","rules":"standard"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"over","cause":"played","seats":[{"character":"rose","host":true,"seen_at":1767225600.0},{"character":"moutarde","arrival":1,"seen_at":1767225600.0},{"character":"leblanc","arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":null,"moves":33,"reposts":0}','{"plan":1,"edition":"standard","mode":"quick","notes":"deduce","rules":"standard","characters":["rose","moutarde","leblanc"],"envelope":["violet","lead_pipe","lounge"],"hands":[["rose","moutarde","leblanc","olive","kitchen","conservatory"],["pervenche","wrench","rope","revolver","dining_room","library"],["candlestick","dagger","hall","ballroom","billiard_room","study"]],"face_up":[],"marks":[[],[],[]],"news":[9,5,9],"pawns":{"rose":"lounge","moutarde":"lounge","leblanc":"billiard_room","olive":"lounge","pervenche":"ballroom","violet":"billiard_room"},"weapons":{"candlestick":"lounge","wrench":"ballroom","rope":"billiard_room","lead_pipe":"lounge","dagger":"ballroom","revolver":"conservatory"},"turns":[[1,null,false,"conservatory",null,[["moutarde","dagger","study"],false],false,0],[2,null,false,"conservatory",[["pervenche","lead_pipe","conservatory"],[],0,"conservatory",null],null,false,0],[0,null,false,"conservatory",[["olive","revolver","conservatory"],[],1,"revolver",null],null,false,0],[2,null,false,"ballroom",[["pervenche","dagger","ballroom"],[0],1,"pervenche",null],null,false,0],[0,null,false,"lounge",[["olive","candlestick","lounge"],[1],2,"candlestick",null],[["violet","rope","hall"],false],false,0],[2,null,false,null,null,null,false,0],[2,null,false,"kitchen",[["violet","rope","kitchen"],[],0,"kitchen",null],null,false,0],[2,null,false,"lounge",[["leblanc","rope","lounge"],[],0,"leblanc",null],null,false,0],[2,null,true,"conservatory",[["leblanc","rope","conservatory"],[],0,"leblanc",null],null,false,0],[2,null,true,"lounge",[["moutarde","lead_pipe","lounge"],[],0,"moutarde",null],null,false,0],[2,null,false,"billiard_room",[["violet","rope","billiard_room"],[0],1,"rope",null],null,false,0],[2,null,false,null,null,[["violet","lead_pipe","dining_room"],false],false,0]],"round":null,"phase":"over","question":34,"summoned":[1],"out":[1,0,2],"walk":[],"walker":null,"outcome":{"winners":[],"places":[1,1,1]}}',6);
INSERT INTO "tables" VALUES('8a4b8d2eb3f6c3fe','mouches',1456074443980800006,1456074443980800151,'playing',1767225630.0,'{"id":"8a4b8d2eb3f6c3fe","guild_id":1456074443980800006,"channel_id":1456074443980800151,"seed":"shrB5HZOFXJEdfjL3+Anas6/AbwVXn6GYYUW6OIEkug=","options":{"calls":"turns","rules":"standard","rounds":"12"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"host":true,"seen_at":1767225600.0},{"arrival":1,"seen_at":1767225600.0},{"arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":0,"question":43,"due":1767225660.0,"remind_at":1767225630.0},{"seat":2,"question":43,"due":1767225660.0,"remind_at":1767225630.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":52,"reposts":0}','{"race":false,"rules":"standard","deck":["egg","flypaper","spray","babies","mireille","jam","sweat","spider","swatter","cow","camembert","cowpat"],"opener":1,"players":[{"flies":1,"points":5,"mireille":true,"whistles":2},{"flies":0,"points":-2},{"flies":4}],"reserve":10,"rounds":[{"number":1,"card":"egg","players":[{"flies":5},{"flies":5},{"flies":5}],"fists":[{"flies":2},{"flies":4},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":2},{"seat":0,"total":6}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":5}}],"total":7,"ranking":[0,2,1]},{"number":2,"card":"flypaper","players":[{"flies":3,"points":2},{"flies":1},{"flies":4}],"fists":[{"flies":0},{"flies":0},{"flies":1}],"calls":[{"seat":2,"total":1},{"seat":0,"total":2},{"seat":1,"total":1}],"remarks":[{"seat":2,"talk":{"type":"taunt","jibe":"mercy"}}],"total":1,"ranking":[2,1,0],"refunded":[2,1],"victim":1},{"number":3,"card":"spray","players":[{"flies":3,"points":2},{"flies":2,"points":-2},{"flies":4}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":1},{"seat":1,"total":1},{"seat":2,"total":2}],"total":0,"ranking":[0,1,2]},{"number":4,"card":"babies","players":[{"flies":3,"points":2,"charges":2},{"flies":2,"points":-2},{"flies":4}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":3},{"seat":2,"total":2},{"seat":0,"total":3}],"sprayed":[1],"total":0,"ranking":[2,1,0],"babies":[1,2,3]},{"number":5,"card":"mireille","players":[{"flies":4,"points":2,"charges":1},{"flies":4,"points":-2},{"flies":7}],"fists":[{"flies":1},{"flies":0},{"flies":1}],"calls":[{"seat":2,"total":5},{"seat":0,"total":3},{"seat":1,"total":8}],"total":2,"ranking":[0,2,1]},{"number":6,"card":"jam","players":[{"flies":3,"points":2,"mireille":true,"whistles":2,"charges":1},{"flies":4,"points":-2},{"flies":6}],"fists":[{"flies":1},{"flies":0},{"flies":2}],"calls":[{"seat":0,"total":2},{"seat":1,"total":0},{"seat":2,"total":10}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":4}},{"seat":0,"talk":{"type":"claim","flies":1}}],"total":3,"ranking":[0,1,2]},{"number":7,"card":"sweat","players":[{"flies":2,"points":4,"mireille":true,"whistles":2,"charges":1},{"flies":4,"points":-2},{"flies":4}],"fists":[{"flies":1},{"flies":4},{"flies":0}],"calls":[{"seat":1,"total":3},{"seat":2,"total":3},{"seat":0,"total":2}],"remarks":[{"seat":0,"talk":{"type":"taunt","jibe":"buzz"}}],"sprayed":[1],"total":1,"ranking":[0,1,2]}],"bets_made":[7,7,7],"outcome":null,"turn":8,"phase":"bet","fists":[null,{"flies":0},null],"calls":[],"remarks":[],"sprayed":[],"spray_declined":false}',7);
INSERT INTO "tables" VALUES('9f764cc383d93f5d','mouches',1456074443980800006,1456074443980800175,'playing',1767225630.0,'{"id":"9f764cc383d93f5d","guild_id":1456074443980800006,"channel_id":1456074443980800175,"seed":"vOYsymSr7pebyJFa+pWkXN9HIfvKP+Xb0CM/9jvqHXI=","options":{"calls":"turns","rules":"standard","rounds":"12"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"host":true,"seen_at":1767225600.0},{"arrival":1,"seen_at":1767225600.0},{"arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":2,"question":44,"due":1767225660.0,"remind_at":1767225630.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":49,"reposts":0}','{"race":false,"rules":"standard","deck":["camembert","egg","babies","cowpat","flypaper","cow","sweat","mireille","jam","spider","spray","swatter"],"opener":1,"players":[{"flies":2,"points":1},{"flies":2,"points":3},{"flies":5,"points":7}],"reserve":6,"rounds":[{"number":1,"card":"camembert","players":[{"flies":5},{"flies":5},{"flies":5}],"fists":[{"flies":2},{"flies":4},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":2},{"seat":0,"total":6}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":5}}],"total":7,"ranking":[0,2,1]},{"number":2,"card":"egg","players":[{"flies":3,"points":3},{"flies":1},{"flies":4}],"fists":[{"flies":0},{"flies":0},{"flies":1}],"calls":[{"seat":2,"total":1},{"seat":0,"total":2},{"seat":1,"total":1}],"remarks":[{"seat":2,"talk":{"type":"taunt","jibe":"mercy"}}],"total":1,"ranking":[2,1,0],"refunded":[2,1]},{"number":3,"card":"babies","players":[{"flies":3,"points":3},{"flies":2},{"flies":4,"points":2}],"fists":[{"flies":2},{"flies":0},{"flies":4}],"calls":[{"seat":0,"total":1},{"seat":1,"total":1},{"seat":2,"total":2}],"remarks":[{"seat":0,"talk":{"type":"claim","flies":0}}],"total":6,"ranking":[2,0,1],"babies":[2,1,3]},{"number":4,"card":"cowpat","players":[{"flies":3,"points":3},{"flies":3},{"flies":3,"points":2}],"fists":[{"flies":0},{"flies":1},{"flies":0}],"calls":[{"seat":1,"total":3},{"seat":2,"total":2},{"seat":0,"total":3}],"total":1,"ranking":[2,1,0]},{"number":5,"card":"flypaper","players":[{"flies":3,"points":3},{"flies":2},{"flies":3,"points":6}],"fists":[{"flies":0},{"flies":1},{"flies":0}],"calls":[{"seat":2,"total":1},{"seat":0,"total":1},{"seat":1,"total":2}],"total":1,"ranking":[2,0,1],"refunded":[2,0],"victim":0},{"number":6,"card":"cow","players":[{"flies":4,"points":1},{"flies":1},{"flies":4,"points":6}],"fists":[{"flies":2},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":3},{"seat":1,"total":2},{"seat":2,"total":0}],"total":2,"ranking":[1,0,2],"refunded":[1]},{"number":7,"card":"sweat","players":[{"flies":2,"points":1},{"flies":2,"points":3},{"flies":4,"points":6}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":3},{"seat":2,"total":0},{"seat":0,"total":4}],"total":0,"ranking":[2,1,0],"refunded":[2]}],"bets_made":[8,8,8],"outcome":null,"turn":8,"phase":"call","fists":[{"flies":1},{"flies":1},{"flies":1}],"calls":[],"remarks":[],"sprayed":[],"spray_declined":false}',7);
INSERT INTO "tables" VALUES('b2654329267f76f4','mouches',1456074443980800006,1456074443980800198,'playing',1767225630.0,'{"id":"b2654329267f76f4","guild_id":1456074443980800006,"channel_id":1456074443980800198,"seed":"MmkGwTV0XWYMIRS3qT8UvdK/HnbgPqinc2TFh/OP+T8=","options":{"calls":"turns","rules":"standard","rounds":"12"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"host":true,"seen_at":1767225600.0},{"arrival":1,"seen_at":1767225600.0},{"arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":2,"question":63,"due":1767225660.0,"remind_at":1767225630.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":68,"reposts":0}','{"race":false,"rules":"standard","deck":["cowpat","cow","camembert","sweat","flypaper","egg","jam","mireille","babies","spray","spider","swatter"],"opener":1,"players":[{"flies":0,"points":6},{"flies":1,"points":3},{"flies":0,"points":4,"charges":2}],"reserve":14,"rounds":[{"number":1,"card":"cowpat","players":[{"flies":5},{"flies":5},{"flies":5}],"fists":[{"flies":2},{"flies":4},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":2},{"seat":0,"total":6}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":5}}],"total":7,"ranking":[0,2,1]},{"number":2,"card":"cow","players":[{"flies":3,"points":4},{"flies":1},{"flies":4}],"fists":[{"flies":0},{"flies":0},{"flies":1}],"calls":[{"seat":2,"total":1},{"seat":0,"total":2},{"seat":1,"total":1}],"remarks":[{"seat":2,"talk":{"type":"taunt","jibe":"mercy"}}],"total":1,"ranking":[2,1,0],"refunded":[2,1]},{"number":3,"card":"camembert","players":[{"flies":3,"points":4},{"flies":2},{"flies":4,"points":3}],"fists":[{"flies":2},{"flies":0},{"flies":4}],"calls":[{"seat":0,"total":1},{"seat":1,"total":1},{"seat":2,"total":2}],"remarks":[{"seat":0,"talk":{"type":"claim","flies":0}}],"total":6,"ranking":[2,0,1]},{"number":4,"card":"sweat","players":[{"flies":1,"points":4},{"flies":2},{"flies":0,"points":6}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":0},{"seat":2,"total":0},{"seat":0,"total":0}],"total":0,"ranking":[1,2,0],"refunded":[1,2,0]},{"number":5,"card":"flypaper","players":[{"flies":2,"points":4},{"flies":3,"points":1},{"flies":1,"points":6}],"fists":[{"flies":0},{"flies":1},{"flies":0}],"calls":[{"seat":2,"total":3},{"seat":0,"total":1},{"seat":1,"total":2}],"total":1,"ranking":[0,1,2],"refunded":[0],"victim":2},{"number":6,"card":"egg","players":[{"flies":3,"points":4},{"flies":2,"points":1},{"flies":1,"points":4}],"fists":[{"flies":0},{"flies":1},{"flies":0}],"calls":[{"seat":0,"total":2},{"seat":1,"total":3},{"seat":2,"total":2}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":0}},{"seat":2,"talk":{"type":"taunt","jibe":"mercy"}}],"total":1,"ranking":[0,2,1]},{"number":7,"card":"jam","players":[{"flies":3,"points":6},{"flies":1,"points":1},{"flies":1,"points":4}],"fists":[{"flies":1},{"flies":1},{"flies":1}],"calls":[{"seat":1,"total":3},{"seat":2,"total":4},{"seat":0,"total":3}],"remarks":[{"seat":1,"talk":{"type":"taunt","jibe":"mercy"}}],"total":3,"ranking":[1,0,2],"refunded":[1,0]},{"number":8,"card":"mireille","players":[{"flies":3,"points":6},{"flies":1,"points":3},{"flies":0,"points":4}],"fists":[{"flies":1},{"flies":1},{"flies":0}],"calls":[{"seat":2,"total":0},{"seat":0,"total":3},{"seat":1,"total":0}],"total":2,"ranking":[0,2,1]},{"number":9,"card":"babies","players":[{"flies":2,"points":6,"mireille":true,"whistles":2},{"flies":0,"points":3},{"flies":0,"points":4}],"fists":[{"flies":2,"mireille":true},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":0},{"seat":1,"total":1},{"seat":2,"total":3}],"total":3,"ranking":[2,1,0],"refunded":[2],"babies":[1,2,3]},{"number":10,"card":"spray","players":[{"flies":1,"points":6},{"flies":2,"points":3},{"flies":4,"points":4}],"fists":[{"flies":1},{"flies":1},{"flies":4}],"calls":[{"seat":1,"total":0},{"seat":2,"total":3},{"seat":0,"total":3}],"total":6,"ranking":[2,0,1]}],"bets_made":[10,10,7],"outcome":null,"turn":11,"phase":"spray","fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":2,"total":0},{"seat":0,"total":0},{"seat":1,"total":0}],"remarks":[],"sprayed":[],"spray_declined":false}',7);
INSERT INTO "tables" VALUES('738d717d843e7347','mouches',1456074443980800006,1456074443980800221,'playing',1767225630.0,'{"id":"738d717d843e7347","guild_id":1456074443980800006,"channel_id":1456074443980800221,"seed":"Y8vB7F43gX+5HjeATr7wg+/J3tTi09TL3saaWik6ZKk=","options":{"calls":"turns","rules":"standard","rounds":"12"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"host":true,"seen_at":1767225600.0},{"arrival":1,"seen_at":1767225600.0},{"arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":2,"question":52,"due":1767225660.0,"remind_at":1767225630.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":57,"reposts":0}','{"race":false,"rules":"standard","deck":["swatter","babies","jam","cowpat","mireille","egg","sweat","camembert","flypaper","spider","cow","spray"],"opener":1,"players":[{"flies":1,"points":3},{"flies":1,"points":6},{"flies":0,"points":2,"mireille":true,"whistles":2}],"reserve":13,"rounds":[{"number":1,"card":"swatter","players":[{"flies":5},{"flies":5},{"flies":5}],"fists":[{"flies":2},{"flies":4},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":2},{"seat":0,"total":6}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":5}}],"total":7,"ranking":[0,2,1],"victim":2},{"number":2,"card":"babies","players":[{"flies":3},{"flies":1},{"flies":4,"points":-1}],"fists":[{"flies":1},{"flies":1},{"flies":0}],"calls":[{"seat":2,"total":1},{"seat":0,"total":1},{"seat":1,"total":0}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":0}},{"seat":0,"talk":{"type":"taunt","jibe":"buzz"}}],"total":2,"ranking":[2,0,1],"babies":[2,1,3]},{"number":3,"card":"jam","players":[{"flies":4},{"flies":1},{"flies":7,"points":-1}],"fists":[{"flies":0},{"flies":1},{"flies":6}],"calls":[{"seat":0,"total":1},{"seat":1,"total":2},{"seat":2,"total":0}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":7}}],"total":7,"ranking":[1,0,2]},{"number":4,"card":"cowpat","players":[{"flies":4},{"flies":0,"points":2},{"flies":1,"points":-1}],"fists":[{"flies":3},{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":0},{"seat":2,"total":0},{"seat":0,"total":0}],"remarks":[{"seat":0,"talk":{"type":"claim","flies":2}}],"total":3,"ranking":[1,2,0]},{"number":5,"card":"mireille","players":[{"flies":1},{"flies":0,"points":6},{"flies":1,"points":-1}],"fists":[{"flies":0},{"flies":0},{"flies":1}],"calls":[{"seat":2,"total":0},{"seat":0,"total":0},{"seat":1,"total":0}],"total":1,"ranking":[2,0,1]},{"number":6,"card":"egg","players":[{"flies":1},{"flies":0,"points":6},{"flies":0,"points":-1,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":0},{"seat":1,"total":0},{"seat":2,"total":0}],"total":0,"ranking":[0,1,2],"refunded":[0,1,2]},{"number":7,"card":"sweat","players":[{"flies":2,"points":2},{"flies":1,"points":6},{"flies":1,"points":-1,"mireille":true,"whistles":2}],"fists":[{"flies":1},{"flies":0},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":0},{"seat":0,"total":3}],"total":2,"ranking":[0,1,2]},{"number":8,"card":"camembert","players":[{"flies":1,"points":3},{"flies":1,"points":6},{"flies":0,"points":-1,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":2,"total":2},{"seat":0,"total":2},{"seat":1,"total":2}],"total":0,"ranking":[2,0,1]}],"bets_made":[9,6,9],"outcome":null,"turn":9,"phase":"whistle","fists":[{"flies":1},{"flies":0},{"flies":0,"mireille":true}],"calls":[{"seat":0,"total":0},{"seat":1,"total":0},{"seat":2,"total":2}],"remarks":[],"sprayed":[],"spray_declined":false}',7);
INSERT INTO "tables" VALUES('9d8402e2ff7b6674','mouches',1456074443980800006,1456074443980800244,'playing',1767225630.0,'{"id":"9d8402e2ff7b6674","guild_id":1456074443980800006,"channel_id":1456074443980800244,"seed":"GsdS5sOVNue05AR2sWDMWYIeVZHKnNO5iMaa6+O/vY4=","options":{"calls":"turns","rules":"standard","rounds":"12"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"host":true,"seen_at":1767225600.0},{"arrival":1,"seen_at":1767225600.0},{"arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":1,"question":59,"due":1767225660.0,"remind_at":1767225630.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":68,"reposts":0}','{"race":false,"rules":"standard","deck":["spider","egg","cow","camembert","mireille","cowpat","swatter","sweat","jam","flypaper","babies","spray"],"opener":1,"players":[{"flies":2,"points":2},{"flies":1,"points":10},{"flies":1,"points":-1}],"reserve":11,"rounds":[{"number":1,"card":"spider","players":[{"flies":5},{"flies":5},{"flies":5}],"fists":[{"flies":2},{"flies":4},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":2},{"seat":0,"total":6}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":5}}],"total":7,"ranking":[0,2,1],"victim":2},{"number":2,"card":"egg","players":[{"flies":3},{"flies":1},{"flies":4,"points":-3}],"fists":[{"flies":1},{"flies":1},{"flies":0}],"calls":[{"seat":2,"total":1},{"seat":0,"total":1},{"seat":1,"total":0}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":0}},{"seat":0,"talk":{"type":"taunt","jibe":"buzz"}}],"total":2,"ranking":[2,0,1]},{"number":3,"card":"cow","players":[{"flies":2},{"flies":0},{"flies":4,"points":-1}],"fists":[{"flies":0},{"flies":0},{"flies":1}],"calls":[{"seat":0,"total":3},{"seat":1,"total":1},{"seat":2,"total":2}],"total":1,"ranking":[1,2,0],"refunded":[1]},{"number":4,"card":"camembert","players":[{"flies":2},{"flies":1,"points":3},{"flies":3,"points":-1}],"fists":[{"flies":0},{"flies":1},{"flies":0}],"calls":[{"seat":1,"total":0},{"seat":2,"total":0},{"seat":0,"total":0}],"remarks":[{"seat":1,"talk":{"type":"taunt","jibe":"buzz"}},{"seat":0,"talk":{"type":"claim","flies":1}}],"total":1,"ranking":[1,2,0]},{"number":5,"card":"mireille","players":[{"flies":2},{"flies":0,"points":6},{"flies":3,"points":-1}],"fists":[{"flies":0},{"flies":0},{"flies":1}],"calls":[{"seat":2,"total":1},{"seat":0,"total":1},{"seat":1,"total":2}],"total":1,"ranking":[2,0,1],"refunded":[2,0]},{"number":6,"card":"cowpat","players":[{"flies":3},{"flies":0,"points":6},{"flies":3,"points":-1,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":1},{"seat":1,"total":0},{"seat":2,"total":3}],"total":0,"ranking":[1,0,2],"refunded":[1]},{"number":7,"card":"swatter","players":[{"flies":3},{"flies":1,"points":10},{"flies":3,"points":-1,"mireille":true,"whistles":2}],"fists":[{"flies":2},{"flies":0},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":6},{"seat":0,"total":3}],"total":3,"ranking":[0,1,2],"refunded":[0],"victim":1},{"number":8,"card":"sweat","players":[{"flies":2},{"flies":1,"points":9},{"flies":2,"points":-1,"mireille":true,"whistles":2}],"fists":[{"flies":1},{"flies":1},{"flies":1}],"calls":[{"seat":2,"total":1},{"seat":0,"total":4},{"seat":1,"total":3}],"remarks":[{"seat":1,"talk":{"type":"taunt","jibe":"buzz"}}],"total":3,"ranking":[1,0,2],"refunded":[1]},{"number":9,"card":"jam","players":[{"flies":1},{"flies":1,"points":10},{"flies":1,"points":-1,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":0},{"seat":1,"total":2},{"seat":2,"total":0}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":2}}],"total":0,"ranking":[0,2,1],"refunded":[0,2]},{"number":10,"card":"flypaper","players":[{"flies":2,"points":2},{"flies":1,"points":10},{"flies":2,"points":-1,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":0},{"flies":1,"mireille":true}],"calls":[{"seat":1,"total":1},{"seat":2,"total":3},{"seat":0,"total":0}],"remarks":[{"seat":0,"talk":{"type":"taunt","jibe":"bluff"}}],"total":2,"ranking":[1,2,0]}],"bets_made":[10,7,10],"outcome":null,"turn":10,"phase":"give","fists":[null,null,null],"calls":[],"remarks":[],"sprayed":[],"spray_declined":false}',7);
INSERT INTO "tables" VALUES('252f49b9a988e074','mouches',1456074443980800006,1456074443980800268,'over',NULL,'{"id":"252f49b9a988e074","guild_id":1456074443980800006,"channel_id":1456074443980800268,"seed":"3GCSfBO1rKg4m8g48O7K8GBkHVOyG4/QYiAXs05KxNU=","options":{"calls":"turns","rules":"standard","rounds":"12"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"over","cause":"played","seats":[{"host":true,"seen_at":1767225600.0},{"arrival":1,"seen_at":1767225600.0},{"arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":null,"moves":84,"reposts":0}','{"race":false,"rules":"standard","deck":["swatter","cow","sweat","spider","camembert","spray","mireille","egg","jam","cowpat","babies","flypaper"],"opener":1,"players":[{"flies":1,"points":8},{"flies":5,"points":1},{"flies":3}],"reserve":6,"rounds":[{"number":1,"card":"swatter","players":[{"flies":5},{"flies":5},{"flies":5}],"fists":[{"flies":2},{"flies":4},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":2},{"seat":0,"total":6}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":5}}],"total":7,"ranking":[0,2,1],"victim":2},{"number":2,"card":"cow","players":[{"flies":3},{"flies":1},{"flies":4,"points":-1}],"fists":[{"flies":1},{"flies":1},{"flies":0}],"calls":[{"seat":2,"total":1},{"seat":0,"total":1},{"seat":1,"total":0}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":0}},{"seat":0,"talk":{"type":"taunt","jibe":"buzz"}}],"total":2,"ranking":[2,0,1]},{"number":3,"card":"sweat","players":[{"flies":2},{"flies":0},{"flies":4,"points":2}],"fists":[{"flies":0},{"flies":0},{"flies":1}],"calls":[{"seat":0,"total":3},{"seat":1,"total":1},{"seat":2,"total":2}],"total":1,"ranking":[1,2,0],"refunded":[1]},{"number":4,"card":"spider","players":[{"flies":2},{"flies":1,"points":1},{"flies":3,"points":2}],"fists":[{"flies":0},{"flies":1},{"flies":0}],"calls":[{"seat":1,"total":0},{"seat":2,"total":0},{"seat":0,"total":0}],"remarks":[{"seat":1,"talk":{"type":"taunt","jibe":"buzz"}},{"seat":0,"talk":{"type":"claim","flies":1}}],"total":1,"ranking":[1,2,0],"victim":2},{"number":5,"card":"camembert","players":[{"flies":2},{"flies":0,"points":1},{"flies":3,"points":-1}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":2,"total":0},{"seat":0,"total":3},{"seat":1,"total":0}],"remarks":[{"seat":1,"talk":{"type":"taunt","jibe":"bluff"}}],"total":0,"ranking":[2,1,0],"refunded":[2,1]},{"number":6,"card":"spray","players":[{"flies":2},{"flies":1,"points":1},{"flies":4,"points":2}],"fists":[{"flies":1},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":2},{"seat":1,"total":0},{"seat":2,"total":4}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":0}},{"seat":2,"talk":{"type":"claim","flies":0}}],"total":1,"ranking":[0,1,2]},{"number":7,"card":"mireille","players":[{"flies":1,"charges":2},{"flies":1,"points":1},{"flies":4,"points":2}],"fists":[{"flies":1},{"flies":0},{"flies":1}],"calls":[{"seat":1,"total":0},{"seat":2,"total":2},{"seat":0,"total":3}],"total":2,"ranking":[2,0,1],"refunded":[2]},{"number":8,"card":"egg","players":[{"flies":0,"charges":2},{"flies":1,"points":1},{"flies":4,"points":2,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":0},{"flies":0,"mireille":true}],"calls":[{"seat":2,"total":1},{"seat":0,"total":0},{"seat":1,"total":5}],"remarks":[{"seat":1,"talk":{"type":"taunt","jibe":"mine"}}],"sprayed":[2],"total":0,"ranking":[0,2,1],"refunded":[0]},{"number":9,"card":"jam","players":[{"flies":1,"points":2,"charges":1},{"flies":1,"points":1},{"flies":4,"points":2}],"fists":[{"flies":1},{"flies":1},{"flies":0}],"calls":[{"seat":0,"total":0},{"seat":1,"total":2},{"seat":2,"total":3}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":0}}],"sprayed":[1],"total":1,"ranking":[0,1,2]},{"number":10,"card":"cowpat","players":[{"flies":0,"points":4},{"flies":0,"points":1},{"flies":4,"points":2}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":2},{"seat":2,"total":2},{"seat":0,"total":0}],"total":0,"ranking":[0,1,2],"refunded":[0]},{"number":11,"card":"babies","players":[{"flies":1,"points":8},{"flies":0,"points":1},{"flies":4,"points":2}],"fists":[{"flies":1},{"flies":0},{"flies":2}],"calls":[{"seat":2,"total":1},{"seat":0,"total":2},{"seat":1,"total":3}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":0}}],"total":3,"ranking":[1,0,2],"refunded":[1],"babies":[2,3,1]},{"number":12,"card":"flypaper","players":[{"flies":2,"points":8},{"flies":4,"points":1},{"flies":3,"points":2}],"fists":[{"flies":1},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":9},{"seat":1,"total":1},{"seat":2,"total":0}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":3}}],"total":1,"ranking":[1,2,0],"refunded":[1],"victim":2}],"bets_made":[10,8,12],"outcome":{"winners":[0],"places":[1,2,3]},"turn":12,"phase":"over","fists":[null,null,null],"calls":[],"remarks":[],"sprayed":[],"spray_declined":false}',6);
INSERT INTO "tables" VALUES('f88a832a1b296fe0','mouches',1456074443980800006,1456074443980800291,'playing',1767268800.0,'{"id":"f88a832a1b296fe0","guild_id":1456074443980800006,"channel_id":1456074443980800291,"seed":"xslu6EjbyJ32qKREbEjixckOUOla9NF6d4c/T+vapE0=","options":{"calls":"race","rules":"standard","rounds":"12"},"implied":[],"pace":"relaxed","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"playing","cause":null,"seats":[{"host":true,"seen_at":1767225600.0},{"arrival":1,"seen_at":1767225600.0},{"arrival":2,"seen_at":1767225600.0}],"gone":[],"waits":[{"seat":0,"question":44,"due":1767312000.0,"remind_at":1767268800.0},{"seat":1,"question":44,"due":1767312000.0,"remind_at":1767268800.0}],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1769817600.0,"moves":48,"reposts":0}','{"race":true,"rules":"standard","deck":["mireille","cow","jam","flypaper","spider","sweat","spray","babies","camembert","swatter","egg","cowpat"],"opener":2,"players":[{"flies":0,"points":1},{"flies":1,"points":-2,"charges":2},{"flies":1,"points":2}],"reserve":13,"rounds":[{"number":1,"card":"mireille","players":[{"flies":5},{"flies":5},{"flies":5}],"fists":[{"flies":2},{"flies":4},{"flies":1}],"calls":[{"seat":1,"total":2},{"seat":2,"total":0},{"seat":0,"total":1}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":5}},{"seat":0,"talk":{"type":"taunt","jibe":"buzz"}}],"total":7,"ranking":[1,0,2]},{"number":2,"card":"cow","players":[{"flies":3},{"flies":1,"mireille":true,"whistles":2},{"flies":4}],"fists":[{"flies":1},{"flies":1,"mireille":true},{"flies":0}],"calls":[{"seat":1,"total":2},{"seat":0,"total":3},{"seat":2,"total":9}],"remarks":[{"seat":2,"talk":{"type":"claim","flies":0}},{"seat":0,"talk":{"type":"claim","flies":0}}],"total":3,"ranking":[0,1,2],"refunded":[0]},{"number":3,"card":"jam","players":[{"flies":3,"points":3},{"flies":0},{"flies":4}],"fists":[{"flies":2},{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":1},{"seat":2,"total":2},{"seat":0,"total":1}],"remarks":[{"seat":0,"talk":{"type":"taunt","jibe":"bluff"}}],"total":2,"ranking":[2,1,0],"refunded":[2]},{"number":4,"card":"flypaper","players":[{"flies":1,"points":3},{"flies":0},{"flies":5,"points":2}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":0,"total":3},{"seat":1,"total":2},{"seat":2,"total":3}],"total":0,"ranking":[1,0,2],"victim":0},{"number":5,"card":"spider","players":[{"flies":1,"points":1},{"flies":0},{"flies":5,"points":2}],"fists":[{"flies":1},{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":3},{"seat":2,"total":2},{"seat":0,"total":3}],"total":1,"ranking":[2,1,0],"victim":1},{"number":6,"card":"sweat","players":[{"flies":0,"points":1},{"flies":0,"points":-3},{"flies":5,"points":2}],"fists":[{"flies":0},{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":2},{"seat":2,"total":2},{"seat":0,"total":3}],"remarks":[{"seat":0,"talk":{"type":"taunt","jibe":"bluff"}}],"total":0,"ranking":[1,2,0]},{"number":7,"card":"spray","players":[{"flies":0,"points":1},{"flies":0,"points":-2},{"flies":5,"points":2}],"fists":[{"flies":0},{"flies":0},{"flies":4}],"calls":[{"seat":2,"total":0},{"seat":1,"total":4},{"seat":0,"total":0}],"remarks":[{"seat":0,"talk":{"type":"taunt","jibe":"buzz"}}],"total":4,"ranking":[1,2,0],"refunded":[1]}],"bets_made":[5,3,8],"outcome":null,"turn":8,"phase":"call","fists":[{"flies":0},{"flies":0},{"flies":1}],"calls":[{"seat":2,"total":2}],"remarks":[],"sprayed":[],"spray_declined":false}',8);
INSERT INTO "tables" VALUES('23a815f5dc3a9ccc','mouches',1456074443980800006,1456074443980800314,'paused',1767830400.0,'{"id":"23a815f5dc3a9ccc","guild_id":1456074443980800006,"channel_id":1456074443980800314,"seed":"VefJtKjcwNRGcxaBSpnrj/cdi4TfIOKBHBjDpnSbpZ0=","options":{"calls":"turns","rules":"standard","rounds":"12"},"implied":[],"pace":"live","level":"normal","language":"fr","parent_id":null,"rematch_of":null,"night_id":null,"turned_away":false,"status":"paused","cause":"deserted","seats":[{"host":true,"away":true,"misses":2,"seen_at":1767225600.0},{"computer":1,"arrival":1},{"arrival":2,"away":true,"seen_at":1767225600.0},{"arrival":4,"away":true,"misses":2,"seen_at":1767225600.0,"taken_over":true}],"gone":[3497393497,988620301],"waits":[],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":1767830400.0,"moves":3,"reposts":0}','{"race":false,"rules":"standard","deck":["mireille","camembert","sweat","flypaper","cowpat","babies","jam","egg","cow","swatter","spider","spray"],"opener":1,"players":[{"flies":5},{"flies":5},{"flies":5},{"flies":5}],"reserve":0,"rounds":[],"bets_made":[0,1,1,1],"outcome":null,"turn":1,"phase":"bet","fists":[null,{"flies":0},{"flies":0},{"flies":1}],"calls":[],"remarks":[{"seat":1,"talk":{"type":"claim","flies":1}}],"sprayed":[],"spray_declined":false}',12);
INSERT INTO "tables" VALUES('9550f83b241f4116','mouches',1456074443980800006,1456074443980800380,'over',NULL,'{"id":"9550f83b241f4116","guild_id":1456074443980800006,"channel_id":1456074443980800380,"seed":"wDFgeJ7ZllQD9Zjfhs7Rz9w9XNkPkw6YrxpB1F2ioKI=","options":{"calls":"turns","rules":"standard","rounds":"12"},"implied":[],"pace":"live","level":"normal","language":"en","parent_id":null,"rematch_of":null,"night_id":"62bd24ef15d129af","turned_away":false,"status":"over","cause":"played","seats":[{"host":true,"seen_at":1767225600.0},{"arrival":1,"seen_at":1767225600.0}],"gone":[],"waits":[],"plans":[],"opens_at":null,"interlude_until":null,"closes_at":null,"moves":59,"reposts":0}','{"race":false,"rules":"standard","deck":["egg","mireille","spray","swatter","cow","cowpat","sweat","camembert","babies","spider","jam","flypaper"],"opener":0,"players":[{"flies":0,"points":5},{"flies":3,"points":4,"mireille":true}],"reserve":7,"rounds":[{"number":1,"card":"egg","players":[{"flies":5},{"flies":5}],"fists":[{"flies":1},{"flies":4}],"calls":[{"seat":0,"total":5},{"seat":1,"total":0}],"total":5,"ranking":[0,1],"refunded":[0]},{"number":2,"card":"mireille","players":[{"flies":5,"points":2},{"flies":1}],"fists":[{"flies":4},{"flies":1}],"calls":[{"seat":1,"total":2},{"seat":0,"total":1}],"total":5,"ranking":[1,0]},{"number":3,"card":"spray","players":[{"flies":1,"points":2},{"flies":0,"mireille":true,"whistles":2}],"fists":[{"flies":1},{"flies":0}],"calls":[{"seat":0,"total":1},{"seat":1,"total":1}],"remarks":[{"seat":0,"talk":{"type":"claim","flies":0}},{"seat":1,"talk":{"type":"taunt","jibe":"bluff"}}],"total":1,"ranking":[0,1],"refunded":[0,1]},{"number":4,"card":"swatter","players":[{"flies":1,"points":2,"charges":1},{"flies":1,"mireille":true,"whistles":2}],"fists":[{"flies":1},{"flies":0}],"calls":[{"seat":1,"total":0},{"seat":0,"total":0}],"total":1,"ranking":[1,0],"victim":0},{"number":5,"card":"cow","players":[{"flies":0,"points":1,"charges":1},{"flies":1,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":0,"mireille":true}],"calls":[{"seat":0,"total":0},{"seat":1,"total":1}],"remarks":[{"seat":0,"talk":{"type":"taunt","jibe":"mercy"}},{"seat":1,"talk":{"type":"taunt","jibe":"mine"}}],"total":1,"ranking":[1,0],"refunded":[1]},{"number":6,"card":"cowpat","players":[{"flies":0,"points":1,"charges":1},{"flies":2,"points":3,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":1}],"calls":[{"seat":1,"total":2},{"seat":0,"total":1}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":3}}],"sprayed":[1],"total":0,"ranking":[0,1]},{"number":7,"card":"sweat","players":[{"flies":0,"points":5},{"flies":1,"points":3,"mireille":true,"whistles":2}],"fists":[{"flies":0},{"flies":0,"mireille":true}],"calls":[{"seat":0,"total":2},{"seat":1,"total":1}],"whistled":true,"total":0,"ranking":[1,0]},{"number":8,"card":"camembert","players":[{"flies":0,"points":5},{"flies":1,"points":4,"mireille":true,"whistles":1}],"fists":[{"flies":0},{"flies":0}],"calls":[{"seat":1,"total":2},{"seat":0,"total":0}],"total":0,"ranking":[0,1],"refunded":[0]},{"number":9,"card":"babies","players":[{"flies":1,"points":8},{"flies":1,"points":4,"mireille":true,"whistles":1}],"fists":[{"flies":0},{"flies":0,"mireille":true}],"calls":[{"seat":0,"total":1},{"seat":1,"total":0}],"remarks":[{"seat":0,"talk":{"type":"claim","flies":0}},{"seat":1,"talk":{"type":"claim","flies":2}}],"whistled":true,"total":0,"ranking":[1,0],"refunded":[1],"babies":[1,2]},{"number":10,"card":"spider","players":[{"flies":2,"points":8},{"flies":4,"points":4,"mireille":true}],"fists":[{"flies":0},{"flies":1}],"calls":[{"seat":1,"total":2},{"seat":0,"total":2}],"total":1,"ranking":[1,0],"victim":0},{"number":11,"card":"jam","players":[{"flies":2,"points":5},{"flies":3,"points":4,"mireille":true}],"fists":[{"flies":1},{"flies":0}],"calls":[{"seat":0,"total":2},{"seat":1,"total":0}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":3}}],"total":1,"ranking":[0,1]},{"number":12,"card":"flypaper","players":[{"flies":1,"points":7},{"flies":3,"points":4,"mireille":true}],"fists":[{"flies":1},{"flies":0}],"calls":[{"seat":1,"total":0},{"seat":0,"total":2}],"remarks":[{"seat":1,"talk":{"type":"claim","flies":2}}],"total":1,"ranking":[1,0],"victim":0}],"bets_made":[8,12],"outcome":{"winners":[0],"places":[1,2]},"turn":12,"phase":"over","fists":[null,null],"calls":[],"remarks":[],"sprayed":[],"spray_declined":false}',3);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE status != 'over';
CREATE INDEX open_tables_by_guild ON tables (guild_id, status) WHERE status != 'over';
CREATE INDEX finished_tables_by_channel ON tables (channel_id, game) WHERE status = 'over';
CREATE INDEX tables_by_deadline ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX seats_by_person ON seats (person_id, open);
CREATE INDEX deliveries_owed ON deliveries (table_id, audience) WHERE owed > 0;
CREATE INDEX leaderboards ON standings (guild_id, game, rating DESC) WHERE rated > 0;
CREATE INDEX people_with_own_reading ON people (language, text_mode)
WHERE language NOT NULL OR text_mode;
CREATE INDEX case_players_by_person ON case_players (person_id, guild_id);
CREATE INDEX season_boards ON season_standings (guild_id, game, month, rating DESC) WHERE rated > 0;
CREATE INDEX rating_changes_by_person ON rating_changes (person_id);
CREATE INDEX guesses_by_person ON guesses (person_id);
CREATE INDEX finished_tables_by_guild ON tables (guild_id) WHERE status = 'over' AND state NOT NULL;
CREATE INDEX active_nights ON nights (active) WHERE active = 1;
CREATE INDEX nights_by_guild ON nights (guild_id);
CREATE UNIQUE INDEX night_players_by_person ON night_players (person_id, night_id);
CREATE INDEX former_seats_by_person ON former_seats (person_id);
CREATE INDEX subscribers_by_person ON subscribers (person_id);
COMMIT;
