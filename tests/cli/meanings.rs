//! `wordgame define`, and the notices of the data behind it.

use crate::support::Sandbox;

#[test]
fn define_prints_a_meaning_in_any_case_and_through_inflections_and_spellings() {
    let sandbox = Sandbox::new();
    for (word, meaning) in [
        ("plant", "a living thing"),
        ("PLANT", "a living thing"),
        ("Mice", "plural of mouse: a small furry animal"),
        ("gleaned", "from glean: to gather"),
        ("oxidised", "reaction with oxygen"),
        ("aardvark", "mammal"),
        ("zygotic", "zygote"),
    ] {
        sandbox.run(&format!("define {word}")).exits(0).says(meaning);
    }
}

#[test]
fn an_everyday_word_is_not_explained_as_a_form_of_a_rare_one() {
    let sandbox = Sandbox::new();
    for (word, meaning) in [
        ("stamina", "enduring strength"),
        ("sunglasses", "spectacles"),
        ("annexes", "plural of annex: "),
        ("alas", "a cry of sorrow"),
        ("mans", "works at"),
    ] {
        let run = sandbox.run(&format!("define {word}")).exits(0);
        assert!(run.out.starts_with(meaning), "{word}: {}", run.out);
    }
}

#[test]
fn define_exits_1_and_says_whether_the_word_or_only_its_meaning_is_missing() {
    let sandbox = Sandbox::new();
    for unknown in ["aaa", "zzzzzz", "plan7", "слово", &"a".repeat(10_000)] {
        sandbox
            .run(&format!("define {unknown}"))
            .exits(1)
            .warns("is not in the English dictionary");
    }
    for unfit in ["shit", "Whores", "lust", "heroin"] {
        sandbox.run(&format!("define {unfit}")).exits(1).warns("has no meaning for it");
    }
}

#[test]
fn credits_hold_the_notice_of_every_source() {
    let mut credits = Sandbox::new().run("credits").exits(0);
    for notice in [
        "Copyright 2000-2018 by Kevin Atkinson",
        "Copyright 2016 by Benjamin Titze",
        "WordNet 3.0 Copyright",
        "Brysbaert",
        "Copyright (c) 2015 Zeke Sikelianos",
        "Copyright (c) 2014 Titus Wormer",
        "Shutterstock",
        "Creative Commons Attribution 4.0 International Public License",
    ] {
        credits = credits.says(notice);
    }
}
