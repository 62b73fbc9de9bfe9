//! Launching a game, and answering its moves.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wordgame::Words;

use crate::inputs;
use crate::measure::{Times, first_puzzle, header, peer};
use crate::support::Sandbox;

const KINDS: &str =
    "anagram scramble encoder hunt ladder duel guess cipher search crossword spell monty-hall";

/// How long a puzzle is looked at before the first line. The score file is checked meanwhile.
const READING: Duration = Duration::from_millis(25);

pub fn launch() {
    let (newcomer, regular) = (Sandbox::new(), Sandbox::new());
    newcomer.feed("play hunt", "/hint");
    for seed in 0..60 {
        regular.win(&format!("--seed {seed}"));
    }
    let peer_file = rusqlite::Connection::open(newcomer.path("peer.db")).unwrap();
    peer_file.execute_batch("CREATE TABLE t (a)").unwrap();
    let games = [
        ("`play`", &newcomer, "play"),
        ("`play`, after 60 won campaigns", &regular, "play"),
        ("`play --daily`", &regular, "play --daily"),
    ];
    let peers = [("sqlite3", &["peer.db", "insert into t values (1)"][..]), ("true", &[])];
    let mut ours = games.map(|_| (Times::default(), 0.0_f64));
    let mut theirs = peers.map(|_| Times::default());
    for _ in 0..200 {
        for ((_, sandbox, args), (times, memory)) in games.iter().zip(&mut ours) {
            let (time, peak) = first_puzzle(sandbox, args);
            times.add(time);
            *memory = memory.max(peak);
        }
        for ((program, args), times) in peers.iter().zip(&mut theirs) {
            if let Some(path) = peer(program) {
                times.run(newcomer.other(path).args(*args));
            }
        }
    }
    header(&["To the first puzzle", "ms", "Peak MB"]);
    for ((name, ..), (times, memory)) in games.iter().zip(ours) {
        println!("| {name} | {:.2} | {memory:.1} |", times.median());
    }
    println!("| `sqlite3 FILE 'insert …'`, to its end | {:.2} | |", theirs[0].median());
    println!("| `true`, an empty process | {:.2} | |", theirs[1].median());
    let bytes = std::fs::metadata(&newcomer.program).unwrap().len();
    println!("\nThe binary is {:.1} MB.", bytes as f64 / 1e6);
}

pub fn levels() {
    header(&["Level", "Launch and deal", "Move", "Hint", "Verdict and next deal"]);
    let standard = KINDS.split(' ').map(|kind| (kind.to_owned(), format!("kind = '{kind}'")));
    let large = [
        ("guess, `hard`, 7 letters", "kind = 'guess'\nhard = true\nlength = 7"),
        ("ladder, 6 letters", "kind = 'ladder'\nlength = 6"),
        ("duel, `perfect`", "kind = 'duel'\nopponent = 'perfect'"),
        (
            "duel, `perfect`, 5 letters, 6 steps",
            "kind = 'duel'\nopponent = 'perfect'\nlength = 5\nsteps = 6",
        ),
        (
            "scramble, 20 long words",
            "kind = 'scramble'\ncount = 20\nmin_length = 10\nmax_length = 14",
        ),
    ];
    for (name, settings) in
        standard.chain(large.map(|(name, settings)| (name.into(), settings.into())))
    {
        let sandbox = Sandbox::with_levels(&format!("[[level]]\n{settings}"));
        sandbox.feed("play", "/done");
        let [mut launches, mut moves, mut hints, mut retries] = [(); 4].map(|()| Times::default());
        for seed in 1000..1200 {
            let (args, play) = (format!("--seed {seed}"), format!("play --seed {seed}"));
            let solution = sandbox.solution(&args);
            let mut game = launches.time(|| sandbox.start(&play));
            std::thread::sleep(READING);
            for line in solution.lines() {
                // A game's last answer is followed by its exit, which is no part of the reply.
                moves.time(|| game.ping(line));
                game.listen();
            }
            game.close().exits(0);
            let mut game = sandbox.start(&play);
            std::thread::sleep(READING);
            hints.time(|| game.say("/hint").len());
            hints.time(|| game.say("/hint").len());
            retries.time(|| game.say("/done").len());
            game.close().exits(0);
        }
        println!("| {name} | {launches} | {moves} | {hints} | {retries} |");
    }

    let sandbox = Sandbox::new();
    let (mut game, mut replies) =
        (sandbox.terminal("play monty-hall --player ann"), Times::default());
    for (line, sign) in
        [("1", "Type stay or switch ›"), ("stay", "Pick a door, 1 to 3 ›")].repeat(9)
    {
        game.sees(" ›");
        game.press(&format!("{line}\r"));
        replies.time(|| game.sees(sign));
    }
    println!("\nIn a pseudo-terminal, from Enter to the redrawn screen: {replies}.");

    let (mut game, mut meanings) = (sandbox.start("play ladder"), Times::default());
    for word in inputs::english().step_by(500) {
        meanings.time(|| game.say(&format!("/define {word}")).len());
    }
    println!("\n`/define`, for every 500th word of the dictionary: {meanings}.");
}

pub fn perfect_opponent() {
    let (sandbox, words, mut rng) =
        (Sandbox::new(), Words::english(), wordgame::Rng::seed_from_u64(1));
    let candidates: Vec<&str> = inputs::english().filter(|word| word.len() == 4).collect();
    let (mut replies, mut farthest, mut games) = (Times::default(), 0, 0);
    while games < 1000 {
        let [start, goal] = [(); 2].map(|()| *candidates.choose(&mut rng).unwrap());
        let Some(ladder) = words.ladder(start, goal).ok().filter(|ladder| ladder.len() > 2) else {
            continue;
        };
        let mut game = sandbox.start(&format!(
            "duel --vs perfect --start {start} --goal {goal} --seed {}",
            rng.random::<u32>()
        ));
        // The closing rules refuse a pair that only rare words join.
        if !game.last.is_empty() {
            assert!(replies.time(|| game.say(&ladder[1]).contains("Computer plays")));
            (games, farthest) = (games + 1, farthest.max(ladder.len() - 1));
        }
        game.close();
    }
    println!(
        "Its first answer, which solves the game, over {games} random pairs up to {farthest} steps apart: {replies}."
    );
}
