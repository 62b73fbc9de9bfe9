//! A word or phrase as its owner wrote it.

use super::letters;

/// A word or phrase: its spelling, the key that it is compared by, and its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry<'a> {
    pub(super) key: &'a str,
    pub(super) spelling: &'a str,
    /// As it is shown and, if that hides something, a tab and its whole text.
    pub(super) clue: &'a str,
}

/// One part of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// A letter, as it is shown on a tile.
    Letter(&'a str),
    /// A space, an apostrophe or a hyphen, which a puzzle leaves in its place.
    Mark(&'a str),
}

impl<'a> Entry<'a> {
    /// The entry for a folded word that has no other spelling and no clue.
    pub fn bare(word: &'a str) -> Self {
        Self { key: word, spelling: word, clue: "" }
    }

    /// As it was written: `February`, `don’t`, `der Hund`.
    pub fn spelling(&self) -> &'a str {
        self.spelling
    }

    /// The folded form to compare by: `february`, `don't`, `der hund`.
    pub fn key(&self) -> &'a str {
        self.key
    }

    /// Its clue, with the word itself blanked out. It may be empty.
    pub fn clue(&self) -> &'a str {
        self.clue.split_once('\t').map_or(self.clue, |(shown, _)| shown)
    }

    /// Its clue with nothing hidden, if [`clue`](Self::clue) hides something. It gives the word
    /// away, so it is for saying aloud and never for showing.
    pub fn whole_clue(&self) -> Option<&'a str> {
        self.clue.split_once('\t').map(|(_, whole)| whole)
    }

    /// Its letters in order, as tiles show them: with no sign of a capital or a final form.
    pub fn tiles(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        letters::letters(self.key).filter(|letter| letters::is_word(letter))
    }

    /// Its letters, and the marks between them, in order.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'a>> + Clone + use<'a> {
        let piece =
            |text| if letters::is_word(text) { Piece::Letter(text) } else { Piece::Mark(text) };
        letters::letters(self.key).map(piece)
    }

    /// How many letters it has, marks apart.
    pub fn length(&self) -> usize {
        self.tiles().count()
    }

    /// Whether it is letters and nothing else.
    pub fn is_plain(&self) -> bool {
        letters::is_word(self.key)
    }
}
