//! Word hunt: find the short words inside a long one.

mod puzzle;
mod rank;

use serde::{Deserialize, Serialize};

use self::puzzle::Puzzle;
use super::shared::budget::Budget;
use super::shared::{jumble, slate, unfit};
use crate::level::{Bounded, HintPrice, Lengths, Level, Round, SettingsError, Unfit};
use crate::phrase::count;
use crate::rng::Rng;
use crate::words::Words;
use crate::words::letters::{self, MAX_LETTERS};

/// The most slots that fit on an 80 × 24 screen.
const MOST_SLOTS: usize = 80;
const USUAL_NEED: usize = 8;
/// The fewest and most slots of a board that is dealt with the usual lengths and words.
const USUAL_SLOTS: (usize, usize) = (15, 40);
/// How many steps through the dictionary a deal takes before it gives up.
const SEARCH_BUDGET: usize = 10_000_000;

type Slots = Bounded<1, MOST_SLOTS>;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// How many letters are shown. An own list is not held to a default.
    length: Option<Bounded<3, 12>>,
    /// The lengths of the words that have slots.
    #[serde(flatten)]
    lengths: Lengths,
    /// How many words pass. If left out, this and the two below follow from the rest.
    need: Option<Slots>,
    min_slots: Option<Slots>,
    max_slots: Option<Slots>,
}

impl Default for Settings {
    fn default() -> Self {
        let (length, lengths) = (Some(Bounded::new(7)), Lengths::new(3, 6));
        Self { length, lengths, need: None, min_slots: None, max_slots: None }
    }
}

/// How many words a board has, and needs.
#[derive(Clone, Copy)]
struct Size {
    need: usize,
    min_slots: usize,
    max_slots: usize,
}

impl Settings {
    fn size(&self, words: &Words) -> Size {
        let usual = Self::default();
        let [need, min_slots, max_slots] =
            [self.need, self.min_slots, self.max_slots].map(|slots| slots.map(Slots::get));
        let is_usual = words.is_built_in()
            && self.length == usual.length
            && self.lengths.range() == usual.lengths.range()
            && need.max(min_slots) <= Some(USUAL_SLOTS.1);
        let max_slots = max_slots.unwrap_or(if is_usual { USUAL_SLOTS.1 } else { MOST_SLOTS });
        let need = need.unwrap_or(USUAL_NEED.min(max_slots));
        let has_room = is_usual && max_slots >= USUAL_SLOTS.0;
        let min_slots = min_slots.unwrap_or(if has_room { USUAL_SLOTS.0 } else { need });
        Size { need, min_slots, max_slots }
    }
}

pub struct Hunt {
    rack_lengths: Lengths,
    lengths: Lengths,
    size: Size,
    words: Words,
}

impl Hunt {
    /// The everyday words inside `rack`, if they make a fair board.
    fn slots(&self, rack: &str) -> Result<Vec<&str>, Unfit> {
        let Size { min_slots, max_slots, .. } = self.size;
        let too_many =
            || Unfit::new(format!("holds over {max_slots} words, too many for the board"));
        let too_few =
            || Unfit::new(format!("holds fewer than {}", count(min_slots, "everyday word")));
        let is_enough = |slots: &Vec<&str>| slots.len() >= min_slots;
        let all = self.words.everyday_within(rack, self.lengths.range(), max_slots);
        let all = Some(all.ok_or_else(too_many)?).filter(is_enough).ok_or_else(too_few)?;
        let mut slots = slate::one_spelling_each(all, &self.words);
        slots.retain(|word| !self.words.same_word(word, rack));
        Some(slots).filter(is_enough).ok_or_else(too_few)
    }

    /// Roughly the steps that `slots` takes: they triple with each letter of the rack, until it
    /// meets all of the `candidates`.
    fn search_cost(rack: &str, candidates: usize) -> usize {
        const OVERHEAD: usize = 200;
        OVERHEAD + candidates.min(3_usize.saturating_pow(letters::length(rack) as u32))
    }
}

impl Level for Hunt {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        let Size { need, min_slots, max_slots } = settings.size(words);
        settings.need = Some(Slots::new(need));
        settings.min_slots = Some(Slots::new(min_slots));
        settings.max_slots = Some(Slots::new(max_slots));
        settings.length = settings.length.filter(|_| !words.is_own_list());
        settings.lengths.make_room();
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        let Size { need, min_slots, max_slots } = settings.size(words);
        settings.lengths.validate()?;
        SettingsError::unless_ordered(("need", need), ("max_slots", max_slots))?;
        SettingsError::unless_ordered(("min_slots", min_slots), ("max_slots", max_slots))?;
        let exactly = |length: Bounded<3, 12>| Lengths::new(length.get(), length.get());
        Ok(Self {
            rack_lengths: settings.length.map_or(Lengths::new(1, MAX_LETTERS), exactly),
            lengths: settings.lengths,
            size: Size { need, min_slots: min_slots.max(need), max_slots },
            words: words.clone(),
        })
    }

    fn rules(&self) -> String {
        let (need, lengths) = (count(self.size.need, "word"), self.lengths);
        format!("Find {need} of {lengths} in these letters. Rare and longer words score double.")
    }

    fn typing(&self) -> &'static str {
        "Type one or many to a line."
    }

    fn hint_price(&self) -> HintPrice {
        HintPrice::Word
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let budget = Budget::new(SEARCH_BUDGET);
        let candidates = self.words.everyday_count(self.lengths.range());
        for rack in self.words.draw(self.rack_lengths.range(), rng) {
            if budget.is_spent() {
                break;
            }
            budget.spend(Self::search_cost(rack, candidates));
            let Ok(slots) = self.slots(rack) else { continue };
            match jumble::shuffled(rack, &self.words, rng) {
                Some(shown) => return Ok(Box::new(Puzzle::new(self, rack, shown, slots))),
                None => budget.spend(SEARCH_BUDGET / jumble::MOST_FAILURES),
            }
        }
        let Size { min_slots, max_slots, .. } = self.size;
        let (noun, lengths) = (self.rack_lengths.noun(), self.lengths);
        let reason =
            format!("no {noun} holds {min_slots} to {max_slots} everyday words of {lengths}");
        Err(unfit::searched(reason, &self.words, &budget))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        Some(self.rack_lengths.admit(word).and_then(|()| self.slots(word)).map(|_| 1))
    }
}
