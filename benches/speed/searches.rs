//! `solve`, beside other programs.

use crate::inputs;
use crate::measure::{compare, header, peer};
use crate::support::Sandbox;

/// Racks that nothing was tuned on.
const RACKS: [&str; 4] = ["smooths", "retains", "jukebox", "lantern"];

pub fn searches() {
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
    for file in
        ["sorted.txt", "shuffled.txt", "/usr/share/dict/american-english", "/usr/share/dict/french"]
            .into_iter()
            .filter(|file| sandbox.path(file).exists())
    {
        versus(
            &format!("solve words RACK --dictionary {file}"),
            "an",
            &format!("-w -m 3 -d {file} RACK"),
        );
    }
}
