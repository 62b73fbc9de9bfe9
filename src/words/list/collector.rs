//! Judging entries one at a time, and gathering them into a list.

use std::cell::OnceCell;

use super::index::Index;
use super::{ListError, Place, Reason, Skipped, Tally, WordList};
use super::{clue, has_capital, is_acronym, notation};
use crate::view::is_control;
use crate::words::language::Language;
use crate::words::letters::{self, MAX_LETTERS};
use crate::words::set::WordSetBuilder;

/// The most entries that a list may give, repeats and skipped ones included. It bounds the memory.
pub const MAX_ENTRIES: usize = 5_000_000;
/// The most lines of a table with clues, each of which costs many times what a bare word does.
pub const MAX_CLUED: usize = 1_000_000;
/// The most bytes that a list's keys, spellings and clues may come to.
const MAX_BYTES: usize = 128 << 20;
/// How many entries that lost a full stop are kept to be named.
const MAX_STOPPED: usize = 100;

/// Gathers a list.
#[derive(Default)]
pub struct Collector {
    words: WordSetBuilder,
    lines: String,
    tally: Tally,
    index: Index,
    marked: Vec<u32>,
    skipped: Skipped,
    stopped: Vec<String>,
    /// The list's language, if that is known beforehand.
    language: Option<Language>,
}

impl Collector {
    /// For a list whose language is known.
    pub fn in_language(language: Language) -> Self {
        Self { language: Some(language), ..Self::default() }
    }

    /// Adds whatever entries `text` stands for, each with `clue`, or records why it gives none.
    pub fn add(&mut self, place: Place, text: &str, clue: &str) -> Result<(), ListError> {
        let spellings = match notation::spellings(text) {
            Ok(spellings) => spellings,
            Err(reason) => return self.skip(place, text, reason),
        };
        if self.stopped.len() < MAX_STOPPED && notation::has_full_stop(text) {
            self.stopped.extend(spellings.last().map(|spelling| format!("{spelling}.")));
        }
        for spelling in &spellings {
            self.add_exact(place, spelling, &clue::prepared(clue, spelling))?;
        }
        Ok(())
    }

    /// Adds one entry just as it is spelt, with a clue that is already prepared.
    pub fn add_exact(&mut self, place: Place, spelling: &str, clue: &str) -> Result<(), ListError> {
        let key = if self.language == Some(Language::Turkish) {
            letters::fold_turkish(spelling).into()
        } else {
            letters::fold(spelling)
        };
        if key.len() > MAX_LETTERS && key.chars().count() > MAX_LETTERS {
            return self.skip(place, spelling, Reason::TooLong);
        }
        // Beyond ASCII, folding can turn a letter into something else.
        let key_checked = if spelling.is_ascii() { Ok(()) } else { notation::check(&key) };
        if let Err(reason) = notation::check(spelling).and(key_checked) {
            return self.skip(place, spelling, reason);
        }
        self.push(&key, letters::is_word(&key), spelling, clue)
    }

    /// Adds `line` if it is one word with no notation, as nearly every line of a dictionary is,
    /// and says whether it did.
    pub fn add_word(&mut self, place: Place, line: &str) -> Result<bool, ListError> {
        if line.len() > MAX_LETTERS {
            return Ok(false);
        }
        match letters::simple_key(line) {
            Some((key, is_plain)) => self.push(&key, is_plain, line, "")?,
            None if line.split('\'').all(letters::is_word) => self.add_exact(place, line, "")?,
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Adds a sound entry, which `is_plain` if it is letters only.
    fn push(
        &mut self,
        key: &str,
        is_plain: bool,
        spelling: &str,
        clue: &str,
    ) -> Result<(), ListError> {
        let start = self.lines.len() as u32;
        self.index.add(start, key.len());
        if is_plain {
            self.words.add(key);
        } else {
            self.marked.push(start);
        }
        self.lines.push_str(key);
        if spelling != key || !clue.is_empty() {
            self.lines.extend(["\t", spelling, "\t"]);
            self.lines.extend(clue.chars().filter(|c| *c == '\t' || !is_control(*c)));
            self.tally.detailed += 1;
            self.tally.capitalised += usize::from(has_capital(spelling));
            self.tally.acronyms += usize::from(is_acronym(spelling));
            self.tally.clued += usize::from(!clue.is_empty());
        }
        self.lines.push('\n');
        self.tally.all += 1;
        self.check_size()
    }

    /// Records that `text` is no entry.
    pub fn skip(&mut self, place: Place, text: &str, reason: Reason) -> Result<(), ListError> {
        self.skipped.add(place, text, reason);
        self.check_size()
    }

    /// The list, unless too little of what was given could be used.
    pub fn finish(self) -> Result<WordList, ListError> {
        let Self { words, lines, tally, index, marked, skipped, stopped, language } = self;
        if tally.all == 0 || skipped.unusable() > tally.all {
            return Err(ListError::unusable(tally.all, &skipped));
        }
        let language = language.map(OnceCell::from).unwrap_or_default();
        let list = WordList {
            words: words.finish(),
            skipped,
            stopped,
            lines: lines.into(),
            tally,
            marked,
            index: index.into(),
            language,
            ..WordList::default()
        };
        let may_be_turkish = list.language.get().is_none() && list.has_turkish_letters();
        if may_be_turkish && list.language() == Language::Turkish {
            refolded_as_turkish(list)
        } else {
            Ok(list)
        }
    }

    fn check_size(&self) -> Result<(), ListError> {
        if self.tally.all + self.skipped.total() > MAX_ENTRIES || self.lines.len() > MAX_BYTES {
            return Err(ListError::TooMany);
        }
        Ok(())
    }
}

/// The same list with each `I` taken as the capital of `ı`.
fn refolded_as_turkish(mut list: WordList) -> Result<WordList, ListError> {
    drop(std::mem::take(&mut list.words));
    list.index.take();
    let skipped = std::mem::take(&mut list.skipped);
    let stopped = std::mem::take(&mut list.stopped);
    let mut turkish = Collector { skipped, stopped, ..Collector::in_language(Language::Turkish) };
    for (number, (_, entry)) in (1..).zip(list.all()) {
        turkish.add_exact(Place::Entry(number), entry.spelling, entry.clue)?;
    }
    turkish.finish()
}
