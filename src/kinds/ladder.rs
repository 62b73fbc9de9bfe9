//! Word ladder: turn one word into another, a letter at a time.

use serde::{Deserialize, Serialize};

use super::shared::ends::{Ends, Given, Length};
use super::shared::rung;
use crate::level::{Action, Bounded, Level, Outcome, Refusal, Round, SettingsError, Sheet, Unfit};
use crate::phrase::count;
use crate::rng::Rng;
use crate::view::{Line, Slot, Tone};
use crate::words::graph::Node;
use crate::words::{Familiarity, Route, Words};

const POINTS_AT_PAR: i64 = 150;
/// What each move over par costs, and each move under par earns.
const POINTS_PER_MOVE: i64 = 20;
const FEWEST_POINTS: i64 = 20;

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// The letters in each word. An own list is not held to a default.
    length: Option<Length>,
    min_par: Bounded<1, 20>,
    max_par: Bounded<1, 20>,
    /// How many moves over par are allowed.
    extra_moves: Bounded<0, 50>,
    start: Option<String>,
    goal: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            length: Some(Length::new(4)),
            min_par: Bounded::new(3),
            max_par: Bounded::new(5),
            extra_moves: Bounded::new(4),
            start: None,
            goal: None,
        }
    }
}

pub struct Ladder {
    ends: Ends,
    extra_moves: usize,
}

impl Level for Ladder {
    type Settings = Settings;

    fn adapt(settings: &mut Settings, words: &Words) {
        settings.length = settings.length.filter(|_| !words.is_own_list());
        if settings.min_par > settings.max_par {
            std::mem::swap(&mut settings.min_par, &mut settings.max_par);
        }
    }

    fn new(settings: Settings, words: &Words) -> Result<Self, SettingsError> {
        let (min_par, max_par) = (settings.min_par.get(), settings.max_par.get());
        SettingsError::unless_ordered(("min_par", min_par), ("max_par", max_par))?;
        let given = Given::new(
            words,
            settings.start.as_deref(),
            settings.goal.as_deref(),
            Familiarity::Everyday,
        )?;
        let ends = Ends::new(words, settings.length, min_par..=max_par, given);
        Ok(Self { ends, extra_moves: settings.extra_moves.get() })
    }

    fn rules(&self) -> String {
        "Turn the word into the goal, changing one letter a move.".into()
    }

    fn typing(&self) -> &'static str {
        rung::TYPING
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let route = self.ends.deal(rng, |route, _| Some(route))?;
        Ok(Box::new(Climb {
            limit: route.steps() + self.extra_moves,
            trail: vec![route.start],
            route,
        }))
    }

    fn fit(&self, word: &str) -> Option<Result<usize, Unfit>> {
        self.ends.fit(word, |_, _| true)
    }
}

struct Climb {
    route: Route,
    /// The most moves allowed.
    limit: usize,
    /// The words so far, from the start.
    trail: Vec<Node>,
}

impl Climb {
    fn current(&self) -> Node {
        self.trail.last().copied().unwrap_or(self.route.start)
    }

    fn moves(&self) -> usize {
        self.trail.len() - 1
    }

    /// The words so far, an empty rung for each other one that par allows, and the goal.
    fn rungs(&self) -> Line {
        let goal = rung::rungs(&self.route, &[self.route.goal]).pop();
        let goal = goal.filter(|_| self.current() != self.route.goal);
        let to_go =
            goal.as_ref().map_or(0, |_| self.route.steps().saturating_sub(self.moves() + 1));
        Line::Rungs { climbed: rung::rungs(&self.route, &self.trail), to_go, goal }
    }

    /// The next word of an everyday route that reaches the goal within the moves left.
    fn onward(&self) -> Option<&str> {
        let Route { graph, distances, goal, .. } = &self.route;
        let next = graph.step_towards(self.current(), distances)?;
        let is_in_reach = self.moves() + distances.get(next)? < self.limit;
        (is_in_reach && (next == *goal || graph.familiarity(next).is_everyday()))
            .then(|| self.route.spelling(next))
    }
}

impl Round for Climb {
    fn board(&self) -> Vec<Line> {
        let mut board = self.final_board();
        let left = count(self.limit - self.moves(), "move");
        board.push(Tone::Plain.line(format!("Par {}, {left} left.", self.route.steps())));
        board
    }

    fn final_board(&self) -> Vec<Line> {
        vec![Line::Beside(rung::ends(&self.route, self.current()), vec![self.rungs()])]
    }

    fn prompt(&self) -> String {
        "Your move".into()
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let from = self.current();
        let to = rung::parse(&self.route, from, input)?;
        self.trail.push(to);
        Ok(vec![rung::change(&self.route, from, to)])
    }

    fn is_over(&self) -> bool {
        self.current() == self.route.goal || self.moves() == self.limit
    }

    fn outcome(&self) -> Outcome {
        let outcome = if self.current() == self.route.goal {
            let over_par = self.moves() as i64 - self.route.steps() as i64;
            Outcome::pass((POINTS_AT_PAR - POINTS_PER_MOVE * over_par).max(FEWEST_POINTS) as u32)
                .revealing([Tone::Plain.line(format!("You took {}.", count(self.moves(), "move")))])
        } else {
            Outcome::fail(format!("the goal must be reached within {}", count(self.limit, "move")))
        };
        let par = self.route.nodes();
        outcome
            .out_of(POINTS_AT_PAR as u32)
            .revealing([rung::chain("A par route: ", &self.route, &par)])
            .explaining(rung::glossary(&self.route, &self.trail[1..], &par))
    }

    fn best_move(&self) -> String {
        self.onward().unwrap_or(Action::UNDO.name).into()
    }

    fn identity(&self) -> String {
        rung::identity(&self.route)
    }

    fn answers(&self) -> Vec<String> {
        self.route.spellings()
    }

    fn might_answer(&self, _: &str) -> bool {
        false
    }

    fn might_play(&self, _: &str) -> bool {
        true
    }

    fn sheet(&self) -> Option<Sheet> {
        let words = self.route.spellings();
        let filled: Vec<Slot> = words.iter().cloned().map(Slot::Filled).collect();
        let mut blank = filled.clone();
        blank[1..words.len() - 1].fill(Slot::Blank(self.route.entry(self.route.start).length()));
        let row = |slots| vec![Line::Slots { label: "Ladder: ".into(), slots }];
        Some(Sheet { puzzle: row(blank), key: row(filled) })
    }

    fn hint(&mut self, _: usize) -> Option<Line> {
        Some(Tone::Notice.line(match self.onward() {
            Some(word) => format!("try {word}"),
            None => "no everyday route from here fits the moves left, so /undo".into(),
        }))
    }

    fn actions(&self) -> &'static [Action] {
        &[Action::UNDO]
    }

    fn act(&mut self, _: Action, _: &mut Rng) -> Result<Vec<Line>, Refusal> {
        if self.moves() == 0 {
            return Err(Refusal::new("There is no move to take back."));
        }
        self.trail.pop();
        Ok(vec![Tone::Plain.line(format!("Back to {}.", self.route.spelling(self.current())))])
    }
}
