//! The menu's first page: what there is to do, and how each thing stands.

use super::Menu;
use super::submenus::level_reached;
use crate::clock::today;
use crate::commands::play::host::trouble;
use crate::commands::play::practice::is_due;
use crate::game::record::Saved;
use crate::pack::BuiltIn;
use crate::phrase::count;
use crate::player::PlayerName;
use crate::scores::{DailyResult, Scores, ScoresError};
use crate::view::Line;

pub enum Choice {
    Continue(Vec<Saved>),
    NewGame,
    Daily,
    PastDaily,
    Practice,
    /// A built-in game that is not the usual one.
    Other(BuiltIn),
    OneLevel,
    Duel,
    Stats,
    SwitchPlayer,
}

/// What the score file says of a player.
#[derive(Default)]
struct Standing {
    unfinished: Vec<Saved>,
    daily: Option<DailyResult>,
    streak: u32,
    to_learn: usize,
    due: usize,
}

impl Standing {
    fn read(scores: &Scores, player: &PlayerName) -> Result<Self, ScoresError> {
        let (today, to_learn) = (today(), scores.to_learn(player)?);
        Ok(Self {
            unfinished: scores.saved_games(player)?,
            daily: scores.daily_results(player, today)?.remove(&today),
            streak: scores.streak(player, today)?,
            to_learn: to_learn.len(),
            due: to_learn.iter().filter(|word| is_due(word)).count(),
        })
    }
}

impl Menu<'_, '_> {
    /// Any trouble with the score file, and the choices; the last of them is to leave.
    pub(super) fn home(&self) -> (Vec<Line>, Vec<(String, Option<Choice>)>) {
        let read = self.host.read(|scores| Standing::read(scores, &self.host.player));
        let notices = Vec::from_iter(read.as_ref().err().map(trouble));
        let Standing { unfinished, daily, streak, to_learn, due } =
            read.ok().flatten().unwrap_or_default();
        let resume = match &unfinished[..] {
            [] => None,
            [saved] => {
                Some(format!("Continue ({})", level_reached(saved, self.host.context.registry)))
            }
            games => Some(format!("Continue ({})", count(games.len(), "game"))),
        };
        let mut choices = Vec::from_iter(resume.map(|label| (label, Choice::Continue(unfinished))));
        choices.push((self.new_game(), Choice::NewGame));
        let practice = format!("Practise missed words ({} due)", count(due, "word"));
        choices.extend((to_learn > 0).then_some((practice, Choice::Practice)));
        let state =
            notices.is_empty().then(|| format!(" ({}, streak {streak})", daily_state(daily)));
        choices.push((format!("Daily puzzle{}", state.unwrap_or_default()), Choice::Daily));
        let fixed = [
            ("Past dailies", Choice::PastDaily),
            ("Children's game", Choice::Other(BuiltIn::Children)),
            ("Sprint, against the clock", Choice::Other(BuiltIn::Sprint)),
            ("Expert game", Choice::Other(BuiltIn::Expert)),
            ("One level", Choice::OneLevel),
            ("Duel", Choice::Duel),
            ("Stats", Choice::Stats),
            ("Switch player", Choice::SwitchPlayer),
        ];
        choices.extend(fixed.map(|(label, choice)| (label.into(), choice)));
        let choices = choices.into_iter().map(|(label, choice)| (label, Some(choice)));
        (notices, choices.chain([("Quit".into(), None)]).collect())
    }

    /// `New game`, with the name of the list if there is one.
    fn new_game(&self) -> String {
        let sources = self.recipe.top_sources().unwrap_or_default();
        sources.own_list().map_or("New game".into(), |list| format!("New game ({})", list.label()))
    }
}

/// How a day's daily stands, in a few words.
pub fn daily_state(result: Option<DailyResult>) -> String {
    match result.filter(|result| !result.is_own) {
        None => "not played".into(),
        Some(DailyResult { is_finished: false, .. }) => "in progress".into(),
        Some(DailyResult { stars: 0, .. }) => "done".into(),
        Some(DailyResult { stars, .. }) => format!("done, {}", count(stars, "star")),
    }
}
