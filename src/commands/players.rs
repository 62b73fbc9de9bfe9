//! `wordgame players`: listing, renaming, merging and deleting, and taking a word out of practice.

use super::{Context, Error, score_file, unused};
use crate::cli::PlayersAction;
use crate::clock::{local_day, now};
use crate::phrase::suggestion;
use crate::player::PlayerName;
use crate::scores::Player;
use crate::ui::table::{Table, cell, left};
use crate::ui::{self, Left};
use crate::view::{Line, Tone};
use crate::words::letters::single_spaced;

pub fn run(context: &Context, action: Option<PlayersAction>) -> Result<(), Error> {
    let is_forget = matches!(action, Some(PlayersAction::Forget { .. }));
    unused::refuse(&context.options, "players", if is_forget { &["--player"] } else { &[] })?;
    let players = match score_file::to_read(context)? {
        Some(scores) => scores.players()?,
        None => Vec::new(),
    };
    let done = match action {
        None => return context.print(&list(&players, context.width())),
        Some(PlayersAction::Rename { old, new, yes }) => {
            let player = find(&players, &old)?;
            match players.iter().find(|other| other.name == new && new != old) {
                Some(heir) => merge(context, player, heir, yes)?,
                None => rename(context, player, &new)?,
            }
        }
        Some(PlayersAction::Delete { name, yes }) => delete(context, find(&players, &name)?, yes)?,
        Some(PlayersAction::Forget { word }) => match &context.options.player {
            Some(name) => forget(context, std::slice::from_ref(find(&players, name)?), &word)?,
            None => forget(context, &players, &word)?,
        },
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

fn list(players: &[Player], width: usize) -> Vec<Line> {
    if players.is_empty() {
        return vec![Tone::Plain.line("No players yet. Start a game with `wordgame play`.")];
    }
    let mut table = Table::new(&[left("Player"), left("Last played")]);
    for player in players {
        let day = local_day(player.played_at);
        table.row([Tone::Strong.span(player.name.as_str()), cell(day)]);
    }
    // Names are never cut short here, since they are to be typed.
    table.lines(width.max(100))
}

fn rename(context: &Context, player: &Player, name: &PlayerName) -> Result<String, Error> {
    score_file::to_change(context)?.rename(player, name)?;
    Ok(format!("Renamed {} to {name}.", player.name))
}

fn merge(context: &Context, player: &Player, heir: &Player, yes: bool) -> Result<String, Error> {
    let (old, new) = (&player.name, &heir.name);
    if !yes {
        confirm(
            context,
            &format!("{new} already exists. Merge all of {old}'s scores into theirs?"),
        )?;
    }
    score_file::to_change(context)?.merge(player, heir)?;
    Ok(format!("Merged {old} into {new}."))
}

fn delete(context: &Context, player: &Player, yes: bool) -> Result<String, Error> {
    if !yes {
        confirm(context, &format!("Delete {} and all their scores?", player.name))?;
    }
    let scores = score_file::to_change(context)?;
    let _deleting = ui::progress("Deleting");
    scores.delete(player)?;
    Ok(format!("Deleted {}.", player.name))
}

/// Takes the word `typed` out of the practice of those `players` who have it to learn.
fn forget(context: &Context, players: &[Player], typed: &str) -> Result<String, Error> {
    let unknown = || {
        let advice = "`wordgame stats missed` lists them".into();
        Error::Unknown { what: "word to learn", name: typed.into(), advice }
    };
    if players.is_empty() {
        return Err(unknown());
    }
    let word = single_spaced(typed);
    match &score_file::to_change(context)?.forget(players, &word, now())?[..] {
        [] => Err(unknown()),
        [only] => Ok(format!("Took {word} out of practice for {only}.")),
        several => Ok(format!("Took {word} out of practice for {} players.", several.len())),
    }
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
