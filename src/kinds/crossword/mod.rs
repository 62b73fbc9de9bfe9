//! Crossword: solve clues whose answers cross.

mod puzzle;
mod weave;

use serde::{Deserialize, Serialize};

use self::puzzle::Puzzle;
use super::shared::grid_round::{GridRound, GridSettings};
use super::shared::wanted::Wanted;
use super::shared::{jumble, place, pool, quiz};
use crate::level::{Lengths, Level, Round, SettingsError, Unfit};
use crate::rng::{self, Rng};
use crate::words::{Entry, Words};

/// The most words that one deal looks through for clues.
const MAX_DRAWS: usize = 200_000;
/// The most words that one deal tries to jumble, which is far slower.
const MAX_JUMBLES: usize = 300;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    clues: Clues,
    #[serde(flatten)]
    grid: GridSettings,
}

/// Where clues may come from. A list's own always come first.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Clues {
    /// Only the list.
    Own,
    /// The written meanings of English words too.
    Any,
    /// Those, and for any other word its letters in a jumble.
    Jumbles,
}

impl Default for Settings {
    fn default() -> Self {
        Self { clues: Clues::Any, grid: GridSettings::new(6, Lengths::new(4, 8)) }
    }
}

pub struct Crossword {
    settings: Settings,
    words: Words,
}

impl Crossword {
    /// The clue for `entry`, or why it cannot be in a crossword.
    fn clue(&self, entry: &Entry, rng: &mut Rng) -> Result<String, Unfit> {
        let Settings { clues, grid } = &self.settings;
        grid.admit(entry)?;
        if !entry.clue().is_empty() {
            return Ok(entry.clue().into());
        }
        let may_define = *clues != Clues::Own;
        if may_define && let Some(meaning) = Wanted::new(*entry).written_meaning(&self.words) {
            return Ok(meaning.into());
        }
        let jumbled = if *clues == Clues::Jumbles { self.jumbled(entry, rng) } else { None };
        jumbled.ok_or_else(|| Unfit::new("without a clue"))
    }

    fn jumbled(&self, entry: &Entry, rng: &mut Rng) -> Option<String> {
        let shuffled = jumble::shuffled(entry.key(), &self.words, rng);
        let letters = shuffled.or_else(|| jumble::pairs_swapped(entry.key(), &self.words))?;
        Some(format!("Unscramble: {letters}"))
    }
}

impl Level for Crossword {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.grid.adapt(words);
        // Only the easy words are sure to have written meanings.
        if words.is_built_in() && !pool::has_easy_words(words) {
            settings.clues = Clues::Jumbles;
        }
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        settings.grid.validate()?;
        Ok(Self { settings, words: words.clone() })
    }

    fn rules(&self) -> String {
        "Solve the clues to fill the grid.".into()
    }

    fn typing(&self) -> &'static str {
        "Type any answer, with no number."
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let Settings { clues, grid } = &self.settings;
        let most = if *clues == Clues::Jumbles { MAX_JUMBLES } else { MAX_DRAWS };
        let drawn = self.words.draw_entries(grid.lengths.range(), rng).take(most);
        let mut jumbler: Rng = rand::SeedableRng::from_rng(rng);
        let clued = drawn.filter_map(|entry| Some((entry, self.clue(&entry, &mut jumbler).ok()?)));
        let mut most_clued = 0;
        let mut placed = place::arrange(clued, grid.count.get(), |chosen| {
            most_clued = most_clued.max(chosen.len());
            let words: Vec<_> = chosen.iter().map(|(entry, _)| entry.tiles().collect()).collect();
            weave::weave(&words, rng)
        });
        let fewest = grid.count.get().min(2);
        if most_clued < fewest {
            return Err(Unfit::new("too few of the words have clues"));
        }
        if placed.len() < fewest {
            return Err(Unfit::new("the words have no letters to cross at"));
        }
        placed.sort_by_key(|(_, place)| (place.direction, place.start));
        let (placed, clues) =
            placed.into_iter().map(|((entry, clue), at)| ((entry, at), clue)).unzip();
        Ok(Box::new(GridRound::new(Puzzle::new(clues), placed, grid, &self.words)))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        Some(self.clue(&self.words.entry(word), &mut rng::fixed()).map(|_| 1))
    }

    /// At least one for each word, as each can be woven in differently.
    fn puzzles(&self, usable: usize) -> u128 {
        let sets = quiz::selections(usable, quiz::Count::new(self.settings.grid.count.get()));
        sets.max(usable as u128)
    }
}
