//! Word search: find the words that are hidden in a square of letters.

mod directions;
mod field;
mod puzzle;

use serde::{Deserialize, Serialize};

use self::directions::Directions;
use self::field::{Field, Hider};
use self::puzzle::Puzzle;
use super::shared::grid_round::{GridRound, GridSettings};
use super::shared::place::{self, Place};
use crate::level::{Bounded, Lengths, Level, Round, SettingsError, Unfit};
use crate::rng::Rng;
use crate::words::{Entry, Words, letters};

const MAX_SIZE: usize = 30;
/// The smallest grid that is chosen when `size` is not set.
const USUAL_SIZE: usize = 10;
/// How many squares in a hundred the words may take when `size` is not set.
const USUAL_CROWDING: usize = 60;
/// The most words that one deal considers.
const MAX_DRAWS: usize = 2_000;
const ENGLISH_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// The squares on a side; enough for the words if it is not set.
    size: Option<Bounded<5, MAX_SIZE>>,
    directions: Directions,
    #[serde(flatten)]
    grid: GridSettings,
}

impl Default for Settings {
    fn default() -> Self {
        let grid = GridSettings::new(6, Lengths::new(4, 8));
        Self { size: None, directions: Directions::default(), grid }
    }
}

pub struct Search {
    settings: Settings,
    words: Words,
}

impl Search {
    fn largest_size(&self) -> usize {
        self.settings.size.map_or(MAX_SIZE, Bounded::get)
    }

    fn size_for(&self, hidden: &[Vec<&str>]) -> usize {
        let lengths = || hidden.iter().map(Vec::len);
        let squares = (lengths().sum::<usize>() * 100).div_ceil(USUAL_CROWDING);
        let smallest = lengths().fold(USUAL_SIZE, usize::max);
        let enough = (smallest..MAX_SIZE).find(|size| size * size >= squares);
        self.settings.size.map_or(enough.unwrap_or(MAX_SIZE), Bounded::get)
    }

    fn admit(&self, entry: &Entry) -> Result<(), Unfit> {
        let tiles: Vec<&str> = entry.tiles().collect();
        self.settings.grid.admit(entry)?;
        if tiles.len() > self.largest_size() {
            return Err(Unfit::new(format!("too long for a grid of {}", self.largest_size())));
        }
        // A teacher's word is theirs to choose; otherwise there are others to take.
        let readings = [tiles.concat(), tiles.into_iter().rev().collect()];
        if !self.words.is_own_list() && readings.iter().any(|it| self.words.hides_blocked(it)) {
            return Err(Unfit::new("unusable, as it hides a blocked word"));
        }
        Ok(())
    }

    /// The field with the words written in, and the rest filled with letters like theirs.
    fn field<'a>(&self, placed: &[(Entry<'a>, Place)], size: usize, rng: &mut Rng) -> Field<'a> {
        let hidden = tiles(placed.iter().map(|(entry, _)| *entry));
        let mut field = Field::new(size);
        for (word, (_, place)) in hidden.iter().zip(placed) {
            field.write(word, *place);
        }
        let mut bag = hidden.concat();
        if self.words.is_english() {
            bag.extend(letters::letters(ENGLISH_LETTERS));
        }
        Hider::new(&hidden, &self.words).fill(&mut field, &bag, rng);
        field
    }
}

fn tiles<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Vec<Vec<&'a str>> {
    entries.map(|entry| entry.tiles().collect()).collect()
}

impl Level for Search {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.grid.adapt(words);
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        settings.grid.validate()?;
        let level = Self { settings, words: words.clone() };
        let shortest = *level.settings.grid.lengths.range().start();
        SettingsError::unless_ordered(("min_length", shortest), ("size", level.largest_size()))?;
        Ok(level)
    }

    fn rules(&self) -> String {
        format!("Find the hidden words. They run {}.", self.settings.directions.phrase())
    }

    fn typing(&self) -> &'static str {
        "The list shows how each one starts. Type a word when you spot it."
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let Settings { grid, directions, .. } = &self.settings;
        let drawn = self.words.draw_entries(grid.lengths.range(), rng).take(MAX_DRAWS);
        let candidates = drawn.filter(|entry| self.admit(entry).is_ok());
        // It only grows, so the last size holds every earlier layout too.
        let mut size = 0;
        let mut placed = place::arrange(candidates, grid.count.get(), |entries| {
            let hidden = tiles(entries.iter().copied());
            size = size.max(self.size_for(&hidden));
            Hider::new(&hidden, &self.words).hide(size, directions.ways(), rng)
        });
        if placed.is_empty() {
            return Err(Unfit::new(format!("no {} fits the grid", grid.lengths.noun())));
        }
        placed.sort_by_key(|(entry, _)| entry.key());
        let puzzle = Puzzle::new(self.field(&placed, size, rng));
        Ok(Box::new(GridRound::new(puzzle, placed, grid, &self.words)))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        Some(self.admit(&self.words.entry(word)).map(|()| 1))
    }

    /// Even one word can be hidden among any letters.
    fn puzzles(&self, usable: usize) -> u128 {
        if usable == 0 { 0 } else { u128::MAX }
    }
}
