//! The parts of a puzzle as HTML. `worksheet.css` gives them their looks.

use maud::{Markup, Render, html};

use super::{is_to_copy, is_to_fill};
use crate::view::{Given, Grid, Line, Mark, Question, Slot, Span, Square, Tone, printable};
use crate::words::letters;

/// The headings of the columns in which a word is practised, after the word itself.
const PRACTICE: [&str; 3] = ["Copy it", "Cover it and write", "And again"];

/// Which way the list's words are read. It renders as a value for `dir`.
#[derive(Clone, Copy)]
pub enum Reading {
    LeftToRight,
    RightToLeft,
}

impl Render for Reading {
    fn render_to(&self, buffer: &mut String) {
        buffer.push_str(match self {
            Self::LeftToRight => "ltr",
            Self::RightToLeft => "rtl",
        });
    }
}

/// A puzzle, with room to write.
pub fn lines(lines: &[Line], reading: Reading) -> Markup {
    blocks(lines, reading, |run| if is_to_copy(&run[0]) { practice(run) } else { questions(run) })
}

/// A key, with each question cut down to its answer.
pub fn key_lines(lines: &[Line], reading: Reading) -> Markup {
    blocks(lines, reading, answers)
}

/// Each line in turn, with each run of questions drawn together by `asked`.
fn blocks(lines: &[Line], reading: Reading, asked: fn(&[Line]) -> Markup) -> Markup {
    let runs = lines.chunk_by(|a, b| matches!((a, b), (Line::Question(_), Line::Question(_))));
    let block = |run: &[Line]| match &run[0] {
        Line::Question(_) => html! { div dir=(reading) { (asked(run)) } },
        Line::Grid(squares) => grid(squares, reading),
        Line::Slots { slots, .. } => html! {
            ul.bank dir=(reading) { @for slot in slots { li { (slot.text()) } } }
        },
        Line::Beside(first, second) => html! {
            div.beside dir=(reading) {
                div { (blocks(first, reading, asked)) }
                div { (blocks(second, reading, asked)) }
            }
        },
        Line::Text { label, spans } if !label.text.is_empty() => {
            legend(&label.text, spans, reading)
        }
        line @ Line::Text { spans, .. } if spans.iter().all(|span| span.tone == Tone::Accent) => {
            html! { h3 { (line.to_plain()) } }
        }
        Line::Gap => html! {},
        line => html! { p.note dir="auto" { (line.to_plain()) } },
    };
    html! { @for run in runs { (block(run)) } }
}

/// Labelled text is there to be looked things up in, so each of its words stands apart.
fn legend(label: &str, spans: &[Span], reading: Reading) -> Markup {
    let items = spans.iter().flat_map(|span| span.text.split_whitespace());
    html! {
        div.legend {
            b { (label) }
            div dir=(reading) { @for item in items { span { (item) } " " } }
        }
    }
}

fn questions_in(run: &[Line]) -> impl Iterator<Item = &Question> {
    run.iter().filter_map(|line| match line {
        Line::Question(question) => Some(question),
        _ => None,
    })
}

fn clue(question: &Question) -> Markup {
    html! { @if !question.clue.is_empty() { bdi.clue { (printable(&question.clue)) } } }
}

/// Questions in rows, each with a line for its answer. Bare clues need none: they have a grid.
fn questions(run: &[Line]) -> Markup {
    if questions_in(run).all(|question| question.answer == Slot::Blank(0)) {
        return html! {
            ol.clues {
                @for question in questions_in(run) {
                    li value=(question.number) { (clue(question)) }
                }
            }
        };
    }
    let has_clues = questions_in(run).any(|question| !question.clue.is_empty());
    html! {
        table.questions style={ "--rows:" (run.len()) } {
            @for question in questions_in(run) {
                tr {
                    th { (question.number) }
                    td.given { (given(&question.given)) }
                    @if has_clues { td { (clue(question)) } }
                    td.answer { span.rule {} }
                }
            }
        }
    }
}

/// A tile for each letter or code number, with any marks between them.
fn given(given: &Given) -> Markup {
    let pieces: Vec<String> = match given {
        Given::Letters(tiles) => tiles.clone(),
        _ => {
            let characters: Vec<char> = given.text().chars().collect();
            let runs = characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
            runs.map(String::from_iter).collect()
        }
    };
    let is_tile = |piece: &str| letters::is_word(piece) || piece.starts_with(char::is_numeric);
    html! {
        div.tiles {
            @for piece in &pieces { span.tile[is_tile(piece)].gap[piece == " "] { (piece) } }
        }
    }
}

/// A table in which to look at each word, cover it, write it and check it.
fn practice(run: &[Line]) -> Markup {
    html! {
        table.practice style={ "--rows:" (run.len()) } {
            thead {
                tr {
                    th {}
                    th { "Look and say" }
                    @for heading in PRACTICE { th { (heading) } }
                    th { "Check" }
                }
            }
            @for question in questions_in(run) {
                tr {
                    th { (question.number) }
                    td.word { (question.given.text()) }
                    @for _ in PRACTICE { td {} }
                    td.check {}
                }
            }
        }
    }
}

/// A question that shows something needs no more than its answer; a bare one keeps its remark.
fn answers(run: &[Line]) -> Markup {
    html! {
        ol.answers {
            @for question in questions_in(run) {
                li value=(question.number) {
                    b { (question.answer.text()) }
                    @if question.given == Given::Clue { " " (clue(question)) }
                }
            }
        }
    }
}

fn grid(grid: &Grid, reading: Reading) -> Markup {
    let (rows, columns) = (grid.0.len(), grid.0.first().map_or(0, Vec::len));
    let has_gaps = grid.0.iter().flatten().any(Option::is_none);
    let cell = |square: &Square| {
        let Square { face, number } = square;
        html! {
            td.used.found[face.mark == Mark::InPlace].spare[face.mark == Mark::Absent] {
                @if let Some(number) = number { small { (number) } }
                (face.letter)
            }
        }
    };
    html! {
        table.grid.boxed[has_gaps || is_to_fill(grid)] dir=(reading)
            style={ "--rows:" (rows) ";--columns:" (columns) } {
            @for row in &grid.0 {
                tr {
                    @for square in row {
                        @if let Some(square) = square { (cell(square)) } @else { td {} }
                    }
                }
            }
        }
    }
}
