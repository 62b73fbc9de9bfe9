-- Times are milliseconds since 1970, UTC. docs/scores.md describes every column.

CREATE TABLE players (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    key       TEXT NOT NULL UNIQUE,
    played_at INTEGER NOT NULL
);

CREATE TABLE variants (
    id          INTEGER PRIMARY KEY,
    level       TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    settings    TEXT NOT NULL,
    played_at   INTEGER NOT NULL,
    UNIQUE (level, fingerprint)
);

-- AUTOINCREMENT, so that a running game never takes a deleted game's successor for itself.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    variant_id INTEGER REFERENCES variants,
    mode       TEXT NOT NULL,
    seed       INTEGER NOT NULL,
    daily      TEXT,
    on_the_day INTEGER NOT NULL,
    status     TEXT NOT NULL,
    score      INTEGER NOT NULL,
    ranked     INTEGER NOT NULL,
    at         INTEGER NOT NULL
);
CREATE INDEX games_totals ON games (player_id, variant_id, ranked, score, at, status, mode);
CREATE INDEX games_by_seed ON games (player_id, seed);
CREATE INDEX games_by_time ON games (player_id, at);
CREATE INDEX games_on_the_day ON games (player_id, daily, status) WHERE on_the_day;

CREATE TABLE attempts (
    id          INTEGER PRIMARY KEY,
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id   INTEGER NOT NULL REFERENCES players,
    variant_id  INTEGER NOT NULL REFERENCES variants,
    number      INTEGER NOT NULL,
    passed      INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    ranked      INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    millis      INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    opponent    TEXT,
    opponent_id INTEGER REFERENCES players ON DELETE SET NULL,
    puzzle      TEXT NOT NULL,
    typed       TEXT NOT NULL
);
CREATE INDEX attempts_totals ON attempts (player_id, variant_id, ranked, score, at, passed, millis);
CREATE INDEX attempts_by_game ON attempts (game_id);
CREATE INDEX attempts_by_time ON attempts (at, id);
CREATE INDEX attempts_by_player ON attempts (player_id, at, id);
CREATE INDEX attempts_duels ON attempts (player_id, opponent, opponent_id, passed, at, variant_id)
    WHERE opponent IS NOT NULL;

CREATE TABLE missed (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    word      TEXT NOT NULL,
    level     TEXT NOT NULL,
    clue      TEXT NOT NULL,
    times     INTEGER NOT NULL,
    learnt    INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    PRIMARY KEY (player_id, word, level)
) WITHOUT ROWID;

CREATE TABLE saves (
    game_id     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player_id   INTEGER NOT NULL REFERENCES players,
    slot        TEXT,
    replaced    INTEGER NOT NULL DEFAULT 0,
    plan        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    level       TEXT NOT NULL,
    attempt     INTEGER NOT NULL,
    puzzle      TEXT,
    spoiled     TEXT,
    clock_at    INTEGER,
    revision    INTEGER NOT NULL,
    at          INTEGER NOT NULL
);
CREATE INDEX saves_by_slot ON saves (player_id, slot) WHERE NOT replaced;

CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    typed   TEXT NOT NULL,
    millis  INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
