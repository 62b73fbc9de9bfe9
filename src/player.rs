//! Players' names.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::view::is_control;
use crate::words::letters;

const MAX_NAME: usize = 40;

/// A valid player name. Names that differ only in case, encoding or invisible characters are equal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayerName(String);

/// Why some text is no name.
#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("a name can have at most {MAX_NAME} characters")]
    TooLong,
    #[error("a name cannot hold control characters")]
    Control,
}

impl std::str::FromStr for PlayerName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = cleaned(text);
        match name.chars().count() {
            _ if key_of(&name).is_empty() => Err(NameError::Empty),
            length if length > MAX_NAME => Err(NameError::TooLong),
            _ if name.contains(is_control) => Err(NameError::Control),
            _ => Ok(Self(name)),
        }
    }
}

impl PlayerName {
    /// `Player 1` or `Player 2`, for someone who gave no name.
    pub fn numbered(number: u8) -> Self {
        Self(format!("Player {number}"))
    }

    /// A name that was valid when it was stored.
    pub fn stored(name: String) -> Self {
        Self(if key_of(&name).is_empty() { "Unnamed".into() } else { cleaned(&name) })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What all spellings of the name have in common.
    pub fn key(&self) -> String {
        key_of(&self.0)
    }
}

/// `text` with single spaces and composed accents, and without what draws nothing.
fn cleaned(text: &str) -> String {
    letters::single_spaced(&text.replace(is_blank, "")).nfc().collect()
}

fn key_of(name: &str) -> String {
    let visible = name.replace(|c| is_blank(c) || is_shaping(c), "");
    letters::single_spaced(&letters::fold(&visible))
}

/// Whether `c` is one of Unicode's ignorable characters that can be dropped from a name unseen.
fn is_blank(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
    ) || matches!(c, '\u{2060}'..='\u{2064}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}

/// Whether `c` is invisible, but changes how its neighbours are drawn: a joiner, a variation
/// selector or a tag.
fn is_shaping(c: char) -> bool {
    matches!(c, '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}

impl PartialEq for PlayerName {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl std::fmt::Display for PlayerName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
