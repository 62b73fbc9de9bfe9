//! The reader against anything at all.

use std::collections::BTreeSet;
use std::path::Path;

use proptest::prelude::*;

use super::Document;
use crate::words::list::{ListError, WordList};
use crate::words::tests::seeded;
use crate::words::{Pick, letters};

const PIECES: &str = concat!(
    "([,;\t\"\r\n\n#1.) (/'*:-]| - |   |word|clue|Week 1|#separator:tab\n|sep=|<b>|&amp;|",
    "[a-zA-ZéİıßΣςﬁ\u{301}\u{200d}]{1,4}|\\PC){0,40}"
);
const WORKBOOKS: [&[u8]; 3] = [
    include_bytes!("../../../tests/fixtures/terms.xlsx"),
    include_bytes!("../../../tests/fixtures/terms.xls"),
    include_bytes!("../../../tests/fixtures/terms.ods"),
];

/// Reads a file, answering each question with the choice that `answer` picks.
fn read(name: &str, bytes: &[u8], answer: usize) -> Result<WordList, ListError> {
    let document = Document::of(Path::new(name), bytes.into())?;
    let mut pick = Pick::default();
    for _ in ["sheet", "column"] {
        let Err(ListError::Ambiguous(question)) = document.list(&pick) else { break };
        pick = question.choices[answer % question.choices.len()].1.or(&pick);
    }
    document.list(&pick)
}

fn check(read: Result<WordList, ListError>) {
    let list = match read {
        Ok(list) => list,
        Err(error) => {
            assert!(
                !matches!(error, ListError::Ambiguous(_) | ListError::NoSuch { .. }),
                "{error}"
            );
            return;
        }
    };
    let entries: Vec<_> = list.entries().collect();
    assert!(!entries.is_empty());
    for entry in &entries {
        assert_eq!(letters::fold(entry.key()), entry.key());
        assert!(list.contains(entry.key()) && (1..=40).contains(&entry.length()), "{entry:?}");
        assert!(!format!("{}{}", entry.spelling(), entry.clue()).contains(char::is_control));
    }
    let written: Vec<_> = entries.iter().map(|it| (it.spelling().into(), it.clue.into())).collect();
    let restored = WordList::restored(&written, list.language()).unwrap();
    assert_eq!(restored.entries().collect::<Vec<_>>(), entries);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_gives_sound_entries_or_a_reason(text in PIECES, answer in 0..6_usize) {
        check(read("list.txt", text.as_bytes(), answer));
        check(read("list.csv", text.as_bytes(), answer));
    }

    #[test]
    fn a_damaged_workbook_gives_sound_entries_or_a_reason(
        book in 0..3_usize,
        damage in prop::collection::vec(any::<(usize, u8)>(), 1..6),
    ) {
        let mut bytes = WORKBOOKS[book].to_vec();
        for (place, byte) in damage {
            bytes[place % WORKBOOKS[book].len()] = byte;
        }
        check(read("list.xlsx", &bytes, 1));
    }

    #[test]
    fn decoration_changes_no_word(
        words in prop::collection::vec("[qxzé]{2,8}", 1..20),
        before in "|- |• |12\\. |3\\) |\u{a0}",
        after in "\n|\r\n|\r|, |;|\\*\n| 12\n| # note\n",
    ) {
        let text: String = words.iter().map(|word| format!("{before}{word}{after}")).collect();
        let list = read("list.txt", text.as_bytes(), 0).unwrap();
        let given: BTreeSet<&str> = words.iter().map(String::as_str).collect();
        prop_assert_eq!(list.words.iter().collect::<BTreeSet<_>>(), given);
        prop_assert_eq!(list.skipped.total(), 0);
    }
}
