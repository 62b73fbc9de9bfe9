//! `wordgame deal`: puzzles and their answers, without playing.

use std::io::Write;

use console::{Alignment, pad_str};
use serde_json::Value;

use super::context::stdout;
use super::export::{self, Row};
use super::{Context, Error};
use crate::cli::{DealArgs, DealFormat};
use crate::conformance;
use crate::pack::{Recipe, Stage};
use crate::rng::Seed;
use crate::ui;
use crate::ui::render::{Canvas, Spacing};
use crate::view::{self, Line, TileSize, Tone, printable};

const PAPER: Canvas = Canvas { width: 80, colour: false };

/// The first puzzle that a seed gives at a level, and how to win it.
struct Dealt<'a> {
    stage: &'a Stage,
    seed: Seed,
    board: Vec<Line>,
    solution: Vec<String>,
    answers: Vec<String>,
}

pub fn run(context: &Context, args: &DealArgs) -> Result<(), Error> {
    let recipe = Recipe { only: args.level.clone(), ..context.recipe()? };
    let pack = context.load(&recipe)?.playable()?;
    ui::complain(&[context.list_notes(), pack.notes()].concat().join("\n"));
    let first = context.seed();
    let seeds = (0..args.count).map(|steps| first.after(steps));
    let deals = seeds.flat_map(|seed| pack.stages.iter().map(move |stage| deal(stage, seed)));
    match args.format {
        DealFormat::Json => export::json(deals),
        DealFormat::Text => worksheet(deals),
    }
}

fn deal(stage: &Stage, seed: Seed) -> Result<Dealt<'_>, Error> {
    let (round, _) = stage.deal(seed, 1)?;
    let solution = conformance::solve(stage, seed)
        .map_err(|flaw| Error::Faulty { level: stage.id().into(), flaw })?;
    Ok(Dealt { stage, seed, board: round.board(), solution, answers: round.answers() })
}

/// Prints every puzzle with room to write, and then the key.
fn worksheet<'a>(deals: impl Iterator<Item = Result<Dealt<'a>, Error>>) -> Result<(), Error> {
    let rows = |lines: &[Line]| PAPER.rows(lines, Spacing::Roomy).join("\n");
    let mut out = stdout();
    let mut key = String::new();
    writeln!(out, "Worksheet{:>71}", "Name: ______________________________")?;
    for (index, dealt) in deals.enumerate() {
        let Dealt { stage, seed, board, solution, answers } = dealt?;
        let heading = format!("Puzzle {}: {}", index + 1, printable(&stage.name));
        let (task, puzzle) =
            (rows(&[Tone::Plain.line(stage.level.rules())]), rows(&on_paper(&board)));
        writeln!(out, "\n{heading} (seed {seed})\n{task}\n\n{puzzle}")?;
        let answers = if answers.is_empty() { solution } else { answers };
        key += &(rows(&[Line::labelled(
            format!("{heading}: "),
            [Tone::Plain.span(answers.join(", "))],
        )]) + "\n");
    }
    // A form feed puts the key on a page of its own when the sheet is printed.
    let page_break = if ui::stdout_canvas(false).is_none() { "\u{c}\n" } else { "" };
    write!(out, "\n{page_break}Answer key\n\n{key}")?;
    Ok(out.flush()?)
}

/// A board in plain letters, with a blank beside each of a list of words, or else a line below.
fn on_paper(board: &[Line]) -> Vec<Line> {
    const WORD_COLUMN: usize = 16;
    let is_listed = |line: &Line| matches!(line, Line::Tiles { size: TileSize::Small, .. });
    let mut lines = Vec::from_iter(board.iter().map(|line| match line {
        Line::Tiles { label, letters, note, .. } => {
            let word: String = letters.iter().map(|letter| &*letter.text).collect();
            let word = match is_listed(line) {
                true => format!(
                    "{} {}",
                    pad_str(&word, WORD_COLUMN, Alignment::Left, None),
                    "_".repeat(WORD_COLUMN)
                ),
                false => word,
            };
            Line::labelled(format!("{label}{word}  "), [Tone::Plain.span(note)])
        }
        other => other.clone(),
    }));
    if !board.iter().any(is_listed) {
        lines.extend([Line::Gap, Tone::Plain.line("_".repeat(PAPER.width))]);
    }
    lines
}

impl Row<6> for Dealt<'_> {
    const COLUMNS: [&'static str; 6] = ["level", "kind", "seed", "puzzle", "solution", "answers"];

    fn values(self) -> [Value; 6] {
        [
            self.stage.id().into(),
            self.stage.kind.into(),
            self.seed.0.into(),
            view::plain_text(&self.board).into(),
            self.solution.into(),
            self.answers.into(),
        ]
    }
}
