//! `wordgame players`: listing, renaming, merging and deleting.

use jiff::tz::TimeZone;

use super::{Context, Error};
use crate::cli::PlayersAction;
use crate::phrase::suggestion;
use crate::scores::{Player, PlayerName};
use crate::ui::table::{Table, cell, left};
use crate::ui::{self, Left};
use crate::view::Tone;

pub fn run(context: &Context, action: Option<PlayersAction>) -> Result<(), Error> {
    let scores = context.scores()?;
    let players = scores.as_ref().map(|scores| scores.players()).transpose()?.unwrap_or_default();
    let done = match (scores, action) {
        (Some(scores), Some(PlayersAction::Rename { old, new, yes })) => {
            let player = find(&players, &old)?;
            let heir = players.iter().find(|other| other.name == new && new != old);
            if let Some(heir) = heir.filter(|_| !yes) {
                confirm(
                    context,
                    &format!(
                        "{} already exists. Merge all of {}'s scores into theirs?",
                        heir.name, player.name
                    ),
                )?;
            }
            scores.rename(player, &new)?;
            heir.map_or(format!("Renamed {} to {new}.", player.name), |heir| {
                format!("Merged {} into {}.", player.name, heir.name)
            })
        }
        (Some(scores), Some(PlayersAction::Delete { name, yes })) => {
            let player = find(&players, &name)?;
            if !yes {
                confirm(context, &format!("Delete {} and all their scores?", player.name))?;
            }
            scores.delete(player)?;
            format!("Deleted {}.", player.name)
        }
        (
            None,
            Some(PlayersAction::Rename { old: name, .. } | PlayersAction::Delete { name, .. }),
        ) => return find(&[], &name).map(drop),
        (_, None) if players.is_empty() => {
            "No players yet. Start a game with `wordgame play`.".into()
        }
        (_, None) => {
            let mut table = Table::new(&[left("Player"), left("Last played")]);
            for player in &players {
                table.row([
                    Tone::Strong.span(player.name.as_str()),
                    cell(player.played_at.to_zoned_datetime(TimeZone::system()).date()),
                ]);
            }
            return context.print(&table.lines(context.width().max(100)));
        }
    };
    context.print(&[Tone::Plain.line(done)])
}

/// The player with this name, or an error that suggests the nearest.
pub fn find<'a>(players: &'a [Player], name: &PlayerName) -> Result<&'a Player, Error> {
    players.iter().find(|player| player.name == *name).ok_or_else(|| {
        let known: Vec<&str> = players.iter().map(|player| player.name.as_str()).collect();
        Error::Unknown {
            what: "player",
            name: name.to_string(),
            advice: suggestion(name.as_str(), &known),
        }
    })
}

fn confirm(context: &Context, question: &str) -> Result<(), Error> {
    let mut ui = ui::prompter(context.options.plain);
    ui.say(&[Tone::Notice.line(format!("{question} This cannot be undone."))]);
    match ui.ask("Type yes or no", None) {
        Ok(answer) if ["y", "yes"].contains(&&*answer.trim().to_lowercase()) => Ok(()),
        Ok(_) | Err(Left::CALMLY) => Err(Error::NotConfirmed),
        Err(signalled) => Err(signalled.into()),
    }
}
