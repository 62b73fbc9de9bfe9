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
            build: |given, words| Built::with(given, words, L::new),
        });
        self
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub(crate) fn kind(&self, name: &str) -> Option<&Kind> {
        self.kinds.iter().find(|kind| kind.name == name)
    }

    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.kinds.iter().map(|kind| kind.name).collect()
    }
}

impl Built {
    /// Settles `L`'s settings from the `given` keys and hands them to `new`.
    pub fn with<L: Level + 'static, E: From<SettingsError>>(
        given: &Keys,
        words: &Words,
        new: impl FnOnce(L::Settings, &Words) -> Result<L, E>,
    ) -> Result<Self, E> {
        let invalid = |error: serde_json::Error| {
            SettingsError::new(&[], error.to_string(), "check this level's settings")
        };
        let mut defaults = L::Settings::default();
        let mut adapted = overlay(&defaults, given).map_err(invalid)?;
        L::adapt(&mut adapted, words);
        let settings = overlay(&adapted, given).map_err(invalid)?;
        L::adapt(&mut defaults, words);
        let changes = changes(&settings, &defaults);
        Ok(Self { level: Box::new(new(settings, words)?), changes })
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
