//! Reading a levels file into drafts, noting every mistake on the way.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::mistake::{Mistake, Span};
use super::stage::RESERVED_IDS;
use super::syntax::{self, ADD_A_LEVEL};
use super::{LevelsFile, Limits, Sources};
use crate::level::SettingsError;
use crate::phrase::{shortened, suggestion};
use crate::registry::{Keys, Kind, Registry, keys_of, overlay};
use crate::view::is_control;
use crate::words::Pick;
use crate::words::source::{DictionarySource, OwnSource, WordSource};

const MAX_LEVELS: usize = 1000;
const MAX_NAME: usize = 40;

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

/// All that a file says.
#[derive(Default)]
pub struct Parsed<'r> {
    pub common: Common,
    pub drafts: Vec<Draft<'r>>,
    pub mistakes: Vec<Mistake>,
}

/// Reads a whole file.
pub fn file<'r>(levels: &LevelsFile, registry: &'r Registry) -> Parsed<'r> {
    read(levels, Some(registry))
}

/// Reads only what stands above the levels.
pub fn top(levels: &LevelsFile) -> Parsed<'static> {
    read(levels, None)
}

fn read<'r>(file: &LevelsFile, registry: Option<&'r Registry>) -> Parsed<'r> {
    let mut reader = Reader { file, ids: HashSet::new(), parsed: Parsed::default() };
    let (document, errors) = DeTable::parse_recoverable(&file.text);
    if !errors.is_empty() {
        return Parsed { mistakes: syntax::mistakes(&file.text, &errors), ..Parsed::default() };
    }
    let tables = reader.top(document.get_ref());
    if let Some(registry) = registry {
        reader.levels(tables, registry);
    }
    reader.parsed
}

struct Reader<'a, 'r> {
    file: &'a LevelsFile,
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
    /// Reads the keys at the top, and gives the levels' tables.
    fn top<'d, 'i>(&mut self, document: &'d DeTable<'i>) -> Option<&'d [Spanned<DeValue<'i>>]> {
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
        levels
    }

    fn levels(&mut self, tables: Option<&[Spanned<DeValue>]>, registry: &'r Registry) {
        match tables {
            None => self.mistake(0..0, "the file has no levels", ADD_A_LEVEL),
            Some(tables) if tables.len() > MAX_LEVELS => {
                let problem =
                    format!("the file has {} levels, and the limit is 1,000", tables.len());
                self.mistake(tables[MAX_LEVELS].span(), problem, "split it into several files");
            }
            Some(tables) => tables.iter().for_each(|table| self.level(table, registry)),
        }
    }

    fn level(&mut self, table: &Spanned<DeValue>, registry: &'r Registry) {
        let Some(entries) = table.get_ref().as_table() else {
            return self.mistake(table.span(), "this is not a level", ADD_A_LEVEL);
        };
        let mistakes_before = self.parsed.mistakes.len();
        let entries: Vec<Entry> =
            entries.iter().filter_map(|(key, value)| self.entry(key, value)).collect();
        let find = |key: &str| entries.iter().find(|entry| entry.key == key);
        let kind = self.kind(find("kind"), table.span(), registry);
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
        let place = Some(kind_entry.place.clone());
        self.parsed.drafts.push(Draft { kind, id, name, common, keys, places, place, is_partial });
    }

    fn kind(
        &mut self,
        entry: Option<&Entry>,
        level: Span,
        registry: &'r Registry,
    ) -> Option<&'r Kind> {
        let names = registry.names();
        let Some(entry) = entry else {
            let fix = format!("add a line such as kind = \"anagram\"; {}", suggestion("", &names));
            self.mistake(level, "this level has no `kind`", fix);
            return None;
        };
        let name: String = self.accepted(entry, String::deserialize(&entry.value))?;
        let is_built_in = self.file.built_in.is_some();
        let kind = if is_built_in { registry.any_kind(&name) } else { registry.kind(&name) };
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
        if RESERVED_IDS.contains(&id) && self.file.built_in.is_none() {
            self.mistake(place, format!("the id `{id}` is kept for the game's own scores"), fix);
        } else if !self.ids.insert(id.into()) {
            self.mistake(place, format!("duplicate id `{id}`: an earlier level has it"), fix);
        }
    }

    /// Applies `entry` if it is one of the common keys, and says whether it is.
    fn common_key(&mut self, entry: &Entry, common: &mut Common) -> bool {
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
