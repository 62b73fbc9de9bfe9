//! One duel being played.

use std::rc::Rc;

use super::position::{Position, Rules};
use super::review;
use super::strategy::{Opponent, Strategy};
use crate::kinds::shared::budget::Budget;
use crate::kinds::shared::rung;
use crate::level::{Contest, Outcome, Refusal, Round, Sheet};
use crate::phrase::count;
use crate::rng::Rng;
use crate::view::{Line, Tone};
use crate::words::graph::Node;

const COMPUTER: &str = "Computer";
/// How many moves a rehearsal may take before it counts as a draw.
const LONGEST_REHEARSAL: usize = 200;

/// Who plays the two sides. The first side is the game's player.
#[derive(Clone)]
pub enum Sides {
    /// The player against the computer.
    Computer(Opponent),
    /// Two people, by name.
    People([String; 2]),
}

pub struct Bout<'a> {
    pub position: Position,
    pub sides: &'a Sides,
    pub strategy: Rc<Strategy>,
    /// The computer's luck.
    pub rng: Rng,
}

impl Bout<'_> {
    /// Whether following the advice wins using only everyday words. It uses the bout up.
    pub fn rehearsal_wins(mut self, budget: &Budget) -> bool {
        while !self.is_over() && self.position.steps() < LONGEST_REHEARSAL && !budget.is_spent() {
            // Ranking the moves compares each with the others.
            budget.spend(self.position.moves().len().pow(2) + self.strategy.take_work());
            let advice = self.strategy.advice(&self.position, self.opponent());
            let Some(advice) =
                advice.filter(|advice| self.position.familiarity(advice.word).is_everyday())
            else {
                return false;
            };
            self.position.trail.push(advice.word);
            self.computer_moves();
        }
        self.is_over() && self.first_side_leads()
    }

    /// The strength to plan against; a person might play anything.
    fn opponent(&self) -> Opponent {
        match self.sides {
            Sides::Computer(opponent) => *opponent,
            Sides::People(_) => Opponent::Perfect,
        }
    }

    /// The side to move has lost, either because the goal was played or by stopping.
    fn first_side_leads(&self) -> bool {
        !self.position.is_first_side_to_move()
    }

    /// How far the goal is, and how many moves do not hand it over.
    fn status(&self) -> Line {
        let steps = self.position.distance(self.position.current());
        let safe_moves = self.position.safe_moves().len();
        let safe = match safe_moves {
            _ if steps == 1 => String::new(),
            0 => " No safe moves left among everyday words.".into(),
            moves => format!(" {} left.", count(moves, "safe move")),
        };
        let advice = match steps {
            1 => " The goal is there to take!",
            2 if safe_moves > 0 => " Careful: one step closer hands over the goal.",
            _ => "",
        };
        let distance = format!("{} left.", count(steps, "step"));
        Line::text([Tone::Plain.span(distance), Tone::Strong.span(safe), Tone::Notice.span(advice)])
    }

    /// What a person who has lost could have done instead.
    fn post_mortem(&self) -> Option<Line> {
        let has_computer_lost = matches!(self.sides, Sides::Computer(_)) && self.first_side_leads();
        if !self.is_over() || has_computer_lost {
            return None;
        }
        review::post_mortem(&self.position, &self.strategy, self.opponent())
    }

    fn computer_moves(&mut self) -> Option<Line> {
        let Sides::Computer(opponent) = self.sides else { return None };
        if self.is_over() {
            return None;
        }
        let reply = self.strategy.reply(&self.position, *opponent, &mut self.rng)?;
        self.position.trail.push(reply);
        let word = Tone::Strong.span(self.position.route.spelling(reply));
        Some(Line::text([
            Tone::Plain.span(format!("{COMPUTER} plays ")),
            word,
            Tone::Plain.span("."),
        ]))
    }
}

impl Round for Bout<'_> {
    fn board(&self) -> Vec<Line> {
        let position = &self.position;
        let mut board = rung::ends(&position.route, position.current());
        board.push(rung::chain("Ladder: ", &position.route, &position.trail));
        board.extend((position.rules == Rules::Closing && !self.is_over()).then(|| self.status()));
        board
    }

    fn prompt(&self) -> String {
        match self.sides {
            Sides::Computer(_) => "Your move".into(),
            Sides::People(names) => format!("{}, your move", names[self.position.steps() % 2]),
        }
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let from = self.position.current();
        let to = rung::parse(&self.position.route, from, input)?;
        self.position.advance(to)?;
        let change = rung::change(&self.position.route, from, to);
        Ok([change].into_iter().chain(self.computer_moves()).collect())
    }

    fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn outcome(&self) -> Outcome {
        let Position { route, trail, .. } = &self.position;
        let (rival, opponent, points) = match self.sides {
            // People choose their own words, so they play for the win alone.
            Sides::People([_, second]) => (second.clone(), "person".into(), 0),
            Sides::Computer(strength) => {
                let points = match strength {
                    Opponent::Easy => 100,
                    Opponent::Normal => 150,
                    Opponent::Perfect => 250,
                };
                (COMPUTER.into(), format!("computer ({})", strength.name()), points)
            }
        };
        let steps = count(self.position.steps(), "step");
        let ending = if self.is_over() {
            format!("in {steps}")
        } else {
            format!("by forfeit after {steps}")
        };
        let outcome = if self.first_side_leads() {
            Outcome::pass(points)
        } else {
            Outcome::fail("you must be the one to play the goal word")
        };
        let played: Vec<Node> = trail.iter().copied().skip(1).step_by(2).collect();
        let outcome = match self.sides {
            Sides::People(_) => outcome.unrated(),
            Sides::Computer(_) => outcome.explaining(rung::glossary(route, &played, trail)),
        };
        let contest = Some(Contest { rival, opponent, ending });
        Outcome { contest, ..outcome.revealing(self.post_mortem()) }
    }

    fn best_move(&self) -> String {
        let advice = self.strategy.advice(&self.position, self.opponent());
        advice.map_or("", |advice| self.position.route.spelling(advice.word)).into()
    }

    fn identity(&self) -> String {
        rung::identity(&self.position.route)
    }

    fn might_answer(&self, _: &str) -> bool {
        false
    }

    fn might_play(&self, _: &str) -> bool {
        true
    }

    fn sheet(&self) -> Option<Sheet> {
        None
    }

    fn hint(&mut self, _: usize) -> Option<Line> {
        let advice = self.strategy.advice(&self.position, self.opponent())?;
        let word = self.position.route.spelling(advice.word);
        Some(Tone::Notice.line(match advice.wins {
            true => format!("{word} is a winning move"),
            false => format!("no move forces a win now; {word} is as safe as any"),
        }))
    }
}
