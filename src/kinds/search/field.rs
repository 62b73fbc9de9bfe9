//! Hiding words in a square of letters, so that each is there once and nothing blocked is.

use std::cmp::Reverse;

use foldhash::HashSet;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::kinds::shared::budget::Budget;
use crate::kinds::shared::place::{Cell, Direction, Place};
use crate::rng::Rng;
use crate::words::Words;

/// How many layouts are tried before some words are left out.
const TRIES: usize = 30;
/// How many places and runs of letters may be looked at over all tries, whatever the words.
const MAX_LOOKS: usize = 300_000;
/// No blocked English word is longer, and looking up long runs is what takes a large grid's time.
const LONGEST_BLOCKED_BYTES: usize = 24;

/// A square grid of letters, some of which may be missing.
#[derive(Clone)]
pub struct Field<'a> {
    size: usize,
    squares: Vec<Option<&'a str>>,
}

impl<'a> Field<'a> {
    pub fn new(size: usize) -> Self {
        Self { size, squares: vec![None; size * size] }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The letter at `cell`, which may be outside the grid.
    pub fn get(&self, cell: Cell) -> Option<&'a str> {
        self.holds(cell).then(|| self.squares[cell.row * self.size + cell.column])?
    }

    pub fn write(&mut self, word: &[&'a str], place: Place) {
        for (cell, letter) in place.cells(word.len()).zip(word) {
            self.set(cell, Some(letter));
        }
    }

    /// Every place at which `word` can be read. A palindrome has two for the same squares.
    pub fn find(&self, word: &[&str]) -> Vec<Place> {
        let starts = self.cells().filter(|cell| self.get(*cell) == word.first().copied());
        let places =
            starts.flat_map(|start| Direction::ALL.map(|direction| Place { start, direction }));
        let spells = |place: &Place| {
            place.cells(word.len()).zip(word).all(|(cell, letter)| self.get(cell) == Some(letter))
        };
        places.filter(spells).collect()
    }

    fn holds(&self, cell: Cell) -> bool {
        cell.row < self.size && cell.column < self.size
    }

    fn set(&mut self, cell: Cell, letter: Option<&'a str>) {
        self.squares[cell.row * self.size + cell.column] = letter;
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell { row, column }))
    }

    /// How many letters `word` would share with others at `place`, if it fits there.
    fn overlap(&self, word: &[&str], place: Place) -> Option<usize> {
        if !self.holds(place.cell(word.len() - 1)) {
            return None;
        }
        let mut held = place.cells(word.len()).map(|cell| self.get(cell)).zip(word);
        held.try_fold(0, |shared, (held, letter)| match held {
            None => Some(shared),
            Some(held) => (held == *letter).then_some(shared + 1),
        })
    }

    /// How many letters follow the start of `place` without a gap.
    fn reach(&self, place: Place) -> usize {
        (1..).take_while(|steps| self.get(place.cell(*steps)).is_some()).count()
    }
}

/// Writes letters into a field without spelling, by accident, a hidden word or a blocked one.
pub struct Hider<'a, 'w> {
    hidden: &'w [Vec<&'a str>],
    spellings: HashSet<String>,
    words: &'w Words,
    budget: Budget,
}

impl<'a, 'w> Hider<'a, 'w> {
    /// For the `hidden` words, each of two letters or more. `words` says what is blocked.
    pub fn new(hidden: &'w [Vec<&'a str>], words: &'w Words) -> Self {
        let spellings = hidden.iter().map(|word| word.concat()).collect();
        Self { hidden, spellings, words, budget: Budget::new(MAX_LOOKS) }
    }

    /// A place for each word that could be hidden in a field of this size.
    pub fn hide(&self, size: usize, ways: &[Direction], rng: &mut Rng) -> Vec<Option<Place>> {
        let left_out = |places: &[Option<Place>]| places.iter().filter(|at| at.is_none()).count();
        let mut best = vec![None; self.hidden.len()];
        for tried in 0..TRIES {
            if left_out(&best) == 0 || self.budget.is_spent() {
                break;
            }
            let packing = if tried == 0 { Packing::Loose } else { Packing::Tight };
            let places = self.try_layout(Field::new(size), ways, packing, rng);
            if left_out(&places) < left_out(&best) {
                best = places;
            }
        }
        best
    }

    /// Fills the empty squares with letters of `bag`, each as often as it is in there. A square
    /// stays empty if every letter would spell something, as can happen with two or three.
    pub fn fill(&self, field: &mut Field<'a>, bag: &[&'a str], rng: &mut Rng) {
        let mut untried = Vec::new();
        for cell in field.cells() {
            bag.clone_into(&mut untried);
            while field.get(cell).is_none()
                && let Some(&letter) = untried.choose(rng)
            {
                field.set(cell, Some(letter));
                if self.is_accident(field, cell, &[]) {
                    field.set(cell, None);
                    untried.retain(|other| *other != letter);
                }
            }
        }
    }

    /// Longer words go first, so that a word inside another is found there, not hidden again.
    fn try_layout(
        &self,
        mut field: Field<'a>,
        ways: &[Direction],
        packing: Packing,
        rng: &mut Rng,
    ) -> Vec<Option<Place>> {
        let hidden = self.hidden;
        let mut order: Vec<usize> = (0..hidden.len()).collect();
        order.shuffle(rng);
        order.sort_by_key(|index| Reverse(hidden[*index].len()));
        let mut places: Vec<Option<Place>> = vec![None; hidden.len()];
        for index in order {
            let word = &hidden[index];
            let found = field.find(word);
            places[index] = if found.is_empty() {
                let rarest_first = by_use(ways, &places, rng);
                let mut tries = rarest_first.into_iter();
                tries.find_map(|way| self.put(&mut field, word, way, packing, rng))
            } else {
                sole_place(word, found, ways)
            };
        }
        places
    }

    /// Writes `word` somewhere in this direction, if there is a place where it is no accident.
    fn put(
        &self,
        field: &mut Field<'a>,
        word: &[&'a str],
        direction: Direction,
        packing: Packing,
        rng: &mut Rng,
    ) -> Option<Place> {
        self.budget.spend(field.squares.len());
        let places = field.cells().map(|start| Place { start, direction });
        let mut fitting: Vec<(usize, Place)> =
            places.filter_map(|place| Some((field.overlap(word, place)?, place))).collect();
        fitting.shuffle(rng);
        if packing == Packing::Tight {
            fitting.sort_by_key(|(shared, _)| Reverse(*shared));
        }
        for (_, place) in fitting {
            if self.budget.is_spent() {
                break;
            }
            let own: Vec<Cell> = place.cells(word.len()).collect();
            let fresh: Vec<Cell> =
                own.iter().copied().filter(|at| field.get(*at).is_none()).collect();
            field.write(word, place);
            if !fresh.iter().any(|cell| self.is_accident(field, *cell, &own)) {
                return Some(place);
            }
            fresh.into_iter().for_each(|cell| field.set(cell, None));
        }
        None
    }

    /// Whether some run of letters through `cell` is a hidden or a blocked word. A run that lies
    /// within the `own` squares of one word is that word's doing, and no accident.
    fn is_accident(&self, field: &Field, cell: Cell, own: &[Cell]) -> bool {
        let mut run = String::new();
        for direction in Direction::ALL {
            let backwards = Place { start: cell, direction: direction.opposite() };
            for behind in 0..=field.reach(backwards) {
                let place = Place { start: backwards.cell(behind), direction };
                run.clear();
                for steps in 0.. {
                    let end = place.cell(steps);
                    let Some(letter) = field.get(end) else { break };
                    run.push_str(letter);
                    self.budget.spend(1);
                    let is_own = || own.contains(&place.start) && own.contains(&end);
                    if steps >= behind.max(1) && self.is_taboo(&run) && !is_own() {
                        return true;
                    }
                }
            }
        }
        false
    }

    fn is_taboo(&self, run: &str) -> bool {
        self.spellings.contains(run)
            || (run.len() <= LONGEST_BLOCKED_BYTES && self.words.is_blocked(run))
    }
}

/// How words are spread over a field.
#[derive(Clone, Copy, PartialEq)]
enum Packing {
    /// Anywhere that they fit.
    Loose,
    /// Sharing as many letters as they can, to leave room.
    Tight,
}

/// The `ways` that the fewest of `places` run in come first, so that each gets its share.
fn by_use(ways: &[Direction], places: &[Option<Place>], rng: &mut Rng) -> Vec<Direction> {
    let uses = |way: &Direction| places.iter().flatten().filter(|at| at.direction == *way).count();
    let mut ways = ways.to_vec();
    ways.shuffle(rng);
    ways.sort_by_key(uses);
    ways
}

/// The place of a word that others already spell, if they do so once and in one of the `ways`.
fn sole_place(word: &[&str], found: Vec<Place>, ways: &[Direction]) -> Option<Place> {
    let readings = if word.iter().eq(word.iter().rev()) { 2 } else { 1 };
    if found.len() > readings {
        return None;
    }
    found.into_iter().find(|place| ways.contains(&place.direction))
}
