//! The menu that `wordgame` opens on a terminal.

mod home;
mod submenus;

use self::home::Choice;
use super::host::{Host, banner};
use crate::clock::today;
use crate::commands::context::login_name;
use crate::commands::daily::Daily;
use crate::commands::{Context, Error, stats};
use crate::game::policy::Mode;
use crate::pack::{Pack, Recipe};
use crate::rng::Seed;
use crate::ui::Left;
use crate::view::{Line, Tone};

/// A sitting that goes back to the menu after each game.
struct Menu<'h, 'a> {
    host: &'h mut Host<'a>,
    /// What "New game" plays.
    recipe: &'h Recipe,
    pack: &'h Pack,
    /// The seed that was asked for, until a game has had it.
    seed: Option<Seed>,
}

pub fn menu(context: &Context) -> Result<(), Error> {
    // Mistakes in the levels come before any question.
    let recipe = &context.recipe()?;
    let pack = &context.load(recipe)?;
    Host::run(context, login_name(), |host| {
        Menu { host, recipe, pack, seed: context.given_seed() }.run()
    })
}

impl Menu<'_, '_> {
    fn run(&mut self) -> Result<(), Error> {
        loop {
            let (notices, choices) = self.home();
            let Some(choice) = self.pick(notices, "What shall we play?", choices)?.flatten() else {
                return Ok(());
            };
            match self.follow(choice) {
                Ok(true) if !self.host.wants_another("Back to the menu")? => return Ok(()),
                Ok(_) | Err(Error::Left(Left::CALMLY)) => {}
                Err(signalled @ Error::Left(_)) => return Err(signalled),
                Err(error) => {
                    let reason = format!("Sorry: {error}");
                    self.host.notify(&Vec::from_iter(
                        reason.lines().map(|line| Tone::Notice.line(line)),
                    ))?;
                }
            }
        }
    }

    /// Shows the heading and any `notices`, and asks for one of `choices`.
    fn pick<T>(
        &mut self,
        notices: Vec<Line>,
        question: &str,
        choices: Vec<(String, T)>,
    ) -> Result<Option<T>, Left> {
        let Host { ui, player, parting, .. } = self.host;
        let mut page = Vec::from_iter(ui.is_rich().then(banner));
        page.push(Tone::Plain.line(format!("Hello, {player}!")));
        page.extend(parting.take().into_iter().chain(notices).chain([Line::Gap]));
        ui.page(&page);
        let (labels, values): (Vec<String>, Vec<T>) = choices.into_iter().unzip();
        Ok(ui.choose(question, &labels)?.and_then(|index| values.into_iter().nth(index)))
    }

    /// Carries out a choice, and says whether a game was played to its end.
    fn follow(&mut self, choice: Choice) -> Result<bool, Error> {
        let context = self.host.context;
        let (recipe, mode) = match choice {
            Choice::NewGame => (self.recipe.clone(), Mode::Campaign),
            Choice::Other(levels) => (context.recipe_of(levels), Mode::Campaign),
            Choice::OneLevel => {
                let Some(id) = self.pick_level()? else { return Ok(false) };
                (Recipe { only: Some(id.clone()), ..self.recipe.clone() }, Mode::Level(id))
            }
            Choice::Continue(games) => {
                let Some(saved) = self.pick_saved(games)? else { return Ok(false) };
                return self.host.resume(saved).map(|()| true);
            }
            Choice::Daily => return self.host.daily(Daily::everyones(today())),
            Choice::PastDaily => {
                let Some(date) = self.pick_date()? else { return Ok(false) };
                return self.host.daily(Daily::everyones(date));
            }
            Choice::Practice => return self.host.practise(None, self.seed.take()).map(|()| true),
            Choice::Duel => {
                let Some(args) = self.pick_duel()? else { return Ok(false) };
                let against = self.host.opponent(&args)?;
                return self.host.duel(&args, &against, self.seed.take()).map(|()| true);
            }
            Choice::Stats => {
                let summary = stats::summary(context, &self.host.player, self.host.ui.width())?;
                return Ok(self.host.notify(&summary).map(|()| false)?);
            }
            Choice::SwitchPlayer => return Ok(self.switch_player().map(|()| false)?),
        };
        self.host.load_and_start(&recipe, mode, self.seed.take()).map(|()| true)
    }
}
