//! Anagram: make other words from all the letters of one.

mod puzzle;

use serde::{Deserialize, Serialize};

use self::puzzle::Puzzle;
use super::shared::budget::Budget;
use super::shared::misses::{self, MissLimit};
use super::shared::pool;
use super::shared::slate::{self, Slate};
use super::shared::tries::{EntryRule, Tries};
use super::shared::unfit;
use crate::level::{Bounded, Lengths, Level, Round, SettingsError, Unfit};
use crate::phrase::spelt;
use crate::rng::Rng;
use crate::words::{Familiarity, Words, in_hash_order};

/// The most answers that have slots. Any others are bonuses.
const MOST_SLOTS: usize = 20;
/// How many words a deal looks up at random, and then again among the likely ones.
const WORDS_TRIED: usize = 20_000;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// How many words pass.
    need: Bounded<1, 10>,
    /// How many wrong answers end an attempt.
    misses: MissLimit,
    entry: EntryRule,
    #[serde(flatten)]
    lengths: Lengths,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            need: Bounded::new(2),
            misses: misses::default_limit(1),
            entry: EntryRule::Word,
            lengths: Lengths::new(4, 7),
        }
    }
}

pub struct Anagram {
    settings: Settings,
    words: Words,
}

impl Anagram {
    /// The everyday anagrams of `word`, familiar ones first, if there are enough of them.
    fn answers(&self, word: &str) -> Option<Vec<&str>> {
        let need = self.settings.need.get();
        let mut answers =
            Some(self.words.everyday_anagrams(word)).filter(|all| all.len() >= need)?;
        let is_easy = |word: &str| self.words.familiarity(word) == Some(Familiarity::Easy);
        let is_familiar = |answer: &str| {
            self.words.in_pool(answer)
                || is_easy(answer)
                || answer.strip_suffix('s').is_some_and(is_easy)
        };
        answers.sort_by_cached_key(|answer| !is_familiar(answer));
        answers.truncate(MOST_SLOTS);
        if self.settings.entry == EntryRule::Word {
            answers.retain(|answer| !self.words.same_word(answer, word));
            answers = slate::one_spelling_each(answers, &self.words);
        }
        // The built-in pools can spare the words whose answers are all like "averts" and "vaster".
        let has_way_in =
            !self.words.is_built_in() || answers.first().is_some_and(|answer| is_familiar(answer));
        (answers.len() >= need && has_way_in).then_some(answers)
    }

    /// The first of `candidates` that makes a puzzle, with its answers.
    fn first_fit<'a>(
        &'a self,
        candidates: impl Iterator<Item = &'a str>,
        budget: &Budget,
    ) -> Option<(&'a str, Vec<&'a str>)> {
        candidates.take_while(|_| !budget.is_spent()).find_map(|word| {
            budget.spend(1);
            Some((word, self.answers(word)?))
        })
    }

    /// `two other words`, with `noun` in the singular.
    fn needed(&self, noun: &str) -> String {
        let need = self.settings.need.get();
        format!("{} {noun}{}", spelt(need), if need == 1 { "" } else { "s" })
    }
}

impl Level for Anagram {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        let usual = Settings::default();
        let is_usual =
            settings.need == usual.need && settings.lengths.range() == usual.lengths.range();
        // The campaign opens with this level. Other settings need the longer words to choose from.
        if is_usual && pool::has_easy_words(words) {
            settings.lengths = Lengths::new(4, 5);
        }
        settings.lengths.adapt(words);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        settings.lengths.validate()?;
        Ok(Self { settings, words: words.clone() })
    }

    fn rules(&self) -> String {
        format!("Make at least {} from exactly these letters.", self.needed("other word"))
    }

    fn typing(&self) -> &'static str {
        match self.settings.entry {
            EntryRule::Word => "Type one at a time.",
            EntryRule::Line => "Put all your words on one line.",
        }
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let Settings { need, misses, entry, lengths } = self.settings;
        let mut budget = Budget::new(WORDS_TRIED);
        let mut found = self.first_fit(self.words.draw(lengths.range(), rng), &budget);
        if found.is_none() && budget.is_spent() {
            let likely = self.words.likely_anagrams(lengths.range(), need.get());
            budget = Budget::new(WORDS_TRIED);
            found = self.first_fit(in_hash_order(likely, |word| word, rng), &budget);
        }
        let Some((word, answers)) = found else {
            let reason = format!("no {} has {}", lengths.noun(), self.needed("everyday anagram"));
            return Err(unfit::searched(reason, &self.words, &budget));
        };
        let entries = answers.into_iter().map(|answer| self.words.entry(answer));
        let slate = Slate::new(&self.words, entries, need.get());
        let tries = Tries::new(entry, misses);
        Ok(Box::new(Puzzle { level: self, word, shown: word.into(), slate, tries }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        let too_few = || Unfit::new(format!("fewer than {}", self.needed("everyday anagram")));
        Some(self.settings.lengths.admit(word).and_then(|()| {
            // Anagrams of each other are one puzzle, counted at the first of them in the pool.
            let answers = self.answers(word).ok_or_else(too_few)?;
            Ok(usize::from(!answers.iter().any(|other| *other < word && self.words.in_pool(other))))
        }))
    }
}
