//! Lines as a screen reader needs them. Letters are spelt out, since it would try to pronounce
//! them, and blanks are counted, since it would read out every underscore.

use crate::phrase::count;
use crate::view::{Given, Grid, Line, Question, Slot, flattened, printable};
use crate::words::letters::letters;

/// A line for a person to hear.
pub fn text(line: &Line) -> String {
    let text = match line {
        Line::Tiles { label, letters, note, .. } => {
            let word: String = letters.iter().map(|letter| &*letter.text).collect();
            format!("{label}{word}  ({})  {note}", spelt(&word))
        }
        Line::Slots { label, slots: places } => format!("{label}{}", slots(places)),
        Line::Question(asked) => question(asked),
        Line::Grid(grid) => return rows(grid),
        Line::Beside(..) => {
            let lines = flattened(std::slice::from_ref(line));
            return lines.into_iter().map(text).collect::<Vec<_>>().join("\n");
        }
        other => other.to_plain(),
    };
    printable(text.trim_end())
}

/// `c blank t`, or `c (3 blanks) s`.
fn spelt(word: &str) -> String {
    let letters: Vec<&str> = letters(word).collect();
    let name = |run: &[&str]| match run {
        ["_"] => "blank".into(),
        [" "] => "space".into(),
        [letter] => letter.to_string(),
        blanks => format!("({})", count(blanks.len(), "blank")),
    };
    let runs = letters.chunk_by(|one, next| *one == "_" && *next == "_");
    runs.map(name).collect::<Vec<_>>().join(" ")
}

fn slot(slot: &Slot) -> String {
    match slot {
        Slot::Blank(length) => count(length, "letter"),
        Slot::Hinted(pattern) => spelt(pattern),
        Slot::Filled(word) => word.clone(),
        Slot::Missed(word) => format!("missed {word}"),
    }
}

fn slots(slots: &[Slot]) -> String {
    let known = slots.iter().filter(|place| !matches!(place, Slot::Blank(_)));
    let known: Vec<String> = known.map(slot).collect();
    match slots.len() - known.len() {
        0 => known.join(", "),
        blanks => format!("{} ({})", known.join(", "), count(blanks, "blank")).trim_start().into(),
    }
}

fn question(question: &Question) -> String {
    let (given, answer) = (question.given.text(), question.slot());
    let parts = match (&question.given, &answer) {
        (_, Slot::Filled(word)) => vec![format!("solved, {word}")],
        (Given::Letters(_), Slot::Blank(_)) => vec![format!("{given}  ({})", spelt(&given))],
        (Given::Clue, _) => vec![slot(&answer)],
        _ => vec![given, slot(&answer)],
    };
    format!("{}. {}  {}", question.number, parts.join(", "), question.clue)
}

/// Each row spelt out. A grid with numbered clues is played from them, and is only described.
fn rows(grid: &Grid) -> String {
    if grid.is_numbered() {
        let columns = grid.0.first().map_or(0, Vec::len);
        return format!(
            "A grid of {} and {}.",
            count(grid.0.len(), "row"),
            count(columns, "column")
        );
    }
    let rows = (1..).zip(grid.rows());
    let rows = rows.map(|(number, row)| printable(&format!("Row {number}: {}", spelt(&row))));
    rows.collect::<Vec<_>>().join("\n")
}
