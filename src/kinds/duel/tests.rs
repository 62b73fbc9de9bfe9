//! The perfect opponent against exhaustive search, and the opponents against each other.

use std::collections::{BTreeSet, HashMap};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::position::{Position, Rules};
use super::solver::Solver;
use super::strategy::{Opponent, Strategy};
use crate::rng::{self, Rng};
use crate::words::graph::{Graph, Node};
use crate::words::{Familiarity, Route, Words};

/// Exhaustive search of the `closing` rules, written from the rules alone.
struct Exhaustive<'a> {
    words: &'a [(String, Familiarity)],
    goal: usize,
    vocabulary: Familiarity,
    distance: Vec<usize>,
    known: HashMap<(usize, u32), bool>,
}

impl<'a> Exhaustive<'a> {
    fn new(words: &'a [(String, Familiarity)], goal: usize, vocabulary: Familiarity) -> Self {
        let mut search = Self {
            words,
            goal,
            vocabulary,
            distance: vec![usize::MAX; words.len()],
            known: HashMap::new(),
        };
        search.distance[goal] = 0;
        for _ in words {
            for word in 0..words.len() {
                let via = search
                    .neighbours(word)
                    .into_iter()
                    .filter(|via| *via == goal || words[*via].1.is_everyday());
                let nearest = via.map(|via| search.distance[via].saturating_add(1)).min();
                search.distance[word] = search.distance[word].min(nearest.unwrap_or(usize::MAX));
            }
        }
        search
    }

    fn neighbours(&self, word: usize) -> Vec<usize> {
        let differences = |other: usize| {
            self.words[word]
                .0
                .bytes()
                .zip(self.words[other].0.bytes())
                .filter(|(a, b)| a != b)
                .count()
        };
        (0..self.words.len()).filter(|other| differences(*other) == 1).collect()
    }

    fn winning_moves(&mut self, word: usize, used: u32) -> BTreeSet<usize> {
        let mut moves = self.neighbours(word);
        moves.retain(|next| *next == self.goal || self.words[*next].1 <= self.vocabulary);
        moves.retain(|next| used >> next & 1 == 0 && self.distance[*next] <= self.distance[word]);
        moves.into_iter().filter(|next| !self.mover_wins(*next, used | 1 << next)).collect()
    }

    fn mover_wins(&mut self, word: usize, used: u32) -> bool {
        if let Some(wins) = self.known.get(&(word, used)) {
            return *wins;
        }
        let wins = word != self.goal && !self.winning_moves(word, used).is_empty();
        self.known.insert((word, used), wins);
        wins
    }
}

#[test]
fn the_solver_agrees_with_exhaustive_search_on_thousands_of_small_dictionaries() {
    let mut rng = rng::fixed();
    let classes =
        [[Familiarity::Everyday; 7].as_slice(), &[Familiarity::Rare; 2], &[Familiarity::Blocked]]
            .concat();
    let (mut won, mut lost) = (0, 0);
    for _ in 0..3_000 {
        let spellings: BTreeSet<String> = (0..rng.random_range(8..22))
            .map(|_| (0..3).map(|_| rng.random_range('a'..='c')).collect())
            .collect();
        let mut words: Vec<_> =
            spellings.into_iter().map(|word| (word, *classes.choose(&mut rng).unwrap())).collect();
        let goal = rng.random_range(0..words.len());
        words[goal].1 = words[goal].1.min(Familiarity::Rare);
        let graph = Graph::new(
            words.iter().map(|(word, _)| &**word).collect(),
            3,
            words.iter().map(|(_, class)| *class).collect(),
        );
        let distances = graph.distances(goal, Familiarity::Everyday);
        let Some(&start) = distances.at(1..=99).last() else { continue };
        let route = Route {
            words: Words::english(),
            graph: graph.into(),
            start,
            goal,
            distances: distances.into(),
        };

        for vocabulary in [Familiarity::Everyday, Familiarity::Rare] {
            let (solver, mut search) =
                (Solver::new(&route, vocabulary), Exhaustive::new(&words, goal, vocabulary));
            assert_eq!(
                solver.first_mover_wins(start),
                search.mover_wins(start, 1 << start),
                "{words:?}"
            );
            let mut position = Position::new(route.clone(), Rules::Closing);
            while !position.is_over() {
                let expected = search.winning_moves(
                    position.current(),
                    position.trail.iter().map(|word| 1 << word).sum(),
                );
                let found: BTreeSet<Node> =
                    solver.winning_moves(&position.trail).into_iter().collect();
                assert_eq!(found, expected, "{words:?}, goal {goal}, trail {:?}", position.trail);
                if found.is_empty() {
                    lost += 1
                } else {
                    won += 1
                }
                position.advance(*position.moves().choose(&mut rng).unwrap()).unwrap();
            }
        }
    }
    assert!(won > 5_000 && lost > 2_000, "{won} won and {lost} lost positions");
}

/// Endless random pairs of everyday four-letter words, with `steps` between them.
fn routes(steps: std::ops::RangeInclusive<usize>) -> impl Iterator<Item = Route> {
    let (graph, mut rng) = (Words::english().graph(4), rng::fixed());
    std::iter::repeat_with(move || {
        let goal = Some(rng.random_range(0..graph.len()))
            .filter(|goal| graph.familiarity(*goal).is_everyday())?;
        let distances = graph.distances(goal, Familiarity::Everyday);
        let start = *distances
            .at(steps.clone())
            .choose(&mut rng)
            .filter(|start| graph.familiarity(**start).is_everyday())?;
        Some(Route {
            words: Words::english(),
            graph: graph.clone(),
            start,
            goal,
            distances: distances.into(),
        })
    })
    .flatten()
}

/// Plays a duel out between two opponents.
fn duel(route: &Route, strategy: &Strategy, sides: [Opponent; 2], rng: &mut Rng) -> Position {
    let mut position = Position::new(route.clone(), Rules::Closing);
    while !position.is_over() {
        let side = sides[position.steps() % 2];
        let word = strategy.reply(&position, side, rng).unwrap();
        assert!(side == Opponent::Perfect || position.familiarity(word).is_everyday());
        position.advance(word).unwrap();
    }
    position
}

#[test]
fn perfect_wins_a_thousand_of_a_thousand_won_positions_against_each_other_opponent() {
    let mut rng = rng::fixed();
    let won = routes(2..=6)
        .filter(|route| Solver::new(route, Familiarity::Rare).first_mover_wins(route.start));
    for route in won.take(1_000) {
        let strategy = Strategy::new(&route);
        for other in [Opponent::Easy, Opponent::Normal] {
            let end = duel(&route, &strategy, [Opponent::Perfect, other], &mut rng);
            assert!(!end.is_first_side_to_move(), "lost {:?} to {other:?}", route.spellings());
        }
    }
}

#[test]
fn under_free_rules_careful_opponents_never_hand_over_the_goal() {
    let mut rng = rng::fixed();
    for (route, careful) in
        routes(3..=3).take(100).zip([Opponent::Normal, Opponent::Perfect].into_iter().cycle())
    {
        let (strategy, mut position) = (Strategy::new(&route), Position::new(route, Rules::Free));
        for side in [Opponent::Easy, careful].into_iter().cycle().take(40) {
            position.advance(strategy.reply(&position, side, &mut rng).unwrap()).unwrap();
            assert!(side != careful || position.distance(position.current()) != 1);
            if position.is_over() {
                break;
            }
        }
    }
}

#[test]
fn the_round_robin_in_the_docs_is_what_the_opponents_do() {
    let mut rng = rng::fixed();
    let games: Vec<(Strategy, Route)> =
        routes(3..=3).take(400).map(|route| (Strategy::new(&route), route)).collect();
    let mut table = String::new();
    for first in Opponent::ALL {
        table += &format!("| `{}` |", first.name());
        for second in Opponent::ALL {
            let mut ends: Vec<usize> = games
                .iter()
                .map(|(strategy, route)| duel(route, strategy, [first, second], &mut rng).steps())
                .collect();
            ends.sort_unstable();
            let wins = ends.iter().filter(|steps| *steps % 2 == 1).count();
            table += &format!(
                " {:.0}%, {} moves |",
                100.0 * wins as f64 / ends.len() as f64,
                ends[ends.len() / 2]
            );
        }
        table += "\n";
    }
    assert!(
        include_str!("../../../docs/playing.md").contains(&table),
        "docs/playing.md should have:\n{table}"
    );
}
