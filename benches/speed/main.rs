//! Times the real binary, whole process against whole process, and prints the tables in
//! `docs/performance.md`. Run it with `cargo bench`; add a word to run only the sections that
//! have it in their title.

mod grids;
mod inputs;
mod measure;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wordgame::Words;

use self::measure::{Times, compare, peak_megabytes, peer};
use self::support::Sandbox;

const KINDS: [&str; 7] = ["anagram", "scramble", "encoder", "hunt", "ladder", "duel", "monty-hall"];
/// Racks that nothing was tuned on.
const RACKS: [&str; 4] = ["smooths", "retains", "jukebox", "lantern"];

fn main() {
    let wanted =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, fn()); 8] = [
        ("Searches", searches),
        ("Launch", launch),
        ("Levels", levels),
        ("Grids", grids::section),
        ("Perfect opponent", perfect_opponent),
        ("Own dictionaries", own_dictionaries),
        ("Long history", long_history),
        ("Other commands", other_commands),
    ];
    for (title, section) in
        sections.iter().filter(|(title, _)| title.to_lowercase().contains(&wanted.to_lowercase()))
    {
        println!("\n### {title}\n");
        section();
    }
}

fn header(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn searches() {
    let sandbox = Sandbox::new();
    inputs::dictionaries(&sandbox);
    header(&["Command", "ms", "Peer", "Peer's ms", "Times as fast"]);
    let versus = |ours: &str, program: &str, theirs: &str| {
        let Some(program_path) = peer(program) else {
            return println!("| `{ours}` | | `{program}` is not installed | | |");
        };
        let [mine, other] = compare(60, |round| {
            let rack = RACKS[round % RACKS.len()];
            let mut command = sandbox.other(&program_path);
            command.args(theirs.replace("RACK", rack).split(' '));
            [sandbox.command(&ours.replace("RACK", rack)), command]
        });
        println!(
            "| `{ours}` | {:.2} | `{program} {theirs}` | {:.1} | {:.0} |",
            mine.median(),
            other.median(),
            other.median() / mine.median()
        );
    };
    versus("solve words RACK", "an", "-w -m 3 -d sorted.txt RACK");
    versus("solve anagram RACK", "an", "-l 1 -d sorted.txt RACK");
    versus("solve words RACK", "wordplay", "RACK -slxn3 -f sorted.txt");
    for file in ["sorted.txt", "shuffled.txt"] {
        versus(
            &format!("solve words RACK --dictionary {file}"),
            "an",
            &format!("-w -m 3 -d {file} RACK"),
        );
    }
}

/// The time from starting a game to its first prompt, and its peak memory then.
fn first_puzzle(sandbox: &Sandbox, args: &str) -> (f64, f64) {
    let started = Instant::now();
    let game = sandbox.start(args);
    let (time, memory) = (measure::since(started), peak_megabytes(game.child.id()));
    game.close().exits(0);
    (time, memory)
}

fn launch() {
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

fn levels() {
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

fn perfect_opponent() {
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

fn own_dictionaries() {
    header(&["Dictionary", "`solve words`, ms", "`play` to the first puzzle, ms", "Peak MB"]);
    let sandbox = Sandbox::new();
    let made = [25_000, 250_000, 2_500_000]
        .map(|size| (format!("{size} invented words, unsorted"), inputs::invented(&sandbox, size)));
    let debian = ["french", "ngerman", "spanish"]
        .map(|name| (format!("Debian's `{name}`"), format!("/usr/share/dict/{name}")));
    for (name, path) in
        made.into_iter().chain(debian).filter(|(_, path)| sandbox.path(path).exists())
    {
        let [solve] =
            compare(7, |_| [sandbox.command(&format!("solve words lantern --dictionary {path}"))]);
        let (mut play, mut memory) = (Times::default(), 0.0_f64);
        for _ in 0..7 {
            let (time, peak) = first_puzzle(&sandbox, &format!("play --dictionary {path}"));
            memory = memory.max(peak);
            play.add(time);
        }
        println!("| {name} | {:.1} | {:.0} | {memory:.0} |", solve.median(), play.median());
    }
}

fn long_history() {
    let (sandbox, empty) = (Sandbox::new(), Sandbox::new());
    inputs::history(&sandbox);
    empty.feed("play", "/hint");
    header(&["Command", "ms", "Peak MB"]);
    // The first command of the day checks and copies the whole file.
    let mut daily = Times::default();
    daily.time(|| sandbox.run("players").exits(0));
    println!("| the day's check and copy | {:.0} | |", daily.median());
    for args in [
        "stats --player p42",
        "stats top",
        "stats history",
        "stats history --player p42",
        "stats missed",
        "stats duels",
        "stats class --words week.txt",
        "stats",
        "players",
    ] {
        let [times] = compare(11, |_| [sandbox.command(args)]);
        println!("| `{args}` | {:.1} | |", times.median());
    }
    for format in ["json", "csv"] {
        let (time, memory) =
            measure::stream(sandbox.command(&format!("stats history --format {format}")));
        println!("| `stats history --format {format}`, every attempt | {time:.0} | {memory:.1} |");
    }
    let [mut full, mut fresh, mut verdict] = [(); 3].map(|()| Times::default());
    for seed in 0..100 {
        full.add(first_puzzle(&sandbox, "play --player p42").0);
        fresh.add(first_puzzle(&empty, "play").0);
        let solution = sandbox.solution(&format!("anagram --seed {seed}"));
        let mut game = sandbox.start(&format!("play --player p42 --seed {seed}"));
        verdict.time(|| game.say(solution.trim()).len());
        game.close();
    }
    println!(
        "| `play`, to the first puzzle | {:.2} | |\n| the same on a file with no attempts | {:.2} | |",
        full.median(),
        fresh.median()
    );
    println!("| a verdict, with its commit and high score | {:.2} | |", verdict.median());
    let mut import = Times::default();
    import.time(|| sandbox.run("import scores.db --db merged.db").exits(0));
    println!("| `import` of the whole file | {:.0} | |", import.median());
}

fn other_commands() {
    let sandbox = Sandbox::new();
    sandbox.write("spellings.csv", include_str!("../../examples/spellings.csv"));
    sandbox.win("--seed 1");
    header(&["Command", "ms"]);
    for args in [
        "--version",
        "credits",
        "completions bash",
        "levels",
        "stats",
        "solve ladder cold warm",
        "solve ladder batter singer",
        "solve words abcdefghijklmnopqrstuvwxyz --max 40",
        "play --words spellings.csv",
        "play --daily",
        "duel --vs normal",
        "deal",
        "deal --count 1000 --format json",
        "levels check",
        "levels check --words spellings.csv",
    ] {
        let [times] = compare(7, |_| [sandbox.command(args)]);
        println!("| `{args}` | {:.1} |", times.median());
    }
}
