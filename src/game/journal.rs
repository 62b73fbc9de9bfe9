//! Numbering a game's records, and holding them back until there is something to keep.

use jiff::Timestamp;

use super::record::{Change, Deal, GameId, Opening, Record};

/// The steps of one game on their way to be stored.
pub struct Journal {
    pub game: GameId,
    /// Whether an earlier sitting began the game.
    pub is_resumed: bool,
    /// How many records have been given out, by this process or an earlier one.
    revision: u32,
    held: Vec<Change>,
}

impl Journal {
    /// The journal of a new game.
    pub fn begin(opening: Opening) -> Self {
        Self {
            game: GameId::random(),
            is_resumed: false,
            revision: 0,
            held: vec![Change::Begun(opening)],
        }
    }

    /// The journal of a saved game, whose next record follows `revision`.
    pub fn resume(game: GameId, revision: u32) -> Self {
        Self { game, is_resumed: true, revision, held: Vec::new() }
    }

    /// Adds a step.
    pub fn note(&mut self, change: Change) {
        self.held.push(change);
    }

    /// Whether the game is on record.
    pub fn is_kept(&self) -> bool {
        !matches!(self.held.first(), Some(Change::Begun(_)))
    }

    /// The records to store now. A game that has only been looked at has none, unless a clock
    /// has begun, which leaving must not stop.
    pub fn release(&mut self, at: Timestamp) -> Vec<Record> {
        let has_clock =
            |change: &Change| matches!(change, Change::Dealt(Deal { clock_at: Some(_), .. }));
        if !self.is_kept() && !self.held.iter().any(|change| change.is_play() || has_clock(change))
        {
            return Vec::new();
        }
        let first = self.revision;
        self.revision = first.saturating_add(self.held.len() as u32);
        let numbered = self.held.drain(..).zip(first..=u32::MAX);
        numbered
            .map(|(change, revision)| Record { game: self.game.clone(), revision, at, change })
            .collect()
    }
}
