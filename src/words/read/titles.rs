//! Telling titles from entries.

use super::headings::{self, Heading};
use crate::words::language;
use crate::words::list::Reason;
use crate::words::list::notation::{is_entry, undecorated, without_count};

/// How many parts of one line are studied.
const MAX_PARTS: usize = 20;

/// One of the first lines of a list that is not blank.
pub struct Line<'a> {
    /// Its number in the file.
    pub number: usize,
    /// Its first entry.
    pub text: &'a str,
    /// Whether it has a list number or a bullet.
    pub is_numbered: bool,
    /// Whether it has no other entry, and no clue.
    pub is_alone: bool,
}

/// Which lines of one list are titles.
pub struct Titles {
    /// The number of the last title at the top, or 0.
    last: usize,
    /// Whether its entries have counts, so that `year 5120` is an entry.
    has_counts: bool,
    /// Whether most of its lines have a number or a bullet.
    pub is_numbered: bool,
}

impl Titles {
    /// Studies a list's first lines.
    pub fn of(lines: &[Line]) -> Self {
        let is_title = |index: &usize| heads(&lines[*index], &lines[index + 1..]);
        let last = (0..lines.len()).take_while(is_title).last();
        Self { last: last.map_or(0, |index| lines[index].number), ..Self::below_headings(lines) }
    }

    /// The same for lines whose top is known to hold no title.
    pub fn below_headings(lines: &[Line]) -> Self {
        let counted =
            lines.iter().filter(|line| has_count(line.text) && !is_capitalised(line.text));
        let is_numbered = most(lines, |line| line.is_numbered);
        Self { last: 0, has_counts: counted.count() * 2 > lines.len(), is_numbered }
    }

    /// Whether `text`, on the line with this number, is a title. Below the top, only one such as
    /// `Tricky words:` or `Week 2` is.
    pub fn include(&self, number: usize, text: &str) -> bool {
        number <= self.last || ends_in_colon(text) || (!self.has_counts && is_section(text))
    }

    /// Why the `parts` of a line that has no number are no entries, if the list is numbered.
    /// Single words in small letters are entries that were added later. A single word with a
    /// capital may be a heading or a name, so it is skipped aloud.
    pub fn unnumbered<'a>(&self, parts: impl Iterator<Item = &'a str>) -> Option<Reason> {
        if !self.is_numbered {
            return None;
        }
        let parts: Vec<&str> = parts.take(MAX_PARTS).collect();
        let is_small_word = |part: &&str| !is_capitalised(part) && !is_phrase(part);
        if parts.iter().all(is_small_word) {
            return None;
        }
        let is_note = is_capitalised(parts[0]) && parts.iter().all(|part| is_phrase(part));
        Some(if is_note { Reason::Note } else { Reason::Unnumbered })
    }
}

/// Whether more than half of `items` pass `test`.
pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

/// Whether `text` starts with a capital.
pub fn is_capitalised(text: &str) -> bool {
    undecorated(text).starts_with(char::is_uppercase)
}

/// Whether `text` is several words.
pub fn is_phrase(text: &str) -> bool {
    without_count(undecorated(text)).contains(char::is_whitespace)
}

/// Whether `text` is like `Week 2`, `Set B` or `Autumn 1: suffixes`.
pub fn is_section(text: &str) -> bool {
    let numbered = text.split_once(|c: char| c.is_ascii_digit());
    let is_letter = |last: &str| matches!(last.as_bytes(), [b'A'..=b'H']);
    let lettered = || text.trim_end().rsplit_once(' ').filter(|(_, last)| is_letter(last));
    let Some((name, _)) = numbered.or_else(lettered) else { return false };
    name.split_whitespace().take(4).any(headings::is_section)
}

/// Whether the `parts` between one line's commas are a single title: `Oak Class, Week 1`.
pub fn are_one_title<'a>(mut parts: impl Iterator<Item = &'a str>) -> bool {
    let Some(first) = parts.next().filter(|first| is_capitalised(first)) else { return false };
    let others: Vec<&str> = parts.take(MAX_PARTS).collect();
    let is_telling = |part: &str| is_section(part) || (is_phrase(part) && has_title_word(part));
    let fits = |part: &&str| is_telling(part) || (is_capitalised(part) && is_phrase(part));
    !others.is_empty()
        && others.iter().all(fits)
        && (is_telling(first) || others.into_iter().any(is_telling))
}

/// Whether `line` is a title of the lines `below` it.
fn heads(line: &Line, below: &[Line]) -> bool {
    if !line.is_alone || line.is_numbered || below.is_empty() {
        return false;
    }
    says_it_is_title(line.text, below) || (below.len() > 1 && stands_apart(line, below))
}

fn says_it_is_title(text: &str, below: &[Line]) -> bool {
    let are_like_it = most(below, |line| has_count(line.text));
    let is_heading = Heading::of(text) == Some(Heading::Words);
    let could_be_entry = ["word", "words", "keyword"].contains(&text.trim());
    ends_in_colon(text)
        || (is_heading && !could_be_entry)
        || (is_capitalised(text) && !is_entry(text))
        || (!are_like_it && (is_section(text) || (is_capitalised(text) && has_count(text))))
        || (is_capitalised(text) && is_phrase(text) && has_title_word(text))
}

/// Whether `line` is laid out unlike the lines `below` it.
fn stands_apart(line: &Line, below: &[Line]) -> bool {
    let is_above_numbers = is_capitalised(line.text) && most(below, |line| line.is_numbered);
    if is_above_numbers || below.iter().all(|line| line.is_numbered) {
        return true;
    }
    let is_single_spaced = below.windows(2).all(|pair| pair[1].number == pair[0].number + 1);
    let has_gap = below[0].number > line.number + 1 && is_single_spaced;
    let are_small = below.iter().all(|line| !is_capitalised(line.text));
    let is_only_phrase = is_phrase(line.text)
        && !is_name(line.text)
        && !below.iter().any(|line| is_phrase(line.text));
    let is_heading =
        Heading::of(line.text) == Some(Heading::Language) || headings::is_title_word(line.text);
    let is_only_alone = !below.iter().any(|line| line.is_alone);
    let is_odd_one = is_only_phrase || is_only_alone || is_heading;
    is_capitalised(line.text) && (has_gap || (are_small && is_odd_one))
}

/// Whether `text` is like `New York`, and unlike `Farm Animals`.
fn is_name(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().take(3).collect();
    words.len() < 3
        && most(&words, |word| is_capitalised(word))
        && !words.into_iter().all(language::is_everyday)
}

fn has_title_word(text: &str) -> bool {
    undecorated(text).split_whitespace().take(20).any(headings::is_title_word)
}

fn ends_in_colon(text: &str) -> bool {
    text.trim_end().ends_with([':', '：'])
}

fn has_count(text: &str) -> bool {
    let text = undecorated(text);
    without_count(text) != text
}
