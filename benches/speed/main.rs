//! Times the real binary, whole process against whole process, and prints the tables in
//! `docs/performance.md`. Run it with `cargo bench`; add a word to run only the sections that
//! have it in their title.

mod commands;
mod grids;
mod history;
mod inputs;
mod lists;
mod measure;
mod play;
mod searches;
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    let wanted =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, fn()); 10] = [
        ("Searches", searches::searches),
        ("Launch", play::launch),
        ("Levels", play::levels),
        ("Grids", grids::section),
        ("Perfect opponent", play::perfect_opponent),
        ("List formats", lists::formats),
        ("Largest files", lists::largest_files),
        ("Own dictionaries", lists::own_dictionaries),
        ("Long history", history::long_history),
        ("Other commands", commands::other_commands),
    ];
    for (title, section) in
        sections.iter().filter(|(title, _)| title.to_lowercase().contains(&wanted.to_lowercase()))
    {
        println!("\n### {title}\n");
        section();
    }
}
