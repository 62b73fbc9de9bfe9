//! Finding each player's latest spelling test of a list.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use super::{Cause, Filter, Scores, ScoresError, all, time};
use crate::level::Grasp;
use crate::player::PlayerName;

/// How many words of a long list a test asks.
const USUAL_TEST: usize = 20;
/// The most words that another week's list is expected to share with this one.
const MOST_SHARED: usize = 2;

/// One go at a spelling test.
pub struct TestTaken {
    /// The first answer for each word asked, by its key.
    pub answers: HashMap<String, Grasp>,
    /// Whether it was not left midway.
    pub is_finished: bool,
    /// When its last word was answered.
    pub at: Timestamp,
}

/// The keys of a list's words.
struct List<'a> {
    keys: HashSet<&'a str>,
    as_json: String,
}

impl Scores {
    /// Everyone that `filter` covers, by name, with their latest test of the words with these
    /// `keys`. Practice is no test.
    pub fn latest_tests(
        &self,
        filter: &Filter,
        keys: &[&str],
    ) -> Result<Vec<(PlayerName, Option<TestTaken>)>, ScoresError> {
        let as_json = serde_json::Value::from(keys).to_string();
        let list = List { keys: keys.iter().copied().collect(), as_json };
        let mut tests = Vec::new();
        for player in filter.players() {
            let test = self.read(|db| list.latest_test(db, filter, player.id))?;
            tests.push((player.name.clone(), test));
        }
        Ok(tests)
    }
}

impl List<'_> {
    /// The latest test that asked enough of the list to stand for it, or else the latest that
    /// asked little but the list.
    fn latest_test(
        &self,
        db: &Connection,
        filter: &Filter,
        player_id: i64,
    ) -> Result<Option<TestTaken>, Cause> {
        const SHARING_A_WORD: &str = "SELECT game_id, round, count(DISTINCT key) FROM asked
            WHERE player_id = ? AND is_test AND key IN (SELECT value FROM json_each(?))
            GROUP BY game_id, round ORDER BY max(turn) DESC, game_id DESC, round DESC";
        let rounds: Vec<(i64, i64, u32)> =
            all(db, SHARING_A_WORD, params![player_id, self.as_json], |row| row.try_into())?;
        let mut slight = None;
        for (game_id, round, shared) in rounds {
            let shared = shared as usize;
            let test = read_test(db, filter, game_id, round)?;
            let Some(test) = test.filter(|test| is_nearly_all(shared, test.answers.len())) else {
                continue;
            };
            let is_most = shared * 2 > self.keys.len().min(USUAL_TEST);
            if is_most || (!test.is_finished && shared > MOST_SHARED) {
                return Ok(Some(test));
            }
            if slight.is_none() && (test.is_finished || self.is_in_game(db, game_id)?) {
                slight = Some(test);
            }
        }
        Ok(slight)
    }

    /// Whether a game, with its warm-up levels, was on this list.
    fn is_in_game(&self, db: &Connection, game_id: i64) -> Result<bool, Cause> {
        const KEYS: &str = "SELECT DISTINCT key FROM asked WHERE game_id = ? AND round > 0";
        let asked: Vec<String> = all(db, KEYS, [game_id], |row| row.get(0))?;
        let shared = asked.iter().filter(|key| self.keys.contains(key.as_str())).count();
        Ok(is_nearly_all(shared, asked.len()))
    }
}

/// More than two in three, so that mending a typo in a list loses no results.
fn is_nearly_all(shared: usize, asked: usize) -> bool {
    shared * 3 > asked * 2
}

/// A round of a game, unless it is practice or `filter` leaves it out.
fn read_test(
    db: &Connection,
    filter: &Filter,
    game_id: i64,
    round: i64,
) -> Result<Option<TestTaken>, Cause> {
    const LAST_FIRST: &str = "SELECT key, grasp, typed, asked.at
        FROM asked JOIN games ON games.id = game_id
        WHERE game_id = ?1 AND round = ?2 AND is_test AND mode <> 'practice'
            AND level = coalesce(?3, level)
        ORDER BY asked.id DESC";
    const ENDED: &str = "SELECT count(*) >= ? FROM attempts WHERE game_id = ?";
    let rows = all(db, LAST_FIRST, params![game_id, round, filter.level], answer)?;
    let last_at = rows.first().map(|(_, _, at)| *at);
    let Some(at) = last_at.filter(|at| at.as_millisecond() >= filter.since_millis()) else {
        return Ok(None);
    };
    let is_finished = db.prepare_cached(ENDED)?.query_row([round, game_id], |row| row.get(0))?;
    let answers = rows.into_iter().map(|(key, grasp, _)| (key, grasp)).collect();
    Ok(Some(TestTaken { answers, is_finished, at }))
}

fn answer(row: &Row) -> rusqlite::Result<(String, Grasp, Timestamp)> {
    let grasp = match row.get_ref(1)?.as_str()? {
        "known" => Grasp::Known,
        "helped" => Grasp::Helped,
        "wrong" => Grasp::Wrong(row.get(2)?),
        _ => Grasp::Seen,
    };
    Ok((row.get(0)?, grasp, time(row, 3)?))
}
