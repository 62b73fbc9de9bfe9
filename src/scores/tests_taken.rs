//! Finding the spelling test that stands for each player on a list.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use super::{Cause, Filter, Scores, ScoresError, all, time};
use crate::game::shortlist::{MOST_WHOLE, SHORTLIST};
use crate::level::Grasp;
use crate::player::PlayerName;
use crate::words::letters::is_near;

/// A list may since have dropped one word in this many of a test, and always one.
const WORDS_PER_DROP: usize = 10;

/// One go at a spelling test of a list.
pub struct TestTaken {
    /// The first answer for each of the list's words that it asked, by its key.
    pub answers: HashMap<String, Grasp>,
    /// How many of the list's words it would have asked by its end.
    pub total: usize,
    /// When its last word was answered.
    pub at: Timestamp,
}

impl TestTaken {
    /// Whether it asked every word of its total.
    pub fn is_complete(&self) -> bool {
        self.answers.len() >= self.total
    }

    /// Of a child's tests, the greatest by this counts: the latest complete one, or else the one
    /// that got furthest.
    pub fn standing(&self) -> (usize, Timestamp) {
        (if self.is_complete() { usize::MAX } else { self.answers.len() }, self.at)
    }
}

/// A round of a game that was a test, of whatever list.
struct Sitting {
    answers: HashMap<String, Grasp>,
    /// Whether it was part of a whole game, and not a level played alone.
    is_in_campaign: bool,
    at: Timestamp,
}

/// The keys of a list's words.
struct List<'a> {
    in_order: &'a [&'a str],
    keys: HashSet<&'a str>,
    as_json: String,
}

/// How a list lacks words that were asked.
struct Edits {
    /// How many it has in a near spelling, which was not asked.
    mended: usize,
    /// How many it has nothing like.
    dropped: usize,
}

impl Scores {
    /// Everyone that `filter` covers, by name, with their test of the words with these `keys`: the
    /// latest complete one, or else the one that got furthest. Practice is no test.
    pub fn latest_tests(
        &self,
        filter: &Filter,
        keys: &[&str],
    ) -> Result<Vec<(PlayerName, Option<TestTaken>)>, ScoresError> {
        let as_json = serde_json::Value::from(keys).to_string();
        let list = List { in_order: keys, keys: keys.iter().copied().collect(), as_json };
        let mut tests = Vec::new();
        for player in filter.players() {
            let test = self.read(|db| list.latest_test(db, filter, player.id))?;
            tests.push((player.name.clone(), test));
        }
        Ok(tests)
    }
}

impl List<'_> {
    fn latest_test(
        &self,
        db: &Connection,
        filter: &Filter,
        player_id: i64,
    ) -> Result<Option<TestTaken>, Cause> {
        const SHARING_A_WORD: &str = "SELECT game_id, round FROM asked
            WHERE player_id = ? AND is_test AND key IN (SELECT value FROM json_each(?))
            GROUP BY game_id, round ORDER BY max(turn) DESC, game_id DESC, round DESC";
        let rounds: Vec<(i64, i64)> =
            all(db, SHARING_A_WORD, params![player_id, self.as_json], |row| row.try_into())?;
        let mut furthest = None::<TestTaken>;
        for (game_id, round) in rounds {
            let sitting = read_sitting(db, filter, game_id, round)?;
            let Some(test) = sitting.and_then(|sitting| self.test_in(sitting)) else { continue };
            if test.is_complete() {
                return Ok(Some(test));
            }
            let asked = test.answers.len();
            let is_further = furthest.as_ref().is_none_or(|other| asked > other.answers.len());
            // A few words could as well be the start of another list that shares them.
            if is_further && (asked * 2 > test.total || self.is_in_game(db, game_id)?) {
                furthest = Some(test);
            }
        }
        Ok(furthest)
    }

    /// `sitting` as a test of this list, unless it was another list's.
    fn test_in(&self, sitting: Sitting) -> Option<TestTaken> {
        let Sitting { mut answers, is_in_campaign, at } = sitting;
        let Edits { mended, dropped } = self.edits(answers.keys())?;
        let is_shortlist =
            is_in_campaign && self.keys.len() > MOST_WHOLE && answers.len() <= SHORTLIST;
        let total = if is_shortlist { SHORTLIST - dropped } else { self.keys.len() } - mended;
        answers.retain(|key, _| self.keys.contains(key.as_str()));
        let test = TestTaken { answers, total, at };
        // Where new words stand in for the dropped ones, it is a new list.
        (dropped == 0 || test.is_complete()).then_some(test)
    }

    /// Whether a game, with its warm-up levels, was on this list.
    fn is_in_game(&self, db: &Connection, game_id: i64) -> Result<bool, Cause> {
        const KEYS: &str = "SELECT DISTINCT key FROM asked WHERE game_id = ? AND round > 0";
        let asked: Vec<String> = all(db, KEYS, [game_id], |row| row.get(0))?;
        Ok(self.edits(asked.iter()).is_some())
    }

    /// What became of those `asked` that are not on the list; nothing if that is too great a change.
    fn edits<'a>(&self, asked: impl Iterator<Item = &'a String>) -> Option<Edits> {
        let asked: HashSet<&str> = asked.map(String::as_str).collect();
        let mut gone = Vec::from_iter(asked.difference(&self.keys).copied());
        if gone.len() * 3 > asked.len() {
            return None;
        }
        gone.sort_unstable();
        let mut mended = 0;
        for unasked in self.in_order.iter().filter(|key| !asked.contains(*key)) {
            if let Some(typo) = gone.iter().position(|key| is_near(key, unasked)) {
                gone.remove(typo);
                mended += 1;
            }
        }
        let most_dropped = (asked.len() / WORDS_PER_DROP).max(1);
        (gone.len() <= most_dropped).then_some(Edits { mended, dropped: gone.len() })
    }
}

/// A round of a game, unless it is practice or `filter` leaves it out.
fn read_sitting(
    db: &Connection,
    filter: &Filter,
    game_id: i64,
    round: i64,
) -> Result<Option<Sitting>, Cause> {
    const LAST_FIRST: &str = "SELECT key, grasp, typed, asked.at
        FROM asked JOIN games ON games.id = game_id
        WHERE game_id = ?1 AND round = ?2 AND is_test AND mode <> 'practice'
            AND level = coalesce(?3, level)
        ORDER BY asked.id DESC";
    const IN_CAMPAIGN: &str = "SELECT mode <> 'level' FROM games WHERE id = ?";
    let rows = all(db, LAST_FIRST, params![game_id, round, filter.level], answer)?;
    let last_at = rows.first().map(|(_, _, at)| *at);
    let Some(at) = last_at.filter(|at| at.as_millisecond() >= filter.since_millis()) else {
        return Ok(None);
    };
    let is_in_campaign = db.prepare_cached(IN_CAMPAIGN)?.query_row([game_id], |row| row.get(0))?;
    let answers = rows.into_iter().map(|(key, grasp, _)| (key, grasp)).collect();
    Ok(Some(Sitting { answers, is_in_campaign, at }))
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
