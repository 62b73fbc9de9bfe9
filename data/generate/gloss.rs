//! Cutting a WordNet gloss down to one short definition.

use crate::wordnet::Part;

/// A longer definition loses its last clauses, where it has any.
const LONG: usize = 70;
/// No cut leaves less than this.
const SHORT: usize = 28;
/// What begins a clause that a definition can do without.
const CLAUSES: [&str; 14] = [
    ", especially ",
    " especially ",
    ", usually ",
    " and usually ",
    " and often ",
    " and having ",
    " and used ",
    " typically ",
    " such as ",
    " as by ",
    " as in ",
    " in order to ",
    " so as to ",
    " so that ",
];

/// The definition in `gloss`, with no examples, asides or labels.
pub fn definition(gloss: &str, part: Part) -> String {
    let plain = without_asides(gloss).replace('`', "'");
    let first = plain.split([';', '"', ':']).next().unwrap_or_default();
    let first = first.split(" e.g.").next().unwrap_or_default();
    let spaced = first.split_whitespace().collect::<Vec<_>>().join(" ").replace(" ,", ",");
    let text = shortened(&spaced).trim_matches([' ', ',', '-']);
    let needs_to = part == Part::Verb && !text.is_empty() && !text.starts_with("to ");
    if needs_to { format!("to {text}") } else { text.into() }
}

fn without_asides(gloss: &str) -> String {
    let mut depth = 0_usize;
    let mut text = String::new();
    for character in gloss.chars() {
        match character {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if depth == 0 => text.push(character),
            _ => {}
        }
    }
    text
}

fn shortened(text: &str) -> &str {
    if text.len() <= LONG {
        return text;
    }
    let cuts = CLAUSES.iter().filter_map(|clause| text.find(clause));
    cuts.filter(|cut| *cut >= SHORT).min().map_or(text, |cut| &text[..cut])
}
