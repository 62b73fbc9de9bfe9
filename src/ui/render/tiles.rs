//! Letters as tiles: a row of them, a word to look at, and the rungs of a ladder.

use console::measure_text_width;

use super::columns::{padded, side_by_side, widest};
use super::text::hue;
use super::{Canvas, Spacing};
use crate::view::{Span, TileSize, Tone, printable};
use crate::words::letters;

/// How much room each letter of a row takes, widest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pitch {
    /// `[C] [A] [T]`, or coloured squares.
    Tiled,
    /// `C A T`.
    Spaced,
    /// `CAT`.
    Bare,
}

impl Pitch {
    pub(super) const ALL: [Self; 3] = [Self::Tiled, Self::Spaced, Self::Bare];
}

impl Canvas {
    /// A row of tiles in the largest shape that fits, with its note beside it or below.
    pub(super) fn tiles(
        self,
        label: &str,
        letters: &[Span],
        size: TileSize,
        note: &str,
        spacing: Spacing,
    ) -> Vec<String> {
        let faces = capitals(letters);
        let margin = measure_text_width(label);
        let fits = |rows: &[String]| margin + widest(rows) <= self.width;
        let mut rows = self.boxed(&faces);
        let is_boxed = size != TileSize::Small && spacing < Spacing::Tight && fits(&rows);
        if !is_boxed {
            let mut shapes = Pitch::ALL.into_iter().map(|pitch| vec![self.lettered(&faces, pitch)]);
            let wrapped = || self.narrowed(self.width.saturating_sub(margin)).wrapped("", &faces);
            rows = shapes.find(|rows| fits(rows)).unwrap_or_else(wrapped);
        }
        let mut middle = usize::from(is_boxed);
        if size == TileSize::Numbered && fits(&[self.lettered(&faces, Pitch::Tiled)]) {
            rows.insert(0, self.positions(&faces, if is_boxed { 2 } else { 1 }));
            middle += 1;
        }
        let mut labels = vec![String::new(); middle];
        labels.push(self.label(label));
        let mut rows = side_by_side(&labels, margin, &rows);
        let beside = format!("{}  {}", rows[middle], printable(note));
        if measure_text_width(&beside) <= self.width {
            rows[middle] = beside.trim_end().into();
        } else if !note.is_empty() {
            rows.extend(self.wrapped(&" ".repeat(margin), &[Tone::Plain.span(note)]));
        }
        rows
    }

    /// A word to learn, exactly as it is written, and again on large tiles if they fit.
    pub fn spotlight(self, word: &str, spacing: Spacing) -> Vec<String> {
        let faces: Vec<Span> = letters::letters(word).map(|face| Tone::Accent.span(face)).collect();
        let tiles = self.boxed(&faces);
        let mut rows = self.wrapped(&self.label("Look: "), &[Tone::Strong.span(word)]);
        if spacing < Spacing::Tight && widest(&tiles) <= self.width {
            rows.extend(tiles);
        }
        rows
    }

    /// A ladder from the top down. Where it is too long, its oldest rungs and then its empty
    /// ones are left out.
    pub(super) fn rungs(
        self,
        climbed: &[Vec<Span>],
        to_go: usize,
        goal: Option<&[Span]>,
        spacing: Spacing,
    ) -> Vec<String> {
        let most = if spacing < Spacing::Packed { 9 } else { 5 };
        let face = |word: &[Span]| self.lettered(&capitals(word), Pitch::Spaced);
        let mut faces: Vec<String> = climbed.iter().map(|word| face(word)).collect();
        let dots = vec![Tone::Quiet.span("·"); climbed.first().map_or(0, Vec::len)];
        let more = self.label("⋮");
        let mut ahead = vec![face(&dots); to_go.min(most)];
        ahead.extend(goal.map(face));
        let kept = most.saturating_sub(ahead.len()).max(2);
        if faces.len() > kept {
            faces.splice(..=faces.len() - kept, [more.clone()]);
        }
        if faces.len() + ahead.len() > most {
            ahead.splice(..=faces.len() + ahead.len() - most, [more]);
        }
        faces.extend(ahead);
        let width = widest(&faces);
        let (left, right) = (self.label("├─"), self.label("─┤"));
        faces.iter().map(|face| format!("{left} {} {right}", padded(face, width))).collect()
    }

    /// Letters on one row.
    pub(super) fn lettered(self, faces: &[Span], pitch: Pitch) -> String {
        let draw =
            |face| if pitch == Pitch::Tiled { self.small_tile(face) } else { self.paint(face) };
        let faces: Vec<String> = faces.iter().map(draw).collect();
        faces.join(if pitch == Pitch::Bare { "" } else { " " })
    }

    fn small_tile(self, face: &Span) -> String {
        let open = face.tone.span(format!(" {} ", face.text));
        if is_mark(face) {
            self.paint(&open)
        } else if self.colour && hue(face.tone).is_some() {
            self.filled(&open)
        } else {
            format!("[{}]", printable(&face.text))
        }
    }

    /// Three rows, with a box around each letter.
    fn boxed(self, faces: &[Span]) -> Vec<String> {
        let mut rows = vec![String::new(); 3];
        for face in faces {
            let (text, width) = (&face.text, measure_text_width(&face.text) + 2);
            let edge = "─".repeat(width);
            let tile = if is_mark(face) {
                [" ".repeat(width + 2), format!("  {text}  "), " ".repeat(width + 2)]
            } else {
                [format!("╭{edge}╮"), format!("│ {text} │"), format!("╰{edge}╯")]
            };
            for (row, part) in rows.iter_mut().zip(tile) {
                *row += &self.paint(&face.tone.span(part));
            }
        }
        rows
    }

    /// Each letter's position, over tiles whose letters stand `inset` columns in.
    fn positions(self, faces: &[Span], inset: usize) -> String {
        let mut row = String::new();
        for (position, face) in faces.iter().enumerate() {
            row += &" ".repeat(inset);
            row += &padded(&position.to_string(), measure_text_width(&face.text) + 2);
        }
        self.label(row.trim_end())
    }
}

/// Whether it stands between a word's letters, and so gets no tile.
fn is_mark(face: &Span) -> bool {
    matches!(&*face.text, " " | "-" | "'" | "’" | ".")
}

pub(super) fn capitals(letters: &[Span]) -> Vec<Span> {
    letters.iter().map(|letter| letter.tone.span(capital(&letter.text))).collect()
}

/// A letter's capital, unless that could be read back as another letter, as with ß and ς.
pub(super) fn capital(letter: &str) -> String {
    let upper = Some(letter.to_uppercase()).filter(|upper| upper.to_lowercase() == letter);
    printable(upper.as_deref().unwrap_or(letter))
}
