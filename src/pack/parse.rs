//! Reading a levels file into drafts, noting every mistake on the way.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::limits::Limits;
use super::mistake::{Mistake, Span};
use super::stage::RESERVED_IDS;
use super::syntax::{self, ADD_A_LEVEL};
use crate::phrase::{shortened, suggestion};
use crate::registry::{Keys, Kind, Registry, keys_of, overlay};
use crate::view::is_control;
use crate::words::source::{DictionarySource, OwnSource, WordSource};

const MAX_LEVELS: usize = 1000;
const MAX_NAME: usize = 40;

/// The keys that the top of the file and a level may both set.
#[derive(Default)]
pub struct Common {
    pub limits: Limits,
    pub words: Option<Spanned<WordSource>>,
    pub dictionary: Option<Spanned<DictionarySource>>,
}

/// A level as written, before its words are loaded.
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
    /// Where the level's `kind` is.
    pub place: Span,
    /// Whether some key was refused, so that complaints about the rest may be mistaken.
    pub is_partial: bool,
}

/// All that a file says.
#[derive(Default)]
pub struct Parsed<'r> {
    pub common: Common,
    pub drafts: Vec<Draft<'r>>,
    pub mistakes: Vec<Mistake>,
}

/// Reads `text`, whose paths start from `folder`.
pub fn parse<'r>(text: &str, folder: &Path, registry: &'r Registry) -> Parsed<'r> {
    let mut reader = Reader { folder, registry, ids: HashSet::new(), parsed: Parsed::default() };
    let (document, errors) = DeTable::parse_recoverable(text);
    if errors.is_empty() {
        reader.document(document.get_ref());
    } else {
        reader.parsed.mistakes = syntax::mistakes(text, &errors);
    }
    reader.parsed
}

struct Reader<'a, 'r> {
    folder: &'a Path,
    registry: &'r Registry,
    ids: HashSet<String>,
    parsed: Parsed<'r>,
}

/// A key and its value, each with its place.
struct Entry<'a> {
    key: &'a str,
    key_place: Span,
    value: Value,
    place: Span,
}

impl<'r> Reader<'_, 'r> {
    fn document(&mut self, document: &DeTable) {
        let mut common = Common::default();
        let mut levels = None;
        for (key, value) in document {
            match (&**key.get_ref(), value.get_ref()) {
                ("level", DeValue::Array(tables)) if !tables.is_empty() => {
                    levels = Some(&tables[..])
                }
                (name, DeValue::Array(tables))
                    if tables.first().is_some_and(|first| first.get_ref().is_table())
                        && !["words", "dictionary"].contains(&name) =>
                {
                    self.mistake(
                        key.span(),
                        format!("unknown section `[[{name}]]`"),
                        "did you mean `[[level]]`?",
                    );
                    levels = levels.or(Some(&tables[..]));
                }
                (name, DeValue::Table(_)) if name.to_lowercase().starts_with("level") => {
                    self.mistake(
                        key.span(),
                        format!("`[{name}]` does not start a level"),
                        "write `[[level]]`, with double brackets",
                    );
                    levels = levels.or(Some(std::slice::from_ref(value)));
                }
                ("level", _) => {}
                _ => {
                    let Some(entry) = self.entry(key, value) else { continue };
                    if !self.common_key(&entry, &mut common) {
                        self.unknown_key(&entry, "at the top of the file", vec!["level".into()]);
                    }
                }
            }
        }
        self.parsed.common = common;
        match levels {
            None => self.mistake(0..0, "the file has no levels", ADD_A_LEVEL),
            Some(tables) if tables.len() > MAX_LEVELS => {
                let problem =
                    format!("the file has {} levels, and the limit is 1,000", tables.len());
                self.mistake(tables[MAX_LEVELS].span(), problem, "split it into several files");
            }
            Some(tables) => tables.iter().for_each(|table| self.level(table)),
        }
    }

    fn level(&mut self, table: &Spanned<DeValue>) {
        let Some(entries) = table.get_ref().as_table() else {
            return self.mistake(table.span(), "this is not a level", ADD_A_LEVEL);
        };
        let mistakes_before = self.parsed.mistakes.len();
        let entries: Vec<Entry> =
            entries.iter().filter_map(|(key, value)| self.entry(key, value)).collect();
        let find = |key: &str| entries.iter().find(|entry| entry.key == key);
        let kind = self.kind(find("kind"), table.span());
        let id = find("id").and_then(|entry| self.name(entry));
        let name = find("name").and_then(|entry| self.name(entry));

        let mut common = Common { limits: self.parsed.common.limits, ..Common::default() };
        let (mut keys, mut places) = (Keys::new(), BTreeMap::new());
        let defaults = kind.map(|kind| (kind.defaults)()).unwrap_or_default();
        for entry in entries.iter().filter(|entry| !["kind", "id", "name"].contains(&entry.key)) {
            let (false, Some(kind)) = (self.common_key(entry, &mut common), kind) else { continue };
            if !defaults.contains_key(entry.key) {
                let own = defaults.keys().cloned().chain(["kind", "id", "name"].map(String::from));
                self.unknown_key(entry, &format!("for the kind `{}`", kind.name), own.collect());
            } else if self.accepted(entry, (kind.check)(&entry.alone())).is_some() {
                keys.extend(entry.alone());
                places.insert(entry.key.to_owned(), entry.key_place.start..entry.place.end);
            }
        }

        let (Some(kind), Some(kind_entry)) = (kind, find("kind")) else { return };
        let is_partial = self.parsed.mistakes.len() > mistakes_before;
        let id = id.unwrap_or(kind.name.into());
        self.claim_id(&id, find("id").unwrap_or(kind_entry).place.clone());
        let name =
            name.unwrap_or_else(|| if id == kind.name { kind.title.into() } else { id.clone() });
        let place = kind_entry.place.clone();
        self.parsed.drafts.push(Draft { kind, id, name, common, keys, places, place, is_partial });
    }

    fn kind(&mut self, entry: Option<&Entry>, level: Span) -> Option<&'r Kind> {
        let names = self.registry.names();
        let Some(entry) = entry else {
            let fix = format!("add a line such as kind = \"anagram\"; {}", suggestion("", &names));
            self.mistake(level, "this level has no `kind`", fix);
            return None;
        };
        let name: String = self.accepted(entry, String::deserialize(&entry.value))?;
        let kind = self.registry.kind(&name);
        if kind.is_none() {
            self.mistake(
                entry.place.clone(),
                format!("unknown kind `{name}`"),
                suggestion(&name, &names),
            );
        }
        kind
    }

    /// A valid `id` or `name`.
    fn name(&mut self, entry: &Entry) -> Option<String> {
        let name = self.accepted(entry, String::deserialize(&entry.value))?.trim().to_owned();
        if (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(is_control) {
            return Some(name);
        }
        let problem = format!("`{}` must be 1 to {MAX_NAME} printable characters", entry.key);
        self.mistake(entry.place.clone(), problem, format!("try {} = \"warm-up\"", entry.key));
        None
    }

    fn claim_id(&mut self, id: &str, place: Span) {
        let fix = format!("give this level an id of its own, such as id = \"{id}-2\"");
        if RESERVED_IDS.contains(&id) {
            self.mistake(place, format!("the id `{id}` is kept for the game's own scores"), fix);
        } else if !self.ids.insert(id.into()) {
            self.mistake(place, format!("duplicate id `{id}`: an earlier level has it"), fix);
        }
    }

    /// Applies `entry` if it is one of the common keys, and says whether it is.
    fn common_key(&mut self, entry: &Entry, common: &mut Common) -> bool {
        match entry.key {
            "words" => common.words = self.source(entry, WordSource::named, WordSource::Own),
            "dictionary" => {
                common.dictionary =
                    self.source(entry, DictionarySource::named, DictionarySource::Own)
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
    ) -> Option<Spanned<S>> {
        let source = match (&entry.value, Vec::<String>::deserialize(&entry.value)) {
            (Value::String(name), _) if !name.is_empty() => named(name, self.folder),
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
        Some(Spanned::new(entry.place.clone(), source))
    }

    fn entry<'a>(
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
    fn accepted<T>(&mut self, entry: &Entry, result: Result<T, serde_json::Error>) -> Option<T> {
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

    fn unknown_key(&mut self, entry: &Entry, context: &str, mut known: Vec<String>) {
        known.extend(
            keys_of(&Limits::default())
                .keys()
                .cloned()
                .chain(["words", "dictionary"].map(String::from)),
        );
        self.mistake(
            entry.key_place.clone(),
            format!("unknown key `{}` {context}", entry.key),
            suggestion(entry.key, &known),
        );
    }

    fn mistake(&mut self, place: Span, problem: impl Into<String>, fix: impl Into<String>) {
        self.parsed.mistakes.push(Mistake::new(place, problem, fix));
    }
}

impl Entry<'_> {
    /// Settings with only this key, so that each key's mistake is found on its own.
    fn alone(&self) -> Keys {
        Keys::from_iter([(self.key.to_owned(), self.value.clone())])
    }
}
