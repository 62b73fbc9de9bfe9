//! Weaving words into one compact piece in which every run of letters is a word.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;
use rand::RngExt;

use crate::kinds::shared::budget::Budget;
use crate::kinds::shared::place::{Cell, Direction, Place};
use crate::rng::Rng;

/// No side is longer than that of a square with this many squares for every ten letters, as a
/// long thin grid would print too small to write in.
const ROOM_PER_TEN_LETTERS: usize = 34;
/// The side that any words may take up.
const FREE_SIDE: usize = 13;
/// How many layouts are tried for each pair of words: a few words need only a few.
const TRIES_PER_PAIR: usize = 2;
/// How many crossings may be looked at over all tries, whatever the words.
const MAX_LOOKS: usize = 600_000;
/// By how many letters a word may seem longer when the order of placing is drawn.
const JITTER: usize = 3;
/// How many squares of area one more crossing is worth.
const CROSSING_WORTH: usize = 5;

/// A letter, by its number among those that the words use.
type Letter = usize;

/// A place for each word that could be woven in. The top row and the left column are used, and
/// the piece is at least as wide as it is high.
pub fn weave(words: &[Vec<&str>], rng: &mut Rng) -> Vec<Option<Place>> {
    let (words, alphabet) = numbered(words);
    let mut loom = Loom::new(&words, alphabet);
    let mut best = Layout::default();
    for _ in 0..TRIES_PER_PAIR * words.len().pow(2) / 2 {
        let is_whole = best.placed.len() == words.len();
        let area_to_beat = if is_whole { best.bounds.area() } else { usize::MAX };
        // Keeping the start of the best layout so far finds as small a grid sooner.
        let kept = rng.random_range(0..=best.placed.len() / 2);
        let layout = loom.try_layout(&best.placed[..kept], area_to_beat, rng);
        if layout.cost() <= best.cost() {
            best = layout;
        }
        if loom.budget.is_spent() {
            break;
        }
    }
    best.places(words.len())
}

/// The words with a number for each letter, and how many numbers that took.
fn numbered(words: &[Vec<&str>]) -> (Vec<Vec<Letter>>, usize) {
    let mut numbers: HashMap<&str, Letter> = HashMap::default();
    let mut number = |letter| {
        let next = numbers.len();
        *numbers.entry(letter).or_insert(next)
    };
    let words = words.iter().map(|word| word.iter().copied().map(&mut number).collect()).collect();
    (words, numbers.len())
}

/// The rectangle that the placed words cover.
#[derive(Clone, Default)]
struct Bounds {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Bounds {
    fn of(place: Place, length: usize) -> Self {
        let (start, end) = (place.start, place.cell(length - 1));
        Self { rows: start.row..end.row + 1, columns: start.column..end.column + 1 }
    }

    fn with(&self, other: &Self) -> Self {
        let both = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { rows: both(&self.rows, &other.rows), columns: both(&self.columns, &other.columns) }
    }

    fn area(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    fn longer_side(&self) -> usize {
        self.rows.len().max(self.columns.len())
    }
}

#[derive(Default)]
struct Layout {
    /// Words by their index, in the order placed, so that each crosses an earlier one.
    placed: Vec<(usize, Place)>,
    bounds: Bounds,
}

impl Layout {
    fn cost(&self) -> (Reverse<usize>, usize) {
        (Reverse(self.placed.len()), self.bounds.area())
    }

    /// The place of each of so many words, counted from the piece's own corner, and turned so that
    /// the piece lies on its longer side.
    fn places(self, words: usize) -> Vec<Option<Place>> {
        let Bounds { rows, columns } = self.bounds;
        let mut places = vec![None; words];
        for (word, Place { start, direction }) in self.placed {
            let (row, column) = (start.row - rows.start, start.column - columns.start);
            places[word] = Some(if rows.len() > columns.len() {
                Place { start: Cell { row: column, column: row }, direction: crosswise(direction) }
            } else {
                Place { start: Cell { row, column }, direction }
            });
        }
        places
    }
}

fn crosswise(direction: Direction) -> Direction {
    if direction == Direction::Right { Direction::Down } else { Direction::Right }
}

/// The squares on which layouts are tried. The first word goes in the middle, with room for any
/// other to overhang the largest piece on every side.
struct Loom<'a> {
    words: &'a [Vec<Letter>],
    max_side: usize,
    width: usize,
    squares: Vec<Option<Letter>>,
    /// For each letter, the squares that hold it and the way that a word could cross there.
    openings: Vec<Vec<Place>>,
    budget: Budget,
}

impl<'a> Loom<'a> {
    fn new(words: &'a [Vec<Letter>], alphabet: usize) -> Self {
        let longest = words.iter().map(Vec::len).max().unwrap_or_default();
        let room = words.iter().map(Vec::len).sum::<usize>() * ROOM_PER_TEN_LETTERS / 10;
        let max_side = room.isqrt().max(FREE_SIDE).max(longest + 2);
        let width = 2 * (max_side + longest + 1);
        let (squares, openings) = (vec![None; width * width], vec![Vec::new(); alphabet]);
        Self { words, max_side, width, squares, openings, budget: Budget::new(MAX_LOOKS) }
    }

    /// Starts from the `kept` words, and places the others roughly longest first, each where it
    /// costs least and keeps under `area_to_beat`. One that does not fit yet waits for the rest.
    fn try_layout(
        &mut self,
        kept: &[(usize, Place)],
        area_to_beat: usize,
        rng: &mut Rng,
    ) -> Layout {
        self.clear();
        let (words, mut layout) = (self.words, Layout::default());
        kept.iter().for_each(|(word, place)| self.put(*word, *place, &mut layout));
        let mut waiting: Vec<usize> = (0..words.len()).collect();
        waiting.retain(|word| kept.iter().all(|(placed, _)| placed != word));
        waiting
            .sort_by_cached_key(|word| Reverse(words[*word].len() + rng.random_range(0..=JITTER)));
        if kept.is_empty() {
            let start = Cell { row: self.width / 2, column: self.width / 2 };
            self.put(waiting.remove(0), Place { start, direction: Direction::Right }, &mut layout);
        }
        loop {
            let before = waiting.len();
            waiting.retain(|word| {
                let place = self.best_place(&words[*word], &layout.bounds, area_to_beat, rng);
                place.map(|place| self.put(*word, place, &mut layout)).is_none()
            });
            if waiting.len() == before || self.budget.is_spent() {
                return layout;
            }
        }
    }

    fn clear(&mut self) {
        for opening in self.openings.iter_mut().flat_map(|openings| openings.drain(..)) {
            self.squares[opening.start.row * self.width + opening.start.column] = None;
        }
    }

    fn put(&mut self, word: usize, place: Place, layout: &mut Layout) {
        let letters = &self.words[word];
        for (cell, letter) in place.cells(letters.len()).zip(letters) {
            if self.squares[cell.row * self.width + cell.column].replace(*letter).is_none() {
                let direction = crosswise(place.direction);
                self.openings[*letter].push(Place { start: cell, direction });
            }
        }
        let own = Bounds::of(place, letters.len());
        layout.bounds = if layout.placed.is_empty() { own } else { layout.bounds.with(&own) };
        layout.placed.push((word, place));
    }

    /// The place for `word` that adds the least area and crosses the most words.
    fn best_place(
        &self,
        word: &[Letter],
        bounds: &Bounds,
        area_to_beat: usize,
        rng: &mut Rng,
    ) -> Option<Place> {
        let mut best = None;
        for (index, letter) in word.iter().enumerate() {
            self.budget.spend(self.openings[*letter].len());
            for opening in &self.openings[*letter] {
                let back = Place { direction: opening.direction.opposite(), ..*opening };
                let place = Place { start: back.cell(index), ..*opening };
                let Some(crossings) = self.crossings(word, place) else { continue };
                let grown = bounds.with(&Bounds::of(place, word.len()));
                if grown.longer_side() > self.max_side || grown.area() >= area_to_beat {
                    continue;
                }
                let unused = word.len() - crossings;
                let cost = (grown.area() + CROSSING_WORTH * unused, rng.random::<u16>());
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, place));
                }
            }
        }
        best.map(|(_, place)| place)
    }

    /// How many words `word` would cross at `place`, unless it would clash with one, lie along
    /// one or touch one.
    fn crossings(&self, word: &[Letter], place: Place) -> Option<usize> {
        let is_across = place.direction == Direction::Right;
        let (along, aside) = if is_across { (1, self.width) } else { (self.width, 1) };
        let start = place.start.row * self.width + place.start.column;
        let is_free = |square: usize| self.squares[square].is_none();
        if !is_free(start - along) || !is_free(start + along * word.len()) {
            return None;
        }
        let mut crossings = 0;
        for (index, letter) in word.iter().enumerate() {
            let square = start + along * index;
            match self.squares[square] {
                Some(held) if held == *letter && is_free(square + along) => crossings += 1,
                None if is_free(square - aside) && is_free(square + aside) => {}
                _ => return None,
            }
        }
        Some(crossings)
    }
}
