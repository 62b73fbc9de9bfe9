//! How a crossword looks, on a screen and on paper.

use std::collections::BTreeMap;

use crate::kinds::shared::grid::{self, Target};
use crate::kinds::shared::grid_round::GridPuzzle;
use crate::kinds::shared::place::{Cell, Direction, Place};
use crate::level::Sheet;
use crate::view::{Given, Line, Mark, Marked, Question, Slot, Tone};
use crate::words::{Entry, Piece};

/// What each used square shows.
type Faces = BTreeMap<Cell, Marked>;

pub struct Puzzle {
    /// One for each target, in their order.
    clues: Vec<String>,
}

impl Puzzle {
    pub fn new(clues: Vec<String>) -> Self {
        Self { clues }
    }

    fn clue(&self, targets: &[Target], index: usize) -> String {
        format!("{} ({})", self.clues[index], enumeration(&targets[index].entry))
    }
}

/// The lengths of an entry's words, as crosswords give them: `3,5` or `2-7`.
fn enumeration(entry: &Entry) -> String {
    let mut text = String::new();
    let mut letters = 0;
    for piece in entry.pieces() {
        match piece {
            Piece::Letter(_) => letters += 1,
            Piece::Mark(mark @ (" " | "-")) if letters > 0 => {
                text += &format!("{letters}{}", mark.replace(' ', ","));
                letters = 0;
            }
            Piece::Mark(_) => {}
        }
    }
    if letters > 0 { format!("{text}{letters}") } else { text.trim_end_matches([',', '-']).into() }
}

/// The letters that were found or hinted, and once the attempt `has_ended` the others too.
fn faces(targets: &[Target], has_ended: bool) -> Faces {
    let empty = targets.iter().flat_map(Target::squares).map(|(cell, _)| (cell, Mark::Open.on("")));
    let revealed = targets.iter().flat_map(|target| target.revealed(has_ended));
    let found = targets.iter().filter(|target| target.is_found).flat_map(Target::squares);
    let mut faces: Faces = empty.collect();
    faces.extend(revealed.map(|(cell, letter)| (cell, Mark::Revealed.on(letter))));
    faces.extend(found.map(|(cell, letter)| (cell, Mark::InPlace.on(letter))));
    faces
}

fn grid(targets: &[Target], faces: &Faces) -> Line {
    let rows = faces.keys().map(|cell| cell.row + 1).max().unwrap_or_default();
    let columns = faces.keys().map(|cell| cell.column + 1).max().unwrap_or_default();
    Line::Grid(grid::numbered(grid::draw(rows, columns, |cell| faces.get(&cell).cloned()), targets))
}

fn pattern(target: &Target, faces: &Faces) -> String {
    target.masked(|cell| faces.get(&cell).is_some_and(|face| face.mark != Mark::Open))
}

/// The across and the down list, each under its heading. `row` gives a target's answer and clue.
fn lists(targets: &[Target], row: impl Fn(usize) -> (Slot, String)) -> [Vec<Line>; 2] {
    let question = |index: usize| {
        let number = grid::number_at(targets, targets[index].place.start).unwrap_or_default();
        let (answer, clue) = row(index);
        Line::Question(Question { number, given: Given::Clue, answer, clue })
    };
    [(Direction::Right, "Across"), (Direction::Down, "Down")].map(|(direction, heading)| {
        let members = (0..targets.len()).filter(|it| targets[*it].place.direction == direction);
        let mut lines: Vec<Line> = members.map(question).collect();
        if !lines.is_empty() {
            lines.insert(0, Tone::Accent.line(heading));
        }
        lines
    })
}

impl GridPuzzle for Puzzle {
    const HAS_CLUES: bool = true;

    fn board(&self, targets: &[Target], has_ended: bool) -> Vec<Line> {
        let faces = faces(targets, has_ended);
        let row = |index: usize| {
            let target = &targets[index];
            (target.slot(pattern(target, &faces), has_ended), self.clue(targets, index))
        };
        vec![Line::Beside(vec![grid(targets, &faces)], lists(targets, row).concat())]
    }

    fn sheet(&self, targets: &[Target]) -> Sheet {
        // The grid is the place for the answers, so a clue needs none beside it.
        let [across, down] = lists(targets, |index| (Slot::Blank(0), self.clue(targets, index)));
        let empty = grid(targets, &faces(targets, false));
        let puzzle = vec![empty, Line::Gap, Line::Beside(across, down)];
        let word = |index: usize| Slot::Filled(targets[index].entry.spelling().into());
        let [across, down] = lists(targets, |index| (word(index), String::new()));
        let key = vec![grid(targets, &faces(targets, true)), Line::Beside(across, down)];
        Sheet { puzzle, key }
    }

    fn pattern(&self, targets: &[Target], index: usize) -> String {
        pattern(&targets[index], &faces(targets, false))
    }

    fn hint(&self, targets: &[Target], place: Place, opening: &str) -> String {
        let number = grid::number_at(targets, place.start).unwrap_or_default();
        format!("{number} {} is {opening}", place.direction.phrase())
    }
}
