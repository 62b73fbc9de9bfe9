//! Someone's own words, once they have been read.

mod clue;
mod collector;
mod error;
mod index;
pub mod markup;
pub mod notation;
mod skipped;

use std::cell::OnceCell;
use std::rc::Rc;

pub use self::collector::{Collector, MAX_CLUED, MAX_ENTRIES};
pub use self::error::{ListError, Question};
use self::index::Index;
pub use self::skipped::{Place, Reason, Skipped};
use super::language::Language;
use super::set::{WordSet, WordSetBuilder};
use super::{Entry, abroad, language, letters};
use crate::fingerprint::Fingerprint;

/// About how many entries are studied to tell a list's language.
const SAMPLE: usize = 100;

/// Someone's own entries, packed so that millions fit in memory.
#[derive(Debug, Default)]
pub struct WordList {
    /// The keys that are letters only.
    pub words: WordSet,
    /// What was not usable.
    pub skipped: Skipped,
    /// The first entries that were written with a full stop, and are played without it.
    pub stopped: Vec<String>,
    /// If it is several lists read as one, the choice between them.
    pub parts: Option<Question>,
    /// A line for each entry in the order given, repeats included: its key and, if it has more
    /// than that, a tab, its spelling, a tab and its clue.
    lines: Rc<String>,
    tally: Tally,
    /// Where the lines start that are more than letters.
    marked: Vec<u32>,

    index: OnceCell<Index>,
    common: OnceCell<WordSet>,
    offensive: OnceCell<WordSet>,
    language: OnceCell<Language>,
    fingerprint: OnceCell<Fingerprint>,
}

/// How many lines of each sort a list has.
#[derive(Debug, Default)]
struct Tally {
    all: usize,
    /// Those that hold more than a key.
    detailed: usize,
    /// Those whose spelling has a capital.
    capitalised: usize,
    /// Those whose spelling has a capital after its first letter.
    acronyms: usize,
    clued: usize,
}

impl WordList {
    /// Takes entries and their clues, which may be empty, as given in an array.
    pub fn from_entries<'a>(
        entries: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, ListError> {
        let mut list = Collector::default();
        for (number, (entry, clue)) in (1..).zip(entries) {
            list.add(Place::Entry(number), entry, clue)?;
        }
        list.finish()
    }

    /// Takes back the spellings and clues of a list's [`entries`](Self::entries), as they are.
    pub fn restored(entries: &[(String, String)], language: Language) -> Result<Self, ListError> {
        let mut list = Collector::in_language(language);
        for (number, (spelling, clue)) in (1..).zip(entries) {
            list.add_exact(Place::Entry(number), spelling, clue)?;
        }
        list.finish()
    }

    /// Takes text whose every line is one folded word, as most large dictionaries are. Such text
    /// can serve as the list's own lines, which makes loading it twice as quick.
    pub fn of_folded_lines(text: &Rc<String>) -> Option<Self> {
        let (mut words, mut tally) = (WordSetBuilder::default(), Tally::default());
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let (word, after) = letters::split_folded(rest);
            let next_line = after.strip_prefix('\n').or_else(|| after.strip_prefix("\r\n"));
            rest = next_line.or(after.is_empty().then_some(after))?;
            tally.all += 1;
            if !words.add(word) || tally.all > MAX_ENTRIES {
                return None;
            }
        }
        Some(Self { words: words.finish(), lines: text.clone(), tally, ..Self::default() })
    }

    /// Each entry once, in the order given.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.all().filter(|line| self.is_kept(line)).map(|(_, entry)| entry)
    }

    /// The lines that were dropped because another has the same key.
    pub fn repeats(&self) -> impl Iterator<Item = Entry<'_>> {
        self.all().filter(|line| !self.is_kept(line)).map(|(_, entry)| entry)
    }

    /// The entries that are more than letters, in the order given.
    pub fn marked(&self) -> impl Iterator<Item = Entry<'_>> {
        let lines = self.marked.iter().map(|start| (*start, self.at(*start)));
        lines.filter(|line| self.is_kept(line)).map(|(_, entry)| entry)
    }

    /// The keys of those entries, repeats included, which needs no index.
    pub fn marked_keys(&self) -> impl Iterator<Item = &str> {
        self.marked.iter().map(|start| key_at(&self.lines, *start))
    }

    /// The entry for `key`, if it has more to it than the key.
    pub fn entry(&self, key: &str) -> Option<Entry<'_>> {
        (self.tally.detailed > 0).then(|| self.start_of(key)).flatten().map(|start| self.at(start))
    }

    /// Whether some entry has this key.
    pub fn contains(&self, key: &str) -> bool {
        self.words.contains(key) || (!self.marked.is_empty() && self.start_of(key).is_some())
    }

    /// The words that a dictionary may deal: not its names and acronyms. Capitals mark no name
    /// where nearly every word has one, nor in a language that gives one to every noun.
    pub fn common(&self) -> &WordSet {
        let Tally { all, capitalised, acronyms, .. } = self.tally;
        let is_usual = |count: usize| count * 10 > all * 9;
        if capitalised == 0 || is_usual(acronyms) {
            return &self.words;
        }
        self.common.get_or_init(|| {
            let small = self.sample().filter(|entry| !has_capital(entry.spelling));
            let has_capital_nouns = capitalised * 4 > all && !language::look_english(small);
            let is_rare =
                if is_usual(capitalised) || has_capital_nouns { is_acronym } else { has_capital };
            let entries = self.all().map(|(_, entry)| entry);
            let common = entries.filter(|entry| entry.is_plain() && !is_rare(entry.spelling));
            common.map(|entry| entry.key).collect()
        })
    }

    /// Whether `word` is an obscenity of its language. English has its own blocked list.
    pub fn is_offensive(&self, word: &str) -> bool {
        let offensive = || self.offensive.get_or_init(|| abroad::offensive_in(&self.words));
        !self.is_english() && abroad::may_be_offensive(word) && offensive().contains(word)
    }

    /// The language that it looks to be in.
    pub fn language(&self) -> Language {
        *self.language.get_or_init(|| {
            if language::covers_english(&self.words) || language::look_english(self.sample()) {
                Language::English
            } else if self.has_turkish_letters() {
                Language::Turkish
            } else {
                Language::Other
            }
        })
    }

    /// Whether it looks like a list of English.
    pub fn is_english(&self) -> bool {
        self.language() == Language::English
    }

    /// Whether any entry has a clue.
    pub fn has_clues(&self) -> bool {
        self.tally.clued > 0
    }

    /// Whether more than `limit` entries were given, repeats included.
    pub fn is_longer_than(&self, limit: usize) -> bool {
        self.tally.all > limit
    }

    /// The same for any two lists with the same keys, in any order.
    pub fn fingerprint(&self) -> Fingerprint {
        *self.fingerprint.get_or_init(|| {
            let mut marked: Vec<&str> = self.marked().map(|entry| entry.key).collect();
            marked.sort_unstable();
            Fingerprint::of(self.words.shelf_texts().chain(marked))
        })
    }

    /// The same only for lists with the same spellings and clues, in the same order.
    pub fn digest(&self) -> String {
        Fingerprint::of([self.lines.as_str()]).to_string()
    }

    fn has_turkish_letters(&self) -> bool {
        self.sample().any(|entry| entry.spelling.contains(['ı', 'İ', 'ğ', 'Ğ']))
    }

    /// Every line, with where it starts.
    fn all(&self) -> impl Iterator<Item = (u32, Entry<'_>)> {
        let mut next = 0;
        self.lines.split_terminator('\n').map(move |line| {
            let start = next;
            next += line.len() as u32 + 1;
            (start, parse(line.trim_end_matches('\r')))
        })
    }

    /// Entries from all through the list.
    fn sample(&self) -> impl Iterator<Item = Entry<'_>> {
        let step = if self.tally.all > SAMPLE { self.lines.len() / SAMPLE } else { 1 };
        let mut rest = self.lines.as_str();
        std::iter::from_fn(move || {
            let line = rest.lines().next()?;
            let leap = rest.ceil_char_boundary(step - 1);
            rest = rest[leap..].split_once('\n').map_or("", |(_, after)| after);
            Some(parse(line))
        })
    }

    fn at(&self, start: u32) -> Entry<'_> {
        entry_at(&self.lines, start)
    }

    fn is_kept(&self, (start, entry): &(u32, Entry)) -> bool {
        self.start_of(entry.key) == Some(*start)
    }

    fn start_of(&self, key: &str) -> Option<u32> {
        self.index.get_or_init(|| self.build_index()).find(&self.lines, key)
    }

    fn build_index(&self) -> Index {
        let mut index = Index::default();
        self.all().for_each(|(start, entry)| index.add(start, entry.key.len()));
        index
    }
}

fn entry_at(lines: &str, start: u32) -> Entry<'_> {
    parse(lines[start as usize..].lines().next().unwrap_or_default())
}

fn key_at(lines: &str, start: u32) -> &str {
    let line = &lines[start as usize..];
    &line[..line.bytes().take_while(|byte| !byte.is_ascii_control()).count()]
}

fn parse(line: &str) -> Entry<'_> {
    let Some((key, details)) = line.split_once('\t') else { return Entry::bare(line) };
    let (spelling, clue) = details.split_once('\t').unwrap_or((details, ""));
    Entry { key, spelling, clue }
}

fn has_capital(spelling: &str) -> bool {
    spelling.chars().any(char::is_uppercase)
}

fn is_acronym(spelling: &str) -> bool {
    spelling.chars().skip(1).any(char::is_uppercase)
}
