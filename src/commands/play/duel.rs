//! `wordgame duel`: settling who plays and on which words.

use super::host::{Host, login_name};
use super::plan::{Activity, Against, DuelPlan, Plan};
use crate::cli::DuelArgs;
use crate::commands::{Context, Error};
use crate::kinds::duel::Rules;
use crate::pack::Pack;
use crate::rng::Seed;
use crate::scores::PlayerName;
use crate::view::{Line, Tone};
use crate::words::{RouteError, Words};

pub fn duel(context: &Context, args: &DuelArgs) -> Result<(), Error> {
    let unnamed = if args.vs.is_some() { login_name() } else { PlayerName::numbered(1) };
    Host::run(context, unnamed, |host| {
        let against = host.opponent(args)?;
        let mut seed = context.seed();
        loop {
            host.duel(args, against.clone(), seed)?;
            if !host.wants_another("Duel again")? {
                return Ok(());
            }
            seed = Seed::random();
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
    pub fn duel(&mut self, args: &DuelArgs, against: Against, seed: Seed) -> Result<(), Error> {
        let recipe = self.context.recipe();
        let pack = Pack::load_words(&recipe, self.context.registry)?;
        let rules =
            args.rules.unwrap_or(if args.vs.is_some() { Rules::Closing } else { Rules::Free });
        let mut plan =
            DuelPlan { against, rules, start: args.start.clone(), goal: args.goal.clone() };
        if let Against::Person(rival) = plan.against.clone() {
            self.choose_ends(&mut plan, &rival, &pack.words)?;
        }
        self.start_loaded(&Plan { recipe, activity: Activity::Duel(plan) }, pack, seed)
    }

    fn choose_ends(
        &mut self,
        plan: &mut DuelPlan,
        rival: &PlayerName,
        words: &Words,
    ) -> Result<(), Error> {
        let vocabulary = plan.rules.vocabulary();
        // An end is good if it joins the other one, or while that is open, if any word can.
        let check = |start: Option<&str>, goal: Option<&str>| match (start, goal) {
            (Some(start), Some(goal)) => words.route(start, goal, vocabulary).map(drop),
            (Some(end), None) | (None, Some(end)) => {
                let (graph, node) = words.ladder_end(end)?;
                graph
                    .neighbours(node)
                    .next()
                    .map(drop)
                    .ok_or_else(|| RouteError::Isolated(graph.word(node).into()))
            }
            (None, None) => Ok(()),
        };
        check(plan.start.as_deref(), plan.goal.as_deref())?;
        if plan.start.is_none() || plan.goal.is_none() {
            let how = "One of you picks a word to start from, such as \"wall\", and the other picks a goal of the same length.";
            self.ui.page(&[
                Tone::Accent.line(crate::kinds::duel::TITLE),
                Tone::Plain.line(how),
                Line::Gap,
            ]);
        }
        if plan.start.is_none() {
            let question = format!("{}, pick the start word", self.player);
            plan.start = Some(self.ask_until(&question, None, |start| {
                check(Some(start), plan.goal.as_deref()).map(|()| start.into())
            })?);
        }
        if let (Some(start), None) = (&plan.start, &plan.goal) {
            let question = format!(
                "{rival}, pick a goal for \"{}\"",
                crate::words::letters::fold(start.trim())
            );
            plan.goal = Some(self.ask_until(&question, None, |goal| {
                check(Some(start), Some(goal)).map(|()| goal.into())
            })?);
        }
        Ok(())
    }
}
