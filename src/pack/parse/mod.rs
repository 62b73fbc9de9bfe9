//! Reading a levels file into drafts, noting every mistake on the way.

mod entry;
mod syntax;

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use self::entry::Entry;
use self::syntax::ADD_A_LEVEL;
use super::LevelsFile;
use super::draft::{Common, Draft};
use super::mistake::{Mistake, Span};
use super::stage::RESERVED_IDS;
use crate::phrase::suggestion;
use crate::registry::{Keys, Kind, Registry};

const MAX_LEVELS: usize = 1000;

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

    fn claim_id(&mut self, id: &str, place: Span) {
        let fix = format!("give this level an id of its own, such as id = \"{id}-2\"");
        if RESERVED_IDS.contains(&id) && self.file.built_in.is_none() {
            self.mistake(place, format!("the id `{id}` is kept for the game's own scores"), fix);
        } else if !self.ids.insert(id.into()) {
            self.mistake(place, format!("duplicate id `{id}`: an earlier level has it"), fix);
        }
    }

    fn mistake(&mut self, place: Span, problem: impl Into<String>, fix: impl Into<String>) {
        self.parsed.mistakes.push(Mistake::new(place, problem, fix));
    }
}
