//! Spelling test: each word is asked once, with none of its letters on show.

mod correction;
mod round;

use serde::{Deserialize, Serialize};

use self::round::Test;
use super::shared::quiz;
use crate::level::{Bounded, HintPrice, Lengths, Level, Round, SettingsError, Unfit};
use crate::rng::Rng;
use crate::words::{Entry, Words};

/// The most words in one test.
const MOST_WORDS: usize = 1000;
/// How many words of a pool are asked.
const USUAL_COUNT: usize = 10;

type Count = Bounded<1, MOST_WORDS>;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    cue: Asking,
    /// How many words are asked, if there are that many.
    count: Count,
    /// How many right answers pass; three in five of those asked if it is left out.
    need: Option<Count>,
    #[serde(flatten)]
    lengths: Lengths,
}

/// How a word is put to the player.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Asking {
    /// It is shown, and then covered.
    Look,
    /// Only its clue is shown, if it has one.
    Clue,
    /// It is spoken.
    Speech,
}

impl Default for Settings {
    fn default() -> Self {
        let count = Count::new(USUAL_COUNT);
        Self { cue: Asking::Look, count, need: None, lengths: Lengths::new(4, 10) }
    }
}

pub struct Spell {
    settings: Settings,
    words: Words,
}

impl Spell {
    /// An entry's clue, which may be empty. An own word gets only the clue that its owner gave.
    fn clue<'a>(&'a self, entry: Entry<'a>) -> &'a str {
        if self.words.is_own_list() {
            return entry.clue();
        }
        self.words.written_meaning(entry.key()).unwrap_or_default()
    }
}

impl Level for Spell {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        if words.is_own_list() {
            settings.count = Count::new(MOST_WORDS);
        }
        settings.count = settings.count.max(settings.need.unwrap_or(settings.count));
        settings.lengths.adapt(words);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        let need = settings.need.map_or(1, Count::get);
        SettingsError::unless_ordered(("need", need), ("count", settings.count.get()))?;
        settings.lengths.validate()?;
        Ok(Self { settings, words: words.clone() })
    }

    fn rules(&self) -> String {
        let rules = match self.settings.cue {
            Asking::Look => "Look at each word, cover it, and then write it.",
            Asking::Clue => "Write the word for each clue.",
            Asking::Speech => "Listen to each word, and then write it.",
        };
        rules.into()
    }

    fn typing(&self) -> &'static str {
        "Only your first answer counts."
    }

    fn hint_price(&self) -> HintPrice {
        HintPrice::Word
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let Settings { count, need, lengths, .. } = self.settings;
        let drawn = self.words.draw_entries(lengths.range(), rng);
        let entries: Vec<Entry> = drawn.take(count.get()).collect();
        if entries.is_empty() {
            return Err(Unfit::new(format!("there is no {} to ask", lengths.noun())));
        }
        let need = need.map_or(quiz::three_in_five(entries.len()), Count::get).min(entries.len());
        Ok(Box::new(Test::new(self, entries, need)))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        let letters: String = self.words.entry(word).tiles().collect();
        Some(self.settings.lengths.admit(&letters).map(|()| 1))
    }

    /// The same words in another order are another test.
    fn puzzles(&self, usable: usize) -> u128 {
        let choices = (1..=usable as u128).rev().take(self.settings.count.get());
        choices.reduce(u128::saturating_mul).unwrap_or_default()
    }
}
