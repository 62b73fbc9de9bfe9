//! The answers that a puzzle wants, and those that the player has found.

use super::answer::{self, Fault};
use super::wanted::{Showing, Wanted};
use super::{typed, written};
use crate::view::{Line, Tone};
use crate::words::{Entry, Familiarity, Judgement, Words, letters};

/// A puzzle's answers.
pub struct Slate<'a> {
    pub words: &'a Words,
    /// The answers that have slots.
    pub wanted: Vec<Wanted<'a>>,
    /// The folded right words that have none.
    pub bonuses: Vec<String>,
    /// How many right words pass.
    pub need: usize,
}

/// What a hint tells of one answer.
pub struct Unveiled {
    /// Which of the slate's `wanted` it is about.
    pub index: usize,
    /// Some or all of its letters, and perhaps its meaning.
    pub text: String,
}

impl<'a> Slate<'a> {
    pub fn new(
        words: &'a Words,
        entries: impl IntoIterator<Item = Entry<'a>>,
        need: usize,
    ) -> Self {
        let wanted = entries.into_iter().map(Wanted::new).collect();
        Self { words, wanted, bonuses: Vec::new(), need }
    }

    /// Every right word so far, folded.
    pub fn found(&self) -> impl Iterator<Item = &str> {
        let slotted = self.wanted.iter().filter_map(|wanted| wanted.found.as_deref());
        slotted.chain(self.bonuses.iter().map(String::as_str))
    }

    pub fn has(&self, word: &str) -> bool {
        self.found().any(|found| found == word)
    }

    /// The answers still to find, each with its index.
    pub fn open(&self) -> impl DoubleEndedIterator<Item = (usize, &Wanted<'a>)> {
        self.wanted.iter().enumerate().filter(|(_, wanted)| wanted.is_open())
    }

    pub fn is_full(&self) -> bool {
        self.open().next().is_none()
    }

    /// How many more right words it takes to pass.
    pub fn shortfall(&self) -> usize {
        self.need.saturating_sub(self.found().count())
    }

    /// Whether the target is met with more still to find.
    pub fn may_finish(&self) -> bool {
        self.shortfall() == 0 && !self.is_full()
    }

    /// Whether folded text is a wanted entry, or a try at one that is a phrase.
    pub fn resembles(&self, text: &str) -> bool {
        let is_wanted = |text: &str| self.wanted.iter().any(|wanted| wanted.key() == text);
        let is_try = || self.wanted.iter().any(|wanted| is_try_at_phrase(text, wanted.key()));
        is_wanted(text) || (!text.split(' ').all(is_wanted) && is_try())
    }

    /// Which open answer `typed` is, if any. A repeat, and a slip in the accents, capitals or
    /// marks of an open answer, are faults.
    pub fn match_entry(&self, typed: &str) -> Result<Option<usize>, Fault> {
        let word = self.words.read(typed);
        let judged = |wanted: &Wanted| self.words.judge(typed, &wanted.entry);
        let right = self.open().filter(|(_, wanted)| judged(wanted) == Judgement::Right);
        if let Some((index, _)) = right.min_by_key(|(_, wanted)| wanted.key() != word) {
            return Ok(Some(index));
        }
        Fault::Repeated.when(self.has(&word))?;
        if let Some(slip) = self.open().find_map(|(_, wanted)| Fault::of_judgement(judged(wanted)))
        {
            return Err(slip);
        }
        let unmarked = Entry::bare(&word).tiles();
        Fault::Marks
            .when(self.open().any(|(_, wanted)| wanted.entry.tiles().eq(unmarked.clone())))?;
        Ok(None)
    }

    /// Fills the slot at `index` with its own entry, and gives that as written.
    pub fn solve(&mut self, index: usize) -> String {
        let wanted = &mut self.wanted[index];
        wanted.found = Some(wanted.key().into());
        wanted.entry.spelling().into()
    }

    /// Refuses a word that has been found already in another spelling.
    pub fn refuse_respelling(&self, word: &str) -> Result<(), Fault> {
        let other = self.found().find(|found| self.words.same_word(found, word));
        other.map_or(Ok(()), |other| Err(Fault::Respelt(self.words.spelling(other).into())))
    }

    /// The open slot that is for `word` in either of its spellings.
    pub fn slot_for(&self, word: &str) -> Option<usize> {
        let is_for = |key: &str| key == word || self.words.same_word(key, word);
        let slots = self.open().filter(|(_, wanted)| is_for(wanted.key()));
        slots.min_by_key(|(_, wanted)| wanted.key() != word).map(|(index, _)| index)
    }

    /// Puts a right word in `slot`, or among the bonuses, and gives it as written.
    pub fn place(&mut self, word: String, slot: Option<usize>) -> String {
        let spelling = self.words.spelling(&word).into();
        match slot {
            Some(index) => self.wanted[index].found = Some(word),
            None => self.bonuses.push(word),
        }
        spelling
    }

    /// The next hint about the answers at `order`: half of each, with the meaning that
    /// `meaning_of` gives, and then the whole of each.
    pub fn unveil(
        &mut self,
        order: &[usize],
        meaning_of: impl Fn(&Wanted<'a>) -> Option<&'a str>,
    ) -> Option<Unveiled> {
        let untouched = order.iter().find(|index| self.wanted[**index].hinted.is_none());
        let Some(&index) = untouched else {
            let index = *order.iter().find(|index| !self.wanted[**index].is_given_away())?;
            let text = self.wanted[index].entry.spelling().to_owned();
            self.wanted[index].hinted = Some(text.clone());
            return Some(Unveiled { index, text });
        };
        let is_new =
            |opening: &String| self.wanted.iter().all(|w| w.hinted.as_ref() != Some(opening));
        let opening = written::openings(self.wanted[index].entry, self.words).find(is_new)?;
        let wanted = &mut self.wanted[index];
        wanted.meaning = meaning_of(wanted);
        let text =
            wanted.meaning.map_or(opening.clone(), |meaning| format!("{opening} ({meaning})"));
        wanted.hinted = Some(opening);
        Some(Unveiled { index, text })
    }

    /// Moves the meanings that hints gave onto the board, as a move is about to clear the hints.
    pub fn keep_meanings(&mut self) {
        for wanted in &mut self.wanted {
            wanted.reminder = wanted.meaning;
        }
    }

    /// A line for each open answer whose meaning the board keeps.
    pub fn reminders(&self) -> impl Iterator<Item = Line> {
        self.open().filter_map(|(_, wanted)| {
            let text = format!("{} ({})", wanted.hinted.as_ref()?, wanted.reminder?);
            Some(Line::labelled("Clue: ", [Tone::Notice.span(text)]))
        })
    }

    /// A row of slots for some of the answers.
    pub fn row(&self, label: impl Into<String>, wanted: &[Wanted], showing: Showing) -> Line {
        let slots = wanted.iter().map(|wanted| wanted.slot(self.words, showing)).collect();
        Line::Slots { label: label.into(), slots }
    }

    /// The bonuses, unless there are none.
    pub fn bonus_row(&self) -> Option<Line> {
        answer::listed("Bonus: ", self.bonuses.iter().map(|word| self.words.spelling(word)))
    }

    /// The answers that were not found, as written.
    pub fn missing(&self) -> impl Iterator<Item = &'a str> {
        self.open().map(|(_, wanted)| wanted.entry.spelling())
    }

    /// The words whose meanings are worth showing: those missed, and then the rare ones found.
    pub fn glossary(&self) -> impl Iterator<Item = &str> {
        self.open().map(|(_, wanted)| wanted.key()).chain(self.rare_finds())
    }

    /// The folded right words that few people know.
    pub fn rare_finds(&self) -> impl Iterator<Item = &str> {
        self.found().filter(|word| self.words.familiarity(word) == Some(Familiarity::Rare))
    }

    /// The line that fills every open slot.
    pub fn best_move(&self) -> String {
        typed::line(self.missing())
    }

    /// Every answer, as written.
    pub fn answers(&self) -> Vec<String> {
        self.wanted.iter().map(|wanted| wanted.entry.spelling().into()).collect()
    }
}

/// Keeps one spelling of each of `found`, the pool's own if it has one.
pub fn one_spelling_each<'a>(found: Vec<&'a str>, words: &Words) -> Vec<&'a str> {
    let rank = |word: &'a str| (!words.in_pool(word), word);
    let gives_way = |word: &'a str| {
        let alike = found.iter().filter(|other| other.len() == word.len());
        alike.copied().any(|other| words.same_word(word, other) && rank(other) < rank(word))
    };
    found.iter().copied().filter(|word| !gives_way(word)).collect()
}

/// Whether `text` has as many words as `phrase`, no marks that it lacks, and most of its letters.
fn is_try_at_phrase(text: &str, phrase: &str) -> bool {
    let spaces = |text: &str| text.matches(' ').count();
    let mut marks = letters::letters(text).filter(|piece| !letters::is_word(piece));
    spaces(phrase) > 0
        && spaces(text) == spaces(phrase)
        && marks.all(|mark| phrase.contains(mark))
        && answer::letters_apart(text, phrase) <= letters::length(phrase) / 2
}
