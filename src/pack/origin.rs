//! Which levels file a game uses.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::text_file::{self, TextFileError};

/// The commented default campaign.
pub const DEFAULT_LEVELS: &str = include_str!("../../levels.toml");
const CLASSIC_LEVELS: &str = include_str!("../../data/classic.toml");
const MAX_FILE_MIB: u64 = 1;

/// Where the levels come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// The default campaign.
    BuiltIn,
    /// The classic game.
    Classic,
    /// A levels file.
    File(PathBuf),
}

impl Origin {
    /// The levels that `--levels` names.
    pub fn named(name: &Path) -> Self {
        if name == Path::new("classic") { Self::Classic } else { Self::File(name.into()) }
    }

    pub(super) fn text(&self) -> Result<Cow<'static, str>, TextFileError> {
        Ok(match self {
            Self::BuiltIn => DEFAULT_LEVELS.into(),
            Self::Classic => CLASSIC_LEVELS.into(),
            Self::File(path) => {
                text_file::decode(&text_file::read(path, MAX_FILE_MIB)?)?.into_owned().into()
            }
        })
    }

    /// The folder that paths in the file start from.
    pub(super) fn folder(&self) -> &Path {
        match self {
            Self::File(path) => path.parent().unwrap_or(Path::new("")),
            Self::BuiltIn | Self::Classic => Path::new(""),
        }
    }
}

impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::BuiltIn => f.write_str("built-in"),
            Self::Classic => f.write_str("classic"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
