//! Numbered questions, with their answers and clues in columns.

use console::measure_text_width;

use super::columns::{GUTTER, padded, shortest, side_by_side, widest};
use super::slots::answer;
use super::tiles::{Pitch, capital, capitals};
use super::{Canvas, Spacing, stacked};
use crate::view::{Given, Question, Slot, Span, Tone};

/// Tiles are not drawn so large that they leave long clues fewer columns than this.
const AMPLE_CLUE: usize = 30;
/// With fewer columns than this beside its question, a long clue goes below it.
const LEAST_CLUE: usize = 16;

/// One question, painted but for the part that may wrap.
struct Entry {
    number: usize,
    /// What there is to go on: a row or two, or none.
    given: Vec<String>,
    answer: String,
    clue: Vec<Span>,
}

impl Canvas {
    pub(super) fn questions(self, questions: &[&Question], spacing: Spacing) -> Vec<String> {
        let mut layouts = vec![self.table(questions, spacing)];
        if spacing >= Spacing::Packed {
            let half = self.narrowed(self.width.saturating_sub(GUTTER) / 2);
            let (first, second) = questions.split_at(questions.len().div_ceil(2));
            let [left, right] = [first, second].map(|part| half.table(part, spacing));
            layouts.push(side_by_side(&left, half.width + GUTTER, &right));
        }
        layouts.extend((spacing == Spacing::Solid).then(|| self.paragraph(questions)));
        shortest(layouts)
    }

    /// One column of questions, with letters as large as leave room for the clues.
    fn table(self, questions: &[&Question], spacing: Spacing) -> Vec<String> {
        let has_tiles =
            |question: &&Question| matches!(question.given, Given::Letters(_) | Given::Numbers(_));
        let is_parted = spacing == Spacing::Roomy && questions.iter().any(has_tiles);
        let clue_room = widest(questions.iter().map(|question| &question.clue)).min(AMPLE_CLUE);
        let mut layouts = Vec::new();
        // Spaced letters at most, so that two columns of questions match.
        let largest = usize::from(spacing >= Spacing::Packed);
        for pitch in Pitch::ALL.into_iter().skip(largest) {
            let entry = |question: &&Question| self.entry(question, pitch, spacing);
            let entries: Vec<Entry> = questions.iter().map(entry).collect();
            let heads = self.heads(&entries);
            let indent = widest(heads.iter().flatten());
            if indent > self.width + 2 {
                continue;
            }
            let blocks =
                heads.iter().zip(&entries).map(|(head, entry)| self.clued(head, indent, entry));
            let rows = stacked(blocks, is_parted);
            if spacing < Spacing::Tight && indent + clue_room <= self.width + 2 {
                return rows;
            }
            layouts.push(rows);
        }
        if layouts.is_empty() {
            return questions.iter().flat_map(|question| self.loose(question)).collect();
        }
        shortest(layouts)
    }

    fn entry(self, question: &Question, pitch: Pitch, spacing: Spacing) -> Entry {
        let mut entry = Entry {
            number: question.number,
            given: Vec::new(),
            answer: String::new(),
            clue: clue(question),
        };
        let slot = question.slot();
        let is_brief = spacing >= Spacing::Packed;
        if question.given == Given::Clue || is_brief && is_settled(&slot) {
            entry.clue = running(question, spacing);
            return entry;
        }
        let tone = if is_settled(&slot) { Tone::Quiet } else { Tone::Accent };
        entry.given = match &question.given {
            Given::Letters(letters) => {
                let letters: Vec<Span> = letters.iter().map(|letter| tone.span(letter)).collect();
                vec![self.lettered(&capitals(&letters), pitch)]
            }
            Given::Numbers(numbers) if spacing < Spacing::Packed => self.keyed(numbers, &slot),
            other => vec![self.paint(&tone.span(other.text()))],
        };
        let is_spelt_above = entry.given.len() > 1 && !is_settled(&slot);
        let is_implied = is_spelt_above || is_brief && matches!(slot, Slot::Blank(_));
        if !is_implied {
            entry.answer = self.paint(&answer(&slot));
        }
        entry
    }

    /// Two rows: each letter that is known, over its code number.
    fn keyed(self, numbers: &[(usize, Option<String>)], slot: &Slot) -> Vec<String> {
        let tone = if matches!(slot, Slot::Filled(_)) { Tone::Good } else { Tone::Accent };
        let (mut above, mut below) = (Vec::new(), Vec::new());
        for (number, letter) in numbers {
            let face =
                letter.as_ref().map_or(Tone::Plain.span("_"), |letter| tone.span(capital(letter)));
            let inset = " ".repeat(2_usize.saturating_sub(measure_text_width(&face.text)));
            above.push(inset + &self.paint(&face));
            below.push(self.label(&format!("{number:>2}")));
        }
        vec![above.join(" "), below.join(" ")]
    }

    /// The rows of each entry up to where its clue starts, all of one width.
    fn heads(self, entries: &[Entry]) -> Vec<Vec<String>> {
        let column = |width: usize| if width == 0 { 0 } else { width + 2 };
        let digits = entries.iter().map(|entry| entry.number.to_string().len()).max().unwrap_or(1);
        let given = column(widest(entries.iter().flat_map(|entry| &entry.given)));
        let answer = column(widest(entries.iter().map(|entry| &entry.answer)));
        let head = |entry: &Entry| {
            let number = self.label(&format!("{:digits$}.", entry.number)) + " ";
            if entry.given.is_empty() {
                return vec![number];
            }
            let mut rows = side_by_side(&[number], digits + 2, &entry.given);
            rows[0] = padded(&rows[0], digits + 2 + given) + &padded(&entry.answer, answer);
            rows
        };
        entries.iter().map(head).collect()
    }

    /// An entry's head, with its clue from column `indent` or, if there is no room, below.
    fn clued(self, head: &[String], indent: usize, entry: &Entry) -> Vec<String> {
        let margin = if entry.given.is_empty() { widest(head) } else { indent };
        let room = self.width.saturating_sub(margin);
        let length: usize = entry.clue.iter().map(|span| measure_text_width(&span.text)).sum();
        if room >= length.min(LEAST_CLUE) {
            return side_by_side(head, margin, &self.narrowed(room).wrapped("", &entry.clue));
        }
        let head = head.iter().map(|row| row.trim_end().to_owned());
        head.chain(self.wrapped("    ", &entry.clue)).collect()
    }

    /// One question as ordinary text, for a screen too narrow for columns.
    fn loose(self, question: &Question) -> Vec<String> {
        self.wrapped(&self.label(&format!("{}. ", question.number)), &running(question, Spacing::Solid))
    }

    /// All the questions as one paragraph.
    fn paragraph(self, questions: &[&Question]) -> Vec<String> {
        let mut spans = Vec::new();
        for question in questions {
            spans.push(Tone::Strong.span(format!("{}.\u{a0}", question.number)));
            spans.extend(running(question, Spacing::Solid));
            spans.push(Tone::Plain.span("  "));
        }
        self.wrapped("", &spans)
    }
}

fn is_settled(slot: &Slot) -> bool {
    matches!(slot, Slot::Filled(_) | Slot::Missed(_))
}

fn clue(question: &Question) -> Vec<Span> {
    let tone = if matches!(question.answer, Slot::Filled(_)) { Tone::Quiet } else { Tone::Plain };
    Vec::from_iter((!question.clue.is_empty()).then(|| tone.span(&question.clue)))
}

/// A question in as few words as will do. Once settled it is its answer, and perhaps its clue.
fn running(question: &Question, spacing: Spacing) -> Vec<Span> {
    let keeps_clue = spacing < Spacing::Tight;
    let gap = if spacing < Spacing::Solid { "  " } else { " " };
    let slot = question.slot();
    let given = match &question.given {
        Given::Letters(letters) => letters.iter().map(|letter| capital(letter)).collect(),
        other => other.text(),
    };
    let given = (!given.is_empty() && !is_settled(&slot)).then(|| Tone::Accent.span(given));
    let is_implied = given.is_some() && matches!(slot, Slot::Blank(_));
    let answer = (!is_implied).then(|| answer(&slot));
    let clue = clue(question).into_iter().filter(|_| keeps_clue || !is_settled(&slot));
    let parts = given.into_iter().chain(answer).chain(clue);
    parts.flat_map(|part| [Tone::Plain.span(gap), part]).skip(1).collect()
}
