//! The words that players have yet to learn, and when each is due.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Row, params};

use super::{Cause, Filter, Player, Scores, ScoresError, all, time};
use crate::player::PlayerName;
use crate::words::letters::fold;

/// How many days a missed word rests after its first and second right answers. The third learns it.
const RESTS: [i32; 2] = [1, 4];

/// A word that a player has missed, and not learnt since.
#[derive(Clone, Debug)]
pub struct ToLearn {
    pub player: PlayerName,
    /// As written.
    pub word: String,
    /// What it is compared by.
    pub key: String,
    /// Its clue in an own list; may be empty.
    pub clue: String,
    /// The local day from which it is to be asked again.
    pub due: Date,
    /// How often it has been right when due, since it was last missed.
    pub rights: usize,
    /// How often it has been missed.
    pub times: u32,
    /// The ids of the levels where it was missed.
    pub levels: Vec<String>,
    /// When it was last missed.
    pub at: Timestamp,
}

/// A row of `asked`.
struct Answer {
    key: String,
    word: String,
    clue: String,
    level: String,
    effect: Effect,
    at: Timestamp,
}

/// What an answer does to a word's schedule.
#[derive(PartialEq)]
enum Effect {
    /// Wrong or helped: it starts again.
    Miss,
    /// Right and unaided: it advances, if it was due.
    Right,
    /// Format 1 had it as learnt, or it was taken out of practice.
    Learnt,
}

impl ToLearn {
    /// Whether practice should ask it `now`.
    pub fn is_due(&self, now: Timestamp) -> bool {
        self.rights == 0 || self.due <= local_day(now)
    }

    /// Where a player's `answers` for one word, in order, leave it.
    fn after(player: &PlayerName, answers: &[Answer]) -> Option<Self> {
        let last_miss = answers.iter().rposition(|answer| answer.effect == Effect::Miss)?;
        let miss = &answers[last_miss];
        let misses = answers.iter().filter(|answer| answer.effect == Effect::Miss);
        let mut levels: Vec<String> = misses.clone().map(|miss| miss.level.clone()).collect();
        levels.sort();
        levels.dedup();
        let clued = answers.iter().rfind(|answer| !answer.clue.is_empty());
        let mut word = Self {
            player: player.clone(),
            word: miss.word.clone(),
            key: miss.key.clone(),
            clue: clued.map(|answer| answer.clue.clone()).unwrap_or_default(),
            due: local_day(miss.at),
            rights: 0,
            times: misses.count() as u32,
            levels,
            at: miss.at,
        };
        for answer in &answers[last_miss + 1..] {
            if answer.effect == Effect::Learnt {
                return None;
            }
            if word.is_due(answer.at) {
                let rest = jiff::Span::new().days(*RESTS.get(word.rights)?);
                word.due = local_day(answer.at).saturating_add(rest);
                word.rights += 1;
            }
        }
        Some(word)
    }
}

impl Answer {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let effect = match row.get_ref(4)?.as_str()? {
            "known" => Effect::Right,
            "learnt" | "forgotten" => Effect::Learnt,
            _ => Effect::Miss,
        };
        let (key, word, clue, level) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
        Ok(Self { key, word, clue, level, effect, at: time(row, 5)? })
    }
}

impl Scores {
    /// The words that `player` has yet to learn, the longest due first.
    pub fn to_learn(&self, player: &PlayerName) -> Result<Vec<ToLearn>, ScoresError> {
        let mut words = self.read(|db| to_learn(db, player))?;
        words.sort_by_key(|word| (word.due, word.at));
        Ok(words)
    }

    /// The words to learn that `filter` covers: by player, the most missed first.
    pub fn missed(&self, filter: &Filter) -> Result<Vec<ToLearn>, ScoresError> {
        let mut missed = Vec::new();
        for player in filter.players() {
            let mut words = self.read(|db| to_learn(db, &player.name))?;
            words.retain(|word| word.at.as_millisecond() >= filter.since_millis());
            words.retain(|word| filter.level.as_ref().is_none_or(|id| word.levels.contains(id)));
            words.sort_by_key(|word| std::cmp::Reverse((word.times, word.at)));
            missed.append(&mut words);
        }
        Ok(missed)
    }

    /// Takes `word` out of practice, until it is next missed, for those `players` who have it to
    /// learn. Returns their names.
    pub fn forget(
        &self,
        players: &[Player],
        word: &str,
        at: Timestamp,
    ) -> Result<Vec<PlayerName>, ScoresError> {
        // The row joins the game of the last miss, so that an import carries it. Its round is
        // negative, since it is no play in that game.
        const FORGET: &str = "INSERT INTO asked
            SELECT NULL, game_id, player_id, -abs(round), level, word, key, '', 'forgotten', '', 0, ?3,
                (SELECT max(?3, max(turn) + 1) FROM asked WHERE player_id = ?1 AND key = ?2)
            FROM asked WHERE player_id = ?1 AND key = ?2 AND grasp IN ('wrong', 'helped')
            ORDER BY turn DESC, id DESC LIMIT 1";
        let folded = fold(word);
        let is_meant = |missed: &ToLearn| missed.key == folded || fold(&missed.word) == folded;
        self.write(|db| {
            let mut relieved = Vec::new();
            for player in players {
                player.verify(db)?;
                for missed in to_learn(db, &player.name)?.into_iter().filter(is_meant) {
                    db.execute(FORGET, params![player.id, missed.key, at.as_millisecond()])?;
                    relieved.push(missed.player);
                }
            }
            relieved.dedup();
            Ok(relieved)
        })
    }
}

/// A player's words to learn, by key.
fn to_learn(db: &Connection, player: &PlayerName) -> Result<Vec<ToLearn>, Cause> {
    const ANSWERS: &str = "WITH player AS (SELECT id FROM players WHERE key = ?)
        SELECT key, word, clue, level, grasp, at FROM asked
        WHERE player_id = (SELECT id FROM player) AND grasp <> 'seen' AND key IN (
            SELECT key FROM asked
            WHERE player_id = (SELECT id FROM player) AND grasp IN ('wrong', 'helped'))
        ORDER BY key, turn, id";
    let answers = all(db, ANSWERS, [player.key()], Answer::read)?;
    let by_word = answers.chunk_by(|a, b| a.key == b.key);
    Ok(by_word.filter_map(|answers| ToLearn::after(player, answers)).collect())
}

fn local_day(at: Timestamp) -> Date {
    TimeZone::system().to_datetime(at).date()
}
