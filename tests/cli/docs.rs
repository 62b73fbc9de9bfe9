//! The examples in the docs keep working.

use crate::support::Sandbox;

const LEVELS_PAGE: &str = include_str!("../../docs/levels.md");

/// The fenced blocks of one language in a page.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let blocks: Vec<&str> = page
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language))
        .collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn the_levels_files_in_the_docs_pass_the_check() {
    for levels in blocks(LEVELS_PAGE, "toml") {
        let sandbox = Sandbox::with_levels(levels);
        sandbox.write("spellings.csv", include_str!("../../examples/spellings.csv"));
        sandbox.run("levels check").exits(0).never_says("left out").never_says("warning");
    }
}

#[test]
fn the_levels_page_gives_every_setting_with_its_true_default_and_range() {
    let listing = Sandbox::new().run("levels").out;
    for row in listing
        .lines()
        .skip_while(|row| !row.starts_with("Kinds"))
        .skip(1)
        .take_while(|row| !row.is_empty())
    {
        let (kind, keys) = row.split_once(' ').unwrap();
        let section =
            LEVELS_PAGE.split("\n### ").find(|section| section.starts_with(kind)).unwrap();
        for key in keys.trim().split(", ") {
            let cells: Vec<&str> = section
                .lines()
                .find(|row| row.starts_with(&format!("| `{key}` ")))
                .expect(key)
                .split('|')
                .map(str::trim)
                .collect();
            let levels = |value: &str| {
                Sandbox::with_levels(&format!("[[level]]\nkind = '{kind}'\n{key} = {value}"))
                    .run("levels")
            };
            if let Some(default) =
                cells[2].strip_prefix('`').and_then(|cell| cell.split('`').next())
            {
                levels(default).says("  defaults\n");
            }
            if cells[3].starts_with(|c: char| c.is_ascii_digit()) {
                levels("-1").warns(&format!("from {}, not -1", cells[3]));
            }
        }
    }
}

#[test]
fn the_queries_on_the_scores_page_find_rows() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.db", include_bytes!("../fixtures/scores-v1.db"));
    sandbox.run("stats").exits(0);
    for query in blocks(include_str!("../../docs/scores.md"), "sql") {
        assert!(sandbox.db().prepare(query).unwrap().exists([]).unwrap(), "{query}");
    }
}
