//! Own lists and dictionaries, small and large.

use crate::inputs;
use crate::measure::{self, Times, compare, first_puzzle, header, peer};
use crate::support::Sandbox;

pub fn own_dictionaries() {
    header(&["Dictionary", "`solve words`, ms", "`play` to the first puzzle, ms", "Peak MB"]);
    let sandbox = Sandbox::new();
    let made = [25_000, 250_000, 2_500_000]
        .map(|size| (format!("{size} invented words, unsorted"), inputs::invented(&sandbox, size)));
    let debian = ["american-english", "french", "ngerman", "spanish"]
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

/// A list of 30 clued words in each format. LibreOffice writes the workbooks, if it is installed.
pub fn formats() {
    let sandbox = Sandbox::new();
    let words = Vec::from_iter(
        include_str!("../../data/medium.txt").lines().skip(700).step_by(250).take(30),
    );
    let rows = |between: &str| {
        String::from_iter(words.iter().map(|word| format!("{word}{between}a short clue\n")))
    };
    sandbox.write("list.txt", words.join("\n"));
    sandbox.write("list.csv", format!("word,clue\n{}", rows(",")));
    sandbox.write("anki.txt", format!("#separator:tab\n#html:true\n{}", rows("\t<br>")));
    for format in ["xlsx", "xls", "ods"] {
        if let Some(office) = peer("soffice") {
            let mut command = sandbox.other(office);
            command.env("PATH", "/usr/bin:/bin").args([
                "--headless",
                "--convert-to",
                format,
                "list.csv",
            ]);
            command.output().unwrap();
        }
    }
    header(&["30 words in", "`play` to the first puzzle", "`words`", "`worksheet`"]);
    let files = ["list.txt", "list.csv", "anki.txt", "list.xlsx", "list.xls", "list.ods"];
    for file in files.into_iter().filter(|file| sandbox.path(file).exists()) {
        let mut play = Times::default();
        (0..50).for_each(|_| play.add(first_puzzle(&sandbox, &format!("play --words {file}")).0));
        let commands = [format!("words {file}"), format!("worksheet --words {file} -o out.html")];
        let [words, sheets] =
            compare(11, |_| commands.each_ref().map(|args| sandbox.command(args)));
        println!(
            "| `{file}` | {:.1} | {:.1} | {:.1} |",
            play.median(),
            words.median(),
            sheets.median()
        );
    }
}

/// Files of nearly 64 MiB, in the shapes that cost the most memory.
pub fn largest_files() {
    const BYTES: usize = (64 << 20) - 100;
    let spelt = |number: usize| {
        String::from_iter(
            (0..6).map(|place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8)),
        )
    };
    let distinct = |after: &str| {
        String::from_iter(
            (0..BYTES / (6 + after.len())).take(4_999_999).map(|number| spelt(number) + after),
        )
    };
    let files = [
        ("one row", "list.csv", "cat,".repeat(BYTES / 4)),
        ("one line, repeated", "list.csv", "cat,a pet\n".repeat(BYTES / 10)),
        ("one cell", "list.csv", format!("cat,{}", "a".repeat(BYTES))),
        ("4,999,999 words", "list.txt", distinct("abcdef\n")),
        ("4,999,999 words with capitals", "list.txt", distinct("Abcdef\n")),
        (
            "1,000,000 words with clues",
            "list.csv",
            String::from_iter(
                (0..1_000_000).map(|number| format!("{},{}\n", spelt(number), "a clue ".repeat(8))),
            ),
        ),
    ];
    header(&["File", "`play --words`", "ms", "Peak MB"]);
    for (shape, name, text) in files {
        let sandbox = Sandbox::new();
        sandbox.write(name, text);
        let (is_read, time, memory) =
            measure::watch(sandbox.command(&format!("play --words {name}")));
        println!(
            "| {shape} | {} | {time:.0} | {memory:.0} |",
            if is_read { "plays" } else { "refused" }
        );
    }
}
