//! When a missed word is due, and when it is learnt.

use crate::class::sit;
use crate::faults::FORMAT_1;
use crate::formats::with_file;
use crate::import::import;
use crate::spell::test_of;
use crate::support::Sandbox;

const RIGHT: &str = "believe";
const WRONG: &str = "beleive\nbelieve";
const HELPED: &str = "/hint\nbelieve";

/// Takes the test at each local time of January 2027, and checks the day that the word is then due.
fn assert_schedule(steps: &[(&str, &str, Option<u32>)]) -> Sandbox {
    let mut sandbox = test_of("believe,think true", "cue = 'clue'");
    sandbox.set("TZ", "EST5");
    for (time, lines, due) in steps {
        sandbox.set("WORDGAME_NOW", &format!("2027-01-{time}:00:00-05:00"));
        sandbox.feed("play", lines).exits(0);
        let due = Vec::from_iter(due.map(|day| format!("2027-01-{day}")));
        assert_eq!(sandbox.column("stats missed", "due"), due, "after {lines:?} on {time}");
    }
    sandbox
}

#[test]
fn a_word_is_due_at_once_then_a_day_and_four_days_after_it_is_right() {
    assert_schedule(&[
        ("10T09", RIGHT, None),
        ("11T09", WRONG, Some(11)),
        ("11T22", RIGHT, Some(12)),
        ("12T07", RIGHT, Some(16)),
        ("16T07", RIGHT, None),
        ("17T07", WRONG, Some(17)),
    ]);
}

#[test]
fn being_right_early_changes_nothing_and_being_right_late_counts_from_then() {
    assert_schedule(&[
        ("11T09", WRONG, Some(11)),
        ("13T09", RIGHT, Some(14)),
        ("13T23", RIGHT, Some(14)),
        ("20T09", RIGHT, Some(24)),
        ("23T23", RIGHT, Some(24)),
    ])
    .run("stats missed")
    .says("ann (1 word to learn)\n  due 2027-01-24: believe\n")
    .never_says("Practise");
}

#[test]
fn a_miss_or_a_hint_starts_a_word_again() {
    assert_schedule(&[
        ("11T09", HELPED, Some(11)),
        ("11T10", RIGHT, Some(12)),
        ("12T09", RIGHT, Some(16)),
        ("13T09", WRONG, Some(13)),
        ("13T10", RIGHT, Some(14)),
        ("14T09", HELPED, Some(14)),
    ])
    .run("stats missed")
    .says("  believe ×3\n\nPractise them: wordgame play --missed");
}

#[test]
fn answers_count_in_the_order_given_when_the_clock_goes_back() {
    assert_schedule(&[
        ("20T09", WRONG, Some(20)),
        ("11T09", RIGHT, Some(12)),
        ("10T09", WRONG, Some(10)),
    ]);
}

#[test]
fn missed_words_carry_over_from_format_1_and_learnt_ones_stay_learnt() {
    let sandbox = with_file(FORMAT_1);
    sandbox.db().execute("UPDATE missed SET times = 4 WHERE word = 'library'", []).unwrap();
    sandbox.write("list.txt", "island\nlibrary");
    let missed = sandbox.json("stats missed --words list.txt");
    let expected = serde_json::json!({
        "player": "Zoë", "word": "library", "times": 4, "level": "scramble",
        "clue": "a place to borrow books", "at": "2027-01-02T10:03:00+00:00", "due": "2027-01-02",
    });
    assert_eq!(missed, [expected]);
    sandbox.write("list.txt", "library");
    sandbox.feed("play spell --words list.txt --player Zoë", "\nlibrary").exits(0);
    assert_eq!(sandbox.column("stats missed --words list.txt", "due"), ["2027-01-03"]);
}

#[test]
fn a_forgotten_word_stays_out_of_practice_through_imports_until_it_is_missed_again() {
    let (teacher, laptop) = (Sandbox::new(), Sandbox::new());
    teacher.run("players forget becuase").exits(1).warns("no word to learn `becuase`");
    laptop.write("list.txt", "becuase\nisland");
    for child in ["ann", "bob", "cy"] {
        sit(&laptop, child, "list.txt", 2, &[("becuase", "because"), ("island", "iland")]);
    }
    import(&teacher, &laptop);
    teacher.run("players forget Becuase --player bob").exits(0).says("practice for bob.");
    assert_eq!(teacher.column("stats missed", "player"), ["ann", "ann", "bob", "cy", "cy"]);
    teacher.run("players forget becuase").exits(0).says("practice for 2 players.");
    teacher.run("players forget becuase").exits(1).warns("stats missed");
    import(&teacher, &laptop).says("nothing new");
    import(&laptop, &teacher);
    for computer in [&teacher, &laptop] {
        assert_eq!(computer.column("stats missed", "word"), ["island"; 3]);
    }
    laptop.run("stats class --words list.txt").says("because ×3");

    sit(&laptop, "ann", "list.txt", 2, &[("becuase", "because")]);
    laptop.run("players forget becuase").exits(0).says("practice for ann.");
    import(&teacher, &laptop);
    teacher.run("stats missed").never_says("becuase");
}
