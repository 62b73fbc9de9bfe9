//! `wordgame words`: how a word list is read.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::context::stdout;
use super::{Context, Error};
use crate::cli::{WordsArgs, WordsFormat};
use crate::phrase::count;
use crate::ui;
use crate::view::{Line, Tone};
use crate::words::source::OwnSource;
use crate::words::{Entry, WordList, language};

/// The most entries that are checked for typos. A longer list is a dictionary, not a lesson.
const MAX_CHECKED: usize = 2_000;
/// How many rows are printed at a time.
const BATCH: usize = 10_000;

#[derive(Serialize)]
struct Row<'a> {
    word: &'a str,
    clue: &'a str,
}

pub fn run(context: &Context, args: &WordsArgs) -> Result<(), Error> {
    let source = OwnSource::File(args.file.clone());
    let own = context.library.borrow_mut().own_words(&source, &context.options.pick.to_pick())?;
    let remarks = remarks(&own.list);
    if args.format == WordsFormat::Json {
        ui::complain(&remarks.iter().map(Line::to_plain).collect::<Vec<_>>().join("\n"));
        return Ok(write_json(&own.list)?);
    }
    context.print(&[summary(&args.file, &own.list)])?;
    print_entries(context, &own.list)?;
    context.print(&remarks)
}

fn write_json(list: &WordList) -> io::Result<()> {
    let mut out = stdout();
    let rows = list.entries().map(|entry| Row { word: entry.spelling(), clue: entry.clue() });
    serde::Serializer::collect_seq(&mut serde_json::Serializer::pretty(&mut out), rows)?;
    writeln!(out)?;
    out.flush()
}

fn summary(file: &Path, list: &WordList) -> Line {
    let words = count(list.entries().count(), "word");
    let clues = match list.entries().filter(|entry| !entry.clue().is_empty()).count() {
        0 => "no clues".into(),
        clued => count(clued, "clue"),
    };
    let language = if list.is_english() { "" } else { ", not in English" };
    Tone::Accent.line(format!("{}: {words}, {clues}{language}", file.display()))
}

fn print_entries(context: &Context, list: &WordList) -> Result<(), Error> {
    let width_of = |entry: &Entry| console::measure_text_width(entry.spelling());
    let width = list.entries().map(|entry| width_of(&entry)).max().unwrap_or(0);
    let mut lines = list.entries().map(|entry| {
        let padding = if entry.clue().is_empty() { 0 } else { width - width_of(&entry) + 2 };
        let label = Tone::Strong.span(format!("  {}{:padding$}", entry.spelling(), ""));
        Line::Text { label, spans: vec![Tone::Plain.span(entry.clue())] }
    });
    loop {
        let batch: Vec<Line> = lines.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return Ok(());
        }
        context.print(&batch)?;
    }
}

/// What the list's owner should look at: what was skipped, repeated, changed or perhaps mistyped.
fn remarks(list: &WordList) -> Vec<Line> {
    let skipped = list.skipped.named().iter();
    let mut skipped: Vec<String> = skipped
        .map(|skip| format!("{}: \"{}\" ({})", skip.place, skip.text, skip.reason))
        .collect();
    let unnamed = list.skipped.total() - skipped.len();
    skipped.extend((unnamed > 0).then(|| format!("and {unnamed} more")));
    let repeats = list.repeats().take(MAX_CHECKED).map(|entry| entry.spelling().to_owned());
    let parts = list.parts.as_ref().map(|question| question.flagged());
    let sections = [
        ("Several lists, played as one unless you choose", parts.unwrap_or_default()),
        ("Skipped", skipped),
        ("Given again, and played once", repeats.collect()),
        ("Played without the full stop", list.stopped.clone()),
        ("Check the spelling", typos(list)),
    ];
    let mut lines = Vec::new();
    for (heading, items) in sections.into_iter().filter(|(_, items)| !items.is_empty()) {
        lines.extend([Line::text([]), Tone::Notice.line(heading)]);
        lines.extend(items.into_iter().map(|item| Line::labelled("  ", [Tone::Plain.span(item)])));
    }
    lines
}

fn typos(list: &WordList) -> Vec<String> {
    if !list.is_english() || list.is_longer_than(MAX_CHECKED) {
        return Vec::new();
    }
    let is_small = |entry: &Entry| entry.spelling() == entry.key();
    let has_names = list.entries().any(|entry| is_small(&entry));
    let mut typos = Vec::new();
    // Where some entries are in small letters, one with a capital is a name.
    for entry in list.entries().filter(|entry| !has_names || is_small(entry)) {
        for meant in entry.key().split([' ', '-']).filter_map(language::meant) {
            typos.push(format!("{}: did you mean {meant}?", entry.spelling()));
        }
    }
    typos
}
