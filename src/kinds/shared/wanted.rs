//! One answer that a puzzle wants, and how far the player has come with it.

use super::written;
use crate::level::Grasp;
use crate::view::Slot;
use crate::words::{Entry, Words};

/// How much a board gives away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    /// What has been found or hinted.
    Play,
    /// That, and what was missed.
    End,
    /// Every answer, as a key does.
    Key,
}

/// An answer with a slot of its own.
pub struct Wanted<'a> {
    pub entry: Entry<'a>,
    /// The folded word that filled the slot, which need not be the entry.
    pub found: Option<String>,
    /// As much of it as hints have shown.
    pub hinted: Option<String>,
    /// The meaning that a hint gave.
    pub meaning: Option<&'a str>,
    /// That meaning, once a move has cleared the hint and the board has to keep it in view.
    pub reminder: Option<&'a str>,
}

impl<'a> Wanted<'a> {
    pub fn new(entry: Entry<'a>) -> Self {
        Self { entry, found: None, hinted: None, meaning: None, reminder: None }
    }

    pub fn key(&self) -> &'a str {
        self.entry.key()
    }

    pub fn is_open(&self) -> bool {
        self.found.is_none()
    }

    /// Whether hints have shown all of it.
    pub fn is_given_away(&self) -> bool {
        self.hinted.as_deref() == Some(self.entry.spelling())
    }

    /// What finding it shows of the player.
    pub fn grasp_if_found(&self) -> Grasp {
        if self.hinted.is_some() { Grasp::Helped } else { Grasp::Known }
    }

    /// Its written meaning. A name such as *March* does not take that of the common word.
    pub fn written_meaning(&self, words: &'a Words) -> Option<&'a str> {
        words.written_meaning(self.key()).filter(|_| self.entry.spelling() == self.key())
    }

    pub fn slot(&self, words: &Words, showing: Showing) -> Slot {
        let spelling = self.entry.spelling();
        match (showing, &self.found, &self.hinted) {
            (Showing::Key, ..) => Slot::Filled(spelling.into()),
            (_, Some(word), _) => Slot::Filled(words.spelling(word).into()),
            (Showing::End, None, _) => Slot::Missed(spelling.into()),
            (Showing::Play, None, Some(hinted)) => Slot::Hinted(hinted.clone()),
            (Showing::Play, None, None) if self.entry.is_plain() => {
                Slot::Blank(self.entry.length())
            }
            (Showing::Play, None, None) => Slot::Hinted(written::masked(self.entry, 0)),
        }
    }
}
