//! A list that is no table: entries between line ends, commas, semicolons or tabs.

use std::borrow::Cow;
use std::rc::Rc;

use super::SAMPLE;
use super::headings::Heading;
use super::layout::Origin;
use super::titles::{Line, Titles, are_one_title, is_phrase, most};
use crate::phrase::shortened;
use crate::words::language;
use crate::words::list::notation::{is_entry, is_numbered, undecorated};
use crate::words::list::{Collector, ListError, Place, Reason, WordList};

const SEPARATORS: [char; 6] = [',', ';', '\t', '，', '、', '،'];
/// What people type between a word and its clue.
const LINKS: [&str; 6] = [" - ", " – ", " — ", " = ", ": ", " | "];
/// So many spaces line up columns, and are no slip within a phrase.
const WIDE_GAP: &str = "   ";

/// Reads every entry.
pub fn read(text: &Rc<String>) -> Result<WordList, ListError> {
    let opening = opening(text);
    if !opening.is_empty() && opening.iter().all(|line| line.is_alone && is_run_of_words(line.text))
    {
        return Err(ListError::OnlySpaces);
    }
    let titles = Titles::of(&opening);
    let body = opening.iter().find(|line| !titles.include(line.number, line.text));
    let first_entry = body.map_or(0, |line| line.number);
    if let Some(list) = (first_entry == 1).then(|| WordList::of_folded_lines(text)).flatten() {
        return Ok(list);
    }
    let mut list = Collector::default();
    for (number, line) in (1..).zip(text.lines()) {
        let may_be_word = number >= first_entry && !titles.is_numbered;
        if !(may_be_word && list.add_word(Place::Line(number), line)?) {
            add_line(&mut list, &titles, number, line)?;
        }
    }
    list.finish()
}

/// Adds the entries of the line with this `number`, and skips whatever else it holds.
fn add_line(
    list: &mut Collector,
    titles: &Titles,
    number: usize,
    line: &str,
) -> Result<(), ListError> {
    let place = Place::Line(number);
    if is_one_title(line) {
        return list.skip(place, line, Reason::Title);
    }
    let untitled = entries(line).filter(|entry| !titles.include(number, entry));
    if let Some(reason) = titles.unnumbered(untitled).filter(|_| !is_numbered(line)) {
        return list.skip(place, line, reason);
    }
    for entry in entries(line) {
        if !titles.include(number, entry) {
            list.add(place, entry, "")?;
            continue;
        }
        // In `Week 1: cat, dog`, the title ends at the colon.
        let labelled = entry.split_once(": ").filter(|_| entries(line).nth(1).is_some());
        let (title, first) = labelled.unwrap_or((entry, ""));
        list.skip(place, title, Reason::Title)?;
        list.add(place, first, "")?;
    }
    Ok(())
}

/// Whether a line is one title, though it has commas.
fn is_one_title(line: &str) -> bool {
    are_one_title(entries(line)) && !is_numbered(line)
}

/// The text as a table, if its lines give words their clues rather than just listing them.
pub fn as_table(text: &str) -> Option<(Cow<'_, str>, Origin)> {
    let lines: Vec<&str> = numbered_lines(text).take(SAMPLE).map(|(_, line)| line).collect();
    let pair_with = |link: &str| {
        let is_pair = |line: &&str| {
            undecorated(line).split_once(link).is_some_and(|(word, _)| is_entry(word))
        };
        lines.iter().filter(|line| is_pair(line)).count() > 1 && most(&lines, is_pair)
    };
    let has_clue = |line: &&str| entries(line).nth(1).is_some_and(is_phrase);
    let has_clues = lines.len() > 1 && most(&lines, has_clue);
    if pair_with("\t") || lines.iter().any(|line| is_header(line)) {
        Some((text.into(), Origin::Text))
    } else if let Some(link) = LINKS.into_iter().find(|link| pair_with(link)) {
        Some((each_line(text, |line| tabbed_at(line, link)).into(), Origin::Spreadsheet))
    } else if has_clues || are_translations(&lines) {
        Some((text.into(), Origin::Text))
    } else {
        pair_with(WIDE_GAP).then(|| (each_line(text, tabbed_at_gaps).into(), Origin::Text))
    }
}

/// Whether each line is two entries, and those on one side only are English.
fn are_translations(lines: &[&str]) -> bool {
    let side = |place| {
        lines
            .iter()
            .filter_map(move |line| entries(line).nth(place))
            .map(|entry| shortened(entry, 200))
    };
    let is_english = |place| {
        let entries: Vec<String> = side(place).collect();
        language::texts_look_english(entries.iter().map(String::as_str))
    };
    let is_pair = |line: &&str| entries(line).take(3).count() == 2;
    let are_many = lines.len() > 1 || lines.iter().any(|line| line.contains('\t'));
    are_many && lines.iter().all(is_pair) && is_english(0) != is_english(1)
}

fn opening(text: &str) -> Vec<Line<'_>> {
    let line = |(number, line)| {
        if is_one_title(line) {
            return Some(Line { number, text: line, is_numbered: false, is_alone: true });
        }
        let mut entries = entries(line);
        let text = entries.next()?;
        Some(Line {
            number,
            text,
            is_numbered: is_numbered(line),
            is_alone: entries.next().is_none(),
        })
    };
    numbered_lines(text).filter_map(line).take(SAMPLE).collect()
}

/// The lines that hold something, each with its number.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| entries(line).next().is_some())
}

/// What a line holds before any comment. A comma between brackets parts nothing.
fn entries(line: &str) -> impl Iterator<Item = &str> {
    let content = line.split('#').next().unwrap_or_default();
    let mut is_bracketed = false;
    let parts = content.split(move |c| {
        is_bracketed = (is_bracketed || c == '(') && c != ')';
        !is_bracketed && SEPARATORS.contains(&c)
    });
    parts.filter(|entry| !undecorated(entry).is_empty())
}

/// Whether a line is the headings of words and their clues, as in `word,clue`.
fn is_header(line: &str) -> bool {
    let headings: Vec<_> = entries(line).take(SAMPLE).map(Heading::of).collect();
    let is_mostly_known = most(&headings, Option::is_some);
    is_mostly_known
        && [Heading::Words, Heading::Clue].iter().all(|it| headings.contains(&Some(*it)))
}

/// Whether `text` is three or more words without the little ones that a phrase would have.
fn is_run_of_words(text: &str) -> bool {
    let is_little = |word: &str| word.len() < 3 || ["the", "and", "you", "for"].contains(&word);
    let words = || undecorated(text).split_whitespace();
    words().nth(2).is_some() && !words().any(is_little)
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// `line` with a tab for the first `link` that comes after its numbering.
fn tabbed_at(line: &str, link: &str) -> String {
    let mut starts = line.match_indices(link).map(|(start, _)| start).take(2);
    match starts.find(|start| !undecorated(&line[..*start]).is_empty()) {
        Some(start) => format!("{}\t{}", &line[..start], &line[start + link.len()..]),
        None => line.into(),
    }
}

fn tabbed_at_gaps(line: &str) -> String {
    let cells = line.split(WIDE_GAP).map(str::trim).filter(|cell| !cell.is_empty());
    cells.flat_map(|cell| [cell, "\t"]).collect()
}
