//! What is new on a board, so that plain mode need not say all of it again.

use crate::view::{Grid, Line, Slot, Tone, flattened};

/// What a move changed. One that only took something away, as an undo may, repeats the board.
pub fn in_play(before: &[Line], after: &[Line]) -> Vec<Line> {
    let (changes, after) = (added(before, after), flattened(after));
    if changes.is_empty() && after.len() < flattened(before).len() {
        return after.into_iter().cloned().collect();
    }
    changes
}

/// The lines of `after` that read differently from all of `before`, cut down to what differs.
pub fn added(before: &[Line], after: &[Line]) -> Vec<Line> {
    let before = flattened(before);
    let mut unmatched: Vec<String> = before.iter().map(|line| line.to_plain()).collect();
    let mut changes = Vec::new();
    for (index, line) in flattened(after).into_iter().enumerate() {
        if take(&mut unmatched, &line.to_plain()) {
            continue;
        }
        match (before.get(index), line) {
            (Some(Line::Slots { slots: old, .. }), Line::Slots { label, slots }) => {
                changes.extend(new_slots(label, old, slots));
            }
            (Some(Line::Grid(old)), Line::Grid(grid)) if old.0.len() == grid.0.len() => {
                changes.extend(new_rows(old, grid));
            }
            _ => changes.push(line.clone()),
        }
    }
    changes
}

/// Removes one `item` from `items`, and tells whether there was one.
fn take<T: PartialEq>(items: &mut Vec<T>, item: &T) -> bool {
    items.iter().position(|other| other == item).map(|index| items.swap_remove(index)).is_some()
}

fn new_slots(label: &str, old: &[Slot], slots: &[Slot]) -> Option<Line> {
    let mut old = old.to_vec();
    let slots: Vec<Slot> = slots.iter().filter(|slot| !take(&mut old, slot)).cloned().collect();
    (!slots.is_empty()).then(|| Line::Slots { label: label.into(), slots })
}

/// The rows that have new letters. A grid with numbered clues tells that through its clues.
fn new_rows(old: &Grid, grid: &Grid) -> Vec<Line> {
    if grid.is_numbered() {
        return Vec::new();
    }
    let rows = (1..).zip(grid.rows()).zip(old.rows());
    let changed = rows.filter(|((_, row), old)| row != old);
    changed.map(|((number, row), _)| Tone::Plain.line(format!("Row {number}: {row}"))).collect()
}
