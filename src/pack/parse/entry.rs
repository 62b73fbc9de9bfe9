//! Reading one key and its value, and saying what is wrong with them.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeValue, ValueDeserializer};

use super::Reader;
use crate::pack::Limits;
use crate::pack::draft::Common;
use crate::pack::mistake::Span;
use crate::phrase::{shortened, suggestion};
use crate::registry::{Keys, keys_of, overlay};
use crate::view::is_control;
use crate::words::Pick;
use crate::words::source::{DictionarySource, OwnSource, WordSource};

const MAX_NAME: usize = 40;

/// A key and its value, each with its place.
pub struct Entry<'a> {
    pub key: &'a str,
    pub key_place: Span,
    pub value: Value,
    pub place: Span,
}

impl Entry<'_> {
    /// Settings with only this key, so that each key's mistake is found on its own.
    pub fn alone(&self) -> Keys {
        Keys::from_iter([(self.key.to_owned(), self.value.clone())])
    }
}

impl Reader<'_, '_> {
    /// A valid `id` or `name`.
    pub fn name(&mut self, entry: &Entry) -> Option<String> {
        let name = self.accepted(entry, String::deserialize(&entry.value))?.trim().to_owned();
        if (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(is_control) {
            return Some(name);
        }
        let problem = format!("`{}` must be 1 to {MAX_NAME} printable characters", entry.key);
        self.mistake(entry.place.clone(), problem, format!("try {} = \"warm-up\"", entry.key));
        None
    }

    /// Applies `entry` if it is one of the common keys, and says whether it is.
    pub fn common_key(&mut self, entry: &Entry, common: &mut Common) -> bool {
        match entry.key {
            "words" => {
                common.sources.words = self.source(entry, WordSource::named, WordSource::Own);
                common.words_at = Some(entry.place.clone());
            }
            "dictionary" => {
                common.sources.dictionary =
                    self.source(entry, DictionarySource::named, DictionarySource::Own);
                common.dictionary_at = Some(entry.place.clone());
            }
            key if keys_of(&Pick::default()).contains_key(key) => {
                let pick = self.accepted(entry, overlay(&common.sources.pick, &entry.alone()));
                common.sources.pick = pick.unwrap_or_default();
            }
            key if keys_of(&common.limits).contains_key(key) => {
                common.limits = self
                    .accepted(entry, overlay(&common.limits, &entry.alone()))
                    .unwrap_or(common.limits);
            }
            _ => return false,
        }
        true
    }

    fn source<S>(
        &mut self,
        entry: &Entry,
        named: fn(&str, &Path) -> S,
        own: fn(OwnSource) -> S,
    ) -> Option<S> {
        let source = match (&entry.value, Vec::<String>::deserialize(&entry.value)) {
            (Value::String(name), _) if !name.is_empty() => named(name, &self.file.folder),
            (_, Ok(words)) => own(OwnSource::Inline(
                words.into_iter().map(|word| (word, String::new())).collect(),
            )),
            _ => {
                let problem = format!("`{}` must be a name, a file or a list of words", entry.key);
                self.mistake(
                    entry.place.clone(),
                    problem,
                    format!("try {0} = \"list.txt\" or {0} = [\"cat\", \"dog\"]", entry.key),
                );
                return None;
            }
        };
        Some(source)
    }

    pub fn entry<'a>(
        &mut self,
        key: &'a Spanned<std::borrow::Cow<str>>,
        value: &Spanned<DeValue>,
    ) -> Option<Entry<'a>> {
        let converted = Value::deserialize(ValueDeserializer::from(value.clone()));
        let Some(converted) = converted.ok().filter(|value| !value.is_null()) else {
            self.mistake(
                value.span(),
                format!("`{key}` is out of range"),
                "use a small whole number",
            );
            return None;
        };
        Some(Entry {
            key: key.get_ref(),
            key_place: key.span(),
            value: converted,
            place: value.span(),
        })
    }

    /// The value, or a mistake made from serde's complaint about it.
    pub fn accepted<T>(
        &mut self,
        entry: &Entry,
        result: Result<T, serde_json::Error>,
    ) -> Option<T> {
        let complaint = match result {
            Ok(value) => return Some(value),
            Err(error) => error.to_string(),
        };
        let expected =
            complaint.rsplit_once(", expected ").map_or(&*complaint, |(_, expected)| expected);
        let choices: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
        let fix = match &entry.value {
            Value::String(text) if !choices.is_empty() => suggestion(text, &choices),
            Value::String(text) if text.trim().parse::<u32>().is_ok() => {
                "write the number without quotation marks".into()
            }
            _ if expected.contains("string") => "put the text in quotation marks".into(),
            _ => format!("set `{}` to {expected}", entry.key),
        };
        let found = shortened(&entry.value.to_string(), MAX_NAME);
        self.mistake(
            entry.place.clone(),
            format!("`{}` must be {expected}, not {found}", entry.key),
            fix,
        );
        None
    }

    pub fn unknown_key(&mut self, entry: &Entry, context: &str, mut known: Vec<String>) {
        known.extend(["words", "dictionary"].map(String::from));
        for keys in [keys_of(&Limits::default()), keys_of(&Pick::default())] {
            known.extend(keys.keys().cloned());
        }
        self.mistake(
            entry.key_place.clone(),
            format!("unknown key `{}` {context}", entry.key),
            suggestion(entry.key, &known),
        );
    }
}
