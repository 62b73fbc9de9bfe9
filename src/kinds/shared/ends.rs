//! Dealing the start and goal words of a ladder or a duel.

use std::ops::RangeInclusive;
use std::rc::Rc;

use rand::{RngExt, SeedableRng};

use super::budget::Budget;
use super::unfit;
use crate::level::{Bounded, Lengths, SettingsError, Unfit};
use crate::phrase::count;
use crate::rng::Rng;
use crate::words::graph::{Distances, Graph, Node};
use crate::words::{Familiarity, Route, RouteError, Words, in_hash_order, letters};

/// The `length` key of a ladder or a duel.
pub type Length = Bounded<2, 8>;

/// How many starts a deal tries for one goal: a few when other goals are plentiful, since a
/// goal's starts tend to fail together, and else enough to find any good one.
const STARTS_TRIED: (usize, usize) = (2, 200);
/// How much searching a deal does before it gives up, in steps from one word to the next.
const SEARCH_BUDGET: usize = 30_000_000;
/// How many such steps it costs to look a word up.
const LOOKUP_COST: usize = 100;
/// The most words of one length that can be joined into a graph within a second.
const MOST_WORDS: usize = 1_200_000;

/// Where a level's start and goal words come from.
pub struct Ends {
    words: Words,
    lengths: Lengths,
    steps: RangeInclusive<usize>,
    given: Given,
    /// Whether play may move away from the goal, and so needs every word's distance.
    pub may_wander: bool,
}

/// What decides the order of starts. It is the same for every goal of a deal, so that passing over
/// one goal changes no other's start.
#[derive(Clone, Copy)]
struct Order(u64);

impl Order {
    fn rng(self) -> Rng {
        Rng::seed_from_u64(self.0)
    }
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

    /// The first route, in random order, that `accept` makes something of. It must charge any
    /// search of its own to the budget.
    pub fn deal<T>(
        &self,
        rng: &mut Rng,
        mut accept: impl FnMut(Route, &Budget) -> Option<T>,
    ) -> Result<T, Unfit> {
        let budget = Budget::new(SEARCH_BUDGET);
        let has_many_goals = self.words.is_built_in() && matches!(self.given, Given::Neither);
        let tries = if has_many_goals { STARTS_TRIED.0 } else { STARTS_TRIED.1 };
        let order = Order(rng.random());
        let routes_to =
            |graph: &Rc<Graph>, goal| self.routes_to(graph, goal, order, &budget).take(tries);
        let mut accept = |route| accept(route, &budget);
        let named =
            |graph: &Graph, node| format!("\"{}\" has no", self.words.spelling(graph.word(node)));
        let (found, subject) = match &self.given {
            Given::Both(route) => {
                return accept(route.clone())
                    .ok_or_else(|| Unfit::new("those two words make no game"));
            }
            Given::Goal(graph, goal) => {
                (routes_to(graph, *goal).find_map(accept), named(graph, *goal))
            }
            Given::Start(graph, start) => {
                let mut outward =
                    routes_to(graph, *start).map(|route| self.reversed(route, &budget));
                (outward.find_map(accept), named(graph, *start))
            }
            Given::Neither => {
                let goals = self.goals(rng, &budget);
                let found =
                    goals.flat_map(|(graph, goal)| routes_to(&graph, goal)).find_map(accept);
                (found, format!("no {} has a", self.lengths.noun()))
            }
        };
        let reason = format!("{subject} {}", self.partner());
        found.ok_or_else(|| unfit::searched(reason, &self.words, &budget))
    }

    /// How many routes to `goal` that `accept` takes, unless the ends are not dealt freely.
    pub fn fit(
        &self,
        goal: &str,
        mut accept: impl FnMut(&Route, &Budget) -> bool,
    ) -> Option<Result<usize, Unfit>> {
        let mut count = || {
            self.lengths.admit(goal)?;
            let (graph, goal) =
                self.words.ladder_end(goal).map_err(|error| Unfit::new(error.to_string()))?;
            let budget = Budget::new(SEARCH_BUDGET);
            let routes = self.routes_to(&graph, goal, Order(0), &budget);
            match routes.filter(|route| accept(route, &budget)).count() {
                0 => Err(Unfit::new(format!("no {}", self.partner()))),
                routes => Ok(routes),
            }
        };
        matches!(self.given, Given::Neither).then(&mut count)
    }

    /// The pool's words that have a neighbour, in random order, while the budget lasts.
    fn goals<'a>(
        &'a self,
        rng: &mut Rng,
        budget: &'a Budget,
    ) -> impl Iterator<Item = (Rc<Graph>, Node)> + use<'a> {
        let drawn = self.words.draw(self.lengths.range(), rng).take_while(|_| !budget.is_spent());
        drawn.filter_map(|goal| {
            budget.spend(LOOKUP_COST);
            let length = letters::length(goal);
            if self.words.everyday_count(length..=length) > MOST_WORDS {
                return None;
            }
            let graph = self.words.graph(length);
            let goal = graph.node(goal).filter(|goal| graph.neighbours(*goal).next().is_some())?;
            Some((graph, goal))
        })
    }

    fn partner(&self) -> String {
        let (min, max) = (*self.steps.start(), *self.steps.end());
        let from = if min == max { String::new() } else { format!("{min} to ") };
        format!("playable ladder of {from}{} through everyday words", count(max, "step"))
    }

    /// The routes of the right length to `goal` while the budget lasts, in the random `order`,
    /// those that start in the pool first. Others serve only where it is too small to rely on.
    fn routes_to<'a>(
        &'a self,
        graph: &Rc<Graph>,
        goal: Node,
        order: Order,
        budget: &'a Budget,
    ) -> impl Iterator<Item = Route> + use<'a> {
        let distances = self.distances(graph, goal, budget);
        let may_leave_pool = self.words.is_own_list() || !matches!(self.given, Given::Neither);
        let in_range = distances.at(self.steps.clone()).iter().copied();
        let everyday = in_range.filter(|start| graph.familiarity(*start).is_everyday());
        let rank = |start: Node| match self.words.in_pool(graph.word(start)) {
            true => Some((None, start)),
            false => may_leave_pool.then_some((Some(graph.familiarity(start)), start)),
        };
        let shuffled = in_hash_order(everyday, |start| graph.word(*start), &mut order.rng());
        let mut starts: Vec<_> =
            shuffled.inspect(|_| budget.spend(LOOKUP_COST)).filter_map(rank).collect();
        starts.sort_by_key(|(rank, _)| *rank);
        let to_goal =
            Route { words: self.words.clone(), graph: graph.clone(), start: goal, goal, distances };
        // The first is paid for already.
        let affordable = starts
            .into_iter()
            .enumerate()
            .take_while(|(index, _)| *index == 0 || !budget.is_spent());
        affordable.map(move |(_, (_, start))| Route { start, ..to_goal.clone() })
    }

    fn reversed(&self, route: Route, budget: &Budget) -> Route {
        let distances = self.distances(&route.graph, route.start, budget);
        Route { start: route.goal, goal: route.start, distances, ..route }
    }

    /// How far words are from `goal` by everyday routes, as far out as play can go.
    fn distances(&self, graph: &Graph, goal: Node, budget: &Budget) -> Rc<Distances> {
        let limit = if self.may_wander { usize::MAX } else { *self.steps.end() };
        let distances = graph.distances_up_to(limit, goal, Familiarity::Everyday);
        budget.spend(graph.search_cost(&distances));
        Rc::new(distances)
    }
}
