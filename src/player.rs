//! Players' names.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::view::is_control;
use crate::words::letters;

const MAX_NAME: usize = 40;

/// A valid player name. Names that differ only in case or encoding are equal.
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
        let name: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        match name.chars().count() {
            0 => Err(NameError::Empty),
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
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What all spellings of the name have in common.
    pub fn key(&self) -> String {
        letters::fold(&self.0).into_owned()
    }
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
