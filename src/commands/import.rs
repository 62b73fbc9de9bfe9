//! `wordgame import`: merging score files from other computers.

use std::path::{Path, PathBuf};

use super::{Context, Error, score_file, unused};
use crate::phrase::count;
use crate::scores::{Added, Scores, Source};
use crate::ui;
use crate::view::{Line, Tone};

/// Imports each file that can be, and fails at the end if any could not.
pub fn run(context: &Context, files: &[PathBuf]) -> Result<(), Error> {
    unused::refuse(&context.options, "import", &[])?;
    let target = context.scores_path()?;
    // No score file is made until there is something to put in it.
    let mut scores: Option<Scores> = None;
    let mut refused = 0;
    for file in files {
        let reading = ui::progress(&format!("Reading {}", file.display()));
        let source = Source::read(file, &target);
        drop(reading);
        let source = match source {
            Ok(source) => source,
            Err(error) => {
                ui::complain(&format!("cannot import {}: {error}", file.display()));
                refused += 1;
                continue;
            }
        };
        let scores = match &mut scores {
            Some(scores) => scores,
            none => none.insert(score_file::to_change(context)?),
        };
        let merging = ui::progress(&format!("Importing {}", file.display()));
        let added = scores.import(&source)?;
        drop(merging);
        context.print(&told(file, &source, &added))?;
    }
    if refused == 0 { Ok(()) } else { Err(Error::NotImported(refused)) }
}

fn told(file: &Path, source: &Source, added: &Added) -> Vec<Line> {
    let file = file.display();
    let mut lines = Vec::new();
    if source.is_salvaged {
        let warning = format!("{file} is damaged, so this is only what could still be read.");
        lines.push(Tone::Notice.line(warning));
    }
    if added.games + added.attempts + added.words + added.players.len() == 0 {
        lines.push(Tone::Plain.line(format!("{file}: nothing new.")));
        return lines;
    }
    let (games, attempts) = (count(added.games, "game"), count(added.attempts, "attempt"));
    let words = count(added.words, "word");
    lines.push(Tone::Plain.line(format!("{file}: added {games}, {attempts} and {words} asked.")));
    if !added.players.is_empty() {
        let names: Vec<&str> = added.players.iter().map(|name| name.as_str()).collect();
        lines.push(Line::labelled("  New players: ", [Tone::Plain.span(names.join(", "))]));
    }
    for (there, here) in &added.renamed {
        lines.push(Tone::Plain.line(format!("  {there} is {here} here.")));
    }
    lines
}
