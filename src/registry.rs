//! The kinds of level that a levels file can name.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::level::{Level, SettingsError};
use crate::words::Words;

/// Settings by key, in a form that is the same for every kind.
pub type Keys = serde_json::Map<String, Value>;

/// The kinds that the game knows. [`Registry::standard`] holds the built-in ones.
#[derive(Default)]
pub struct Registry {
    kinds: Vec<Kind>,
}

/// A registered [`Level`] type, with the type erased.
pub(crate) struct Kind {
    /// What `kind` calls it.
    pub name: &'static str,
    /// What players see.
    pub title: &'static str,
    /// Whether players and their levels files can choose it.
    is_listed: bool,
    /// Its keys and their defaults.
    pub defaults: fn() -> Keys,
    /// Whether the keys' values have the right types and ranges.
    pub check: fn(&Keys) -> Result<(), serde_json::Error>,
    /// The level with these keys set.
    pub build: fn(&Keys, &Words) -> Result<Built, SettingsError>,
}

/// A level, and how it differs from its kind's defaults.
pub(crate) struct Built {
    pub level: Box<dyn Level>,
    /// Each setting that differs, as `key=value`.
    pub changes: Vec<String>,
}

impl Registry {
    /// Adds `L` as the kind `name`, which players see as `title`. It replaces a kind of that name.
    #[must_use]
    pub fn register<L: Level + 'static>(mut self, name: &'static str, title: &'static str) -> Self {
        self.kinds.retain(|kind| kind.name != name);
        self.kinds.push(Kind {
            name,
            title,
            defaults: || keys_of(&L::Settings::default()),
            check: |given| overlay(&L::Settings::default(), given).map(drop),
            is_listed: true,
            build: build::<L>,
        });
        self
    }

    /// Like `register`, for a kind that only the built-in levels files can name.
    pub(crate) fn register_unlisted<L: Level + 'static>(self, name: &'static str) -> Self {
        let mut registry = self.register::<L>(name, name);
        registry
            .kinds
            .iter_mut()
            .filter(|kind| kind.name == name)
            .for_each(|kind| kind.is_listed = false);
        registry
    }

    /// The kinds that players can choose.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter().filter(|kind| kind.is_listed)
    }

    pub(crate) fn kind(&self, name: &str) -> Option<&Kind> {
        self.kinds().find(|kind| kind.name == name)
    }

    /// Like `kind`, but listed or not.
    pub(crate) fn any_kind(&self, name: &str) -> Option<&Kind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }

    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.kinds().map(|kind| kind.name).collect()
    }
}

/// The level with the `given` keys set.
fn build<L: Level + 'static>(given: &Keys, words: &Words) -> Result<Built, SettingsError> {
    let settings = settled::<L>(given, words)?;
    let changes = changes(&settings, &settled::<L>(&Keys::new(), words)?);
    Ok(Built { level: Box::new(L::new(settings, words)?), changes })
}

/// The `given` keys, with defaults adapted to them and to the words for the rest.
fn settled<L: Level>(given: &Keys, words: &Words) -> Result<L::Settings, serde_json::Error> {
    let mut settings = overlay(&L::Settings::default(), given)?;
    L::adapt(&mut settings, words);
    overlay(&settings, given)
}

impl From<serde_json::Error> for SettingsError {
    fn from(error: serde_json::Error) -> Self {
        Self::new(&[], error.to_string(), "check this level's settings")
    }
}

/// The fields of a settings struct.
pub(crate) fn keys_of(settings: &impl Serialize) -> Keys {
    match serde_json::to_value(settings) {
        Ok(Value::Object(keys)) => keys,
        _ => Keys::new(),
    }
}

/// `base` with the `given` keys replaced.
pub(crate) fn overlay<S: Serialize + DeserializeOwned>(
    base: &S,
    given: &Keys,
) -> Result<S, serde_json::Error> {
    let mut value = serde_json::to_value(base)?;
    if let Value::Object(keys) = &mut value {
        keys.extend(given.clone());
    }
    serde_json::from_value(value)
}

/// The fields in which `settings` differs from `defaults`, as `key=value`.
pub(crate) fn changes<S: Serialize>(settings: &S, defaults: &S) -> Vec<String> {
    let defaults = keys_of(defaults);
    let changed =
        keys_of(settings).into_iter().filter(|(key, value)| defaults.get(key) != Some(value));
    let describe = |(key, value)| match value {
        Value::String(text) => format!("{key}={text}"),
        value => format!("{key}={value}"),
    };
    changed.map(describe).collect()
}
