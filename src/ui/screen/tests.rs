//! What gives way when a screen is short.

use std::time::Duration;

use super::layout;
use crate::ui::render::Canvas;
use crate::view::{Command, Frame, Given, Line, Question, Slot, Status, Tone};

const TASK: &str = "Unscramble the words.";

fn scrambles(count: usize, clue: &str) -> Frame {
    let question = |number| {
        let given = Given::Letters("yrassecen".chars().map(String::from).collect());
        Line::Question(Question { number, given, answer: Slot::Blank(9), clue: clue.into() })
    };
    Frame {
        title: "Scramble".into(),
        task: TASK.into(),
        board: (1..=count).map(question).collect(),
        commands: vec![Command { name: "/hint", price: Some("-20%") }],
        prompt: "Your words".into(),
        ..Frame::default()
    }
}

fn numbered(count: usize, text: &str) -> Vec<Line> {
    (1..=count).map(|number| Tone::Plain.line(format!("{text} {number}."))).collect()
}

/// The screen at 80 × 24, which must leave a row for the prompt.
#[track_caller]
fn screen(frame: &Frame) -> String {
    let rows = layout(frame, Canvas { width: 79, colour: false }, 24);
    assert!(rows.len() < 24, "{rows:#?}");
    rows.join("\n")
}

#[test]
fn twenty_questions_fit_with_their_task_clues_and_latest_feedback() {
    for (clue, replies) in
        [("", 1), ("", 200), ("has to be there", 3), ("it really has to be there or else", 2)]
    {
        let frame = Frame { feedback: numbered(replies, "reply"), ..scrambles(20, clue) };
        let text = screen(&frame);
        assert!(text.starts_with("Scramble") && text.contains(TASK), "{text}");
        assert!(text.contains("20.") && text.contains(&format!("{replies}.")), "{text}");
        assert_eq!(text.matches("there").count(), if clue.is_empty() { 0 } else { 20 });
    }
}

#[test]
fn a_short_reply_does_not_rearrange_the_board() {
    for count in 1..=20 {
        let board = |feedback| {
            let text = screen(&Frame { feedback, ..scrambles(count, "") });
            text.lines().filter(|row| row.contains('Y')).collect::<String>()
        };
        assert_eq!(board(Vec::new()), board(numbered(2, "reply")), "{count}");
    }
}

#[test]
fn meanings_fill_the_rows_that_are_left_and_no_more() {
    let verdict =
        Frame { feedback: numbered(2, "verdict"), prompt: String::new(), ..scrambles(5, "") };
    let text = screen(&Frame { extras: numbered(30, "meaning"), ..verdict });
    assert!(text.contains("verdict 2.") && text.contains("[Y]"), "{text}");
    assert!(text.contains("meaning 4.") && !text.contains("meaning 5."), "{text}");
}

#[test]
fn help_takes_the_place_of_a_board_that_leaves_it_no_room() {
    let feedback = [vec![Tone::Plain.line(TASK)], numbered(8, &"help ".repeat(12))].concat();
    let text = screen(&Frame { board: numbered(18, "row"), feedback, ..scrambles(0, "") });
    assert!(text.contains(" 8.") && !text.contains("row"), "{text}");
    assert_eq!(text.matches(TASK).count(), 1);
}

#[test]
fn the_header_holds_the_status_and_the_clock_and_the_bar_a_price() {
    let status = Status { hints: Some(2), unsaved: Some("1 unsaved".into()), ..Status::default() };
    let clock = Some(Duration::from_millis(64_001));
    let text = screen(&Frame { status, clock, ..scrambles(1, "") });
    assert!(text.contains("hints 2   1:05 left\n1 unsaved\n"), "{text}");
    assert!(text.ends_with("/hint (-20%)"), "{text}");
}
