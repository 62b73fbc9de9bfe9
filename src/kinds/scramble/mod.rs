//! Scramble: put the letters of several words back in order.

mod puzzle;

use serde::{Deserialize, Serialize};

use self::puzzle::Puzzle;
use super::shared::budget::Budget;
use super::shared::quiz::{self, Quiz};
use super::shared::tries::EntryRule;
use super::shared::{jumble, unfit};
use crate::level::{Lengths, Level, Round, SettingsError, Unfit};
use crate::phrase::shortened;
use crate::rng::{self, Rng};
use crate::words::Words;

/// How many of an own list's entries are checked for the note before play.
const WORDS_CHECKED: usize = 500;
/// How many words a deal passes over before it gives up, if none needs shuffling to tell.
const SEARCH_BUDGET: usize = 500_000;
/// How many of those a word counts as when every shuffle of it fails.
const COST_OF_SHUFFLES: usize = SEARCH_BUDGET / jumble::MOST_FAILURES;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    quiz: quiz::Settings,
    method: Method,
    answers: Answers,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Method {
    /// Any order that is no real word.
    Shuffle,
    /// Neighbouring letters swapped.
    Pairs,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Answers {
    /// Any dictionary word with the same letters.
    Any,
    /// Only the word that was scrambled.
    Original,
}

impl Default for Settings {
    fn default() -> Self {
        let quiz = quiz::Settings::new(Lengths::new(4, 7));
        Self { quiz, method: Method::Shuffle, answers: Answers::Any }
    }
}

pub struct Scramble {
    quiz: Quiz,
    method: Method,
    answers: Answers,
    words: Words,
}

impl Scramble {
    fn scrambled(&self, word: &str, rng: &mut Rng) -> Option<String> {
        match self.method {
            _ if !jumble::can_move(word) => None,
            Method::Pairs => jumble::pairs_swapped(word, &self.words),
            // The fixed generator decides which words are usable, so no seed loses one by luck.
            Method::Shuffle => jumble::shuffled(word, &self.words, &mut rng::fixed())
                .map(|proven| jumble::shuffled(word, &self.words, rng).unwrap_or(proven)),
        }
    }

    fn can_hide(&self, word: &str) -> bool {
        self.scrambled(word, &mut rng::fixed()).is_some()
    }
}

impl Level for Scramble {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.quiz.adapt(words, quiz::three_in_five);
        if words.is_own_list() {
            settings.answers = Answers::Original;
        }
    }

    fn new(
        Settings { quiz, method, answers }: Settings,
        words: &Words,
    ) -> Result<Self, SettingsError> {
        Ok(Self {
            quiz: quiz.validated(quiz::three_in_five)?,
            method,
            answers,
            words: words.clone(),
        })
    }

    fn rules(&self) -> String {
        "Unscramble the words.".into()
    }

    fn typing(&self) -> &'static str {
        match self.quiz.entry {
            EntryRule::Word => "Type any one of them and press Enter.",
            EntryRule::Line => "Put all your answers on one line, in any order.",
        }
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let budget = Budget::new(SEARCH_BUDGET);
        let candidates = self.words.draw_entries(self.quiz.lengths.range(), rng);
        let hidden = candidates.take_while(|_| !budget.is_spent()).filter_map(|entry| {
            let shown = self.scrambled(entry.key(), rng);
            if shown.is_none() {
                budget.spend(if jumble::can_move(entry.key()) { COST_OF_SHUFFLES } else { 1 });
            }
            Some((entry, shown?))
        });
        let (entries, shown): (Vec<_>, Vec<_>) = hidden.take(self.quiz.count.get()).unzip();
        if entries.is_empty() {
            let reason = format!("no {} can be scrambled", self.quiz.lengths.noun());
            let searched = || unfit::searched(reason, &self.words, &budget);
            return Err(self.note().map_or_else(searched, Unfit::new));
        }
        let (slate, tries) = self.quiz.begin(&self.words, entries);
        Ok(Box::new(Puzzle { answers: self.answers, shown, slate, tries }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        let unusable = || Unfit::new("unusable, as no scramble hides it");
        let admitted = self.quiz.admit(self.words.entry(word));
        Some(admitted.and_then(|()| self.can_hide(word).then_some(1).ok_or_else(unusable)))
    }

    fn puzzles(&self, usable: usize) -> u128 {
        quiz::selections(usable, self.quiz.count)
    }

    fn note(&self) -> Option<String> {
        let checked = if self.words.is_own_list() { WORDS_CHECKED } else { 0 };
        let admitted = self.words.entries().take(checked).filter(|e| self.quiz.admit(*e).is_ok());
        let unusable = admitted.filter(|entry| !self.can_hide(entry.key()));
        let unusable: Vec<&str> = unusable.map(|entry| entry.spelling()).collect();
        let list = shortened(&unusable.join(", "), 60);
        (!unusable.is_empty()).then(|| format!("no scramble hides these unusable words: {list}"))
    }
}
