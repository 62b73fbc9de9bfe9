//! Showing where a misspelling differs from its word.

use similar::{Algorithm, DiffOp, capture_diff_slices};

use crate::view::{Line, Span, Tone};
use crate::words::Judgement;
use crate::words::letters::{fold, letters};

/// `✗ beleive → believe`, and under it the same with the difference in brackets, for wherever
/// colour cannot show it.
pub fn lines(typed: &str, spelling: &str, judgement: Judgement) -> [Line; 2] {
    let [typed, spelling] = [typed, spelling].map(|text| letters(text).collect::<Vec<_>>());
    let compared = |letter: &&str| match judgement {
        Judgement::Capital => letter.to_string(),
        _ => fold(letter).into_owned(),
    };
    let keys = |letters: &[&str]| letters.iter().map(compared).collect::<Vec<_>>();
    let (is_wrong, is_needed) = differences(&keys(&typed), &keys(&spelling));
    let both = |brackets: [&str; 2]| {
        let mut spans = marked(&typed, &is_wrong, Tone::Bad, brackets);
        spans.push(Tone::Plain.span(" → "));
        spans.extend(marked(&spelling, &is_needed, Tone::Good, brackets));
        spans
    };
    let advice = match judgement {
        Judgement::Accents => "Look closely, and check the accents: ",
        Judgement::Capital => "Look closely, and check the capital letters: ",
        Judgement::Right | Judgement::Wrong => "Look closely: ",
    };
    let plainly = Line::Text { label: Tone::Bad.span("✗ "), spans: both(["", ""]) };
    [plainly, Line::labelled(advice, both(["[", "]"]))]
}

/// For each letter of each word, whether the other word lacks it there.
fn differences(typed: &[String], wanted: &[String]) -> (Vec<bool>, Vec<bool>) {
    // A swapped pair is marked as a pair, where a diff would move just one of its letters.
    let by_place: Vec<bool> = typed.iter().zip(wanted).map(|(one, other)| one != other).collect();
    if typed.len() == wanted.len() && by_place.iter().filter(|differs| **differs).count() <= 2 {
        return (by_place.clone(), by_place);
    }
    let (mut is_wrong, mut is_needed) = (vec![true; typed.len()], vec![true; wanted.len()]);
    for step in capture_diff_slices(Algorithm::Myers, typed, wanted) {
        if let DiffOp::Equal { old_index, new_index, len } = step {
            is_wrong[old_index..][..len].fill(false);
            is_needed[new_index..][..len].fill(false);
        }
    }
    // In quite another word, the odd letter in common would only be noise.
    if 2 * is_needed.iter().filter(|is_needed| !**is_needed).count() < wanted.len() {
        is_wrong.fill(true);
        is_needed.fill(true);
    }
    (is_wrong, is_needed)
}

/// A word, with each run of differing letters in `tone` and between `brackets`.
fn marked(letters: &[&str], differs: &[bool], tone: Tone, [open, close]: [&str; 2]) -> Vec<Span> {
    let mut rest = letters;
    let mut spans = Vec::new();
    for run in differs.chunk_by(bool::eq) {
        let (text, after) = rest.split_at(run.len());
        rest = after;
        spans.push(if run[0] {
            tone.span(format!("{open}{}{close}", text.concat()))
        } else {
            Tone::Strong.span(text.concat())
        });
    }
    spans
}
