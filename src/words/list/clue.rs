//! Making a clue fit to show: plain, short, and without its own word.

use super::markup;
use crate::phrase::shortened;
use crate::view::is_control;
use crate::words::english::EVERYDAY;
use crate::words::letters::{self, fold, single_spaced};

/// The most characters of a clue that are shown.
const MAX_SHOWN: usize = 200;

const BLANK: &str = "___";
/// From this many letters, a word is plain to see at the start of a longer one.
const TELLING_LENGTH: usize = 4;
const ENDINGS: [&str; 16] = [
    "s", "es", "d", "ed", "ing", "er", "ers", "est", "y", "ly", "ful", "less", "ness", "en", "ish",
    "able",
];
const PREFIXES: [&str; 11] = ["un", "re", "dis", "mis", "in", "im", "il", "ir", "pre", "non", "ge"];

/// `clue` as it is kept for `spelling`: as it is shown and then, if that has blanked something
/// out, a tab and the same with nothing hidden. One that was nothing but the word is left empty.
pub fn prepared(clue: &str, spelling: &str) -> String {
    if clue.is_empty() {
        return String::new();
    }
    let text = markup::text(clue);
    let text = single_spaced(&console::strip_ansi_codes(&text).replace(is_control, " "));
    let masked = Secret::of(spelling).hidden_in(&text);
    let says_nothing = masked.contains(BLANK) && !masked.contains(char::is_alphanumeric);
    if says_nothing {
        return String::new();
    }
    let shown = shortened(&masked, MAX_SHOWN);
    if masked == text { shown } else { format!("{shown}\t{}", shortened(&text, MAX_SHOWN)) }
}

/// The word that a clue must not show. All of it is compared without case or accents.
struct Secret {
    /// Its letters, with no marks between them.
    whole: String,
    /// The telling words of a phrase or a hyphenated word.
    parts: Vec<String>,
    is_phrase: bool,
}

impl Secret {
    fn of(spelling: &str) -> Self {
        let mut parts: Vec<String> = spelling.split(is_gap).map(bare).collect();
        let whole = parts.concat();
        parts.retain(|part| *part != whole && letters::length(part) >= TELLING_LENGTH);
        Self { whole, parts, is_phrase: spelling.contains(' ') }
    }

    fn hidden_in(&self, text: &str) -> String {
        let mut hidden = String::new();
        let mut rest = text;
        while let Some(start) = rest.find(|c| !is_gap(c)) {
            hidden.push_str(&rest[..start]);
            rest = &rest[start..];
            let (run, after) = split_run(rest);
            let (shown, after) = match self.spread_over(rest) {
                Some(found) => found,
                None => (self.hidden_in_run(run), after),
            };
            hidden.push_str(&shown);
            rest = after;
        }
        hidden + rest
    }

    /// If `text` starts with the word in several runs of letters, as `ice-creams` or `*bre*ad`
    /// does, what to show for them and what follows them.
    fn spread_over<'a>(&self, text: &'a str) -> Option<(String, &'a str)> {
        let (run, mut rest) = split_run(text);
        let mut joined = bare(run);
        while joined.len() < self.whole.len() && self.whole.starts_with(&joined) {
            let (gap, next) = rest.split_at(rest.find(|c| !is_gap(c))?);
            if gap.contains(' ') && !self.is_phrase {
                return None;
            }
            let run;
            (run, rest) = split_run(next);
            joined += &bare(run);
            if let Some(ending) = shown_ending(&self.whole, &joined) {
                return Some((blank_before(ending, run), rest));
            }
        }
        None
    }

    /// What to show for one run of letters.
    fn hidden_in_run(&self, run: &str) -> String {
        let seen = bare(run);
        if is_written_unspaced(&self.whole) && seen.contains(&self.whole) {
            return self.hidden_anywhere(run);
        }
        for word in std::iter::once(&self.whole).chain(&self.parts) {
            if let Some(ending) = shown_ending(word, &seen) {
                return blank_before(ending, run);
            }
            if is_compound_of(word, &seen) || is_base_of(word, &seen) {
                return BLANK.into();
            }
        }
        run.into()
    }

    fn hidden_anywhere(&self, run: &str) -> String {
        let tiles: Vec<&str> = letters::letters(run).collect();
        let mut hidden = String::new();
        let mut rest = &tiles[..];
        let length = letters::length(&self.whole);
        while let Some(tile) = rest.first() {
            let is_here = rest.get(..length).is_some_and(|next| bare(&next.concat()) == self.whole);
            hidden.push_str(if is_here { BLANK } else { tile });
            rest = &rest[if is_here { length } else { 1 }..];
        }
        hidden
    }
}

/// What to leave showing of `seen`, if it is `word` or made from it. Where the stem changes that
/// is nothing, since `___es` for *libraries* would teach *libraryes*.
fn shown_ending<'a>(word: &str, seen: &'a str) -> Option<&'a str> {
    let ending = ending_after(word, seen)?;
    Some(if seen.strip_prefix(word) == Some(ending) { ending } else { "" })
}

/// What follows `word` in `seen`, if that is the word itself or one made from it.
fn ending_after<'a>(word: &str, seen: &'a str) -> Option<&'a str> {
    if let Some(rest) = seen.strip_prefix(word) {
        let undoubled = rest.strip_prefix(|c| word.ends_with(c)).unwrap_or(rest);
        if word.chars().count() > 2 && ENDINGS.contains(&undoubled) {
            return Some(if ENDINGS.contains(&rest) { rest } else { undoubled });
        }
        let is_short_form = word.len() == 2 && ["es", "ing"].contains(&rest);
        let is_telling = letters::length(word) >= TELLING_LENGTH;
        let is_compound = word.len() > 2 && is_telling_word(rest);
        return (rest.is_empty() || is_short_form || is_telling || is_compound).then_some(rest);
    }
    // make: making, cry: cried, leaf: leaves, knife: knives, tie: tying.
    let changes = [("e", ""), ("y", "i"), ("f", "v"), ("fe", "v"), ("ie", "y")];
    changes.into_iter().filter(|_| word.len() > 2).find_map(|(old, new)| {
        let rest = seen.strip_prefix(word.strip_suffix(old)?)?.strip_prefix(new)?;
        let is_ending = if new.is_empty() { rest.len() > 2 } else { rest.len() > 1 };
        (is_ending && ENDINGS.contains(&rest)).then_some(rest)
    })
}

/// Whether `seen` has `word` after a prefix or another word: `unhappy`, `toothbrushes`.
fn is_compound_of(word: &str, seen: &str) -> bool {
    let Some((before, after)) = seen.split_once(word) else { return false };
    match letters::length(word) {
        0..=2 => false,
        3 => is_telling_word(before) && (after.is_empty() || ENDINGS.contains(&after)),
        4 => PREFIXES.contains(&before) || (before.len() > 2 && EVERYDAY.contains(before)),
        _ => true,
    }
}

/// Whether `word` is `seen` with no more than an inflection: `horses` of `horse`.
fn is_base_of(word: &str, seen: &str) -> bool {
    let is_inflection = |ending| ["s", "es", "d", "ed", "ing"].contains(&ending);
    seen.len() >= TELLING_LENGTH && ending_after(seen, word).is_some_and(is_inflection)
}

fn is_telling_word(text: &str) -> bool {
    text.len() >= TELLING_LENGTH && EVERYDAY.contains(text)
}

/// Whether a word is in a script that sets no space after it: Thai, Khmer, Korean, Japanese and
/// their neighbours.
fn is_written_unspaced(word: &str) -> bool {
    let scripts = ['\u{e00}'..='\u{11ff}', '\u{1780}'..='\u{17ff}', '\u{2e80}'..=char::MAX];
    let georgian = '\u{10a0}'..='\u{10ff}';
    word.starts_with(|c| scripts.iter().any(|it| it.contains(&c)) && !georgian.contains(&c))
}

/// A blank, and then as much of the end of `run` as `ending` stands for.
fn blank_before(ending: &str, run: &str) -> String {
    let tiles: Vec<&str> = letters::letters(run).collect();
    let hidden = tiles.len().saturating_sub(letters::length(ending));
    format!("{BLANK}{}", tiles[hidden..].concat())
}

/// The letters that start `text`, and the rest.
fn split_run(text: &str) -> (&str, &str) {
    text.split_at(text.find(is_gap).unwrap_or(text.len()))
}

fn is_gap(c: char) -> bool {
    !letters::is_in_word(letters::usual_mark(c))
}

fn bare(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        letters::unaccented(&fold(text)).collect()
    }
}
