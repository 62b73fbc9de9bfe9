//! Blocks of rows side by side.

use console::{Alignment, measure_text_width, pad_str};

use super::{Canvas, Spacing, stacked};
use crate::view::Line;

/// The columns between two blocks.
pub(super) const GUTTER: usize = 3;
/// The narrowest that a block is drawn beside another.
const NARROWEST: usize = 22;

impl Canvas {
    /// Two blocks, side by side if the first need not wrap for it. When rows are scarce, the
    /// shortest way wins.
    pub(super) fn beside(self, first: &[Line], second: &[Line], spacing: Spacing) -> Vec<String> {
        let blocks = [first, second].map(|lines| self.block(lines, spacing));
        let natural_rows = blocks[0].len();
        let with_first_in = |width: usize| {
            let left = self.narrowed(width).block(first, spacing);
            if left.len() > natural_rows {
                return None;
            }
            let indent = widest(&left) + GUTTER;
            let room = self.width.checked_sub(indent).filter(|room| *room >= NARROWEST)?;
            Some(side_by_side(&left, indent, &self.narrowed(room).block(second, spacing)))
        };
        let wide = with_first_in(self.width.saturating_sub(GUTTER + NARROWEST));
        let one_above = stacked(blocks, spacing == Spacing::Roomy);
        if spacing < Spacing::Packed {
            return wide.unwrap_or(one_above);
        }
        shortest([wide, with_first_in(self.width / 3), Some(one_above)].into_iter().flatten())
    }
}

/// `left`, with `right` starting at column `indent`.
pub(super) fn side_by_side(left: &[String], indent: usize, right: &[String]) -> Vec<String> {
    let row = |index: usize| {
        let [left, right] = [left, right].map(|rows| rows.get(index).map_or("", String::as_str));
        (padded(left, indent) + right).trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(row).collect()
}

/// The first of the layouts that take the fewest rows.
pub(super) fn shortest(layouts: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    layouts.into_iter().min_by_key(Vec::len).unwrap_or_default()
}

/// The width of the widest of some rows.
pub(super) fn widest<'a>(rows: impl IntoIterator<Item = &'a String>) -> usize {
    rows.into_iter().map(|row| measure_text_width(row)).max().unwrap_or_default()
}

/// `text` with spaces after it, to fill `width` columns.
pub(super) fn padded(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Left, None).into()
}
