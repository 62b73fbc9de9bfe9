//! `wordgame deal`: puzzles and their answers, without playing.

use std::cell::LazyCell;
use std::io::Write;

use serde_json::Value;

use super::context::{login_name, stdout};
use super::daily::Daily;
use super::export::{self, Row};
use super::{Context, Error, score_file, spelling};
use crate::cli::{DealArgs, DealFormat};
use crate::clock::today;
use crate::conformance;
use crate::game::shortlist::Progress;
use crate::level::Sheet;
use crate::pack::{Recipe, Stage, Variant};
use crate::rng::Seed;
use crate::ui;
use crate::ui::paper::{Page, text};
use crate::view::{self, Line};

const ON_SCREEN: &str = "This one is played on the computer. Its answer is in the key.";

/// The first puzzle that a seed gives at a level, and how to win it.
struct Dealt {
    level: Variant,
    kind: &'static str,
    rules: String,
    seed: Seed,
    board: Vec<Line>,
    sheet: Option<Sheet>,
    solution: Vec<String>,
    answers: Vec<String>,
}

pub fn run(context: &Context, args: &DealArgs) -> Result<(), Error> {
    let (recipe, first) = match args.daily {
        Some(date) if date == today() => return Err(Error::OpenDaily),
        Some(date) => Daily::asked(context, date).map(|daily| (daily.recipe, daily.seed))?,
        None => (Recipe { only: args.level.clone(), ..context.recipe()? }, context.seed()),
    };
    let pack = context.load(&recipe)?.playable()?;
    ui::complain(&[context.list_notes(), pack.notes()].concat().join("\n"));
    let progress = LazyCell::new(|| {
        args.daily.map_or_else(|| progress(context), |_| None).unwrap_or_default()
    });
    let game = |seed: Seed| {
        let shortened = spelling::shortened(context, &recipe, seed, || progress.clone())?;
        let shortened = shortened.map(|recipe| context.load(&recipe)).transpose()?;
        shortened.as_ref().unwrap_or(&pack).stages.iter().map(|stage| deal(stage, seed)).collect()
    };
    let games = (0..args.count).map(|steps| game(first.after(steps)));
    let deals = games.flat_map(|game: Result<Vec<Dealt>, Error>| match game {
        Ok(deals) => deals.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    });
    match args.format {
        DealFormat::Json => export::json(deals),
        DealFormat::Text => worksheet(deals, args.daily.is_some()),
    }
}

/// What the player has done with words, which decides the part of a long list that they get.
fn progress(context: &Context) -> Option<Progress> {
    let scores = score_file::to_read(context).ok()??;
    let player = context.options.player.clone().unwrap_or_else(login_name);
    spelling::progress(&scores, &player).ok()
}

fn deal(stage: &Stage, seed: Seed) -> Result<Dealt, Error> {
    let (round, _) = stage.deal(seed, &[])?;
    let solution = conformance::solve(stage, seed)
        .map_err(|flaw| Error::Faulty { level: stage.id().into(), flaw })?;
    let (level, kind, rules) = (stage.variant.clone(), stage.kind, stage.level.rules());
    let (board, sheet, answers) = (round.board(), round.sheet(), round.answers());
    Ok(Dealt { level, kind, rules, seed, board, sheet, solution, answers })
}

/// Prints every puzzle that can be played on paper, with room to write, and then the key.
fn worksheet(
    deals: impl Iterator<Item = Result<Dealt, Error>>,
    is_daily: bool,
) -> Result<(), Error> {
    let mut out = stdout();
    let mut key = String::new();
    let pages = deals.filter_map(|dealt| dealt.map(|dealt| dealt.page(is_daily)).transpose());
    for (number, page) in (1..).zip(pages) {
        let page = page?;
        if number == 1 {
            writeln!(out, "{}", text::heading())?;
        }
        writeln!(out, "\n{}", text::puzzle(number, &page))?;
        key += &format!("\n{}\n", text::key(number, &page));
    }
    if key.is_empty() {
        return Err(Error::NothingToPrint);
    }
    // A form feed puts the key on a page of its own when the sheet is printed.
    let page_break = if ui::stdout_canvas(false).is_none() { "\u{c}\n" } else { "" };
    write!(out, "\n{page_break}Answer key\n{key}")?;
    Ok(out.flush()?)
}

impl Dealt {
    /// Its page. A puzzle that needs the computer has one only for the sake of its answers, or
    /// to complete a daily.
    fn page(self, is_daily: bool) -> Option<Page> {
        let Self { level, rules, seed, board, sheet, solution, answers, .. } = self;
        let (task, sheet) = match sheet {
            Some(sheet) => (rules, sheet),
            None if answers.is_empty() && is_daily => {
                (rules, Sheet { puzzle: board, key: Vec::new() })
            }
            None if answers.is_empty() => return None,
            None => (ON_SCREEN.into(), Sheet { puzzle: Vec::new(), key: Vec::new() }),
        };
        let answers = if answers.is_empty() { solution } else { answers };
        let detail = format!("seed {seed}");
        Some(Page { detail, ..Page::new(&level.name, task, sheet, &answers) })
    }

    /// The rows of the solved grid, if it has one.
    fn grid(&self) -> Option<Vec<String>> {
        view::flattened(&self.sheet.as_ref()?.key).into_iter().find_map(|line| match line {
            Line::Grid(grid) => Some(grid.rows()),
            _ => None,
        })
    }
}

impl Row<7> for Dealt {
    const COLUMNS: [&'static str; 7] =
        ["level", "kind", "seed", "puzzle", "solution", "answers", "grid"];

    fn values(self) -> [Value; 7] {
        let grid = self.grid();
        [
            self.level.level.into(),
            self.kind.into(),
            self.seed.0.into(),
            view::plain_text(&self.board).into(),
            self.solution.into(),
            self.answers.into(),
            grid.into(),
        ]
    }
}
