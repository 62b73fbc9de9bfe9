//! Own lists and dictionaries, small and large.

use crate::inputs;
use crate::measure::{Times, compare, first_puzzle, header};
use crate::support::Sandbox;

pub fn own_dictionaries() {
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
