//! Marked letters. Each mark has a shape as well as a colour, so that either is enough.

use console::Style;

use super::tiles::capital;
use super::{Canvas, Spacing, stacked};
use crate::view::{Mark, Marked, Tone};

/// Black on yellow, as in other games that mark guesses.
const ELSEWHERE: (u8, u8) = (16, 178);
/// How wide the alphabet is drawn while there are rows to spare: nine letters.
const KEYPAD: usize = 35;

impl Canvas {
    pub(super) fn guess(self, letters: &[Marked], note: &str) -> Vec<String> {
        let mut tiles: Vec<String> = letters.iter().map(|marked| self.marked(marked)).collect();
        tiles.extend((!note.is_empty()).then(|| self.label(&format!(" {note}"))));
        self.flowed("", &tiles, " ")
    }

    /// The letters that may still be of use, and what the shapes mean.
    pub(super) fn alphabet(self, letters: &[Marked], spacing: Spacing) -> Vec<String> {
        let key = |marked: &Marked| match marked.mark {
            Mark::Absent => self.label(" · "),
            _ => self.marked(marked),
        };
        let keys: Vec<String> = letters.iter().map(key).collect();
        let keys = match spacing {
            Spacing::Roomy | Spacing::Snug => {
                self.narrowed(self.width.min(KEYPAD)).flowed("", &keys, " ")
            }
            _ => self.flowed("", &keys, ""),
        };
        let meanings =
            [(Mark::InPlace, "in place"), (Mark::Elsewhere, "elsewhere"), (Mark::Absent, "absent")];
        let legend = meanings.map(|(mark, meaning)| {
            format!("{} {}", self.marked(&mark.on("a")), self.label(meaning))
        });
        stacked([keys, self.flowed("", &legend, "  ")], spacing < Spacing::Tight)
    }

    /// A letter between its mark's signs: two columns wider than the letter.
    pub(super) fn marked(self, marked: &Marked) -> String {
        let letter = capital(&marked.letter);
        match marked.mark {
            _ if marked.is_blank() => self.label(" _ "),
            Mark::Open => format!(" {letter} "),
            Mark::InPlace => self.filled(&Tone::Good.span(format!("[{letter}]"))),
            Mark::Elsewhere => {
                let style = Style::new().color256(ELSEWHERE.0).on_color256(ELSEWHERE.1).bold();
                self.styled(&format!("({letter})"), style)
            }
            Mark::Absent => self.filled(&Tone::Quiet.span(format!(" {} ", marked.letter))),
            Mark::Revealed => self.filled(&Tone::Notice.span(format!("‹{letter}›"))),
        }
    }
}
