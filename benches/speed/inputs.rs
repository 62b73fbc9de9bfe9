//! Large inputs, the same on every run.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use wordgame::Rng;

use crate::support::Sandbox;

/// The built-in dictionary.
pub fn english() -> impl Iterator<Item = &'static str> {
    include_str!("../../data/dictionary.txt").lines().skip(1)
}

/// Writes the built-in dictionary as `sorted.txt` and `shuffled.txt`.
pub fn dictionaries(sandbox: &Sandbox) {
    let mut words: Vec<&str> = english().collect();
    words.sort_unstable();
    sandbox.write("sorted.txt", words.join("\n") + "\n");
    words.shuffle(&mut Rng::seed_from_u64(1));
    sandbox.write("shuffled.txt", words.join("\n") + "\n");
}

/// Writes `size` different words, each half of one English word and half of another, and gives
/// the file's name.
pub fn invented(sandbox: &Sandbox, size: usize) -> String {
    let (real, mut rng): (Vec<&str>, _) = (english().collect(), Rng::seed_from_u64(2));
    let (mut seen, mut text) = (HashSet::new(), String::new());
    while seen.len() < size {
        let [head, tail] = [(); 2].map(|()| *real.choose(&mut rng).unwrap());
        let word = format!("{}{}\n", &head[..head.len() / 2], &tail[tail.len() / 2..]);
        if seen.insert(word.clone()) {
            text += &word;
        }
    }
    let name = format!("invented-{size}.txt");
    sandbox.write(&name, text);
    name
}

/// Makes a score file of 1,000,000 attempts in 250,000 games by 100 players, by varying the rows
/// of one real game. Each level has ten variants. Each player has 300 missed words, and has taken
/// 100 tests on 25 lists of 20 words, one of which is written as `week.txt`.
pub fn history(sandbox: &Sandbox) {
    sandbox.win("--seed 1 --player p1");
    sandbox.write("week.txt", ('a'..='t').map(|last| format!("wc{last}\n")).collect::<String>());
    let numbers = |last: u32| {
        format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {last})")
    };
    let script = format!(
        "PRAGMA cache_size = -500000; BEGIN;
         CREATE TEMP TABLE real AS SELECT * FROM attempts;
         DELETE FROM attempts; DELETE FROM games;
         {} INSERT OR IGNORE INTO players SELECT i, 'p' || i, 'p' || i, 0, i FROM n;
         {} INSERT INTO variants SELECT id + 7 * i, level, 'v' || i, 'variant ' || i, i, title FROM n, variants;
         {} INSERT INTO games SELECT i, 1 + i % 100, 1 + 7 * (i / 25001), 'campaign', i, NULL, 0,
            iif(i % 7 < 3, 'won', 'lost'), i * 7919 % 1100, 1, 1760000000000 + i * 120000, hex(i * 7919), NULL FROM n;
         {} INSERT INTO attempts SELECT i, games.id, games.player_id, real.variant_id + games.variant_id - 1, 1, i % 7 > 1,
            iif(i % 7 > 1, i * 7919 % 401, 0), 1, i % 3, i * 104729 % 90000, games.at + i % 4, opponent, NULL, puzzle, typed,
            iif(i % 7 > 1, 1 + i % 3, 0), i
            FROM n CROSS JOIN games ON games.id = (i + 3) / 4 CROSS JOIN real ON real.id = 1 + (i + i / 400) % 6;
         INSERT INTO asked SELECT NULL, id, player_id, 2, 'scramble', 'word' || id, 'word' || id, '', 'wrong', '', 0, at, at
            FROM games WHERE id <= 30000;
         {} INSERT INTO asked SELECT NULL, id, player_id, 1, 'spell', word, word, '', iif((id / 100 + i) % 11, 'known', 'wrong'), '', 1, at, at
            FROM (SELECT *, char(119, 97 + id / 100 % 25, 96 + i) AS word FROM games CROSS JOIN n WHERE id <= 10000);
         COMMIT",
        numbers(100),
        numbers(9),
        numbers(250_000),
        numbers(1_000_000),
        numbers(20),
    );
    sandbox.db().execute_batch(&script).unwrap();
    assert_eq!(
        sandbox.db().query_row("SELECT count(*) FROM attempts", [], |row| row.get(0)),
        Ok(1_000_000)
    );
}
