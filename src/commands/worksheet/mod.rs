//! `wordgame worksheet`: a list's sheets and their keys, as one HTML file.

mod output;
mod sheets;

use std::path::PathBuf;

use self::sheets::Printer;
use super::{Context, Error};
use crate::cli::WorksheetArgs;
use crate::level::Unfit;
use crate::pack::{BuiltIn, Recipe, Stage};
use crate::phrase::{count, suggestion};
use crate::ui;
use crate::ui::paper::{Page, html};
use crate::view::Tone;
use crate::words::Entry;

/// The most words in a list that is printed: ten sheets of each kind.
const MAX_WORDS: usize = 200;

/// Why no worksheet was written.
#[derive(Debug, thiserror::Error)]
pub enum WorksheetError {
    #[error("a worksheet is made from your own list; name it with --words FILE")]
    NoList,
    #[error("the list has over {MAX_WORDS} words, which is the limit for a worksheet; split it")]
    TooManyWords,
    #[error("there is no sheet called `{name}`; {advice}")]
    UnknownSheet { name: String, advice: String },
    #[error("this list makes no `{name}` sheet: {reason}")]
    Unfit { name: String, reason: Unfit },
    #[error("{} does not end in .html; for a PDF, print the HTML file from a browser", .0.display())]
    NotNamedHtml(PathBuf),
    #[error("{} is the word list or is not HTML, and was left as it is", .0.display())]
    Precious(PathBuf),
}

pub fn run(context: &Context, args: &WorksheetArgs) -> Result<(), Error> {
    let sources = match context.sources() {
        named if named.words.is_some() => named,
        _ => context.recipe()?.top_sources()?,
    };
    output::check(&args.output, sources.own_list().ok_or(WorksheetError::NoList)?)?;
    let words = context.words(&sources)?;
    ui::complain(&context.list_notes().join("\n"));
    let entries: Vec<Entry> = words.entries().take(MAX_WORDS + 1).collect();
    if entries.len() > MAX_WORDS {
        return Err(WorksheetError::TooManyWords.into());
    }

    let recipe = Recipe::new(BuiltIn::Worksheet, sources);
    let pack = context.load(&recipe)?;
    let (mut stages, mut notes) = (Vec::new(), Vec::new());
    let unfit = pack.left_out.iter().map(|left_out| &left_out.stage);
    for stage in chosen(pack.stages.iter().chain(unfit).collect(), &args.kinds)? {
        let Some(left_out) = pack.left_out.iter().find(|it| it.stage.id() == stage.id()) else {
            stages.push(stage);
            continue;
        };
        let (name, reason) = (stage.id().into(), left_out.reason.clone());
        if !args.kinds.is_empty() {
            return Err(WorksheetError::Unfit { name, reason }.into());
        }
        notes.push(format!("{} is left out: {reason}.", stage.name));
    }

    let mut printer = Printer { context, recipe: &recipe, entries: &entries, notes };
    let seed = context.seed();
    let mut pages: Vec<Page> = Vec::new();
    let working = ui::progress("Making the sheets");
    for copy in 0..args.copies {
        for stage in &stages {
            let label = (args.copies > 1).then(|| format!("copy {}", copy + 1));
            pages.extend(printer.pages(stage, seed.after(copy), label)?);
        }
    }
    drop(working);
    ui::complain(&printer.notes.join("\n"));

    let sample = entries.first().map_or("", Entry::key);
    output::write(&args.output, &html::document(&args.title, &pages, sample))?;
    let (sheets, file) = (count(pages.len(), "sheet"), args.output.display());
    let done = format!("Wrote {sheets} to {file} (seed {seed}). Open it in a browser to print.");
    context.print(&[Tone::Plain.line(done)])
}

/// The stages that `names` asks for by id or by kind, each once; all of them if it is empty.
fn chosen<'a>(all: Vec<&'a Stage>, names: &[String]) -> Result<Vec<&'a Stage>, WorksheetError> {
    let mut chosen: Vec<&Stage> = Vec::new();
    for name in names {
        let is_named = |stage: &&&Stage| [stage.id(), stage.kind].contains(&&*name.to_lowercase());
        let Some(stage) = all.iter().find(is_named) else {
            let ids: Vec<&str> = all.iter().map(|stage| stage.id()).collect();
            let advice = suggestion(name, &ids);
            return Err(WorksheetError::UnknownSheet { name: name.clone(), advice });
        };
        if chosen.iter().all(|earlier| earlier.id() != stage.id()) {
            chosen.push(stage);
        }
    }
    Ok(if names.is_empty() { all } else { chosen })
}
