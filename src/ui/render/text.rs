//! Colour and wrapping.

use console::{Style, measure_text_width};
use textwrap::{Options, WordSeparator, WordSplitter};

use super::Canvas;
use crate::view::{Span, Tone, printable};

const WHITE: u8 = 231;

impl Canvas {
    /// A span in its tone's colour.
    pub fn paint(self, span: &Span) -> String {
        let style = match (span.tone, hue(span.tone)) {
            (Tone::Plain, _) => Style::new(),
            (_, None) => Style::new().bold(),
            (Tone::Quiet, Some(hue)) => Style::new().color256(hue),
            (_, Some(hue)) => Style::new().color256(hue).bold(),
        };
        self.styled(&span.text, style)
    }

    /// A span in white on its tone's colour.
    pub(super) fn filled(self, span: &Span) -> String {
        match hue(span.tone) {
            Some(hue) => {
                self.styled(&span.text, Style::new().color256(WHITE).on_color256(hue).bold())
            }
            None => self.paint(span),
        }
    }

    pub(super) fn styled(self, text: &str, style: Style) -> String {
        style.force_styling(self.colour && !text.is_empty()).apply_to(printable(text)).to_string()
    }

    /// `spans` after a painted `label`, wrapped to line up under its end.
    pub(super) fn wrapped(self, label: &str, spans: &[Span]) -> Vec<String> {
        // Each word is painted alone, so that no colour runs over the end of a row.
        let mut text = String::new();
        for span in spans {
            let words = span.text.split(' ').map(|word| self.paint(&span.tone.span(word)));
            text += &words.collect::<Vec<_>>().join(" ");
        }
        let indent = self.indent(label);
        let options = Options::new(self.width)
            .initial_indent(label)
            .subsequent_indent(&indent)
            .word_splitter(WordSplitter::NoHyphenation)
            .word_separator(WordSeparator::AsciiSpace);
        textwrap::wrap(&text, options).iter().map(|row| row.trim_end().to_owned()).collect()
    }

    /// Painted `items` after a painted `label`, with `gap` between them. Rows end between items.
    pub(super) fn flowed(self, label: &str, items: &[String], gap: &str) -> Vec<String> {
        let indent = self.indent(label);
        let room = self.width - indent.len();
        let mut rows = Vec::new();
        let mut row = label.to_owned();
        let pieces = items.iter().flat_map(|item| match measure_text_width(item) {
            width if width <= room => vec![item.into()],
            _ => textwrap::wrap(item, room),
        });
        for item in pieces {
            if measure_text_width(&row) + measure_text_width(&item) > self.width {
                rows.push(std::mem::replace(&mut row, indent.clone()));
            }
            row += &item;
            row += gap;
        }
        rows.push(row);
        rows.iter().map(|row| row.trim_end().to_owned()).collect()
    }

    /// Words in code, with commas between them.
    pub(super) fn code(self, label: &str, words: &[Span]) -> Vec<String> {
        let mut words: Vec<String> = words.iter().map(|word| self.paint(word)).collect();
        words.iter_mut().rev().skip(1).for_each(|word| word.push(','));
        self.flowed(&self.label(label), &words, "")
    }

    pub(super) fn label(self, label: &str) -> String {
        self.paint(&Tone::Quiet.span(label))
    }

    fn indent(self, label: &str) -> String {
        " ".repeat(measure_text_width(label).min(self.width / 2))
    }
}

/// Mid-tones of the 256-colour palette, which read on both dark and light backgrounds.
pub(super) fn hue(tone: Tone) -> Option<u8> {
    match tone {
        Tone::Plain | Tone::Strong => None,
        Tone::Quiet => Some(244),
        Tone::Good => Some(28),
        Tone::Bad => Some(196),
        Tone::Notice => Some(166),
        Tone::Accent => Some(32),
    }
}
