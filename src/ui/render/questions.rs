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
const COLUMN_GAP: usize = 2;

/// One question, painted but for the part that may wrap.
struct Entry {
    number: usize,
    /// What there is to go on: a row or two, or none.
    given: Vec<String>,
    answer: String,
    clue: Vec<Span>,
}

impl Canvas {
    /// The questions with letters as large as leave room for their clues or, once rows are
    /// scarce, in whichever way takes the fewest.
    pub(super) fn questions(self, questions: &[&Question], spacing: Spacing) -> Vec<String> {
        let ample = widest(questions.iter().map(|question| &question.clue)).min(AMPLE_CLUE);
        let table = |pitch, clue_room| self.table(questions, pitch, spacing, clue_room);
        // Tiles in rows that touch would read downwards, as columns.
        let pitches = &Pitch::ALL[usize::from(spacing > Spacing::Roomy)..];
        let generous = || pitches.iter().find_map(|pitch| table(*pitch, ample));
        if let Some(rows) = (spacing < Spacing::Tight).then(generous).flatten() {
            return rows;
        }
        let mut layouts = Vec::new();
        for &pitch in pitches {
            layouts.extend(table(pitch, 0));
            if spacing >= Spacing::Packed {
                layouts.extend(self.two_tables(questions, pitch, spacing));
            }
        }
        if layouts.is_empty() {
            layouts.push(questions.iter().flat_map(|question| self.loose(question)).collect());
        }
        layouts.extend((spacing == Spacing::Solid).then(|| self.paragraph(questions)));
        shortest(layouts)
    }

    fn two_tables(
        self,
        questions: &[&Question],
        pitch: Pitch,
        spacing: Spacing,
    ) -> Option<Vec<String>> {
        let half = self.narrowed(self.width.saturating_sub(GUTTER) / 2);
        let (first, second) = questions.split_at(questions.len().div_ceil(2));
        let [left, right] = [first, second].map(|part| half.table(part, pitch, spacing, 0));
        Some(side_by_side(&left?, half.width + GUTTER, &right?))
    }

    /// One column of questions, unless it leaves fewer than `clue_room` columns for clues.
    fn table(
        self,
        questions: &[&Question],
        pitch: Pitch,
        spacing: Spacing,
        clue_room: usize,
    ) -> Option<Vec<String>> {
        let entry = |question: &&Question| self.entry(question, pitch, spacing);
        let entries: Vec<Entry> = questions.iter().map(entry).collect();
        let heads = self.heads(&entries);
        let indent = widest(heads.iter().flatten());
        if indent + clue_room > self.width + COLUMN_GAP {
            return None;
        }
        let has_tiles =
            |question: &&Question| matches!(question.given, Given::Letters(_) | Given::Numbers(_));
        let is_parted = spacing == Spacing::Roomy && questions.iter().any(has_tiles);
        let blocks =
            heads.iter().zip(&entries).map(|(head, entry)| self.clued(head, indent, entry));
        Some(stacked(blocks, is_parted))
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
        if question.given == Given::Clue && spacing < Spacing::Tight {
            entry.given = vec![self.paint(&answer(&slot))];
            return entry;
        }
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
        let column = |width: usize| if width == 0 { 0 } else { width + COLUMN_GAP };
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
        self.wrapped(
            &self.label(&format!("{}. ", question.number)),
            &running(question, Spacing::Solid),
        )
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

/// A question in as few words as will do. Once settled it is only its answer.
fn running(question: &Question, spacing: Spacing) -> Vec<Span> {
    let gap = if spacing < Spacing::Solid { "  " } else { " " };
    let slot = question.slot();
    let given = match &question.given {
        Given::Letters(letters) => letters.iter().map(|letter| capital(letter)).collect(),
        other => other.text(),
    };
    let given = (!given.is_empty() && !is_settled(&slot)).then(|| Tone::Accent.span(given));
    let is_implied = given.is_some() && matches!(slot, Slot::Blank(_));
    let answer = (!is_implied).then(|| answer(&slot));
    let clue = clue(question).into_iter().filter(|_| !is_settled(&slot));
    let parts = given.into_iter().chain(answer).chain(clue);
    parts.flat_map(|part| [Tone::Plain.span(gap), part]).skip(1).collect()
}
