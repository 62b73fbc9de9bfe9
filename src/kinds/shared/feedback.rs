//! The lines that answer typed words.

use std::fmt::Display;

use crate::phrase::shortened;
use crate::view::{Line, Tone};
use crate::words::letters::MAX_LETTERS;

/// `✓ team +50, mate +50`, unless there are no words. They share a line, so that a long answer
/// does not push the board off the screen.
pub fn right<W: AsRef<str>>(words: impl IntoIterator<Item = (W, u32)>) -> Option<Line> {
    let mut spans = Vec::new();
    for (word, points) in words {
        spans.extend((!spans.is_empty()).then(|| Tone::Plain.span(", ")));
        spans.push(Tone::Strong.span(word.as_ref()));
        spans.push(Tone::Good.span(format!(" +{points}")));
    }
    (!spans.is_empty()).then(|| Line::Text { label: Tone::Good.span("✓ "), spans })
}

/// `✗ taem: not in the dictionary`.
pub fn wrong(typed: &str, reason: impl Display) -> Line {
    marked("✗ ", Tone::Bad, typed, reason)
}

/// `· team: already given`, for a word that neither counts nor costs.
pub fn free(typed: &str, reason: impl Display) -> Line {
    marked("· ", Tone::Notice, typed, reason)
}

/// A mark, a typed word, and what is said of it.
pub fn marked(mark: &str, tone: Tone, typed: &str, remark: impl Display) -> Line {
    let word = Tone::Strong.span(shortened(typed, MAX_LETTERS));
    Line::Text { label: tone.span(mark), spans: vec![word, tone.span(format!(": {remark}"))] }
}
