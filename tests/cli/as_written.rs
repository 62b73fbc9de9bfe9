//! Capitals, accents, marks and phrases in play.

use crate::one_at_a_time::answers;
use crate::support::Sandbox;

const PASSED: &str = "Congratulations! You completed level 1 successfully";

fn list(kind: &str, words: &[&str], settings: &str) -> Sandbox {
    Sandbox::with_level(kind, &format!("words = {words:?}\n{settings}"))
}

#[test]
fn entries_are_answered_hinted_and_revealed_as_written() {
    let words = ["February", "co-operate", "don't", "girls'", "ice cream"];
    for (kind, entry) in [("scramble", "word"), ("scramble", "line"), ("encoder", "word")] {
        let sandbox = list(kind, &words, &format!("entry = '{entry}'\nhints = 5\nneed = 5"));
        let mut dealt = answers(&sandbox, "--seed 1");
        dealt.sort();
        assert_eq!(dealt, words);
        sandbox.win("--seed 1");
        let typed = "february, CO-OPERATE don’t girls' ICE  CREAM";
        sandbox.feed("play", typed).says("February").says("ice cream").says("+100 points");
        let hinted = sandbox.feed("play", "/hint\n".repeat(5) + "/done");
        hinted
            .says("Febr____")
            .says("co-ope____")
            .says("ice c____")
            .says("February")
            .never_says("february");
    }
}

#[test]
fn marks_and_spaces_stay_in_place() {
    list("scramble", &["don't"], "method = 'pairs'").run("play").says("1. odt'n");
    list("scramble", &["ice cream"], "method = 'pairs'").run("play").says("1. cie rcaem");
    list("encoder", &["a b-c"], "symbols = '!'").run("play").says("1. 0! 1!-2!");
}

#[test]
fn a_misspelt_phrase_is_one_miss_and_a_forgotten_mark_is_none() {
    list("scramble", &["ice cream", "don't"], "")
        .feed("play", "dont\nice creem")
        .says("· dont: nearly: type its spaces and marks too")
        .says("✗ ice creem: ")
        .says("4 misses left");
}

#[test]
fn case_never_matters_in_any_alphabet() {
    let cases: [(&[&str], &str); 5] = [
        (&["Straße", "groß", "Grüße"], "STRASSE GROSS GRÜSSE"),
        (&["σώμα", "δρόμος", "νερό"], "ΣΩΜΑ ΔΡΟΜΟΣ ΝΕΡΟ"),
        (&["Irmak", "KAPI", "ışık", "İzin"], "ırmak kapı IŞIK izin"),
        (&["tĳd", "vrĳdag", "ﬁnger"], "tijd vrijdag finger"),
        (&["שלום", "מלך", "לחם"], "שלום מלך לחם"),
    ];
    for (words, typed) in cases {
        for kind in ["scramble", "encoder"] {
            let points = format!("+{} points", 20 * words.len());
            list(kind, words, "").feed("play", typed).says(&points).says(words[1]);
        }
    }
}

#[test]
fn a_final_form_hides_no_anagram_and_marks_no_tile() {
    let sandbox = list("anagram", &["לחם", "מלח", "חלם"], "");
    sandbox.win("--seed 1");
    list("scramble", &["δρόμος"], "").run("play").never_says("ς");
}

#[test]
fn accents_are_strict_and_capitals_lenient_unless_set_otherwise() {
    for kind in ["scramble", "encoder"] {
        list(kind, &["école"], "").feed("play", "ecole").says("✗ ecole: check the accents");
        list(kind, &["école"], "accents = 'lenient'")
            .feed("play", "ecole")
            .says("✓ école")
            .says(PASSED);
        list(kind, &["March"], "capitals = 'strict'")
            .feed("play", "march\nMarch")
            .says("✗ march: check the capital letters")
            .says(PASSED);
    }
    let anagram = list("anagram", &["crâne"], "dictionary = ['crâne', 'rânce']\nneed = 1");
    anagram.feed("play", "rance\nRÂNCE").says("check the accents").says(PASSED);
}

#[test]
fn a_list_in_another_language_gets_no_english_words() {
    for kind in ["anagram", "hunt", "ladder", "duel"] {
        let sandbox = list(kind, &["Gast", "Hase", "Tier", "Mädchen", "Straße", "Löwe"], "");
        sandbox.run("play").exits(1).warns("gets no English words");
    }
}

#[test]
fn a_ladder_shows_its_words_as_written_and_asks_for_their_accents() {
    let words = ["Hund", "Hand", "Wand", "Wänd"];
    let sandbox = list("ladder", &words, "start = 'HUND'\ngoal = 'wänd'\ndictionary = ['über']");
    assert_eq!(answers(&sandbox, ""), words);
    sandbox
        .feed("play", "hánd\nhand\nwand\n1 ä")
        .says("Word: Hund")
        .says("\"hánd\" is nearly a word: check the accents.")
        .says("Ladder: Hund Hand Wand Wänd")
        .says(PASSED);
}
