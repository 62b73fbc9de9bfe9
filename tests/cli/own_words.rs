//! Playing with own word lists and dictionaries.

use std::collections::BTreeSet;

use crate::support::{Sandbox, text};

const CLEAN: &str = "because\nfriend\nnecessary\npeople\ncafé\nisland\n";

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
fn a_level_that_the_list_cannot_feed_is_left_out_and_the_rest_plays() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", CLEAN);
    sandbox
        .win("--levels standard --words list.txt --seed 1")
        .says("Level anagram is left out: no word has two everyday anagrams.\n")
        .says("1 of 5: Scramble");
    sandbox.run("play anagram --levels standard --words list.txt").exits(1).warns("left out");
}

#[test]
fn own_words_are_dealt_as_given_and_always_accepted() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "quidditch\ncafé\nox");
    sandbox
        .feed("play scramble --words list.txt", "CAFE\u{301} ox quidditch")
        .says("quidditch")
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
    sandbox
        .run("play scramble --levels standard --words list.txt")
        .exits(0)
        .says("unusable words: aaa");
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
fn a_game_starts_with_one_short_line_about_skipped_entries() {
    let sandbox = Sandbox::new();
    sandbox.write("week3.txt", "cat\nb2b\ndog\nx=1\nhen");
    let note = "Skipped 2 entries of week3.txt; `wordgame words week3.txt` says why.";
    sandbox.run("play scramble --words week3.txt").says(note).never_says("b2b");
}

#[test]
fn a_title_is_named_once_in_the_report_and_never_in_a_game() {
    let sandbox = Sandbox::new();
    let title = "Elm Spellings – Autumn Term, Week 4";
    sandbox.write("a.txt", format!("{title}\n\n1. cat\n2. dog\n3. hen\nTest on Friday"));
    sandbox.run("words a.txt").says(&format!("Skipped\n  line 1: \"{title}\" (a title)\n  line 6"));
    sandbox.run("play scramble --words a.txt").exits(0).never_says("Skipped");
    sandbox.write("a.csv", "Elm Class,\nWord,Clue\ncat,a pet\nb2b,\nhen,it lays");
    sandbox.run("play scramble --words a.csv").says("Skipped 1 entry of a.csv");
}

/// Every answer of many deals of a scramble of `dictionary`.
fn dealt_from(dictionary: &str) -> String {
    let levels = "[[level]]\nkind = 'scramble'\nmin_length = 3\nmax_length = 9";
    let sandbox = Sandbox::with_levels(levels);
    sandbox.write("words.txt", dictionary.replace(' ', "\n"));
    let deals = sandbox.json("deal --dictionary words.txt --count 10 --seed 1");
    let answers = deals.iter().flat_map(|deal| deal["answers"].as_array().unwrap());
    Vec::from_iter(answers.map(text).collect::<BTreeSet<_>>()).join(" ")
}

#[test]
fn a_dictionary_deals_no_name_acronym_or_obscenity() {
    assert_eq!(dealt_from("field barn UNESCO DVD Paris Barn's"), "barn field");
    assert_eq!(dealt_from("FIELD BARN"), "BARN FIELD");
    assert_eq!(dealt_from("Field Barn DVD"), "Barn Field");
    assert_eq!(dealt_from("Katze Schule laufen schön ADAC Scheiße"), "Katze Schule laufen schön");

    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "merde\nmère\nmer\nfenêtre\nchien\nMède");
    let found = sandbox.run("solve words MERDEÈ --dictionary words.txt").exits(0);
    assert_eq!(found.out, "mer\nMède\nmère\n");
}

#[test]
fn a_list_in_another_language_is_given_no_english_words() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "mesa\ngato\nperro\nárbol\nestrella");
    for level in ["anagram", "hunt", "ladder"] {
        sandbox.run(&format!("deal {level} --words list.txt")).exits(1);
    }
    sandbox.run("deal scramble --words list.txt").exits(0);
}

#[test]
fn an_anagram_is_found_however_few_words_of_a_large_dictionary_have_one() {
    // No two of these have the same number of each letter.
    let word = |number: usize| -> String {
        let pairs = [("a", "b"), ("c", "d"), ("e", "f"), ("g", "h"), ("i", "j")];
        let run = |(place, (one, other)): (u32, (&str, &str))| {
            let count = number / 9_usize.pow(place) % 9;
            one.repeat(count) + &other.repeat(8 - count)
        };
        (0..).zip(pairs).map(run).collect::<String>() + "\n"
    };
    let sandbox = Sandbox::with_levels("[[level]]\nkind = 'anagram'\nmin_length = 40");
    let lone: String = (0..59_000).map(word).collect();
    sandbox.write("words.txt", &lone);
    sandbox.run("deal --dictionary words.txt").exits(1).warns("anagram");
    let rest = "z".repeat(37);
    sandbox.write("words.txt", format!("{lone}xyz{rest}\nyxz{rest}\nzxy{rest}"));
    for deal in sandbox.json("deal --dictionary words.txt --count 3") {
        assert!(text(&deal["answers"][0]).ends_with(&rest));
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_once_for_every_use_of_it() {
    let ran = Sandbox::new()
        .feed("solve anagram tops --words /dev/stdin --dictionary /dev/stdin", "stop\npots");
    assert_eq!(ran.exits(0).out, "pots\nstop\n");
}
