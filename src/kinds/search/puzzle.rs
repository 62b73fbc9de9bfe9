//! How a word search looks. A screen gives only each word's first letter and length, since a
//! list to copy would be no puzzle at a prompt; paper lists the words.

use std::collections::BTreeSet;

use super::field::Field;
use crate::kinds::shared::grid::{self, Target};
use crate::kinds::shared::grid_round::GridPuzzle;
use crate::kinds::shared::place::{Cell, Place};
use crate::level::Sheet;
use crate::view::{Given, Grid, Line, Mark, Question, Slot, Tone};
use crate::words::letters;

pub struct Puzzle<'a> {
    field: Field<'a>,
}

impl<'a> Puzzle<'a> {
    pub fn new(field: Field<'a>) -> Self {
        Self { field }
    }

    fn grid(&self, mark: impl Fn(Cell) -> Mark) -> Grid {
        let size = self.field.size();
        grid::draw(size, size, |cell| self.field.get(cell).map(|letter| mark(cell).on(letter)))
    }

    fn key(&self, targets: &[Target]) -> Vec<Line> {
        let used = cells_of(targets.iter());
        let grid =
            self.grid(|cell| if used.contains(&cell) { Mark::InPlace } else { Mark::Absent });
        let mut in_order: Vec<&Target> = targets.iter().collect();
        in_order.sort_by_key(|target| target.place);
        let answer = |target: &Target| {
            Line::Question(Question {
                number: grid::number_at(targets, target.place.start).unwrap_or_default(),
                given: Given::Clue,
                answer: Slot::Filled(target.entry.spelling().into()),
                clue: target.place.direction.phrase().into(),
            })
        };
        let grid = Line::Grid(grid::numbered(grid, targets));
        [grid].into_iter().chain(in_order.into_iter().map(answer)).collect()
    }
}

fn cells_of<'a>(targets: impl Iterator<Item = &'a Target<'a>>) -> BTreeSet<Cell> {
    targets.flat_map(Target::squares).map(|(cell, _)| cell).collect()
}

/// A warning that some word lies wholly within another, as *breath* does in *breathe*.
fn nesting(targets: &[Target]) -> Option<Line> {
    let cells: Vec<_> = targets.iter().map(|target| cells_of([target].into_iter())).collect();
    let hosts = |inner: &BTreeSet<Cell>| cells.iter().filter(|it| it.is_superset(inner)).count();
    let is_nested = cells.iter().any(|inner| hosts(inner) > 1);
    is_nested.then(|| Tone::Quiet.line("Look out: a word can hide inside another one."))
}

impl GridPuzzle for Puzzle<'_> {
    const HAS_CLUES: bool = false;

    fn board(&self, targets: &[Target], has_ended: bool) -> Vec<Line> {
        let found = cells_of(targets.iter().filter(|target| target.is_found));
        let revealed = targets.iter().flat_map(|target| target.revealed(has_ended));
        let given: BTreeSet<Cell> = revealed.map(|(cell, _)| cell).collect();
        let mark = |cell| match (found.contains(&cell), given.contains(&cell)) {
            (true, _) => Mark::InPlace,
            (false, true) => Mark::Revealed,
            (false, false) => Mark::Open,
        };
        let slot = |index: usize| targets[index].slot(self.pattern(targets, index), has_ended);
        let slots: Vec<Slot> = (0..targets.len()).map(slot).collect();
        let rows = slots.chunks(slots.len().div_ceil(self.field.size()));
        let mut list: Vec<Line> =
            rows.map(|slots| Line::Slots { label: String::new(), slots: slots.into() }).collect();
        list.extend(nesting(targets));
        vec![Line::Beside(vec![Line::Grid(self.grid(mark))], list)]
    }

    fn sheet(&self, targets: &[Target]) -> Sheet {
        let slots = targets.iter().map(|it| Slot::Filled(it.entry.spelling().into())).collect();
        let list = Line::Slots { label: String::new(), slots };
        let mut puzzle = vec![Line::Grid(self.grid(|_| Mark::Open)), Line::Gap, list];
        puzzle.extend(nesting(targets));
        Sheet { puzzle, key: self.key(targets) }
    }

    fn pattern(&self, targets: &[Target], index: usize) -> String {
        let target = &targets[index];
        let shown = target.place.cells(target.given.max(1));
        target.masked(|cell| shown.clone().any(|given| given == cell))
    }

    fn hint(&self, _: &[Target], place: Place, opening: &str) -> String {
        let (row, column) = (place.start.row + 1, place.start.column + 1);
        let way = place.direction.phrase();
        format!("{opening} starts in row {row}, column {column}, and runs {way}")
    }

    fn spells(&self, word: &str) -> bool {
        !self.field.find(&letters::letters(word).collect::<Vec<_>>()).is_empty()
    }
}
