//! A level as written, before its words are loaded.

use std::collections::BTreeMap;

use super::mistake::{Mistake, Span};
use super::{Limits, Sources};
use crate::level::SettingsError;
use crate::registry::{Keys, Kind};

/// The keys that the top of the file and a level may both set.
#[derive(Default)]
pub struct Common {
    pub limits: Limits,
    /// The words that it names itself.
    pub sources: Sources,
    /// Where its `words` is.
    pub words_at: Option<Span>,
    /// Where its `dictionary` is.
    pub dictionary_at: Option<Span>,
}

/// One level of a file.
pub struct Draft<'r> {
    pub kind: &'r Kind,
    pub id: String,
    pub name: String,
    /// Its limits, and the words and dictionary that it names itself.
    pub common: Common,
    /// The kind's own keys that are set to valid values.
    pub keys: Keys,
    /// Where each of those keys is.
    pub places: BTreeMap<String, Span>,
    /// Where the level's `kind` is, if it is in the file.
    pub place: Option<Span>,
    /// Whether some key was refused, so that complaints about the rest may be mistaken.
    pub is_partial: bool,
}

impl<'r> Draft<'r> {
    /// A kind with its defaults.
    pub fn plain(kind: &'r Kind, limits: Limits) -> Self {
        Self {
            kind,
            id: kind.name.into(),
            name: kind.title.into(),
            common: Common { limits, ..Common::default() },
            keys: Keys::new(),
            places: BTreeMap::new(),
            place: None,
            is_partial: false,
        }
    }

    /// `error` at the first of its keys that the level sets, unless it may only follow from a
    /// key that was refused.
    pub fn mistake(&self, SettingsError { keys, problem, fix }: SettingsError) -> Option<Mistake> {
        let is_sure = !self.is_partial || keys.iter().all(|key| self.places.contains_key(*key));
        let place = keys.iter().find_map(|key| self.places.get(*key)).or(self.place.as_ref())?;
        is_sure.then(|| Mistake::new(place.clone(), problem, fix))
    }
}
