//! Reading a typed line into the words and phrases that it offers as answers.

use crate::level::Refusal;
use crate::words::letters;

/// The most words in a phrase.
const LONGEST_PHRASE: usize = 4;
/// What ends an answer, as a space may not.
const SEPARATORS: [char; 4] = [',', ';', '，', '、'];
/// What may stand around an answer without being part of it.
const PUNCTUATION: [char; 11] = ['.', '!', '?', '"', '\'', '“', '”', '‘', '’', '(', ')'];

/// The answers on a line, as typed, without numbering or the punctuation around them.
///
/// `could_be_answer` is asked about folded text. Neighbouring words that it takes stay together
/// as a phrase, and an outer mark that it takes, as in *girls'*, stays on.
pub fn answers(
    input: &str,
    could_be_answer: impl Fn(&str) -> bool,
) -> Result<Vec<String>, Refusal> {
    let could_be_answer = |typed: &str| could_be_answer(&letters::fold(typed));
    let mut answers = Vec::new();
    for piece in input.split(SEPARATORS) {
        let words: Vec<&str> = piece.split_whitespace().filter(|word| !is_filler(word)).collect();
        let mut rest = &words[..];
        while !rest.is_empty() {
            let (answer, size) = first_answer(rest, could_be_answer);
            answers.push(answer);
            rest = &rest[size..];
        }
    }
    if !answers.iter().any(|answer| is_words(answer)) {
        return Err(Refusal::new("Type words of letters, with spaces or commas between them."));
    }
    let is_stray = |answer: &String| letters::length(answer) == 1 && !could_be_answer(answer);
    if answers.len() > 1 && answers.iter().all(is_stray) {
        return Err(Refusal::new("Type each word with no spaces between its letters."));
    }
    Ok(answers)
}

/// Whether `typed` has letters, and nothing else but the marks that an entry may have.
pub fn is_words(typed: &str) -> bool {
    let folded = letters::fold(typed);
    let mut parts = folded.split([' ', '\'', '-', '.']).filter(|part| !part.is_empty()).peekable();
    parts.peek().is_some() && parts.all(letters::is_word)
}

/// A line that [`answers`] reads back as these.
pub fn line<'a>(answers: impl IntoIterator<Item = &'a str>) -> String {
    let answers: Vec<&str> = answers.into_iter().collect();
    let has_phrase = answers.iter().any(|answer| answer.contains(' '));
    answers.join(if has_phrase { ", " } else { " " })
}

/// The longest answer that `words` begins with, and how many of them it takes.
fn first_answer(words: &[&str], could_be_answer: impl Fn(&str) -> bool) -> (String, usize) {
    for size in (1..=words.len().min(LONGEST_PHRASE)).rev() {
        let whole = words[..size].join(" ");
        let unstopped = whole.trim_end_matches(['.', '!', '?']);
        let readings = [&whole, unstopped, whole.trim_matches(PUNCTUATION)];
        if let Some(answer) = readings.into_iter().find(|reading| could_be_answer(reading)) {
            return (answer.into(), size);
        }
    }
    (words[0].trim_matches(PUNCTUATION).into(), 1)
}

/// Whether `word` is only a number or punctuation.
fn is_filler(word: &str) -> bool {
    word.trim_matches(PUNCTUATION).chars().all(|c| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(input: &str) -> Vec<String> {
        answers(input, |text| ["ice cream", "girls'", "a"].contains(&text)).unwrap_or_default()
    }

    #[test]
    fn a_line_gives_its_words_and_phrases_as_typed() {
        assert_eq!(read("1. Cat, \"dog\"; 3) bird."), ["Cat", "dog", "bird"]);
        assert_eq!(read("cat ICE  CREAM! dog"), ["cat", "ICE CREAM", "dog"]);
        assert_eq!(read("ice, cream"), ["ice", "cream"]);
        assert_eq!(read("girls' boys' girls'."), ["girls'", "boys", "girls'"]);
        assert_eq!(read("cat dog5D"), ["cat", "dog5D"]);
    }

    #[test]
    fn a_line_with_no_word_is_refused() {
        for input in ["123", "?!", "dog5D", "w o l f", "-"] {
            assert!(read(input).is_empty(), "{input}");
        }
        assert_eq!(read("a b"), ["a", "b"]);
    }
}
