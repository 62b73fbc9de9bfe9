//! The remaining commands, each as a whole process.

use crate::measure::{compare, header};
use crate::support::Sandbox;

pub fn other_commands() {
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
        "define otter",
        "worksheet --words spellings.csv --copies 30 -o out.html",
        "deal --daily 2026-12-31",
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
