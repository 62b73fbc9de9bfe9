//! Own word lists and dictionaries.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Sandbox, text};

const CLEAN: &str = "because\nfriend\nnecessary\npeople\ncafé\nisland\n";

/// What a list deals, clues apart.
fn solutions(name: &str, content: impl AsRef<[u8]>) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write(name, content);
    sandbox
        .json(&format!("deal --seed 1 --count 3 --words {name}"))
        .iter()
        .map(|deal| deal["solution"].clone())
        .collect()
}

fn each_word(pattern: &str) -> String {
    (1..)
        .zip(CLEAN.lines())
        .map(|(number, word)| pattern.replace("WORD", word).replace('N', &number.to_string()))
        .collect()
}

#[test]
fn a_list_as_people_really_save_it_deals_the_same_as_a_clean_one() {
    let clean = solutions("list.txt", CLEAN);
    let utf16 =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(solutions("list.txt", utf16), clean);
    for (name, content) in [
        ("list.txt", CLEAN.replace('é', "e\u{301}")),
        ("list.txt", format!("\u{feff}{}\r\n", each_word("WORD \r\n").to_uppercase())),
        ("list.txt", CLEAN.replace('\n', "\r")),
        ("list.txt", format!("Week 3 spellings\n\n{}", each_word("N. WORD\n"))),
        (
            "list.txt",
            format!("Spellings:\n# mine\n{}ice cream\ndon't", each_word("• WORD  # note\n")),
        ),
        ("list.txt", each_word("N)\tWORD\u{a0}\n")),
        ("list", "island, FRIEND; people\t\"café\", necessary, because, friend.".into()),
        ("list.csv", each_word("WORD,\"a clue, with a comma\"\n")),
        ("list.csv", each_word("WORD,a clue; or, two\n")),
        (
            "list.csv",
            format!("\u{feff}Spring;\r\n;\r\nClue;Word\r\n{};\r\n", each_word("one, two;WORD\r\n")),
        ),
        ("list.CSV", format!("Word\n{CLEAN}")),
        (
            "list.csv",
            format!("sep=,\n#,Word,Definition,Year\n{}", each_word("N,WORD,\"two\nlines\",3\n")),
        ),
        ("list.csv", each_word(",N,WORD,clue\n")),
        ("list.csv", each_word("a clue,WORD\n")),
        ("list.csv", format!("Spellings\nClue,Answer\n{}", each_word("pet,WORD\n"))),
        ("list.csv", format!("Word,Part of speech\n{}", each_word("WORD,noun\n"))),
        ("list.csv", format!("Term,Meaning\n{}", each_word("WORD,clue\n"))),
        ("list.csv", format!("Name,Clue\n{}", each_word("WORD,pet\n"))),
        ("list.csv", format!("MOT;DÉFINITION\n{}", each_word("WORD;bête\n"))),
        ("list.csv", CLEAN.trim().replace('\n', ",")),
        ("list.tsv", format!("word\tclue\n{}", each_word("WORD\tone, two\n"))),
    ] {
        assert_eq!(solutions(name, &content), clean, "{name}: {content:?}");
    }
}

#[test]
fn a_clue_shows_with_its_scramble_and_never_acts_on_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "list.csv",
        "word,clue\nneed,\"a must,\n not a want\"\nhen,lays eggs,checked\nfriend,a \x1b[31mpal\nisland,land, in the sea",
    );
    let ran = sandbox.run("play scramble --words list.csv").exits(0);
    ran.says("  a must, not a want\n")
        .says("  land, in the sea\n")
        .says("  lays eggs\n")
        .says("pal")
        .never_says("\x1b");
}

#[test]
fn skipped_entries_are_named_with_their_lines_and_a_large_file_gets_a_count() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "list.txt",
        format!("Week 3 spellings\r\ncat\r\n\r\nice cream\r\n{}", "a".repeat(41)),
    );
    sandbox
        .run("play --words list.txt")
        .says("\"Week 3 spellings\" (line 1")
        .says("\"ice cream\" (line 4")
        .says("line 5: over 40 letters");
    sandbox.write("list.csv", "cat,a pet\r\n\r\n\r\ndon't,do not\r\n");
    sandbox.run("play --words list.csv").says("\"don't\" (line 4");
    sandbox.write("list.txt", "cat\n".to_owned() + &"it's\n".repeat(1000));
    sandbox
        .run("deal --words list.txt")
        .exits(0)
        .warns("skipped 1000 entries")
        .never_says("line 7");
}

#[test]
fn a_list_that_cannot_be_used_is_named_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.txt", "\n\n");
    sandbox.write("legacy.txt", b"because\r\ncaf\xe9\r\n");
    sandbox.write("sheet.xlsx", b"PK\x03\x04\0\0\xff");
    sandbox.write("phrases.txt", "cat dog bird");
    sandbox.write("quote.csv", "cat,a pet\ndog,\"barks\nhen,lays\nowl,\"hoots\"\n");
    sandbox.write("grid.csv", "cat,pet,noun\nrun,hurry,verb");
    sandbox.write("weeks.csv", "Week 1,Week 2,Week 3\ncat,dog,hen\nrun,hop,sit");
    sandbox.write("folder/list.txt", "cat");
    std::fs::File::create(sandbox.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    let endless = cfg!(unix).then_some(("/dev/zero", "limit of 64 MiB"));
    for (name, cause) in endless.into_iter().chain([
        ("missing.txt", "no such file"),
        ("empty.txt", "it is empty"),
        ("legacy.txt", "line 2 is not UTF-8 text; save the file as UTF-8"),
        ("sheet.xlsx", "binary file"),
        ("phrases.txt", "no usable word"),
        ("quote.csv", "quotation mark on line 2 is never closed"),
        ("grid.csv", "may or may not be clues"),
        ("weeks.csv", "may or may not be clues"),
        ("folder", "it is a folder"),
        ("huge.txt", "limit of 64 MiB"),
    ]) {
        for option in ["--words", "--dictionary"] {
            sandbox.run(&format!("play {option} {name}")).exits(1).warns(name).warns(cause);
        }
    }
    sandbox.run("play --words esay").exits(1).warns("did you mean `easy`?");
}

#[test]
fn a_level_that_the_list_cannot_feed_is_left_out_and_the_rest_plays() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", CLEAN);
    sandbox
        .win("--words list.txt --seed 1")
        .says("Level anagram is left out: no word has two everyday anagrams.\n")
        .says("1 of 5: Scramble");
    sandbox.run("play anagram --words list.txt").exits(1).warns("left out");
}

#[test]
fn own_words_are_dealt_as_given_and_always_accepted() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "quidditch\ncafé\nox");
    sandbox
        .feed("play scramble --words list.txt", "CAFE\u{301} ox quidditch")
        .says("Get 3 of 3")
        .says("Congratulations");
}

#[test]
fn a_scramble_never_shows_its_word_and_reports_one_that_it_cannot_hide() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "too\naaa");
    assert!(
        sandbox
            .column("deal scramble --words list.txt --count 50", "puzzle")
            .iter()
            .all(|puzzle| !puzzle.contains("too") && !puzzle.contains("aaa"))
    );
    sandbox.run("play scramble --words list.txt").exits(0).says("unusable words: aaa");
    sandbox.write("list.txt", "aaa");
    sandbox.run("play scramble --words list.txt").exits(1).warns("aaa");
}

#[test]
fn a_dictionary_in_another_alphabet_plays_the_whole_campaign() {
    for alphabet in [
        ["д", "о", "м", "ё", "т", "а"],
        ["ね", "こ", "い", "ぬ", "が", "a"],
        ["कि", "ता", "ब", "क", "ति", "न"],
    ] {
        // Every word of three, four and seven letters whose number is picked by a fixed scatter.
        let spell = |length: u32, number: usize| {
            (0..length).map(|place| alphabet[number / 6_usize.pow(place) % 6]).collect::<String>()
        };
        let picked = |length: u32, one_in: usize| {
            (0..6_usize.pow(length))
                .filter(move |number| (number.wrapping_mul(2_654_435_761) >> 8) % one_in == 0)
                .map(move |number| spell(length, number) + "\n")
        };
        let sandbox = Sandbox::new();
        sandbox.write(
            "words.txt",
            picked(3, 6).chain(picked(4, 6)).chain(picked(7, 900)).collect::<String>(),
        );
        sandbox.win("--dictionary words.txt --seed 1").says("level 6 successfully");
        let answers =
            sandbox.json("deal scramble --dictionary words.txt --seed 1")[0]["answers"].clone();
        assert!(answers.as_array().unwrap().iter().all(|word| !text(word).is_ascii()));
    }
}

#[test]
fn a_pool_name_picks_from_an_english_dictionary_and_gives_way_to_another_language() {
    let sandbox = Sandbox::with_levels(
        "words = 'easy'\ndictionary = 'words.txt'\n[[level]]\nkind = 'encoder'",
    );
    let easy = include_str!("../../data/easy.txt");
    sandbox.write("words.txt", include_str!("../../data/everyday.txt"));
    assert!(
        sandbox
            .solution("--count 20")
            .split_whitespace()
            .all(|word| easy.lines().any(|easy| easy == word))
    );
    sandbox.write("words.txt", "élève\ntable");
    assert!(sandbox.solution("--seed 1").contains("élève"));
}

#[test]
fn a_word_that_looks_like_a_heading_is_kept_and_no_row_is_lost_in_silence() {
    let sandbox = Sandbox::new();
    for (table, words) in [
        ("cat,a pet\nterm,definition\nhen,lays eggs", "cat hen term"),
        ("answer\nspelling\nword", "answer spelling word"),
        ("word,a unit of language\ncat,a pet", "cat word"),
    ] {
        sandbox.write("list.csv", table);
        let dealt = sandbox.solution("encoder --words list.csv");
        assert_eq!(dealt.split_whitespace().collect::<BTreeSet<_>>(), words.split(' ').collect());
    }
    sandbox.write("list.csv", "cat,a pet\nWord,Sentence\nfriend,\"Friend, be my friend.\"");
    sandbox
        .run("play scramble --words list.csv")
        .says("\"cat\" (line 1: above the header)")
        .says("  ___, be my ___.\n");
}
