//! The menu's further questions: which game, level, day, opponent or player.

use jiff::ToSpan;
use jiff::civil::Date;

use super::Menu;
use super::home::daily_state;
use crate::cli::DuelArgs;
use crate::clock::today;
use crate::game::policy::Mode;
use crate::game::record::Saved;
use crate::kinds::duel::{Opponent, Rules};
use crate::registry::Registry;
use crate::save::Setup;
use crate::scores::Scores;
use crate::ui::Left;

/// How many days back the menu goes. `play --daily DATE` reaches any.
const PAST_DAYS: usize = 14;

impl Menu<'_, '_> {
    /// Asks for one of `choices`, or to go back.
    fn pick_or_back<T>(
        &mut self,
        question: &str,
        choices: impl IntoIterator<Item = (String, T)>,
    ) -> Result<Option<T>, Left> {
        let choices = choices.into_iter().map(|(label, value)| (label, Some(value)));
        Ok(self
            .pick(Vec::new(), question, choices.chain([("Back".into(), None)]).collect())?
            .flatten())
    }

    /// The only unfinished game, or a choice of them.
    pub(super) fn pick_saved(&mut self, mut games: Vec<Saved>) -> Result<Option<Saved>, Left> {
        if games.len() < 2 {
            return Ok(games.pop());
        }
        let registry = self.host.context.registry;
        self.pick_or_back(
            "Which game?",
            games.into_iter().map(|saved| (describe(&saved, registry), saved)),
        )
    }

    /// The id of one of the file's playable levels, or of a kind that it does not use.
    pub(super) fn pick_level(&mut self) -> Result<Option<String>, Left> {
        let stages = &self.pack.stages;
        let is_unused =
            |name: &str| stages.iter().all(|stage| stage.kind != name && stage.id() != name);
        let unused = self.host.context.registry.kinds().filter(|kind| is_unused(kind.name));
        let levels = stages.iter().map(|stage| (stage.name.clone(), stage.id().to_owned()));
        self.pick_or_back(
            "Which level?",
            levels.chain(unused.map(|kind| (kind.title.into(), kind.name.into()))),
        )
    }

    pub(super) fn pick_date(&mut self) -> Result<Option<Date>, Left> {
        let days: Vec<Date> = today().series((-1).day()).skip(1).take(PAST_DAYS).collect();
        let since = days.last().copied().unwrap_or_else(today);
        let results = self
            .host
            .peek(|scores| scores.daily_results(&self.host.player, since))
            .unwrap_or_default();
        let label = |day: Date| {
            format!("{} ({})", day.strftime("%a %Y-%m-%d"), daily_state(results.get(&day).copied()))
        };
        self.pick_or_back("Which day?", days.into_iter().map(|day| (label(day), day)))
    }

    pub(super) fn pick_duel(&mut self) -> Result<Option<DuelArgs>, Left> {
        let computer = |strength: Opponent| {
            (
                format!("The computer: {}", strength.name()),
                DuelArgs { vs: Some(strength), ..DuelArgs::default() },
            )
        };
        let person = |(label, rules): (&str, Rules)| {
            (label.into(), DuelArgs { rules: Some(rules), ..DuelArgs::default() })
        };
        let people = [
            ("Another person, free rules: any move", Rules::Free),
            (
                "Another person, closing rules: no word twice, none farther from the goal",
                Rules::Closing,
            ),
        ];
        self.pick_or_back(
            "Who is your opponent?",
            Opponent::ALL.map(computer).into_iter().chain(people.map(person)),
        )
    }

    /// Hands the keyboard to a player who is on record, or to a new one.
    pub(super) fn switch_player(&mut self) -> Result<(), Left> {
        let known = self.host.peek(Scores::players).unwrap_or_default();
        let known = known.into_iter().map(|player| (player.name.to_string(), Some(player.name)));
        match self.pick_or_back(
            "Who is playing?",
            [("Someone new".into(), None)].into_iter().chain(known),
        )? {
            Some(Some(player)) => self.host.player = player,
            Some(None) => self.host.player = self.host.ask_until("Your name", None, str::parse)?,
            None => {}
        }
        Ok(())
    }
}

/// What to call the level that an unfinished game has reached.
pub fn level_reached<'a>(saved: &'a Saved, registry: &Registry) -> &'a str {
    let id = &saved.place.level;
    registry.kind(id).map_or(id, |kind| kind.title)
}

/// What tells an unfinished game from the player's others.
fn describe(saved: &Saved, registry: &Registry) -> String {
    let level = level_reached(saved, registry);
    let Ok(Setup { recipe, mode, .. }) = Setup::read(&saved.setup) else {
        return format!("A game, at {level}");
    };
    match (mode, recipe.sources.own_list()) {
        (Mode::Campaign, None) => format!("The campaign, at {level}"),
        (Mode::Campaign, Some(list)) => format!("{}, at {level}", list.label()),
        (Mode::Daily { date, own: None, .. }, _) => format!("The daily of {date}, at {level}"),
        (Mode::Daily { date, .. }, _) => format!("Your own daily of {date}, at {level}"),
        (Mode::Practice, _) => "Practice".into(),
        (Mode::Duel | Mode::Friendly(_), _) => "A duel with the computer".into(),
        (Mode::Level(_), _) => format!("One level: {level}"),
    }
}
