//! What the levels that ask for several numbered words have in common.

use serde::{Deserialize, Serialize};

use super::misses::{self, MissLimit};
use super::slate::{Slate, Unveiled};
use super::tries::{EntryRule, Tries};
use super::wanted::{Showing, Wanted};
use crate::level::{Bounded, Lengths, SettingsError, Unfit};
use crate::view::{Given, Line, Question, Tone};
use crate::words::{Entry, Words};

/// How many words a quiz shows, or needs: at most what fits on one screen.
pub type Count = Bounded<1, 20>;

/// What each right word earns.
pub const POINTS_PER_WORD: u32 = 20;
const USUAL_COUNT: usize = 5;

/// The keys that every quiz has. Those left out follow from the others.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    /// How many words are shown.
    count: Option<Count>,
    /// How many right answers pass.
    need: Option<Count>,
    /// How many wrong answers end an attempt.
    misses: Option<MissLimit>,
    pub entry: EntryRule,
    #[serde(flatten)]
    pub lengths: Lengths,
}

/// A quiz's settings, with nothing left open.
pub struct Quiz {
    pub count: Count,
    need: Count,
    /// How many of so many words pass, unless `need` is set.
    usual_need: fn(usize) -> usize,
    misses: MissLimit,
    pub entry: EntryRule,
    pub lengths: Lengths,
}

impl Settings {
    pub fn new(lengths: Lengths) -> Self {
        Self { count: None, need: None, misses: None, entry: EntryRule::Word, lengths }
    }

    /// Fills in what was left out.
    pub fn adapt(&mut self, words: &Words, usual_need: fn(usize) -> usize) {
        let quiz = self.settled(usual_need);
        self.count = Some(quiz.count);
        self.need = Some(quiz.need);
        self.misses = Some(quiz.misses);
        self.lengths.adapt(words);
    }

    /// The quiz, unless its settings contradict each other.
    pub fn validated(self, usual_need: fn(usize) -> usize) -> Result<Quiz, SettingsError> {
        let quiz = self.settled(usual_need);
        validate(quiz.need, quiz.count, quiz.lengths)?;
        Ok(quiz)
    }

    fn settled(self, usual_need: fn(usize) -> usize) -> Quiz {
        let usual_count = Count::new(USUAL_COUNT);
        let count = self.count.unwrap_or(usual_count.max(self.need.unwrap_or(usual_count)));
        Quiz {
            count,
            need: self.need.unwrap_or(Count::new(usual_need(count.get()))),
            usual_need,
            misses: self.misses.unwrap_or(misses::default_limit(count.get())),
            entry: self.entry,
            lengths: self.lengths,
        }
    }
}

impl Quiz {
    /// The start of an attempt on `entries`. A list too short to give `count` of them keeps the
    /// usual share as its target.
    pub fn begin<'a>(&self, words: &'a Words, entries: Vec<Entry<'a>>) -> (Slate<'a>, Tries) {
        let need = self.need.get();
        let is_usual = self.entry == EntryRule::Word && need == (self.usual_need)(self.count.get());
        let most = if is_usual { (self.usual_need)(entries.len()) } else { entries.len() };
        (Slate::new(words, entries, need.min(most)), Tries::new(self.entry, self.misses))
    }

    /// Refuses an entry with too few or too many letters.
    pub fn admit(&self, entry: Entry) -> Result<(), Unfit> {
        self.lengths.admit(&entry.tiles().collect::<String>())
    }
}

/// The usual share of `count` words that passes, rounded up.
pub fn three_in_five(count: usize) -> usize {
    (3 * count).div_ceil(5)
}

/// Refuses settings that contradict each other.
pub fn validate(need: Count, count: Count, lengths: Lengths) -> Result<(), SettingsError> {
    SettingsError::unless_ordered(("need", need.get()), ("count", count.get()))?;
    lengths.validate()
}

/// A numbered row for each answer, from what is given for it and its clue.
pub fn questions<'a>(
    slate: &Slate<'a>,
    showing: Showing,
    ask: impl Fn(usize, &Wanted<'a>) -> (Given, Option<&'a str>),
) -> Vec<Line> {
    let question = |(index, wanted): (usize, &Wanted<'a>)| {
        let (given, clue) = ask(index, wanted);
        let clue = clue.or(wanted.reminder).unwrap_or_default().into();
        let answer = wanted.slot(slate.words, showing);
        Line::Question(Question { number: index + 1, given, answer, clue })
    };
    slate.wanted.iter().enumerate().map(question).collect()
}

/// The open answers, longest first: those are the likeliest to be holding the player up.
pub fn hint_order(slate: &Slate) -> Vec<usize> {
    let mut open: Vec<usize> = slate.open().map(|(index, _)| index).collect();
    open.sort_by_key(|index| std::cmp::Reverse(slate.wanted[*index].entry.length()));
    open
}

/// `number 3 is stu____`.
pub fn hint_line(Unveiled { index, text }: Unveiled) -> Line {
    Tone::Notice.line(format!("number {} is {text}", index + 1))
}

/// The target, as the classic rule shows it.
pub fn classic_target(slate: &Slate) -> Line {
    Tone::Plain.line(format!("Get {} of {} right to pass.", slate.need, slate.wanted.len()))
}

/// The same for any order of the same words.
pub fn identity<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let mut words: Vec<&str> = words.collect();
    words.sort_unstable();
    words.join(" ")
}

/// How many different sets of `count` words there are among `usable` ones.
pub fn selections(usable: usize, count: Count) -> u128 {
    let (usable, count) = (usable as u128, count.get().min(usable) as u128);
    let ways = (0..count).try_fold(usable.min(1), |ways, taken| {
        Some(ways.checked_mul(usable - taken)? / (taken + 1))
    });
    ways.unwrap_or(u128::MAX)
}
