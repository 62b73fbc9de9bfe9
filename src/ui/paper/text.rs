//! Puzzles as plain text, with room to write.

use console::{Alignment, measure_text_width, pad_str};

use super::{Page, is_to_fill};
use crate::ui::render::{Canvas, Spacing};
use crate::view::{Grid, Line, Mark, Question, Slot, Square, Tone, printable};

const PAPER: Canvas = Canvas { width: 80, colour: false };
/// The fewest columns for what a question shows, and for the line that its answer goes on.
const WORD_COLUMN: usize = 16;

/// The first line of a worksheet.
pub fn heading() -> String {
    format!("Worksheet{:>71}", format!("Name: {}", "_".repeat(30)))
}

/// The puzzle with this number, under its task.
pub fn puzzle(number: usize, page: &Page) -> String {
    let lines = &page.sheet.puzzle;
    let mut text = vec![title(number, page), Tone::Plain.line(&page.task)];
    text.extend((!lines.is_empty()).then_some(Line::Gap));
    text.extend(lines.iter().cloned());
    if !lines.is_empty() && !lines.iter().any(has_room_to_answer) {
        text.extend([Line::Gap, Tone::Plain.line("_".repeat(PAPER.width))]);
    }
    rows(&text).join("\n")
}

/// The key to the puzzle with this number.
pub fn key(number: usize, page: &Page) -> String {
    rows(&[&[title(number, page)], &page.sheet.key[..]].concat()).join("\n")
}

fn title(number: usize, page: &Page) -> Line {
    Tone::Plain.line(format!("Puzzle {number}: {}", page.caption()))
}

fn has_room_to_answer(line: &Line) -> bool {
    matches!(line, Line::Question(_) | Line::Slots { .. } | Line::Grid(_) | Line::Rungs { .. })
}

fn rows(lines: &[Line]) -> Vec<String> {
    let drawn = |line: &Line| PAPER.rows(std::slice::from_ref(line), Spacing::Roomy);
    let given = lines.iter().map(|line| match line {
        Line::Question(question) => measure_text_width(&question.given.text()),
        _ => 0,
    });
    let column = given.fold(WORD_COLUMN, usize::max).min(PAPER.width / 2);
    let rows = lines.iter().flat_map(|line| match line {
        Line::Question(asked) => drawn(&question(asked, column)),
        Line::Tiles { .. } => drawn(&Tone::Plain.line(line.to_plain())),
        Line::Slots { label, slots } => {
            let slots: Vec<String> = slots.iter().map(roomy).collect();
            drawn(&Line::labelled(label, [Tone::Plain.span(slots.join(", "))]))
        }
        Line::Grid(grid) if is_to_fill(grid) => boxes(grid),
        Line::Grid(grid) => letters(grid),
        Line::Beside(first, second) => [rows(first), rows(second)].concat(),
        other => drawn(other),
    });
    rows.map(|row| row.trim_end().into()).collect()
}

/// A question whose answer starts after `column`.
fn question(question: &Question, column: usize) -> Line {
    let given = question.given.text();
    let given = if given.is_empty() { given } else { padded(&given, column) };
    let answer = match question.slot() {
        Slot::Blank(0) => String::new(),
        Slot::Blank(letters) => "_".repeat(letters.max(WORD_COLUMN)),
        slot => slot.text(),
    };
    let parts = [&*given, &answer, &question.clue].into_iter().filter(|part| !part.is_empty());
    let text = parts.collect::<Vec<_>>().join("  ");
    Line::labelled(format!("{}. ", question.number), [Tone::Plain.span(text)])
}

/// A slot's text, with a blank wide enough for handwriting.
fn roomy(slot: &Slot) -> String {
    slot.text().replace('_', "__")
}

fn padded(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Left, None).into()
}

/// A grid of letters, with a dot for each that is in no word.
fn letters(grid: &Grid) -> Vec<String> {
    let widths = grid.0.iter().flatten().flatten().map(|it| measure_text_width(&it.face.letter));
    let width = widths.max().unwrap_or_default() + 1;
    let cell = |square: &Option<Square>| match square {
        Some(square) if square.face.mark != Mark::Absent => padded(&square.face.letter, width),
        _ => padded(".", width),
    };
    grid.0.iter().map(|row| printable(&row.iter().map(cell).collect::<String>())).collect()
}

/// A grid of boxes to write in, each with its number if it has one.
fn boxes(grid: &Grid) -> Vec<String> {
    let columns = grid.0.first().map_or(0, Vec::len);
    let inside = if columns * 4 < PAPER.width { 3 } else { 2 };
    // Counted from 1, so that the squares around the grid are there to be asked about.
    let square = |row: usize, column: usize| {
        grid.0.get(row.checked_sub(1)?)?.get(column.checked_sub(1)?)?.as_ref()
    };
    let is_used = |row, column| square(row, column).is_some();
    let mut rows = Vec::new();
    for row in 0..=grid.0.len() {
        let (mut middle, mut below) = (String::new(), String::new());
        let has_floor = |column| is_used(row, column) || is_used(row + 1, column);
        for column in 1..=columns + 1 {
            let has_wall = is_used(row, column - 1) || is_used(row, column);
            let number = square(row, column).and_then(|square| square.number);
            middle.push(if has_wall { '|' } else { ' ' });
            middle += &padded(&number.map(|it| it.to_string()).unwrap_or_default(), inside);
            below.push(if has_floor(column - 1) || has_floor(column) { '+' } else { ' ' });
            below += &(if has_floor(column) { "-" } else { " " }).repeat(inside);
        }
        rows.extend((row > 0).then_some(middle));
        rows.push(below);
    }
    rows
}
