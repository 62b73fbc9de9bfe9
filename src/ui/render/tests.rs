//! Each part of a puzzle, as it looks with no colour.

use console::{measure_text_width, strip_ansi_codes};

use super::{Canvas, Spacing};
use crate::view::{Given, Grid, Line, Mark, Meter, Question, Slot, Span, Square, Tone};

const SPACINGS: [Spacing; 5] =
    [Spacing::Roomy, Spacing::Snug, Spacing::Tight, Spacing::Packed, Spacing::Solid];

fn drawn(lines: &[Line], width: usize, spacing: Spacing) -> Vec<String> {
    let rows = Canvas { width, colour: false }.rows(lines, spacing);
    rows.iter().map(|row| row.trim_end().to_owned()).collect()
}

fn question(number: usize, given: Given, answer: Slot, clue: &str) -> Line {
    Line::Question(Question { number, given, answer, clue: clue.into() })
}

fn scramble(number: usize, letters: &str, answer: Slot, clue: &str) -> Line {
    question(number, Given::Letters(letters.chars().map(String::from).collect()), answer, clue)
}

fn scrambles() -> Vec<Line> {
    vec![
        scramble(9, "tca", Slot::Filled("cat".into()), "a pet"),
        scramble(10, "ねこ", Slot::Blank(2), "the same"),
        scramble(11, "ond't", Slot::Hinted("d__'_".into()), "do not"),
        scramble(12, "gdo", Slot::Missed("dog".into()), ""),
    ]
}

/// A capital is found, a digit is a numbered square, `_` an empty one and `.` an unused one.
fn grid(rows: &[&str]) -> Line {
    let square = |c: char| {
        let face = match c {
            '.' => return None,
            '_' | '0'..='9' => Mark::Open.on(""),
            c if c.is_uppercase() => Mark::InPlace.on(c.to_lowercase().to_string()),
            c => Mark::Open.on(c),
        };
        Some(Square { face, number: c.to_digit(10).map(|digit| digit as usize) })
    };
    Line::Grid(Grid(rows.iter().map(|row| row.chars().map(square).collect()).collect()))
}

fn spans(word: &str) -> Vec<Span> {
    word.chars().map(|letter| Tone::Plain.span(letter)).collect()
}

fn ladder(climbed: usize, to_go: usize) -> Line {
    Line::Rungs { climbed: vec![spans("cat"); climbed], to_go, goal: Some(spans("dog")) }
}

#[test]
fn questions_line_up_whatever_their_letters() {
    assert_eq!(
        drawn(&scrambles(), 79, Spacing::Roomy),
        [
            " 9. [T] [C] [A]          ✓ cat  a pet",
            "",
            "10. [ね] [こ]            __     the same",
            "",
            "11. [O] [N] [D]  '  [T]  d__'_  do not",
            "",
            "12. [G] [D] [O]          ✗ dog",
        ]
    );
    assert_eq!(drawn(&scrambles(), 79, Spacing::Snug)[0], " 9. T C A      ✓ cat  a pet");
}

#[test]
fn questions_go_into_two_columns_and_then_run_on() {
    assert_eq!(
        drawn(&scrambles(), 63, Spacing::Packed),
        [
            " 9. ✓ cat                        11. O N D ' T  d__'_  do not",
            "10. ね こ  the same              12. ✗ dog",
        ]
    );
    let paragraph = drawn(&scrambles(), 79, Spacing::Solid).concat().replace('\u{a0}', " ");
    assert_eq!(paragraph, "9. ✓ cat  10. ねこ the same  11. OND'T d__'_ do not  12. ✗ dog");
}

#[test]
fn known_letters_stand_over_their_code_numbers() {
    let numbers = Given::Numbers(vec![(12, Some("c".into())), (3, None), (7, Some("t".into()))]);
    let cipher = [question(1, numbers, Slot::Blank(3), "")];
    assert_eq!(drawn(&cipher, 40, Spacing::Snug), ["1.  C  _  T", "   12  3  7"]);
    assert_eq!(drawn(&cipher, 40, Spacing::Packed), ["1. 12 3 7  c_t"]);
}

#[test]
fn each_mark_has_its_own_shape_and_a_legend() {
    let letters = vec![Mark::InPlace.on("c"), Mark::Elsewhere.on("a"), Mark::Absent.on("t")];
    let alphabet = Line::Alphabet([letters.clone(), vec![Mark::Open.on("z")]].concat());
    let rows = [letters, vec![Mark::Open.on(""); 3]];
    let guesses = rows.map(|letters| Line::Guess { letters, note: String::new() });
    assert_eq!(
        drawn(&[Line::Beside(guesses.into(), vec![alphabet])], 79, Spacing::Snug),
        [
            "[C] (A)  t   [C] (A)  ·   Z",
            " _   _   _",
            "             [A] in place  (A) elsewhere   a  absent",
        ]
    );
}

#[test]
fn a_guess_is_not_wrapped_to_make_room_beside_it() {
    let guess = Line::Guess { letters: vec![Mark::InPlace.on("a"); 5], note: String::new() };
    let board = [Line::Beside(vec![guess], vec![Tone::Plain.line("note")])];
    for spacing in SPACINGS {
        assert_eq!(drawn(&board, 39, spacing)[0], "[A] [A] [A] [A] [A]");
    }
}

#[test]
fn found_words_show_in_a_grid_of_any_width() {
    let search = [grid(&["CATx", "abcd"])];
    assert_eq!(drawn(&search, 12, Spacing::Roomy), ["[C][A][T] X", " A  B  C  D"]);
    assert_eq!(drawn(&search, 11, Spacing::Roomy), ["C*A*T*X", "A B C D"]);
    assert_eq!(drawn(&[grid(&["ねa", "bこ"])], 20, Spacing::Roomy), [" ね  A", " B   こ"]);
}

#[test]
fn clues_stand_beside_a_crossword_or_below_it() {
    let clues = vec![
        question(1, Given::Clue, Slot::Blank(3), "a pet that likes to sleep"),
        question(2, Given::Clue, Slot::Hinted("t_".into()), "towards"),
    ];
    let board = [Line::Beside(vec![grid(&["1_2", ".._"])], clues)];
    assert_eq!(
        drawn(&board, 36, Spacing::Snug),
        [
            " 1  □  2    1. ___  a pet that likes",
            "       □            to sleep",
            "            2. t_   towards",
        ]
    );
    assert_eq!(drawn(&board, 24, Spacing::Snug)[2], "1. ___  a pet that likes");
}

#[test]
fn slots_and_codes_wrap_between_words() {
    let slots =
        vec![Slot::Filled("ice cream".into()), Slot::Missed("a cat".into()), Slot::Blank(3)];
    let slots = Line::Slots { label: "3: ".into(), slots };
    assert_eq!(drawn(&[slots], 18, Spacing::Roomy), ["3: ice cream", "   (a cat)  ___"]);
    let list = [[2, 3], [5, 1]]
        .map(|row| Line::Slots { label: String::new(), slots: row.map(Slot::Blank).into() });
    assert_eq!(drawn(&list, 18, Spacing::Roomy), ["__     ___", "_____  _"]);
    let words = ["1#2%", "3@4!", "5&"].map(|word| Tone::Plain.span(word)).into();
    let code = Line::Code { label: "Code: ".into(), words };
    assert_eq!(drawn(&[code], 15, Spacing::Roomy), ["Code: 1#2%,", "      3@4!,5&"]);
}

#[test]
fn a_bar_is_full_only_at_its_goal() {
    let bar = |value, full| {
        let meter = Line::Meter(Meter { value, full, caption: "Good".into() });
        drawn(&[meter], 12, Spacing::Roomy).concat()
    };
    assert_eq!([bar(0, 8), bar(7, 8), bar(9, 8)], ["░░░░ Good", "███░ Good", "████ Good"]);
    assert_eq!([bar(1, 99), bar(0, 0)], ["█░░░ Good", "████ Good"]);
}

#[test]
fn a_long_ladder_keeps_its_newest_rung_and_its_goal() {
    let rows = drawn(&[ladder(1, 1)], 40, Spacing::Roomy);
    assert_eq!(rows, ["├─ C A T ─┤", "├─ · · · ─┤", "├─ D O G ─┤"]);
    for (climbed, to_go) in [(30, 0), (30, 30), (1, 30), (5, 4)] {
        let rows = drawn(&[ladder(climbed, to_go)], 40, Spacing::Roomy);
        assert_eq!(rows.len(), 9, "{rows:#?}");
        assert!(rows.concat().contains("C A T") && rows[8].contains("D O G"), "{rows:#?}");
    }
}

#[test]
fn nothing_is_wider_than_the_canvas_or_lets_a_control_code_through() {
    let evil = "a\x1b[2Jb";
    let slots = Line::Slots { label: evil.into(), slots: vec![Slot::Filled(evil.into()); 9] };
    let guess = Line::Guess { letters: vec![Mark::Absent.on("\x1b"); 9], note: evil.into() };
    let parts = [slots, guess, ladder(3, 2), Line::tiles(evil, ["\x1b"; 20])];
    let clued = scramble(1, &"\x1b".repeat(30), Slot::Blank(30), evil);
    let beside = Line::Beside(vec![grid(&["\x1bねA1"])], scrambles());
    let lines = [&parts[..], &[clued, beside, grid(&[])]].concat();
    for (width, spacing) in (1..90).flat_map(|width| SPACINGS.map(|spacing| (width, spacing))) {
        for row in drawn(&lines, width, spacing) {
            assert!(measure_text_width(&row) <= width && !row.contains('\x1b'), "{width}: {row}");
        }
    }
    let coloured = Canvas { width: 79, colour: true }.rows(&lines, Spacing::Roomy).concat();
    assert!(!coloured.contains("\x1b[2J") && strip_ansi_codes(&coloured).contains("[2J"));
}
