//! What a game hands over to be stored, and what it needs back in order to go on.
//!
//! Records name nothing by a row of the score file, so they can wait, in memory or on disk, until
//! the file can take them.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::policy::{Mode, SaveSlot};
use crate::fingerprint::Fingerprint;
use crate::level::Grasp;
use crate::pack::Variant;
use crate::player::PlayerName;
use crate::rng::Seed;

/// What tells a game from every other, on any computer.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub String);

impl GameId {
    pub fn random() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }
}

/// One step of one game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub game: GameId,
    /// The save's revision that this step follows; storing it raises that by one. A record that
    /// does not fit was stored already, or another terminal has continued the game.
    pub revision: u32,
    pub at: Timestamp,
    pub change: Change,
}

/// What a step was.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Change {
    /// The game has something to keep for the first time. It follows revision 0.
    Begun(Opening),
    /// A save of format 1 now carries its own levels and words, as this JSON.
    Upgraded(String),
    /// The attempt that is due is on this puzzle, with no moves yet.
    Dealt(Deal),
    /// A line was taken, and the attempt goes on.
    Moved(Move),
    /// The attempt is over.
    Settled(Box<Settled>),
}

/// What a game is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub player: PlayerName,
    pub mode: Mode,
    pub seed: Seed,
    /// The table for its total, if it has one.
    pub campaign: Option<Variant>,
    /// Where it is kept; nothing if it cannot be resumed.
    pub slot: Option<SaveSlot>,
    /// Its levels and words, as JSON.
    pub setup: String,
    pub place: Place,
}

/// An attempt at a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The level's id.
    pub level: String,
    /// Counted from 1.
    pub attempt: u32,
}

/// The puzzle of the attempt that is due.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deal {
    /// The board as dealt, in plain text.
    pub puzzle: String,
    /// How many of the seed's puzzles were passed over for it, to replace one that was lost.
    pub redeals: u32,
    /// When its time limit began to run, if it has one.
    pub clock_at: Option<Timestamp>,
}

/// A line that changed the attempt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Move {
    pub typed: String,
    /// The time from the deal.
    pub elapsed: Duration,
    /// Whether it is play, as an answer or a hint is and a shuffle is not.
    pub is_real: bool,
    /// The words of a test that it answered.
    pub words: Vec<Asked>,
}

/// A finished attempt. The score file and the screen both take it from here.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settled {
    pub mode: Mode,
    pub variant: Variant,
    /// The attempt's number, from 1.
    pub number: u32,
    pub tally: Tally,
    pub hints: u32,
    pub elapsed: Duration,
    /// The other side of a duel, as the player's record calls it.
    pub opponent: Option<String>,
    /// The same for any two deals that a player would call the same puzzle.
    pub identity: Fingerprint,
    /// Every line that counted.
    pub typed: Vec<String>,
    /// The words asked, apart from those that its moves have given.
    pub words: Vec<Asked>,
    /// The game's total, with this attempt.
    pub total: u32,
    /// Where it leaves the game.
    pub standing: Standing,
}

/// A finished attempt, as far as the rest of the game depends on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The level's id.
    pub level: String,
    pub passed: bool,
    pub score: u32,
    /// 1 to 3 for a pass at a level that gives stars, and else 0.
    pub stars: u8,
    /// The board as dealt, in plain text.
    pub puzzle: String,
}

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Playing(Place),
    Won,
    Lost,
}

/// A word that was put to the player, at the attempt that is due.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    /// As written.
    pub word: String,
    /// What it is compared by.
    pub key: String,
    /// Its clue in an own list; may be empty.
    pub clue: String,
    pub grasp: Grasp,
    /// Whether it had to be spelt with no letters on show.
    pub is_test: bool,
}

/// An unfinished game, as the score file gives it back.
#[derive(Clone, Debug)]
pub struct Saved {
    pub game: GameId,
    /// What its next record follows.
    pub revision: u32,
    pub seed: Seed,
    /// Its levels and words, as JSON.
    pub setup: String,
    /// The finished attempts, oldest first.
    pub tallies: Vec<Tally>,
    pub place: Place,
    /// The puzzle reached, if it has moves or its clock has begun.
    pub deal: Option<Deal>,
    /// The lines typed at that puzzle, each with the time from the deal.
    pub moves: Vec<(String, Duration)>,
}

/// What storing an attempt did to the high scores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Highs {
    pub level: Option<HighScore>,
    /// Set only when the attempt ended a campaign.
    pub campaign: Option<HighScore>,
    /// Whether the player had met this seed's puzzle before, so that it could set none.
    pub is_replay: bool,
    /// Once the game is over, whether that was so of any attempt in it.
    pub has_replay: bool,
}

/// Whose best a score beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighScore {
    /// The player's own.
    Personal,
    /// Everyone's.
    Overall,
}
