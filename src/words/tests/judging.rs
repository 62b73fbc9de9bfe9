//! Entries, and typed text against them, in many alphabets.

use crate::words::Judgement::{self, Capital, Right, Wrong};
use crate::words::source::{DictionarySource, Library, OwnSource, WordSource};
use crate::words::{Accents, Capitals, Pick, Piece, Strictness, Words};

const ACCENTS: Judgement = Judgement::Accents;

/// The words of an own list, given with commas between its entries.
fn list(entries: &str) -> Words {
    let entries = entries.split(", ").map(|entry| (entry.into(), String::new())).collect();
    let source = WordSource::Own(OwnSource::Inline(entries));
    Library::default().words(&source, &DictionarySource::English, &Pick::default()).unwrap()
}

/// The verdict on `typed` for the first entry.
fn verdict(words: &Words, typed: &str) -> Judgement {
    words.judge(typed, &words.entries().next().unwrap())
}

#[test]
fn case_never_matters_and_accents_do() {
    for (entries, typed, expected) in [
        ("Füße", "FÜSSE", Right),
        ("Füße", "FÜẞE", Right),
        ("Füße", "Fuße", ACCENTS),
        ("κόσμος", "ΚΟΣΜΟΣ", Right),
        ("κόσμος", "κοσμος", ACCENTS),
        ("ΚΟΣΜΟΣ", "κόσμος", Right),
        ("Μάιος", "ΜΑΪΟΣ", Right),
        ("ılık", "ILIK", Right),
        ("ılık", "ilik", ACCENTS),
        ("Ilık, ağaç", "ılık", Right),
        ("SARI", "sarı", Right),
        ("İki", "iki", Right),
        ("iğne", "İĞNE", Right),
        ("India, İzmir, river", "india", Right),
        ("ĳs", "IJS", Right),
        ("ﬁsh", "fish", Right),
        ("élève", "E\u{301}LÈVE", Right),
        ("élève", "ELEVE", ACCENTS),
        ("sœur", "soeur", ACCENTS),
        ("can't", "can’t", Right),
        ("can't", "cant", Wrong),
        ("hot dog", " HOT  DOG ", Right),
        ("hot dog", "hotdog", Wrong),
        ("می\u{200c}خواهم", "میخواهم", Right),
        ("かぎ", "かき", Wrong),
        ("June", "june", Right),
    ] {
        let words = list(entries);
        assert_eq!(verdict(&words, typed), expected, "{typed} for {entries}");
        let key = words.entries().next().unwrap().key();
        if !["ΚΟΣΜΟΣ", "SARI"].contains(&entries) {
            assert_eq!(words.read(typed) == key, expected == Right, "reading {typed}");
        }
    }
}

#[test]
fn strictness_can_demand_capitals_and_forgive_accents() {
    let strictness = Strictness { capitals: Capitals::Strict, accents: Accents::Lenient };
    let words = list("die Straße, élève").with_strictness(strictness);
    for (typed, expected) in
        [("die straße", Capital), ("Die Straße", Right), ("DIE STRASSE", Right)]
    {
        assert_eq!(verdict(&words, typed), expected, "{typed}");
    }
    assert_eq!(words.judge("eleve", &words.entry("élève")), Right);
    assert_eq!(words.judge("elev", &words.entry("élève")), Wrong);
    assert_eq!(words.read("eleve"), "élève");
    let labels: Vec<String> = words.identity().into_iter().map(|it| it.label).collect();
    assert_eq!(labels, ["words=[2 words]", "capitals=strict", "accents=lenient"]);
}

#[test]
fn tiles_show_no_capital_or_final_form_and_marks_stay_apart() {
    let words = list("Fuß, φως, מים, Işık, l’ami, क्षमा");
    let tiles = words.entries().map(|entry| entry.tiles().collect::<Vec<_>>().join(" "));
    assert_eq!(
        tiles.collect::<Vec<_>>(),
        ["f u ß", "φ ω σ", "מ י מ", "ı ş ı k", "l a m i", "क्ष मा"]
    );
    let entry = words.entry("l'ami");
    assert_eq!(entry.pieces().take(2).collect::<Vec<_>>(), [Piece::Letter("l"), Piece::Mark("'")]);
    assert_eq!((entry.spelling(), entry.is_plain()), ("l’ami", false));
    assert_eq!(list("לחם, מלח").anagrams("מלח"), ["לחמ"]);
}

#[test]
fn only_a_draw_of_entries_has_the_marked_ones() {
    let words = list("can't, cart, hot dog, June");
    let rng = &mut crate::rng::fixed();
    let mut plain: Vec<&str> = words.draw(1..=9, rng).collect();
    let mut all: Vec<&str> = words.draw_entries(4..=4, rng).map(|it| it.spelling()).collect();
    plain.sort_unstable();
    all.sort_unstable();
    assert_eq!((plain, all), (vec!["cart", "june"], vec!["June", "can't", "cart"]));
    assert!(words.accepts("hot dog") && words.in_pool("can't"));
}

#[test]
fn a_list_is_english_despite_names_typos_and_borrowings_and_else_gets_no_english_words() {
    for english in [
        "peolpe, thier, castle",
        "Narnia, Aslan, wardrobe, witch",
        "café, naïve, menu",
        "go, in, at, is, I",
        "Monday, Tuesday, Friday",
        "won't, they're, hot dog",
        "chlorophyll, stomata, xylem",
    ] {
        assert!(list(english).accepts("table"), "{english}");
    }
    for foreign in
        ["la vaca, el gato, la mesa", "chien, maison, chat, fenêtre", "Hund, Katze, Haus"]
    {
        let words = list(foreign);
        assert!(!words.is_english() && !words.accepts("table"), "{foreign}");
        assert!(words.within("etanisoh", 3..=4).is_empty());
    }
}

#[test]
fn another_spelling_of_an_own_word_is_accepted_but_never_asked_for() {
    let words = list("centre, answer");
    assert_eq!(words.everyday_anagrams("centre"), ["recent"]);
    assert!(!words.everyday_within("centres", 6..=6, 99).unwrap().contains(&"center"));
    assert!(words.accepts("center"));
}
