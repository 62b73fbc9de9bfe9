//! Word hunt: find the short words inside a long one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::shared::answer::{self, Fault};
use super::shared::jumble;
use crate::level::{
    Action, Bounded, Lengths, Level, Outcome, Refusal, Round, SettingsError, Unfit,
};
use crate::phrase::count;
use crate::rng::Rng;
use crate::view::{Line, Tone};
use crate::words::Words;
use crate::words::letters::{self, MAX_LETTERS};

const POINTS_PER_LETTER: u32 = 3;
/// The most slots that fit on an 80 × 24 screen.
const MOST_SLOTS: usize = 80;

type Slots = Bounded<1, MOST_SLOTS>;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// How many letters are shown. An own list is not held to a default.
    length: Option<Bounded<3, 12>>,
    /// The lengths of the words that have slots.
    #[serde(flatten)]
    lengths: Lengths,
    /// How many words pass.
    need: Slots,
    min_slots: Slots,
    max_slots: Slots,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            length: Some(Bounded::new(7)),
            lengths: Lengths::new(3, 6),
            need: Slots::new(8),
            min_slots: Slots::new(15),
            max_slots: Slots::new(40),
        }
    }
}

pub struct Hunt {
    rack_lengths: Lengths,
    lengths: Lengths,
    need: usize,
    min_slots: usize,
    max_slots: usize,
    words: Words,
}

impl Hunt {
    /// The everyday words inside `rack`, if they make a fair board.
    fn slots(&self, rack: &str) -> Result<Vec<&str>, Unfit> {
        match self.words.everyday_within(rack, self.lengths.range(), self.max_slots) {
            None => Err(Unfit::new(format!(
                "holds over {} words, too many for the board",
                self.max_slots
            ))),
            Some(slots) if slots.len() < self.min_slots => Err(Unfit::new(format!(
                "holds fewer than {}",
                count(self.min_slots, "everyday word")
            ))),
            Some(slots) => Ok(slots),
        }
    }
}

impl Level for Hunt {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        let is_default_shape =
            settings.length == Settings::default().length && settings.lengths.range() == (3..=6);
        if words.is_own_list() {
            settings.length = None;
        }
        if !words.is_built_in()
            || !is_default_shape
            || settings.min_slots > settings.max_slots
            || settings.need > settings.max_slots
        {
            (settings.min_slots, settings.max_slots) = (settings.need, Slots::new(MOST_SLOTS));
        }
        settings.lengths.make_room();
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        let Settings { length, lengths, need, min_slots, max_slots } = settings;
        lengths.validate()?;
        SettingsError::unless_ordered(("need", need.get()), ("max_slots", max_slots.get()))?;
        SettingsError::unless_ordered(
            ("min_slots", min_slots.get()),
            ("max_slots", max_slots.get()),
        )?;
        Ok(Self {
            rack_lengths: length.map_or(Lengths::new(1, MAX_LETTERS), |length| {
                Lengths::new(length.get(), length.get())
            }),
            lengths,
            need: need.get(),
            min_slots: min_slots.max(need).get(),
            max_slots: max_slots.get(),
            words: words.clone(),
        })
    }

    fn rules(&self) -> String {
        format!(
            "Find {} of {} in these letters. Rare and longer words count too, as bonuses.",
            count(self.need, "word"),
            self.lengths
        )
    }

    fn typing(&self) -> &'static str {
        "Type one or many to a line."
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let mut racks = self.words.draw(self.rack_lengths.range(), rng);
        let puzzle = racks.find_map(|rack| {
            let slots = self.slots(rack).ok()?;
            let shown = jumble::shuffled(rack, &self.words, rng)?;
            Some(Puzzle {
                level: self,
                rack,
                shown,
                slots,
                found: Vec::new(),
                hinted: BTreeSet::new(),
            })
        });
        let (noun, min, max) = (self.rack_lengths.noun(), self.min_slots, self.max_slots);
        let unfit = || {
            Unfit::new(format!("no {noun} holds {min} to {max} everyday words of {}", self.lengths))
        };
        Ok(Box::new(puzzle.ok_or_else(unfit)?))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        Some(self.rack_lengths.admit(word).and_then(|()| self.slots(word)).map(|_| 1))
    }
}

struct Puzzle<'a> {
    level: &'a Hunt,
    /// The word that the letters come from.
    rack: &'a str,
    shown: String,
    /// The everyday words to find, shortest first.
    slots: Vec<&'a str>,
    /// The valid words typed, bonuses included.
    found: Vec<String>,
    hinted: BTreeSet<&'a str>,
}

impl<'a> Puzzle<'a> {
    /// Checks all that needs no dictionary.
    fn fits(&self, word: &str) -> Result<(), Fault> {
        let shortest = *self.level.lengths.range().start();
        answer::spelt_from(word, self.rack)?;
        Fault::Short(shortest).when(letters::length(word) < shortest)
    }

    fn judge(&self, word: &str) -> Result<(), Fault> {
        self.fits(word)?;
        Fault::Unknown.when(!self.level.words.accepts(word))?;
        Fault::Repeated.when(self.has(word))
    }

    fn has(&self, word: &str) -> bool {
        self.found.iter().any(|found| found == word)
    }

    fn missing(&self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.slots.iter().copied().filter(|word| !self.has(word))
    }

    fn bonuses(&self) -> impl Iterator<Item = &str> {
        self.found.iter().map(String::as_str).filter(|word| !self.slots.contains(word))
    }

    fn slot_row(&self, words: &[&str]) -> Line {
        let length = letters::length(words[0]);
        let slots = words.iter().map(|word| match (self.has(word), self.hinted.contains(word)) {
            (true, _) => Tone::Good.span(format!("{word} ")),
            (false, true) => {
                Tone::Notice.span(format!("{} ", answer::first_half(word, &self.level.words)))
            }
            (false, false) => Tone::Quiet.span(format!("{} ", "_".repeat(length))),
        });
        Line::labelled(format!("{length}: "), slots)
    }

    fn status(&self) -> Line {
        let (found, filled) = (self.found.len(), self.slots.len() - self.missing().count());
        let tally = Tone::Plain.span(format!("{filled} of {} slots filled. ", self.slots.len()));
        Line::text([
            tally,
            match self.level.need.saturating_sub(found) {
                0 if self.is_over() => Tone::Good.span("That is all of them!"),
                0 => Tone::Good.span("Enough to pass!"),
                left => Tone::Strong.span(format!("{} to go.", count(left, "word"))),
            },
        ])
    }
}

impl Round for Puzzle<'_> {
    fn board(&self) -> Vec<Line> {
        let mut board = vec![Line::tiles("Letters: ", letters::letters(&self.shown))];
        let by_length = self.slots.chunk_by(|a, b| letters::length(a) == letters::length(b));
        board.extend(by_length.map(|words| self.slot_row(words)));
        board.extend(answer::listed("Bonus: ", self.bonuses()));
        board.extend([Line::Gap, self.status()]);
        board
    }

    fn prompt(&self) -> String {
        if self.found.len() < self.level.need {
            "Your words"
        } else {
            "More words for points, or /done"
        }
        .into()
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let (found_before, mut faults) = (self.found.len(), Vec::new());
        for word in answer::intended_words(input, |word| self.fits(word).is_ok())? {
            match self.judge(&word) {
                Ok(()) => self.found.push(word),
                fault => faults.push(answer::verdict(&word, &fault)),
            }
        }
        // Valid words share a line, so that a long answer does not push the board off screen.
        let new = self.found[found_before..].iter().map(String::as_str);
        let (slotted, bonuses): (Vec<&str>, Vec<&str>) =
            new.partition(|word| self.slots.contains(word));
        let valid = [
            answer::valid_together(&slotted, "valid"),
            answer::valid_together(&bonuses, "valid, and a bonus"),
        ];
        Ok(valid.into_iter().flatten().chain(faults).collect())
    }

    fn is_over(&self) -> bool {
        self.missing().next().is_none()
    }

    fn outcome(&self) -> Outcome {
        let outcome = if self.found.len() >= self.level.need {
            // A bonus word's letters count twice.
            let words = self.found.iter().map(String::as_str).chain(self.bonuses());
            Outcome::pass(POINTS_PER_LETTER * words.map(letters::length).sum::<usize>() as u32)
        } else {
            Outcome::fail(format!("{} must be found", count(self.level.need, "word")))
        };
        outcome
            .testing(self.found.iter().map(|word| (&**word, true)))
            .revealing(answer::listed("Missed: ", self.missing()))
            .revealing(answer::listed("The letters spell: ", [self.rack]))
    }

    fn best_move(&self) -> String {
        self.missing().collect::<Vec<_>>().join(" ")
    }

    fn identity(&self) -> String {
        letters::sorted(self.rack)
    }

    fn answers(&self) -> Vec<String> {
        self.slots.iter().map(|word| word.to_string()).collect()
    }

    fn hint(&mut self, _: usize) -> Option<Line> {
        const WORDS_PER_HINT: usize = 2;
        let mut unhinted: Vec<&str> =
            self.missing().rev().filter(|word| !self.hinted.contains(word)).collect();
        unhinted.sort_by_key(|word| !self.level.words.in_pool(word));
        unhinted.truncate(WORDS_PER_HINT);
        if unhinted.is_empty() {
            return self.missing().next().map(|word| Tone::Notice.line(format!("try {word}")));
        }
        self.hinted.extend(&unhinted);
        let halves: Vec<String> =
            unhinted.into_iter().map(|word| answer::first_half(word, &self.level.words)).collect();
        Some(Tone::Notice.line(format!("look for {}", halves.join(" and "))))
    }

    fn actions(&self) -> &'static [Action] {
        &[Action::SHUFFLE]
    }

    fn act(&mut self, _: Action, rng: &mut Rng) -> Result<Vec<Line>, Refusal> {
        jumble::reshuffle(&mut self.shown, &self.level.words, rng).map(|()| Vec::new())
    }
}
