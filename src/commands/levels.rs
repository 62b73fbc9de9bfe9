//! `wordgame levels` and `wordgame levels init`.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use super::context::LOCAL_LEVELS;
use super::{Context, Error};
use crate::pack::BuiltIn;
use crate::ui::table::{Table, cell, left, right};
use crate::view::{Line, Tone};

/// Lists the campaign, and then every kind with its keys.
pub fn list(context: &Context) -> Result<(), Error> {
    let recipe = context.recipe()?;
    let pack = context.load(&recipe)?;
    let mut campaign =
        Table::new(&[right("#"), left("Id"), left("Name"), left("Kind"), left("Settings")]);
    for (index, stage) in pack.stages.iter().enumerate() {
        let settings = Some(&*stage.variant.settings)
            .filter(|settings| !settings.is_empty())
            .unwrap_or("defaults");
        campaign.row([
            cell(index + 1),
            Tone::Strong.span(stage.id()),
            cell(&stage.name),
            cell(stage.kind),
            cell(settings),
        ]);
    }
    let mut lines =
        vec![Tone::Accent.line(format!("The campaign (levels: {})", recipe.levels.name))];
    lines.extend(campaign.lines(context.width()));
    let notes = context.list_notes().into_iter().chain(pack.notes());
    lines.extend(notes.map(|note| Tone::Notice.line(note)));

    lines.extend([Line::Gap, Tone::Accent.line("Kinds, and their own settings")]);
    let width = context.registry.names().iter().map(|name| name.len()).max().unwrap_or_default();
    lines.extend(context.registry.kinds().map(|kind| {
        let keys: Vec<String> = (kind.defaults)().keys().cloned().collect();
        Line::Text {
            label: Tone::Strong.span(format!("{:width$}  ", kind.name)),
            spans: vec![cell(keys.join(", "))],
        }
    }));
    lines.extend([
        Line::Gap,
        Tone::Quiet.line("Play one: wordgame play ID. Make your own: wordgame levels init."),
    ]);
    context.print(&lines)
}

/// Writes the commented default file, unless something is already there.
pub fn init(context: &Context, file: Option<PathBuf>) -> Result<(), Error> {
    let path = file.or(context.options.levels.clone()).unwrap_or(LOCAL_LEVELS.into());
    match File::create_new(&path)
        .and_then(|mut file| file.write_all(BuiltIn::Standard.text().as_bytes()))
    {
        Ok(()) => context.print(&[Tone::Plain.line(format!(
            "Wrote {}. Edit it, then run `wordgame levels check`.",
            path.display()
        ))]),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(Error::Exists(path)),
        Err(error) => Err(Error::Unwritable(path, error)),
    }
}
