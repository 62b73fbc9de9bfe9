//! The words that players have yet to learn, and when each is due.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, Row, params};

use super::{Cause, Filter, Player, Scores, ScoresError, time};
use crate::clock::local_day;
use crate::player::PlayerName;
use crate::words::letters::fold;

/// How many days a missed word rests after its first and second right answers. The third learns it.
const RESTS: [i32; 2] = [1, 4];
const RIGHTS_TO_LEARN: usize = RESTS.len() + 1;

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

/// A row of `asked`. It is borrowed, since a school's file has a great many.
struct Answer<'a> {
    key: &'a str,
    word: &'a str,
    clue: &'a str,
    level: &'a str,
    effect: Effect,
    at: Timestamp,
}

/// What an answer does to a word's schedule.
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

    /// The word of `answer`, as it stands before any miss.
    fn unmissed(player: &PlayerName, answer: &Answer) -> Self {
        Self {
            player: player.clone(),
            word: String::new(),
            key: answer.key.into(),
            clue: String::new(),
            due: Date::MIN,
            rights: RIGHTS_TO_LEARN,
            times: 0,
            levels: Vec::new(),
            at: answer.at,
        }
    }

    fn is_learnt(&self) -> bool {
        self.rights == RIGHTS_TO_LEARN
    }

    /// Moves its schedule on by the player's next `answer`.
    fn take(&mut self, answer: &Answer) {
        if !answer.clue.is_empty() {
            answer.clue.clone_into(&mut self.clue);
        }
        match answer.effect {
            Effect::Miss => self.start_again(answer),
            Effect::Learnt => self.rights = RIGHTS_TO_LEARN,
            Effect::Right if self.is_learnt() || !self.is_due(answer.at) => {}
            Effect::Right => {
                if let Some(days) = RESTS.get(self.rights) {
                    self.due = local_day(answer.at).saturating_add(jiff::Span::new().days(*days));
                }
                self.rights += 1;
            }
        }
    }

    fn start_again(&mut self, miss: &Answer) {
        miss.word.clone_into(&mut self.word);
        (self.at, self.due, self.rights) = (miss.at, local_day(miss.at), 0);
        self.times += 1;
        if let Err(place) = self.levels.binary_search_by_key(&miss.level, String::as_str) {
            self.levels.insert(place, miss.level.into());
        }
    }
}

impl<'a> Answer<'a> {
    fn read(row: &'a Row) -> rusqlite::Result<Self> {
        let text = |column: usize| rusqlite::Result::<&str>::Ok(row.get_ref(column)?.as_str()?);
        let effect = match text(4)? {
            "known" => Effect::Right,
            "learnt" | "forgotten" => Effect::Learnt,
            _ => Effect::Miss,
        };
        let (key, word, clue, level) = (text(0)?, text(1)?, text(2)?, text(3)?);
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
    let mut statement = db.prepare_cached(ANSWERS)?;
    let mut rows = statement.query([player.key()])?;
    let mut words = Vec::<ToLearn>::new();
    while let Some(row) = rows.next()? {
        let answer = Answer::read(row)?;
        let begun = words.pop_if(|word| word.key == answer.key);
        let mut word = begun.unwrap_or_else(|| ToLearn::unmissed(player, &answer));
        word.take(&answer);
        words.push(word);
    }
    words.retain(|word| !word.is_learnt());
    Ok(words)
}
