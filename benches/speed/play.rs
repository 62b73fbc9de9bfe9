//! Launching a game, and answering its moves.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wordgame::Words;

use crate::inputs;
use crate::measure::{Times, first_puzzle, header, peer};
use crate::support::Sandbox;

const KINDS: [&str; 7] = ["anagram", "scramble", "encoder", "hunt", "ladder", "duel", "monty-hall"];

pub fn launch() {
    let sandbox = Sandbox::new();
    sandbox.run("play");
    rusqlite::Connection::open(sandbox.path("peer.db"))
        .unwrap()
        .execute_batch("CREATE TABLE t (a)")
        .unwrap();
    header(&["What", "ms", "Peak MB"]);
    let (mut times, mut memory, mut peers) =
        (Times::default(), 0.0_f64, [Times::default(), Times::default()]);
    let commands = [("sqlite3", &["peer.db", "insert into t values (1)"][..]), ("true", &[])];
    for _ in 0..200 {
        let (time, peak) = first_puzzle(&sandbox, "play");
        memory = memory.max(peak);
        times.add(time);
        for ((program, args), times) in commands.iter().zip(&mut peers) {
            if let Some(path) = peer(program) {
                times.run(sandbox.other(path).args(*args));
            }
        }
    }
    println!("| `wordgame play`, to the first puzzle | {:.2} | {memory:.1} |", times.median());
    println!(
        "| `sqlite3 FILE 'insert …'` | {:.2} | |\n| `true`, an empty process | {:.2} | |",
        peers[0].median(),
        peers[1].median()
    );
    println!(
        "\nThe binary is {:.1} MB.",
        std::fs::metadata(&sandbox.program).unwrap().len() as f64 / 1e6
    );
}

pub fn levels() {
    header(&["Level", "Launch and deal", "Move", "Hint", "Verdict and next deal"]);
    let standard = KINDS.map(|kind| (kind.to_owned(), format!("kind = '{kind}'")));
    let large = [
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
        standard.into_iter().chain(large.map(|(name, settings)| (name.into(), settings.into())))
    {
        let sandbox = Sandbox::with_levels(&format!("[[level]]\n{settings}"));
        sandbox.run("play");
        let [mut launches, mut moves, mut hints, mut retries] = [(); 4].map(|()| Times::default());
        for seed in 1000..1200 {
            let args = format!("--seed {seed}");
            let mut game = launches.time(|| sandbox.start(&format!("play {args}")));
            hints.time(|| game.say("/hint").len());
            for line in sandbox.solution(&args).lines() {
                moves.time(|| game.say(line).len());
            }
            game.close().exits(0);
            let mut game = sandbox.start(&format!("play {args}"));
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
