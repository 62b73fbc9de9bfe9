//! The word search and the crossword, dealt and played through the real binary.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Sandbox, text};

/// A square's row and column.
type Cell = (usize, usize);

const CLUED: &str = "word,clue\nriver,It flows to the sea\nice cream,A cold treat\n\
    February,The short month\nbelieve,To think it true\ncafé,A place for tea\n";

/// A sandbox whose one level is `kind` on the clued list, with these further `keys`.
fn level(kind: &str, keys: &str) -> Sandbox {
    let levels = format!("words = 'list.csv'\nattempts = 1\n[[level]]\nkind = '{kind}'\n{keys}");
    let sandbox = Sandbox::with_levels(&levels);
    sandbox.write("list.csv", CLUED);
    sandbox
}

#[test]
fn each_word_locks_in_for_twenty_points_and_three_in_five_pass() {
    for kind in ["search", "crossword"] {
        let sandbox = level(kind, "");
        let all = "RIVER\nice cream, february\nbelieve café\n";
        let won = sandbox.feed("play --seed 1", all).exits(0).says("river +20");
        won.says("ice cream +20, February +20").says("100 points");
        sandbox
            .feed("play --seed 1", "river believe, icecream, ice cream\n/done\n")
            .says("60 points");
        sandbox
            .feed("play --seed 1", "river believe\n/done\n")
            .says("you needed 3 words and got 2");
    }
}

#[test]
fn only_new_wrong_words_are_misses_and_the_last_ends_the_attempt() {
    for kind in ["search", "crossword"] {
        let lines = "river\nriver\nzebra\nzebra river5D\ncafe believe\n";
        let lost = level(kind, "misses = 2").feed("play --seed 1", lines);
        let lost = lost.says("river: already given").says("zebra: you have tried");
        lost.says("cafe: check the accents").never_says("believe +20").says("you needed");
    }
}

#[test]
fn a_search_shows_how_words_start_and_forgives_another_word_in_the_grid() {
    let sandbox = level("search", "misses = 1");
    let shown = sandbox.feed("play --seed 1", "/hint\ncream\n/quit\n").says("i__ _____");
    let shown = shown.says(" starts in row").never_says("February");
    shown.says("cream: well spotted").never_says("you needed");
}

#[test]
fn a_crossword_counts_each_part_of_a_phrase_and_hints_half_a_word() {
    let sandbox = level("crossword", "");
    let shown = sandbox.feed("play --seed 1", "/hint\n/hint\n/quit\n").says("A cold treat (3,5)");
    shown.says("It flows to the sea (5)").says(" is Febr____").says(" is ice c____");
}

#[test]
fn a_word_not_found_is_missed_in_a_crossword_but_only_seen_in_a_search() {
    for (kind, missed) in [("search", &[][..]), ("crossword", &["believe"])] {
        let sandbox = level(kind, "");
        let lines = "/define rover\nriver, ice cream, February, café, beleive\n/done\n";
        sandbox.feed("play --seed 1", lines).says("80 points").never_says("rover: ");
        assert_eq!(sandbox.column("stats missed", "word"), missed);
    }
}

#[test]
fn a_crossword_needs_clues_of_the_sort_that_it_is_told() {
    let deal = |clues: &str| {
        let words = "words = ['fenêtre', 'école', 'rivière']";
        let levels = format!("[[level]]\nkind = 'crossword'\n{words}\nclues = '{clues}'");
        Sandbox::with_levels(&levels).run("deal crossword")
    };
    deal("own").warns("too few of the words have clues");
    deal("any").warns("too few of the words have clues");
    deal("jumbles").exits(0).says("Unscramble: ");
}

/// What `deal` gives for seeds 1 to `count` of `kind` with these `keys`.
fn deals(kind: &str, keys: &str, count: usize) -> Vec<Value> {
    Sandbox::with_level(kind, keys).json(&format!("deal --seed 1 --count {count}"))
}

fn texts(array: &Value) -> Vec<String> {
    array.as_array().unwrap().iter().map(text).collect()
}

fn grid(deal: &Value) -> Vec<Vec<char>> {
    texts(&deal["grid"]).iter().map(|row| row.chars().collect()).collect()
}

/// Every run of two squares or more in all eight directions: its letters, its first and last
/// square, and its step.
fn runs(grid: &[Vec<char>]) -> Vec<(String, [Cell; 2], (isize, isize))> {
    let starts = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    let steps = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];
    let mut runs = Vec::new();
    for (start, step) in starts.flat_map(|start| steps.map(|step| (start, step))) {
        let (mut end, mut letters) = (start, String::new());
        while let Some(letter) = grid.get(end.0).and_then(|row| row.get(end.1)) {
            letters.push(*letter);
            runs.extend((end != start).then(|| (letters.clone(), [start, end], step)));
            end = (end.0.wrapping_add_signed(step.0), end.1.wrapping_add_signed(step.1));
        }
    }
    runs
}

/// Checks that each answer lies on just one line of squares, and gives the steps that read them.
fn steps_of_sole_readings(deal: &Value) -> BTreeSet<(isize, isize)> {
    let (runs, mut steps) = (runs(&grid(deal)), BTreeSet::new());
    for word in texts(&deal["answers"]) {
        let readings = runs.iter().filter(|(letters, ..)| *letters == word);
        let places: BTreeSet<_> = readings.clone().map(|run| BTreeSet::from(run.1)).collect();
        assert_eq!(places.len(), 1, "{word} in {deal}");
        steps.extend(readings.map(|run| run.2));
    }
    steps
}

#[test]
fn a_search_holds_each_word_once_in_the_directions_set_and_nothing_blocked() {
    let blocked: BTreeSet<&str> = include_str!("../../data/blocked.txt").lines().collect();
    let sets = [("'easy'", 2), ("'medium'", 3), ("'forwards'", 4), ("'all'", 8), ("['up']", 1)];
    for (directions, ways) in sets {
        let mut steps = BTreeSet::new();
        let keys = format!("count = 20\nsize = 15\ndirections = {directions}");
        for deal in deals("search", &keys, 8) {
            assert_eq!((texts(&deal["answers"]).len(), grid(&deal).len()), (20, 15));
            assert!(runs(&grid(&deal)).iter().all(|run| !blocked.contains(&*run.0)), "{deal}");
            steps.extend(steps_of_sole_readings(&deal));
        }
        assert_eq!(steps.len(), ways, "{directions}");
    }
    Sandbox::with_level("search", "directions = []")
        .run("deal")
        .exits(1)
        .warns("`directions` must be");
}

#[test]
fn a_search_finds_a_word_inside_another_and_fills_from_the_lists_alphabet() {
    let nested = "words = ['breath', 'breathe', 'level', 'in', 'was', 'saw']\ndirections = 'all'";
    for deal in deals("search", nested, 10) {
        assert_eq!((texts(&deal["answers"]).len(), grid(&deal).len()), (6, 10));
        assert!(text(&deal["puzzle"]).contains("inside another"));
        steps_of_sole_readings(&deal);
    }
    for deal in deals("search", "words = ['кот', 'собака', 'мышь']", 5) {
        assert!(grid(&deal).concat().iter().all(|letter| "котсобакамышь".contains(*letter)));
        steps_of_sole_readings(&deal);
    }
}

#[test]
fn a_crossword_is_one_compact_piece_in_which_every_run_is_an_answer() {
    let keys = "count = 20\nmax_length = 10\nclues = 'jumbles'";
    let mut areas = Vec::new();
    for deal in deals("crossword", keys, 15) {
        let (grid, mut answers) = (grid(&deal), texts(&deal["answers"]));
        let columns = (0..grid[0].len()).map(|at| grid.iter().map(|row| row[at]).collect());
        let lines = texts(&deal["grid"]).into_iter().chain(columns).collect::<Vec<_>>().join(".");
        let mut runs: Vec<&str> = lines.split('.').filter(|run| run.len() > 1).collect();
        runs.sort_unstable();
        answers.sort_unstable();
        assert!(runs == answers && runs.len() == 20 && is_one_piece(grid.clone()), "{deal}");
        areas.push(grid.concat().len());
    }
    areas.sort_unstable();
    assert!(areas[7] <= 270, "{areas:?}");
}

fn is_one_piece(mut grid: Vec<Vec<char>>) -> bool {
    let mut reached = vec![(0, grid[0].iter().position(|letter| *letter != '.').unwrap())];
    while let Some((row, col)) = reached.pop() {
        let square = grid.get_mut(row).and_then(|row: &mut Vec<char>| row.get_mut(col));
        if square.is_some_and(|letter| std::mem::replace(letter, '.') != '.') {
            let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            reached.extend([(above, col), (row + 1, col), (row, left), (row, col + 1)]);
        }
    }
    grid.concat().iter().all(|letter| *letter == '.')
}

#[test]
fn a_jumbled_clue_keeps_its_apostrophe() {
    let sandbox =
        Sandbox::with_level("crossword", "clues = 'jumbles'\nwords = [\"they're\", 'rhythm']");
    let out = sandbox.run("play").out;
    let (_, clue) = out.split_once("Unscramble: ").unwrap();
    assert_eq!(clue.find('\''), Some(4), "{out}");
}
