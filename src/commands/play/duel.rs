//! `wordgame duel`: settling who plays and on which words.

use serde_json::json;

use super::host::Host;
use crate::cli::DuelArgs;
use crate::commands::context::login_name;
use crate::commands::{Context, Error};
use crate::game::policy::Mode;
use crate::kinds::duel::{Opponent, Rules, TITLE, check_ends};
use crate::pack::{BuiltIn, Recipe};
use crate::player::PlayerName;
use crate::registry::keys_of;
use crate::rng::Seed;
use crate::view::{Line, Tone};
use crate::words::{Words, letters};

const HOW_TO_CHOOSE: &str = "One of you picks a word to start from, such as \"wall\", and the other \
    picks a goal of the same length.";

/// The second side.
pub enum Against {
    Computer(Opponent),
    Person(PlayerName),
}

/// The start and the goal, where they are chosen rather than dealt.
type Ends = (Option<String>, Option<String>);

pub fn duel(context: &Context, args: &DuelArgs) -> Result<(), Error> {
    let unnamed = if args.vs.is_some() { login_name() } else { PlayerName::numbered(1) };
    Host::run(context, unnamed, |host| {
        let against = host.opponent(args)?;
        let mut seed = context.given_seed();
        loop {
            host.duel(args, &against, seed.take())?;
            if !host.wants_another("Duel again")? {
                return Ok(());
            }
        }
    })
}

impl Host<'_> {
    /// The computer, or the second person, who is asked for a name if need be.
    pub fn opponent(&mut self, args: &DuelArgs) -> Result<Against, Error> {
        let (player, unnamed) = (self.player.clone(), PlayerName::numbered(2));
        let other = |name: PlayerName| if name == player { Err(Error::SameName) } else { Ok(name) };
        let rival = match (args.vs, &args.rival) {
            (Some(strength), _) => return Ok(Against::Computer(strength)),
            (None, Some(rival)) => other(rival.clone())?,
            (None, None) if self.ui.is_rich() => {
                self.ask_until("Second player's name", Some(unnamed.as_str()), |name| {
                    other(name.parse()?)
                })?
            }
            (None, None) => other(unnamed)?,
        };
        Ok(Against::Person(rival))
    }

    /// Plays one duel. Two people are asked for whichever of its words the flags leave open.
    pub fn duel(
        &mut self,
        args: &DuelArgs,
        against: &Against,
        seed: Option<Seed>,
    ) -> Result<(), Error> {
        let sources = self.context.recipe()?.top_sources()?;
        let words = self.context.words(&sources)?;
        let rules =
            args.rules.unwrap_or(if args.vs.is_some() { Rules::Closing } else { Rules::Free });
        let mut ends = (args.start.clone(), args.goal.clone());
        check_ends(&words, rules, ends.0.as_deref(), ends.1.as_deref())?;
        let (sides, mode) = match against {
            Against::Computer(opponent) => {
                let mode = if ends == (None, None) { Mode::Duel } else { Mode::Friendly(None) };
                (json!({ "opponent": opponent }), mode)
            }
            Against::Person(rival) => {
                ends = self.choose_ends(ends, rival, &words, rules)?;
                // Two people would have to share the hints.
                let sides = json!({ "players": [&self.player, rival], "hints": 0 });
                (sides, Mode::Friendly(Some(rival.clone())))
            }
        };
        let mut keys = keys_of(&json!({ "rules": rules, "start": ends.0, "goal": ends.1 }));
        keys.extend(keys_of(&sides));
        self.load_and_start(&Recipe { keys, ..Recipe::new(BuiltIn::Duel, sources) }, mode, seed)
    }

    fn choose_ends(
        &mut self,
        (start, goal): Ends,
        rival: &PlayerName,
        words: &Words,
        rules: Rules,
    ) -> Result<Ends, Error> {
        if start.is_none() || goal.is_none() {
            self.ui.page(&[Tone::Accent.line(TITLE), Tone::Plain.line(HOW_TO_CHOOSE), Line::Gap]);
        }
        let start = match start {
            Some(start) => start,
            None => {
                self.ask_until(&format!("{}, pick the start word", self.player), None, |start| {
                    check_ends(words, rules, Some(start), goal.as_deref())
                        .map(|()| start.to_owned())
                })?
            }
        };
        let question = format!("{rival}, pick a goal for \"{}\"", letters::fold(start.trim()));
        let goal = match goal {
            Some(goal) => goal,
            None => self.ask_until(&question, None, |goal| {
                check_ends(words, rules, Some(&start), Some(goal)).map(|()| goal.to_owned())
            })?,
        };
        Ok((Some(start), Some(goal)))
    }
}
