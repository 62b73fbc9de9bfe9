//! Colour and wrapping.

use console::{Style, measure_text_width};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::Canvas;
use crate::view::{Span, Tone, printable};

impl Canvas {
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

    pub(super) fn styled(self, text: &str, style: Style) -> String {
        style.force_styling(self.colour && !text.is_empty()).apply_to(text).to_string()
    }

    /// `spans` after a painted `label`, wrapped to line up under its end.
    pub(super) fn wrapped(self, label: &str, spans: &[Span]) -> Vec<String> {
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
