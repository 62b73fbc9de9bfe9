//! What people write in and around an entry: numbering, brackets, slashes, stars and counts.

use std::borrow::Cow;

use super::Reason;
use crate::words::letters::{self, single_spaced, usual_mark};

/// The most words in a phrase.
const MAX_WORDS: usize = 4;
/// Text of more bytes than this is not studied at all.
const MAX_BYTES: usize = 1000;
const BULLETS: &str = "-–—*+•◦▪■●○·‣☐=>\u{f0a7}\u{f0b7}";
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// The spellings that `text` stands for: none for a blank, two for `accident(ally)`.
pub fn spellings(text: &str) -> Result<Vec<Cow<'_, str>>, Reason> {
    let text = without_count(undecorated(text));
    if text.is_empty() {
        return Ok(Vec::new());
    }
    if text.len() > MAX_BYTES {
        return Err(Reason::TooLong);
    }
    if letters::is_word(text) {
        return Ok(vec![text.into()]);
    }
    if text.contains(['\n', '\u{b}']) {
        return Err(Reason::SeveralLines);
    }
    let mut spellings = Vec::new();
    for form in with_and_without_brackets(text)? {
        for spelling in alternatives(&form)? {
            check(&spelling)?;
            spellings.push(spelling.into());
        }
    }
    Ok(spellings)
}

/// Whether `text` gives at least one entry.
pub fn is_entry(text: &str) -> bool {
    spellings(text).is_ok_and(|spellings| !spellings.is_empty())
}

/// Checks that `spelling` is up to four words, with marks only where a word can have them.
pub fn check(spelling: &str) -> Result<(), Reason> {
    if letters::is_word(spelling) {
        return Ok(());
    }
    if spelling.contains(char::is_numeric) {
        return Err(Reason::Digit);
    }
    for word in spelling.split(' ') {
        let is_apostrophe = |c| usual_mark(c) == '\'';
        let word = word.strip_suffix(is_apostrophe).unwrap_or(word);
        let word = word.strip_prefix(is_apostrophe).unwrap_or(word);
        if !word.split(is_joining_mark).all(letters::is_word) {
            let is_stray = |c: &char| !letters::is_in_word(*c) && !is_joining_mark(*c);
            let culprit = word.chars().find(is_stray).or(word.chars().find(|c| !c.is_alphabetic()));
            return Err(Reason::Symbol(culprit.unwrap_or('\'')));
        }
    }
    if spelling.split(' ').count() > MAX_WORDS { Err(Reason::TooManyWords) } else { Ok(()) }
}

/// An entry without its list number or bullet, quotation marks, closing punctuation and padding.
/// A number or a rule that stands alone leaves nothing.
pub fn undecorated(text: &str) -> &str {
    let is_opening = |c| is_padding(c) || "¿¡*".contains(c);
    let is_closing = |c| is_padding(c) || ".!?*†。".contains(c);
    let text = text.trim_start_matches(|c| is_padding(c) || BULLETS.contains(c));
    let text = without_number(text).unwrap_or(text);
    let text = text.trim_start_matches(is_opening).trim_end_matches(is_closing);
    // A quotation mark with no partner is an apostrophe: girls', 'til.
    let is_elided =
        |rest: &str| rest.starts_with(char::is_alphabetic) && !rest.ends_with(SINGLE_QUOTES);
    let text = match text.strip_prefix(SINGLE_QUOTES).filter(|rest| !is_elided(rest)) {
        Some(quoted) => quoted.trim_matches(|c| is_closing(c) || SINGLE_QUOTES.contains(&c)),
        None => text,
    };
    if text.chars().all(|c| c == '_') { "" } else { text }
}

/// Whether `text` ends in a full stop, which is no part of its entry.
pub fn has_full_stop(text: &str) -> bool {
    text.trim_end_matches(is_padding).ends_with('.')
}

/// Whether `text` starts with a list number or a bullet.
pub fn is_numbered(text: &str) -> bool {
    let text = text.trim_start_matches(is_padding);
    text.starts_with(|c| BULLETS.contains(c)) || without_number(text).is_some()
}

/// `text` without a count at its end, as in `house 9120`, `house: 12` or `house (3)`.
pub fn without_count(text: &str) -> &str {
    let Some((entry, last)) = text.rsplit_once(char::is_whitespace) else { return text };
    let number = last.trim_matches(['(', ')', '[', ']', 'x', '×', '%']);
    let is_count = number.starts_with(|c: char| c.is_ascii_digit())
        && number.chars().all(|c| c.is_ascii_digit() || ".,".contains(c));
    if is_count { entry.trim_end_matches(|c| is_padding(c) || ":-–=*".contains(c)) } else { text }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\"“”„«»\u{1a}\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}".contains(c)
}

/// Whether `c` may stand between two letters of a word.
fn is_joining_mark(c: char) -> bool {
    matches!(usual_mark(c), '\'' | '-' | '·' | '・')
}

/// What follows a leading `1.`, `1)`, `(1)`, `1 -`, `1 `, `a)` or `a. `.
fn without_number(text: &str) -> Option<&str> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.len() < text.len() {
        let rest =
            after_digits.trim_start_matches(|c: char| c.is_whitespace() || ".):-–".contains(c));
        return (rest.len() < after_digits.len() || rest.is_empty()).then_some(rest);
    }
    let after_letter = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    after_letter.strip_prefix(')').or_else(|| after_letter.strip_prefix(". "))
}

/// The forms that brackets allow. Those that touch the word hold optional letters, as in
/// `colo(u)r`. Those apart from it hold endings, as in `equip (-ped, -ment)`, or else a remark.
fn with_and_without_brackets(text: &str) -> Result<Vec<String>, Reason> {
    let Some((before, rest)) = text.split_once('(') else { return Ok(vec![text.into()]) };
    let (inside, after) = rest.split_once(')').ok_or(Reason::Symbol('('))?;
    let is_dash = |c| usual_mark(c) == '-';
    let touches = before.ends_with(letters::is_in_word) || after.starts_with(letters::is_in_word);
    let mut forms = vec![format!("{before}{after}")];
    if touches || inside.starts_with(is_dash) {
        let stem = if touches { before } else { before.trim_end() };
        for option in inside.split([',', '/']) {
            forms.push(format!("{stem}{}{after}", option.trim().trim_start_matches(is_dash)));
        }
    }
    if forms[0].trim().is_empty() { Err(Reason::Symbol('(')) } else { Ok(forms) }
}

/// The whole words or phrases between slashes. `amigo/a` and `der/die Lehrer` give only parts.
fn alternatives(text: &str) -> Result<Vec<String>, Reason> {
    let parts: Vec<String> = text.split('/').map(single_spaced).collect();
    let [first, others @ ..] = &parts[..] else { return Ok(parts) };
    let is_part = |other: &String| {
        let (whole, length) = (letters::length(first), letters::length(other));
        other.split(' ').count() != first.split(' ').count()
            || length < 2
            || (length < 4 && length * 2 < whole)
            || (first.contains(char::is_lowercase) && other.chars().all(char::is_uppercase))
    };
    if others.iter().any(is_part) { Err(Reason::Forms) } else { Ok(parts) }
}
