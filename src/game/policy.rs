//! Who ranks, and what replaces a save.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::record::Change;
use crate::fingerprint::Fingerprint;
use crate::player::PlayerName;

/// The sort of game being played.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Campaign,
    /// The level with this id, alone.
    Level(String),
    /// The game of a date.
    Daily {
        date: Date,
        /// Whether it was begun that day, and so counts towards a streak.
        is_today: bool,
        /// Its levels and words, if they are not everyone's.
        own: Option<Fingerprint>,
    },
    Practice,
    /// A duel with the computer on dealt words.
    Duel,
    /// A duel on chosen words; between two people, it has the second one's name.
    Friendly(Option<PlayerName>),
}

/// A player keeps one unfinished game in each slot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveSlot(pub String);

impl Mode {
    /// What the score file calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Level(_) => "level",
            Self::Daily { .. } => "daily",
            Self::Practice => "practice",
            Self::Duel => "duel",
            Self::Friendly(_) => "friendly",
        }
    }

    /// Where such a game is kept. Leaving cancels a duel between two people.
    pub fn slot(&self) -> Option<SaveSlot> {
        Some(SaveSlot(match self {
            Self::Friendly(Some(_)) => return None,
            Self::Level(id) => format!("level {id}"),
            Self::Daily { date, own: None, .. } => format!("daily {date}"),
            Self::Daily { date, own: Some(own), .. } => format!("own daily {date} {own}"),
            _ => self.name().into(),
        }))
    }

    /// Whether the game's total has a high-score table.
    pub fn is_campaign(&self) -> bool {
        matches!(self, Self::Campaign | Self::Daily { .. })
    }

    /// Whether it is a climb through levels, with congratulations, a total and a summary.
    pub fn is_climb(&self) -> bool {
        matches!(self, Self::Campaign | Self::Level(_) | Self::Daily { .. })
    }

    /// Whether its attempts have high-score tables.
    pub fn has_tables(&self) -> bool {
        !matches!(self, Self::Practice | Self::Friendly(_))
    }

    /// Whether an attempt can be a high score. A replay is of a seed's puzzle that the player
    /// had already finished, moved on or started the clock of.
    pub fn ranks(&self, is_replay: bool) -> bool {
        self.has_tables() && !is_replay
    }
}

impl Change {
    /// Whether it makes its game the one played last, in place of any other in its slot. A game
    /// with no such step takes only an empty slot, and is resumed after those that have one.
    pub fn is_play(&self) -> bool {
        match self {
            Self::Moved(step) => step.is_real,
            Self::Settled(_) => true,
            Self::Begun(_) | Self::Upgraded(_) | Self::Dealt(_) => false,
        }
    }
}
