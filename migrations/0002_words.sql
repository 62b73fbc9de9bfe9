-- Format 2. The functions word_key, name_key, clean_name and digest are in src/scores/migrate.rs.

-- Ids of deleted players are used again; an id and a token together never are.
ALTER TABLE players ADD COLUMN token INTEGER NOT NULL DEFAULT 0;

ALTER TABLE variants ADD COLUMN title TEXT NOT NULL DEFAULT '';

ALTER TABLE attempts ADD COLUMN stars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN identity INTEGER;
DROP INDEX attempts_totals;
CREATE INDEX attempts_totals
    ON attempts (player_id, variant_id, ranked, score, at, passed, millis, stars);
CREATE INDEX attempts_met ON attempts (player_id, variant_id, id, identity)
    WHERE identity IS NOT NULL;

-- A game's uid must come out the same in every copy of a file, whatever was played or renamed
-- since. Its start, to the millisecond, tells it from other children's games. Only where the
-- clock gave whole seconds throughout does that take the player's name too.
ALTER TABLE games ADD COLUMN uid TEXT;
UPDATE games SET uid = digest(concat_ws(' ', id, mode, seed, at, CASE
    WHEN at % 1000 = 0
        AND NOT EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id AND attempts.at % 1000)
    THEN (SELECT key FROM players WHERE players.id = player_id)
END));
CREATE UNIQUE INDEX games_by_uid ON games (uid);

-- Everyone's daily was the built-in campaign, which had this fingerprint.
ALTER TABLE games ADD COLUMN own TEXT;
UPDATE games SET own = (
    SELECT nullif(fingerprint, '8cf23cd1fe0ffe93') FROM variants WHERE variants.id = variant_id
) WHERE daily IS NOT NULL;
DROP INDEX games_on_the_day;
CREATE INDEX games_daily ON games (player_id, daily, status, on_the_day) WHERE daily IS NOT NULL;

ALTER TABLE saves DROP COLUMN fingerprint;
ALTER TABLE saves ADD COLUMN redeals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE saves ADD COLUMN writer INTEGER;
ALTER TABLE saves ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
UPDATE saves SET played = turn
FROM (SELECT game_id, row_number() OVER (ORDER BY at, game_id) AS turn FROM saves) AS turns
WHERE turns.game_id = saves.game_id AND revision > 0;
CREATE INDEX saves_by_play ON saves (played);

CREATE TABLE asked (
    id        INTEGER PRIMARY KEY,
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    round     INTEGER NOT NULL,
    level     TEXT NOT NULL,
    word      TEXT NOT NULL,
    key       TEXT NOT NULL,
    clue      TEXT NOT NULL,
    grasp     TEXT NOT NULL,
    typed     TEXT NOT NULL,
    is_test   INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    turn      INTEGER NOT NULL
);
CREATE INDEX asked_by_game ON asked (game_id, round, key);
CREATE INDEX asked_by_word ON asked (player_id, key, turn);
CREATE INDEX asked_misses ON asked (player_id, key) WHERE grasp IN ('wrong', 'helped');
CREATE INDEX asked_tests ON asked (player_id, key, turn, game_id, round) WHERE is_test;

-- Format 1 kept only a count of misses. The nth becomes round -n of the player's first game, so
-- that a copy of the file with more play gives the same rows and some new ones.
CREATE TEMP TABLE carried AS
WITH firsts AS MATERIALIZED (SELECT player_id, game_id, min(id) FROM attempts GROUP BY player_id)
SELECT missed.*, game_id, word_key(word) AS key,
    sum(times) OVER (PARTITION BY player_id, word) AS misses
FROM missed JOIN firsts USING (player_id);

INSERT INTO asked
WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 10000),
    numbers AS MATERIALIZED (SELECT n FROM counted LIMIT (SELECT coalesce(max(times), 0) FROM carried))
SELECT NULL, game_id, player_id, -n, level, word, key, clue, 'wrong', '', 0, at, at + misses
FROM carried CROSS JOIN numbers WHERE n <= times;

INSERT INTO asked
SELECT NULL, game_id, player_id, -misses, min(level), word, key, max(clue), 'learnt', '', 0,
    max(at), max(at) + misses
FROM carried GROUP BY player_id, word HAVING min(learnt);

DROP TABLE carried;
DROP TABLE missed;

-- Names are compared more loosely now. Players whose names have become one are merged.
CREATE TEMP TABLE heirs AS
SELECT id AS gone, min(id) OVER namesakes AS heir, max(played_at) OVER namesakes AS latest
FROM players WINDOW namesakes AS (PARTITION BY name_key(name));
DELETE FROM heirs WHERE gone = heir;
UPDATE games SET player_id = heir FROM heirs WHERE player_id = gone;
UPDATE attempts SET player_id = heir FROM heirs WHERE player_id = gone;
UPDATE attempts SET opponent_id = heir FROM heirs WHERE opponent IS NOT NULL AND opponent_id = gone;
UPDATE saves SET player_id = heir FROM heirs WHERE player_id = gone;
UPDATE asked SET player_id = heir FROM heirs WHERE player_id = gone;
UPDATE players SET played_at = latest FROM heirs WHERE id = heir;
DELETE FROM players WHERE id IN (SELECT gone FROM heirs);
DROP TABLE heirs;

-- In two steps, so that no new key meets an old one.
UPDATE players SET key = char(9) || id;
UPDATE players SET name = clean_name(name), key = name_key(name);
