//! Turning lines into rows of a terminal: colour, wrapping and tiles.

use console::{Alignment, Style, measure_text_width, pad_str};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::view::{Line, Span, TileSize, Tone, printable};

/// How generous to be with rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Gaps and boxed tiles.
    Roomy,
    /// Boxed tiles, but no gaps.
    Snug,
    /// Neither.
    Tight,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub width: usize,
    pub colour: bool,
}

impl Canvas {
    /// The rows for `lines`, none wider than the canvas.
    pub fn rows(self, lines: &[Line], spacing: Spacing) -> Vec<String> {
        let note_column = self.note_column(lines);
        let rows = lines.iter().flat_map(|line| match line {
            Line::Gap if spacing == Spacing::Roomy => vec![String::new()],
            Line::Gap => Vec::new(),
            Line::Text { label, spans } => self.wrapped(&self.paint(label), spans),
            Line::Tiles { label, letters, size, note } => {
                self.tiles(label, letters, *size, (note, note_column), spacing)
            }
            other => {
                let text = other.to_plain();
                text.lines().flat_map(|row| self.wrapped("", &[Tone::Plain.span(row)])).collect()
            }
        });
        rows.collect()
    }

    /// Where the longest row of small tiles ends, of those that leave room for a note beside.
    fn note_column(self, lines: &[Line]) -> usize {
        let ends = lines.iter().filter_map(|line| match line {
            Line::Tiles { label, letters, size: TileSize::Small, .. } => {
                let tiles = letters.iter().map(|letter| measure_text_width(&letter.text) + 3);
                (measure_text_width(label) + tiles.sum::<usize>()).checked_sub(1)
            }
            _ => None,
        });
        ends.filter(|end| end + 2 + self.min_note_width() <= self.width).max().unwrap_or_default()
    }

    /// The narrowest column that a note is wrapped in beside its tiles.
    fn min_note_width(self) -> usize {
        (self.width / 2).max(24)
    }

    /// A span in its tone's colour.
    pub fn paint(self, span: &Span) -> String {
        let style = match (span.tone, hue(span.tone)) {
            (Tone::Plain, _) => Style::new(),
            (_, None) => Style::new().bold(),
            (Tone::Quiet, Some(hue)) => Style::new().color256(hue),
            (_, Some(hue)) => Style::new().color256(hue).bold(),
        };
        self.styled(&printable(&span.text), style)
    }

    fn styled(self, text: &str, style: Style) -> String {
        style.force_styling(self.colour && !text.is_empty()).apply_to(text).to_string()
    }

    /// `spans` after a painted `label`, wrapped to line up under its end.
    fn wrapped(self, label: &str, spans: &[Span]) -> Vec<String> {
        // Each piece is painted alone, so that no colour runs over the end of a row.
        let pieces = spans.iter().flat_map(|span| {
            span.text.split_inclusive([' ', ',']).map(|piece| {
                let word = piece.trim_end_matches([' ', ',']);
                self.paint(&span.tone.span(word)) + &piece[word.len()..]
            })
        });
        let text: String = pieces.collect();
        let indent = " ".repeat(measure_text_width(label).min(self.width / 2));
        let options = Options::new(self.width)
            .initial_indent(label)
            .subsequent_indent(&indent)
            .word_splitter(WordSplitter::NoHyphenation)
            .word_separator(WordSeparator::Custom(words_and_codes));
        textwrap::wrap(&text, options).iter().map(|row| row.trim_end().to_owned()).collect()
    }

    fn tiles(
        self,
        label: &str,
        letters: &[Span],
        size: TileSize,
        (note, note_column): (&str, usize),
        spacing: Spacing,
    ) -> Vec<String> {
        let faces: Vec<Span> = letters
            .iter()
            .map(|letter| letter.tone.span(capital(&printable(&letter.text))))
            .collect();
        let margin = " ".repeat(measure_text_width(label));
        let label = self.paint(&Tone::Quiet.span(label));
        let fits = |padding: usize| {
            margin.len()
                + faces.iter().map(|face| measure_text_width(&face.text) + padding).sum::<usize>()
                <= self.width
        };
        let across = |draw: &dyn Fn(usize, &Span) -> String| {
            faces.iter().enumerate().map(|(at, face)| draw(at, face)).collect::<String>()
        };
        let edge = |left: char, right: char| {
            let line = |face: &Span| {
                format!("{left}{}{right}", "─".repeat(measure_text_width(&face.text) + 2))
            };
            margin.clone() + &across(&|_, face| self.paint(&face.tone.span(line(face))))
        };
        let numbers = |before: usize| {
            let cell = |at: usize, face: &Span| {
                format!(
                    "{}{at:<width$}",
                    " ".repeat(before),
                    width = measure_text_width(&face.text) + 2
                )
            };
            self.paint(&Tone::Quiet.span(format!("{margin}{}", across(&cell).trim_end())))
        };

        let is_boxed = size != TileSize::Small && spacing != Spacing::Tight && fits(4);
        let row = if is_boxed {
            across(&|_, face| self.paint(&face.tone.span(format!("│ {} │", face.text))))
        } else if fits(3) {
            across(&|_, face| self.small_tile(face) + " ")
        } else if fits(1) {
            across(&|_, face| self.paint(face) + " ")
        } else {
            return [self.wrapped(&label, &faces), self.note_below(&margin, note)].concat();
        };
        let row = format!("{label}{}", row.trim_end());
        let row = pad_str(&row, note_column, Alignment::Left, None);
        let note_width = self.width.saturating_sub(measure_text_width(&row) + 2);
        let is_beside = measure_text_width(note) <= note_width
            || !is_boxed && note_width >= self.min_note_width();

        let mut rows = Vec::new();
        if size == TileSize::Numbered && fits(3) {
            rows.push(numbers(if is_boxed { 2 } else { 1 }));
        }
        rows.extend(is_boxed.then(|| edge('╭', '╮')));
        rows.extend(if is_beside {
            self.wrapped(&format!("{row}  "), &[Tone::Plain.span(note)])
        } else {
            vec![row.trim_end().into()]
        });
        rows.extend(is_boxed.then(|| edge('╰', '╯')));
        rows.extend(self.note_below(&margin, if is_beside { "" } else { note }));
        rows
    }

    fn note_below(self, margin: &str, note: &str) -> Vec<String> {
        if note.is_empty() { Vec::new() } else { self.wrapped(margin, &[Tone::Plain.span(note)]) }
    }

    fn small_tile(self, face: &Span) -> String {
        const WHITE: u8 = 231;
        match hue(face.tone).filter(|_| self.colour) {
            Some(hue) => self.styled(
                &format!(" {} ", face.text),
                Style::new().color256(WHITE).on_color256(hue).bold(),
            ),
            None => format!("[{}]", face.text),
        }
    }
}

/// Mid-tones of the 256-colour palette, which read on both dark and light backgrounds.
fn hue(tone: Tone) -> Option<u8> {
    match tone {
        Tone::Plain | Tone::Strong => None,
        Tone::Quiet => Some(244),
        Tone::Good => Some(28),
        Tone::Bad => Some(196),
        Tone::Notice => Some(166),
        Tone::Accent => Some(32),
    }
}

/// A letter's capital, unless that could be read back as another letter, as with ß and ς.
fn capital(letter: &str) -> String {
    Some(letter.to_uppercase())
        .filter(|upper| upper.to_lowercase() == letter)
        .unwrap_or(letter.into())
}

/// Rows may break after a space, or after a comma, which is all that a code has between words.
fn words_and_codes(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(WordSeparator::AsciiSpace.find_words(text).flat_map(|word| {
        let mut parts: Vec<Word> = word.word.split_inclusive(',').map(Word::from).collect();
        match parts.last_mut() {
            Some(last) => last.whitespace = word.whitespace,
            None => parts.push(word),
        }
        parts
    }))
}
