//! Crosswords and word searches of 20 words, beside two other generators on the same lists.
//!
//! Their rows are filled in if `NODE_PATH` and `PYTHONPATH` lead to them:
//!
//! ```sh
//! npm install --prefix target/peers crossword-layout-generator
//! pip install --target target/peers/python word-search-generator
//! NODE_PATH=$PWD/target/peers/node_modules PYTHONPATH=$PWD/target/peers/python cargo bench grids
//! ```

use std::process::Command;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use wordgame::{Rng, Words};

use crate::measure::{Times, header};
use crate::support::{Sandbox, finish};

const LISTS: usize = 200;
const WORDS: usize = 20;
/// How many puzzles one `deal` makes of a list. Its time, launch and all, is shared among them.
const DEALS: u8 = 5;

/// Each reads the lists as JSON, and prints a [`Made`] for each on its last line.
const NPM_CROSSWORD: &str = "
    const { generateLayout } = require('crossword-layout-generator');
    const print = console.log;
    console.log = () => {};
    print(JSON.stringify(JSON.parse(require('fs').readFileSync(0)).map(list => {
        const started = performance.now();
        const { result, rows, cols } = generateLayout(list.map(answer => ({ answer, clue: '' })));
        const millis = performance.now() - started;
        const placed = result.filter(word => word.orientation != 'none').length;
        return { placed, cells: rows * cols, millis };
    })));";
const PYPI_SEARCH: &str = "
import json, sys, time
from word_search_generator import WordSearch
def made(words):
    started = time.perf_counter()
    placed = len(WordSearch(','.join(words), level='E,S,SE', size=15).placed_words)
    return dict(placed=placed, cells=225, millis=(time.perf_counter() - started) * 1000)
print(json.dumps([made(words) for words in json.load(sys.stdin)]))";

/// What a generator made of one list.
#[derive(Deserialize)]
struct Made {
    placed: usize,
    cells: usize,
    millis: f64,
}

pub fn section() {
    let english = Words::english();
    let pool: Vec<&str> = english.pool().filter(|word| (4..=10).contains(&word.len())).collect();
    let mut rng = Rng::seed_from_u64(20_270_104);
    let lists: Vec<Vec<&str>> =
        (0..LISTS).map(|_| pool.sample(&mut rng, WORDS).copied().collect()).collect();
    header(&["Generator", "Lists with all 20 placed", "Median cells", "Median ms"]);
    report("`deal crossword`, a puzzle", Some(ours("kind = 'crossword'", &lists)));
    report("npm crossword-layout-generator, the call", peer(["node", "-e", NPM_CROSSWORD], &lists));
    report("`deal search`, a puzzle", Some(ours("kind = 'search'\nsize = 15", &lists)));
    report("PyPI word-search-generator, the call", peer(["python3", "-c", PYPI_SEARCH], &lists));
}

fn ours(keys: &str, lists: &[Vec<&str>]) -> Vec<Made> {
    let levels = format!("words = 'list.csv'\n[[level]]\ncount = {WORDS}\n{keys}");
    let sandbox = Sandbox::with_levels(&levels);
    let made = |list: &Vec<&str>| {
        sandbox.write("list.csv", format!("word,clue\n{},a clue\n", list.join(",a clue\n")));
        let mut times = Times::default();
        let deal = times.time(|| sandbox.json(&format!("deal --seed 1 --count {DEALS}"))).remove(0);
        let rows = deal["grid"].as_array().unwrap();
        let cells = rows.len() * rows[0].as_str().unwrap().len();
        let millis = times.median() / f64::from(DEALS);
        Made { placed: deal["answers"].as_array().unwrap().len(), cells, millis }
    };
    lists.iter().map(made).collect()
}

fn peer([program, flag, script]: [&str; 3], lists: &[Vec<&str>]) -> Option<Vec<Made>> {
    Command::new(program).arg("--version").output().ok()?;
    let mut command = Sandbox::new().other(program);
    command.current_dir(".").envs(std::env::vars_os()).args([flag, script]);
    let ran = finish(command, &serde_json::to_vec(lists).unwrap());
    serde_json::from_str(ran.out.lines().last()?).ok()
}

fn report(generator: &str, made: Option<Vec<Made>>) {
    let Some(made) = made else { return println!("| {generator} | not installed | | |") };
    let whole = made.iter().filter(|made| made.placed == WORDS).count();
    let mut cells: Vec<usize> = made.iter().map(|made| made.cells).collect();
    cells.sort_unstable();
    let mut times = Times::default();
    made.iter().for_each(|made| times.add(made.millis));
    let (cells, millis) = (cells[cells.len() / 2], times.median());
    println!("| {generator} | {whole} of {LISTS} | {cells} | {millis:.1} |");
}
