//! A levels file's text, and the ones that are built in.

use std::path::{Path, PathBuf};

use jiff::civil::Weekday;
use serde::{Deserialize, Serialize};

use super::PackError;
use crate::text_file;

const MAX_FILE_MIB: u64 = 1;

macro_rules! text {
    ($path:literal) => {
        include_str!(concat!("../../", $path, ".toml"))
    };
}

/// The ways to play that come with the game. Each is a levels file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BuiltIn {
    /// The six-level campaign.
    Standard,
    Classic,
    /// The game for an own list.
    Spelling,
    Children,
    Sprint,
    Expert,
    Daily,
    Practice,
    Duel,
    Worksheet,
}

impl BuiltIn {
    /// Those that `--levels` can name.
    const NAMED: [Self; 6] =
        [Self::Standard, Self::Classic, Self::Spelling, Self::Children, Self::Sprint, Self::Expert];

    fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Classic => "classic",
            Self::Spelling => "spelling",
            Self::Children => "children",
            Self::Sprint => "sprint",
            Self::Expert => "expert",
            Self::Daily => "daily",
            Self::Practice => "practice",
            Self::Duel => "duel",
            Self::Worksheet => "worksheet",
        }
    }

    /// Its text. The daily's is Monday's; see [`LevelsFile::daily`].
    pub fn text(self) -> &'static str {
        match self {
            Self::Standard => text!("levels"),
            Self::Classic => text!("data/classic"),
            Self::Spelling => text!("data/levels/spelling"),
            Self::Children => text!("examples/children"),
            Self::Sprint => text!("examples/sprint"),
            Self::Expert => text!("examples/expert"),
            Self::Daily => WEEK[0],
            Self::Practice => text!("data/levels/practice"),
            Self::Duel => text!("data/levels/duel"),
            Self::Worksheet => text!("data/levels/worksheet"),
        }
    }
}

/// The daily's levels, from Monday.
const WEEK: [&str; 7] = [
    text!("data/levels/daily/1-monday"),
    text!("data/levels/daily/2-tuesday"),
    text!("data/levels/daily/3-wednesday"),
    text!("data/levels/daily/4-thursday"),
    text!("data/levels/daily/5-friday"),
    text!("data/levels/daily/6-saturday"),
    text!("data/levels/daily/7-sunday"),
];

/// A levels file that has been read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LevelsFile {
    /// Its path as given, or a built-in one's name.
    pub name: String,
    pub text: String,
    /// Where the paths in it start from.
    #[serde(with = "crate::stored_path")]
    pub folder: PathBuf,
    pub built_in: Option<BuiltIn>,
}

impl LevelsFile {
    /// The levels that `--levels` names: a built-in way to play, or else a file.
    pub fn named(name: &Path) -> Result<Self, PackError> {
        match BuiltIn::NAMED.into_iter().find(|built_in| name.as_os_str() == built_in.name()) {
            Some(built_in) => Ok(built_in.into()),
            None => Self::read(name),
        }
    }

    /// Reads the file at `path`.
    pub fn read(path: &Path) -> Result<Self, PackError> {
        let name = path.display().to_string();
        let unreadable = |error| PackError::Unreadable(name.clone(), error);
        let bytes = text_file::read(path, MAX_FILE_MIB).map_err(unreadable)?;
        let text = text_file::decode(bytes).map_err(unreadable)?;
        Ok(Self { name, text, folder: path.parent().unwrap_or(path).into(), built_in: None })
    }

    /// The daily's levels on a day of the week.
    pub fn daily(day: Weekday) -> Self {
        let text = WEEK[usize::from(day.to_monday_zero_offset().unsigned_abs())];
        Self { text: text.into(), ..BuiltIn::Daily.into() }
    }

    /// What reports call a whole game of it.
    pub fn title(&self) -> String {
        let name = match self.built_in {
            None | Some(BuiltIn::Standard) => "campaign",
            Some(built_in) => built_in.name(),
        };
        name[..1].to_uppercase() + &name[1..]
    }

    /// Whether it says the same as `other`, line ends apart.
    pub fn reads_as(&self, other: &Self) -> bool {
        self.text.lines().eq(other.text.lines())
    }
}

impl From<BuiltIn> for LevelsFile {
    fn from(built_in: BuiltIn) -> Self {
        let name = if built_in == BuiltIn::Standard { "built-in" } else { built_in.name() };
        let (text, folder) = (built_in.text().into(), PathBuf::new());
        Self { name: name.into(), text, folder, built_in: Some(built_in) }
    }
}
