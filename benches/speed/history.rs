//! Reports, play and imports on a very large score file.

use crate::inputs;
use crate::measure::{self, Times, compare, first_puzzle, header};
use crate::support::Sandbox;

pub fn long_history() {
    let (sandbox, empty) = (Sandbox::new(), Sandbox::new());
    inputs::history(&sandbox);
    empty.feed("play", "/hint");
    header(&["Command", "ms", "Peak MB"]);
    // The first command of the day checks and copies the whole file.
    std::fs::remove_file(sandbox.path("scores.db.checked")).ok();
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
        let (true, time, memory) =
            measure::watch(sandbox.command(&format!("stats history --format {format}")))
        else {
            panic!("the export failed")
        };
        println!("| `stats history --format {format}`, every attempt | {time:.0} | {memory:.1} |");
    }
    let [mut full, mut fresh, mut verdict] = [(); 3].map(|()| Times::default());
    for seed in 0..100 {
        full.add(first_puzzle(&sandbox, "play --player p42").0);
        fresh.add(first_puzzle(&empty, "play").0);
        let solution = sandbox.solution(&format!("anagram --seed {seed}"));
        let mut game = sandbox.start(&format!("play --player p42 --seed {seed}"));
        verdict.time(|| game.say(&solution.trim().replace('\n', " ")).len());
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
    let quarter = "PRAGMA foreign_keys = ON; DELETE FROM games WHERE id > 62500; VACUUM";
    sandbox.db().execute_batch(quarter).unwrap();
    let mut import = Times::default();
    import.time(|| sandbox.run("import scores.db --db quarter.db").exits(0));
    println!("| `import` of a quarter of it | {:.0} | |", import.median());
}
