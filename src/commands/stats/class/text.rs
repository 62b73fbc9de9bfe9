//! The class report as text: a grid of children by words, and what to teach again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use console::{Alignment, measure_text_width, pad_str};
use jiff::civil::Date;

use super::{Child, Class, Scope};
use crate::clock::local_day;
use crate::level::Grasp;
use crate::phrase::{count, shortened};
use crate::scores::TestTaken;
use crate::ui::table::cell;
use crate::view::{Line, Span, Tone, printable};
use crate::words::Entry;

/// The most columns that a name or a word is given.
const MAX_NAME: usize = 26;
/// How many misspellings of a word are shown, and how much of each.
const MOST_MISSPELLINGS: usize = 3;
const MAX_MISSPELLING: usize = 24;
/// The columns for ` 14 Jan`.
const DAY_WIDTH: usize = 7;
const LEGEND: &str = "✓ right   ✗ wrong   h right after a hint   - not asked";

impl Scope {
    /// What is true if the report has no test.
    fn untested(self) -> &'static str {
        match self {
            Self::Everyone => "Nobody has taken a spelling test on this list yet.",
            Self::Named => "Nobody named has taken a spelling test on this list yet.",
            Self::Filtered => "No spelling test on this list matches those filters.",
        }
    }

    /// What is true of a child who has no test in the report.
    fn absent_label(self) -> &'static str {
        if self == Self::Filtered { "No matching test: " } else { "Not started: " }
    }
}

/// A child who has a test, and that test.
type Tested<'a> = (&'a Child, &'a TestTaken);

/// A word that someone was asked, and how the class did.
struct Column<'a> {
    /// Its place in the list, from 1.
    number: usize,
    word: &'a Entry<'a>,
    answers: Vec<&'a Grasp>,
}

impl Column<'_> {
    fn wrong(&self) -> usize {
        self.answers.iter().filter(|grasp| ***grasp != Grasp::Known).count()
    }

    /// `beleive ×4, belive`: the commonest first.
    fn misspellings(&self) -> String {
        let mut times = BTreeMap::<&str, usize>::new();
        for grasp in &self.answers {
            if let Grasp::Wrong(typed) = grasp
                && !typed.is_empty()
            {
                *times.entry(typed).or_default() += 1;
            }
        }
        let mut times = Vec::from_iter(times);
        times.sort_by_key(|(_, times)| Reverse(*times));
        let told = times.into_iter().take(MOST_MISSPELLINGS).map(|(typed, times)| {
            let typed = shortened(typed, MAX_MISSPELLING);
            if times > 1 { format!("{typed} ×{times}") } else { typed }
        });
        told.collect::<Vec<_>>().join(", ")
    }
}

/// The report, with at most `limit` children in its grid.
pub fn lines(class: &Class, limit: Option<usize>, width: usize) -> Vec<Line> {
    let started: Vec<Tested> =
        class.children.iter().filter_map(|child| Some((child, child.test.as_ref()?))).collect();
    let absent: Vec<&Child> = class.children.iter().filter(|child| child.test.is_none()).collect();
    let column = |(number, word)| {
        let answers = started.iter().filter_map(|(child, _)| child.answer(word)).collect();
        Column { number, word, answers }
    };
    let (columns, unasked): (Vec<Column>, Vec<Column>) =
        (1..).zip(&class.words).map(column).partition(|column| !column.answers.is_empty());

    let words = count(class.words.len(), "word");
    let tested = format!("{} of {} tested", started.len(), class.children.len());
    let mut lines = vec![Tone::Accent.line(format!("{words} · {tested}{}", period(&started)))];
    if started.is_empty() {
        lines.push(Tone::Plain.line(class.scope.untested()));
    } else {
        let shown = &started[..started.len().min(limit.unwrap_or(usize::MAX))];
        lines.extend(grid(shown, &columns, width));
        let hidden = started.len() - shown.len();
        lines.extend((hidden > 0).then(|| Tone::Quiet.line(format!("and {hidden} more"))));
        let has_partial = shown.iter().any(|(_, test)| !test.is_complete());
        let partial = if has_partial { "   * partial test" } else { "" };
        lines.extend([Tone::Quiet.line(format!("{LEGEND}{partial}")), Line::Gap]);
        lines.extend(hardest(&columns));
        let easy = columns.iter().filter(|column| column.wrong() == 0);
        lines.extend(word_line("Nobody missed: ", easy, width));
        lines.extend(word_line("Nobody was asked: ", unasked.iter(), width));
    }
    if !absent.is_empty() {
        lines.push(Line::Gap);
        lines.extend(wrapped(class.scope.absent_label(), &names(absent), width));
    }
    lines.extend(class.notes.iter().flat_map(|note| wrapped("", note, width)));
    lines
}

/// The children's names, with commas between.
fn names<'a>(children: impl IntoIterator<Item = &'a Child>) -> String {
    children.into_iter().map(|child| child.name.as_str()).collect::<Vec<_>>().join(", ")
}

/// A row for each child, in as many blocks of words as `width` needs.
fn grid(children: &[Tested], columns: &[Column], width: usize) -> Vec<Line> {
    let marks: Vec<String> = children.iter().map(|(_, test)| mark(test)).collect();
    let mark_width = widest(marks.iter().map(String::as_str).chain(["Mark"]));
    let name_width = widest(children.iter().map(|(child, _)| child.name.as_str()).chain(["Child"]));
    let room = width.saturating_sub(name_width + mark_width + 2);
    let days_differ = children.windows(2).any(|pair| day(pair[0].1) != day(pair[1].1));
    let has_days = days_differ && DAY_WIDTH + 2 * columns.len() <= room;
    let room = if has_days { room - DAY_WIDTH } else { room };
    let start = |name: &str, day: &str, mark: &str, flag: char| {
        let day = if has_days { format!("{day:>DAY_WIDTH$}") } else { String::new() };
        format!("{}{day} {mark:>mark_width$}{flag}", padded(name, name_width))
    };
    let digits = columns.last().map_or(1, |column| column.number.to_string().len());
    // Where the numbers do not fit across, they are written downwards.
    let is_roomy = columns.len() * (digits + 1) <= room;
    let (step, heading_rows) = if is_roomy { (digits + 1, 1) } else { (2, digits) };

    let mut lines = Vec::new();
    for block in columns.chunks((room / step).max(1)) {
        lines.push(Line::Gap);
        for row in 0..heading_rows {
            let is_last = row + 1 == heading_rows;
            let [name, day, mark] = if is_last { ["Child", "Date", "Mark"] } else { [""; 3] };
            let mut heading = start(name, day, mark, ' ');
            for column in block {
                let number = format!("{:digits$}", column.number);
                heading += &format!(" {}", if is_roomy { &number } else { &number[row..=row] });
            }
            lines.push(Tone::Quiet.line(heading));
        }
        for ((child, test), mark) in children.iter().zip(&marks) {
            let signs = block.iter().map(|column| sign(child.answer(column.word), step));
            let day = day(test).strftime("%-d %b").to_string();
            let flag = if test.is_complete() { ' ' } else { '*' };
            let name = Tone::Strong.span(start(child.name.as_str(), &day, mark, flag));
            lines.push(Line::text([name].into_iter().chain(signs)));
        }
    }
    lines
}

/// `17/20`, however the test ended.
fn mark(test: &TestTaken) -> String {
    let right = test.answers.values().filter(|grasp| **grasp == Grasp::Known).count();
    format!("{right}/{}", test.total)
}

fn day(test: &TestTaken) -> Date {
    local_day(test.at)
}

/// ` · 2027-01-04 to 2027-01-08`: when the tests were taken.
fn period(children: &[Tested]) -> String {
    let days = children.iter().map(|(_, test)| day(test));
    match days.clone().min().zip(days.max()) {
        Some((first, last)) if first < last => format!(" · {first} to {last}"),
        Some((only, _)) => format!(" · {only}"),
        None => String::new(),
    }
}

fn sign(answer: Option<&Grasp>, width: usize) -> Span {
    let (tone, sign) = match answer {
        None => (Tone::Quiet, "-"),
        Some(Grasp::Known) => (Tone::Good, "✓"),
        Some(Grasp::Helped) => (Tone::Notice, "h"),
        Some(_) => (Tone::Bad, "✗"),
    };
    tone.span(format!("{sign:>width$}"))
}

/// The words that anyone missed, those missed by the greatest share first.
fn hardest(columns: &[Column]) -> Vec<Line> {
    let mut missed: Vec<&Column> = columns.iter().filter(|column| column.wrong() > 0).collect();
    missed.sort_by(|a, b| (b.wrong() * a.answers.len()).cmp(&(a.wrong() * b.answers.len())));
    let word_width = widest(missed.iter().map(|column| column.word.spelling()));
    let row = |column: &&Column| {
        let word = padded(column.word.spelling(), word_width);
        let wrong = format!("{:2} of {:2} wrong", column.wrong(), column.answers.len());
        Line::text([
            Tone::Quiet.span(format!("{:3} ", column.number)),
            Tone::Strong.span(word),
            cell(format!("  {wrong}  ")),
            Tone::Bad.span(column.misspellings()),
        ])
    };
    let heading = (!missed.is_empty()).then(|| Tone::Accent.line("Hardest words"));
    heading.into_iter().chain(missed.iter().map(row)).collect()
}

/// `label` and the numbered words; nothing if there are none.
fn word_line<'a>(
    label: &str,
    columns: impl Iterator<Item = &'a Column<'a>>,
    width: usize,
) -> Vec<Line> {
    let numbered = |column: &Column| format!("{} ({})", column.word.spelling(), column.number);
    let words: Vec<String> = columns.map(numbered).collect();
    if words.is_empty() { Vec::new() } else { wrapped(label, &words.join(", "), width) }
}

/// Text wrapped here, and not only on a terminal, since this report is often printed.
fn wrapped(label: &str, text: &str, width: usize) -> Vec<Line> {
    let options = textwrap::Options::new(width).initial_indent(label).subsequent_indent("  ");
    textwrap::wrap(text, options).into_iter().map(|row| Tone::Plain.line(row)).collect()
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(measure_text_width).max().unwrap_or(0).min(MAX_NAME)
}

fn padded(text: &str, width: usize) -> String {
    let cut = (measure_text_width(text) > width).then_some("…");
    pad_str(&printable(text), width, Alignment::Left, cut).into_owned()
}
