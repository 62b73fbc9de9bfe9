//! Monty Hall: pick a door, see a goat, then stay or switch. The smallest complete kind.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::level::{Bounded, Level, Outcome, Refusal, Round, SettingsError, Sheet, Unfit};
use crate::rng::Rng;
use crate::view::{Line, Tone};
use crate::words::Words;

/// The level is nothing but its settings.
#[derive(Serialize, Deserialize)]
pub struct MontyHall {
    doors: Bounded<3, 9>,
    rounds: Bounded<1, 1000>,
}

impl Default for MontyHall {
    fn default() -> Self {
        Self { doors: Bounded::new(3), rounds: Bounded::new(10) }
    }
}

impl Level for MontyHall {
    type Settings = Self;

    fn new(settings: Self, _: &Words) -> Result<Self, SettingsError> {
        Ok(settings)
    }

    fn rules(&self) -> String {
        "One door hides a car, the others goats. Pick a door; the host shows you where a goat is; then stay or switch.".into()
    }

    fn deal(&self, rng: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let doors = self.doors.get();
        let mut draw =
            |_| Draw { car: rng.random_range(1..=doors), decoy: rng.random_range(1..doors) };
        let draws = (0..self.rounds.get()).map(&mut draw).collect();
        Ok(Box::new(Show { doors, draws, picked: None, results: Vec::new() }))
    }

    fn puzzles(&self, _: usize) -> u128 {
        (self.doors.get() as u128).saturating_pow(self.rounds.get() as u32)
    }
}

/// The luck of one round, settled at the deal.
struct Draw {
    car: usize,
    /// How many doors along from the car the host keeps shut, if the player picks the car.
    decoy: usize,
}

/// How one round went.
struct Played {
    switched: bool,
    won: bool,
}

struct Show {
    doors: usize,
    draws: Vec<Draw>,
    /// The player's door, and the other one that the host kept shut.
    picked: Option<(usize, usize)>,
    results: Vec<Played>,
}

impl Show {
    fn percentage(&self, label: &str, counts: impl Fn(&Played) -> bool) -> Line {
        let played = self.results.iter().filter(|round| counts(round));
        let text = match (played.clone().filter(|round| round.won).count(), played.count()) {
            (_, 0) => "not tried".into(),
            (won, played) => format!("{}% ({won} of {played})", (100 * won + played / 2) / played),
        };
        Line::labelled(label, [Tone::Strong.span(text)])
    }
}

impl Round for Show {
    fn board(&self) -> Vec<Line> {
        let is_open = |door| self.picked.is_some_and(|(own, other)| door != own && door != other);
        let door = |door| match is_open(door) {
            true => Tone::Quiet.span("[ goat ] "),
            false => Tone::Accent.span(format!("[  #{door}  ] ")),
        };
        let round = (self.results.len() + 1).min(self.draws.len());
        let cars = self.results.iter().filter(|round| round.won).count();
        vec![
            Line::labelled("Doors: ", (1..=self.doors).map(door)),
            Line::Gap,
            Tone::Plain.line(format!("Round {round} of {}. Cars won: {cars}.", self.draws.len())),
        ]
    }

    fn prompt(&self) -> String {
        match self.picked {
            None => format!("Pick a door, 1 to {}", self.doors),
            Some(_) => "Type stay or switch".into(),
        }
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        let Draw { car, decoy } = self.draws[self.results.len()];
        let door = input.parse().ok().filter(|door| (1..=self.doors).contains(door));
        let Some((own, other)) = self.picked else {
            let own = door.ok_or_else(|| {
                Refusal::new(format!("Type a door's number, from 1 to {}.", self.doors))
            })?;
            let other = if own == car { (car - 1 + decoy) % self.doors + 1 } else { car };
            self.picked = Some((own, other));
            return Ok(vec![Tone::Plain.line(format!(
                "The host shows a goat. Stay with door {own}, or switch to door {other}?"
            ))]);
        };
        let chosen = match &*input.to_lowercase() {
            "stay" => own,
            "switch" => other,
            _ => door
                .filter(|door| [own, other].contains(door))
                .ok_or_else(|| Refusal::new("Type stay or switch."))?,
        };
        self.picked = None;
        self.results.push(Played { switched: chosen != own, won: chosen == car });
        let result = match chosen == car {
            true => Tone::Good.span(format!("door {chosen} had the car!")),
            false => {
                Tone::Bad.span(format!("door {chosen} had a goat. The car was behind door {car}."))
            }
        };
        Ok(vec![Line::labelled(format!("Round {}: ", self.results.len()), [result])])
    }

    fn is_over(&self) -> bool {
        self.results.len() == self.draws.len()
    }

    fn outcome(&self) -> Outcome {
        if self.results.is_empty() {
            return Outcome::fail("at least one round must be played").unrated();
        }
        // It is luck, so playing passes, and no points means no high score.
        Outcome::pass(0).unrated().revealing([
            self.percentage("Won overall: ", |_| true),
            self.percentage("When staying: ", |round| !round.switched),
            self.percentage("When switching: ", |round| round.switched),
        ])
    }

    fn best_move(&self) -> String {
        if self.picked.is_some() { "switch" } else { "1" }.into()
    }

    fn might_answer(&self, _: &str) -> bool {
        false
    }

    fn sheet(&self) -> Option<Sheet> {
        None
    }

    fn hint(&mut self, _: usize) -> Option<Line> {
        Some(Tone::Notice.line("switching wins whenever your first pick was a goat"))
    }
}
