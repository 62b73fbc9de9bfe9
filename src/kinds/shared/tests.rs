//! What rounds tell the game about their words: for records, meanings, `/define` and paper.

use serde_json::{Value, json};

use crate::kinds::anagram::Anagram;
use crate::kinds::encoder::Encoder;
use crate::kinds::hunt::Hunt;
use crate::kinds::ladder::Ladder;
use crate::kinds::scramble::Scramble;
use crate::level::{Grasp, Level, Round};
use crate::view::plain_text;
use crate::words::source::{DictionarySource, Library, OwnSource, WordSource};
use crate::words::{Pick, Words};

fn own(words: &[&str]) -> Words {
    let list =
        OwnSource::Inline(words.iter().map(|word| (word.to_string(), String::new())).collect());
    Library::default()
        .words(&WordSource::Own(list), &DictionarySource::English, &Pick::default())
        .unwrap()
}

/// What `look` makes of a round of `L` on `words`, after these lines.
fn after<L: Level, T>(
    keys: Value,
    words: &[&str],
    lines: &[&str],
    look: impl Fn(&dyn Round) -> T,
) -> T {
    let (words, mut defaults) = (own(words), L::Settings::default());
    L::adapt(&mut defaults, &words);
    let mut settings = serde_json::to_value(defaults).unwrap();
    settings.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    let level = L::new(serde_json::from_value(settings).unwrap(), &words).unwrap();
    let mut round = level.deal(&mut crate::rng::fixed()).unwrap();
    for line in lines {
        match *line {
            "/hint" => drop(round.hint(0).unwrap()),
            line => drop(round.play(line).unwrap()),
        }
    }
    look(&*round)
}

fn grasps<L: Level>(words: &[&str], lines: &[&str]) -> Vec<(String, Grasp)> {
    let recalls = after::<L, _>(json!({}), words, lines, |round| round.outcome().words);
    let mut grasps: Vec<_> =
        recalls.into_iter().map(|recall| (recall.word, recall.grasp)).collect();
    grasps.sort_by(|a, b| a.0.cmp(&b.0));
    grasps
}

fn wrong(word: &str, typed: &str) -> (String, Grasp) {
    (word.into(), Grasp::Wrong(typed.into()))
}

#[test]
fn a_scramble_tells_known_helped_and_wrong_words_apart() {
    let words = ["February", "believe", "cloud", "frost", "quiet"];
    let lines = ["/hint", "february cloud", "zzz bleive beleive quite"];
    let expected = [
        ("February".into(), Grasp::Helped),
        wrong("believe", "beleive"),
        ("cloud".into(), Grasp::Known),
        wrong("frost", ""),
        wrong("quiet", "quite"),
    ];
    assert_eq!(grasps::<Scramble>(&words, &lines), expected);
}

#[test]
fn words_read_from_a_code_or_found_in_a_hunt_are_only_seen() {
    let seen = |word: &str| (word.to_owned(), Grasp::Seen);
    assert_eq!(
        grasps::<Encoder>(&["cloud", "frost"], &["cloud frots"]),
        [seen("cloud"), wrong("frost", "frots")]
    );
    assert_eq!(grasps::<Hunt>(&["smooths"], &["hot"]), [seen("hot")]);
}

#[test]
fn a_failed_anagram_misses_only_words_of_the_own_list() {
    assert_eq!(grasps::<Anagram>(&["meat"], &["team"]), [("team".into(), Grasp::Known)]);
    assert_eq!(grasps::<Anagram>(&["meat", "tame"], &[]).len(), 1);
    assert_eq!(grasps::<Anagram>(&["meat", "tame"], &["team mate"]).len(), 2);
}

#[test]
fn missed_words_are_explained_before_rare_ones_except_under_the_classic_rule() {
    let glossary = |entry| {
        let keys = json!({ "entry": entry });
        after::<Anagram, _>(keys, &["pare"], &["pear aper"], |round| round.outcome().glossary)
    };
    assert_eq!(glossary("word"), ["reap", "aper"]);
    assert!(glossary("line").is_empty());
    let hunt =
        after::<Hunt, _>(json!({}), &["smooths"], &["mho"], |round| round.outcome().glossary);
    let place = |word: &str| hunt.iter().position(|other| other == word).unwrap();
    assert!(["smooths", "shoots", "mho", "hot"].map(place).is_sorted(), "{hunt:?}");
}

#[test]
fn a_word_might_be_an_answer_by_its_letters_alone() {
    let asked = ["team", "tame", "aemt", "meat", "eat", "quit"];
    let might = |round: &dyn Round| asked.map(|word| u8::from(round.might_answer(word)));
    assert_eq!(after::<Anagram, _>(json!({}), &["meat"], &["team"], might), [0, 1, 1, 0, 0, 0]);
    assert_eq!(after::<Scramble, _>(json!({}), &["meat"], &[], might), [1, 1, 1, 1, 0, 0]);
    assert_eq!(after::<Encoder, _>(json!({}), &["meat"], &[], might), [1, 1, 1, 1, 0, 1]);
    assert_eq!(after::<Hunt, _>(json!({}), &["meat"], &["team"], might), [0, 1, 1, 1, 1, 0]);
}

#[test]
fn a_sheet_has_no_status_and_only_its_key_has_the_answers() {
    let sheet = |round: &dyn Round| {
        let sheet = round.sheet().unwrap();
        [sheet.puzzle, sheet.key].map(|lines| plain_text(&lines))
    };
    let anagram = after::<Anagram, _>(json!({}), &["pare"], &[], sheet);
    assert_eq!(anagram, ["Letters: pare\nWords: ____ ____", "Letters: pare\nWords: pear reap"]);
    let [puzzle, key] = after::<Scramble, _>(json!({ "method": "pairs" }), &["Paris"], &[], sheet);
    assert!(puzzle == "1. apirs" && key.contains("Paris"), "{puzzle}\n{key}");
    let ends = json!({ "start": "wall", "goal": "boil" });
    let ladder = after::<Ladder, _>(ends, &["boil"], &[], sheet);
    assert_eq!(ladder, ["Ladder: wall ____ ____ boil", "Ladder: wall ball bail boil"]);
}
