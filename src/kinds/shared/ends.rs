//! Dealing the start and goal words of a ladder or a duel.

use std::ops::RangeInclusive;
use std::rc::Rc;

use rand::seq::SliceRandom;

use crate::level::{Bounded, Lengths, SettingsError, Unfit};
use crate::phrase::count;
use crate::rng::Rng;
use crate::words::graph::{Graph, Node};
use crate::words::{Familiarity, Route, RouteError, Words};

/// The `length` key of a ladder or a duel.
pub type Length = Bounded<2, 8>;

/// How many starts a deal tries for one goal: a few when other goals are plentiful, since a
/// goal's starts tend to fail together, and else enough to find any good one.
const STARTS_TRIED: (usize, usize) = (2, 200);
/// How much searching a deal does before it gives up, in words and moves visited.
const SEARCH_BUDGET: usize = 200_000_000;

/// Where a level's start and goal words come from.
pub struct Ends {
    words: Words,
    lengths: Lengths,
    steps: RangeInclusive<usize>,
    given: Given,
    /// Whether play may move away from the goal, and so needs every word's distance.
    pub may_wander: bool,
}

/// The ends that are chosen rather than dealt.
pub enum Given {
    Neither,
    Start(Rc<Graph>, Node),
    Goal(Rc<Graph>, Node),
    Both(Route),
}

impl Given {
    /// Checks typed ends. A route between them may pass through words as rare as `at_worst`.
    pub fn new(
        words: &Words,
        start: Option<&str>,
        goal: Option<&str>,
        at_worst: Familiarity,
    ) -> Result<Self, RouteError> {
        let lone = |typed| {
            let (graph, node) = words.ladder_end(typed)?;
            if graph.neighbours(node).next().is_none() {
                return Err(RouteError::Isolated(words.spelling(graph.word(node)).into()));
            }
            Ok((graph, node))
        };
        Ok(match (start, goal) {
            (None, None) => Self::Neither,
            (Some(start), None) => lone(start).map(|(graph, node)| Self::Start(graph, node))?,
            (None, Some(goal)) => lone(goal).map(|(graph, node)| Self::Goal(graph, node))?,
            (Some(start), Some(goal)) => Self::Both(words.route(start, goal, at_worst)?),
        })
    }
}

impl From<RouteError> for SettingsError {
    fn from(error: RouteError) -> Self {
        let fix = "choose other words for `start` and `goal`, or leave them out to have them dealt";
        Self::new(&["goal", "start"], error.to_string(), fix)
    }
}

impl Ends {
    /// Ends that are `steps` apart. With no `length`, an own list gives what words it can.
    pub fn new(
        words: &Words,
        length: Option<Length>,
        steps: RangeInclusive<usize>,
        given: Given,
    ) -> Self {
        let lengths =
            length.map_or(Lengths::new(3, 6), |length| Lengths::new(length.get(), length.get()));
        Self { words: words.clone(), lengths, steps, given, may_wander: true }
    }

    /// Whether both ends are chosen.
    pub fn is_fixed(&self) -> bool {
        matches!(self.given, Given::Both(_))
    }

    /// The first route, in random order, that `accept` makes something of.
    pub fn deal<T>(
        &self,
        rng: &mut Rng,
        mut accept: impl FnMut(Route) -> Option<T>,
    ) -> Result<T, Unfit> {
        let has_many_goals = self.words.is_built_in() && matches!(self.given, Given::Neither);
        let tries = if has_many_goals { STARTS_TRIED.0 } else { STARTS_TRIED.1 };
        let mut first = |routes: Vec<Route>| routes.into_iter().take(tries).find_map(&mut accept);
        let (found, subject) = match &self.given {
            Given::Both(route) => {
                return accept(route.clone())
                    .ok_or_else(|| Unfit::new("those two words make no game"));
            }
            Given::Goal(graph, goal) => (
                first(self.routes_to(graph, *goal, rng)),
                format!("\"{}\" has no", graph.word(*goal)),
            ),
            Given::Start(graph, start) => {
                let outward = self.routes_to(graph, *start, rng).into_iter().take(tries);
                (
                    outward.map(reversed).find_map(accept),
                    format!("\"{}\" has no", graph.word(*start)),
                )
            }
            Given::Neither => {
                let mut spent = 0;
                let goals = self
                    .words
                    .draw(self.lengths.range(), rng)
                    .filter_map(|goal| self.words.ladder_end(goal).ok());
                let mut affordable = goals.take_while(|(graph, _)| {
                    let is_affordable = spent < SEARCH_BUDGET;
                    spent += graph.search_cost();
                    is_affordable
                });
                let found =
                    affordable.find_map(|(graph, goal)| first(self.routes_to(&graph, goal, rng)));
                (found, format!("no {} has a", self.lengths.noun()))
            }
        };
        found.ok_or_else(|| Unfit::new(format!("{subject} {}", self.partner())))
    }

    /// How many routes to `goal` that `accept` takes, unless the ends are not dealt freely.
    pub fn fit(
        &self,
        goal: &str,
        accept: impl FnMut(&Route) -> bool,
    ) -> Option<Result<usize, Unfit>> {
        let count = || {
            self.lengths.admit(goal)?;
            let (graph, goal) =
                self.words.ladder_end(goal).map_err(|error| Unfit::new(error.to_string()))?;
            match self
                .routes_to(&graph, goal, &mut crate::rng::fixed())
                .into_iter()
                .filter(accept)
                .count()
            {
                0 => Err(Unfit::new(format!("no {}", self.partner()))),
                routes => Ok(routes),
            }
        };
        matches!(self.given, Given::Neither).then(count)
    }

    fn partner(&self) -> String {
        let (min, max) = (*self.steps.start(), *self.steps.end());
        let from = if min == max { String::new() } else { format!("{min} to ") };
        format!("playable ladder of {from}{} through everyday words", count(max, "step"))
    }

    /// The routes of the right length to `goal`, in random order, those that start in the pool
    /// first. Others serve only where the pool is too small to rely on.
    fn routes_to(&self, graph: &Rc<Graph>, goal: Node, rng: &mut Rng) -> Vec<Route> {
        let limit = if self.may_wander { usize::MAX } else { *self.steps.end() };
        let distances = Rc::new(graph.distances_up_to(limit, goal, Familiarity::Everyday));
        let may_leave_pool = self.words.is_own_list() || !matches!(self.given, Given::Neither);
        let everyday = distances
            .at(self.steps.clone())
            .iter()
            .filter(|start| graph.familiarity(**start).is_everyday());
        let rank = |start: &Node| match self.words.in_pool(graph.word(*start)) {
            true => Some((None, *start)),
            false => may_leave_pool.then_some((Some(graph.familiarity(*start)), *start)),
        };
        let mut starts: Vec<_> = everyday.filter_map(rank).collect();
        starts.shuffle(rng);
        starts.sort_by_key(|(rank, _)| *rank);
        let route = |(_, start)| Route {
            words: self.words.clone(),
            graph: graph.clone(),
            start,
            goal,
            distances: distances.clone(),
        };
        starts.into_iter().map(route).collect()
    }
}

fn reversed(route: Route) -> Route {
    let distances = Rc::new(route.graph.distances(route.start, Familiarity::Everyday));
    Route { start: route.goal, goal: route.start, distances, ..route }
}
