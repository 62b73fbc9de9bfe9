//! `wordgame worksheet`, read back from the HTML that it writes.

use crate::support::Sandbox;

const WORDS: [&str; 6] = ["river", "breath", "breathe", "February", "ice cream", "don't"];

fn with_list(words: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", words);
    sandbox
}

/// The file that `args` make of `list.txt`, and what was said on stderr.
fn print(sandbox: &Sandbox, args: &str) -> (String, String) {
    let ran = sandbox.run(&format!("worksheet --words list.txt -o out.html {args}")).exits(0);
    (String::from_utf8(sandbox.bytes("out.html")).unwrap(), ran.says("out.html").err)
}

/// Each element that begins with `opening`, up to the end of its line.
fn parts<'a>(html: &'a str, opening: &str) -> Vec<&'a str> {
    html.split(opening).skip(1).filter_map(|rest| rest.lines().next()).collect()
}

fn sheets(html: &str) -> Vec<&str> {
    parts(html, r#"<section class="sheet">"#)
}

fn keys(html: &str) -> Vec<&str> {
    parts(html, r#"<article class="key">"#)
}

fn lists(part: &str, word: &str) -> bool {
    part.contains(&format!(">{word}<"))
}

#[test]
fn five_sheets_each_have_every_word_and_the_keys_come_last_by_number() {
    let (html, notes) = print(&with_list(&WORDS.join("\n")), "--seed 1");
    let (sheets, keys) = (sheets(&html), keys(&html));
    assert_eq!((sheets.len(), keys.len(), &*notes), (5, 4, ""));
    for (number, (sheet, key)) in (1..).zip(sheets.iter().zip(&keys)) {
        assert!(sheet.contains(&format!("Sheet {number}<")) && sheet.contains("Name"));
        assert!(key.contains(&format!("Sheet {number}: ")));
        assert!(WORDS.iter().all(|word| lists(key, word)), "{key}");
    }
    let shows_words = sheets.iter().map(|sheet| WORDS.iter().any(|word| lists(sheet, word)));
    assert_eq!(shows_words.collect::<Vec<_>>(), [false, false, true, false, true]);
    assert!(["http", "src=", "url(", "<script", "<link"].iter().all(|it| !html.contains(it)));
}

#[test]
fn a_seed_repeats_the_file_and_each_copy_is_shuffled_differently() {
    let sandbox = with_list(&WORDS.join("\n"));
    let (html, _) = print(&sandbox, "search code encoder --copies 3 --seed 4");
    assert_eq!(print(&sandbox, "search code --copies 3 --seed 4").0, html);
    let mut puzzles: Vec<&str> =
        sheets(&html).iter().map(|sheet| sheet.split_once("</header>").unwrap().1).collect();
    puzzles.sort_unstable();
    puzzles.dedup();
    assert_eq!((puzzles.len(), keys(&html).len()), (6, 6));
}

#[test]
fn words_that_overflow_or_cannot_share_a_grid_get_more_sheets_and_the_rest_are_named() {
    let many: Vec<String> = ('a'..='u').map(|letter| format!("{letter}ent")).collect();
    for (words, kind) in [(many.join("\n"), "code"), ("at\ncat\nhat\nwas\nsaw".into(), "search")] {
        let (html, notes) = print(&with_list(&words), &format!("{kind} --seed 1"));
        assert!(html.contains("part 2 of 2") && notes.is_empty(), "{notes}");
        for word in words.lines() {
            assert_eq!(keys(&html).iter().filter(|key| lists(key, word)).count(), 1, "{word}");
        }
    }
    let (_, notes) = print(&with_list("I\nriver\nvery\nbuzz"), "crossword --copies 2");
    let short = "Crossword leaves out \"I\": too short for a grid.\n";
    assert_eq!(
        notes,
        format!("{short}Crossword leaves out \"buzz\": no place was found for it.\n")
    );
}

#[test]
fn the_lists_text_is_escaped_and_its_script_decides_the_direction() {
    let sandbox = with_list("river\tfish & \"chips\" 1 < 2\nvery\tmuch");
    let (html, _) = print(&sandbox, "--title <script>alert(1)</script>");
    assert!(html.contains("fish &amp; &quot;chips&quot; 1 &lt; 2") && !html.contains("<script"));
    assert!(html.contains("&lt;script&gt;") && !html.contains(r#"dir="rtl""#));
    let (html, _) = print(&with_list("שלום\nחלון\nשולחן"), "search");
    assert!(sheets(&html)[0].contains(r#"dir="rtl""#) && lists(sheets(&html)[0], "שלום"));
}

#[test]
fn only_html_is_overwritten_and_what_cannot_be_printed_is_refused() {
    let sandbox = with_list("river\nbuzz");
    sandbox.write("notes.html", "my notes");
    let refused = |args: &str| sandbox.run(&format!("worksheet {args}")).exits(1);
    refused("--words list.txt -o list.txt").warns("does not end in .html");
    refused("--words list.txt -o notes.html").warns("left as it is");
    assert_eq!(sandbox.bytes("notes.html"), b"my notes");
    refused("--words list.txt -o missing/out.html").warns("cannot write");
    refused("-o out.html").warns("--words FILE");
    refused("serch --words list.txt -o out.html").warns("did you mean `search`?");
    refused("crossword --words list.txt -o out.html").warns("no letters to cross at");
    sandbox.run("worksheet --words list.txt -o out.html --copies 101").exits(2);
    assert!(!sandbox.path("out.html").exists());
    assert!(print(&sandbox, "").1.contains("Crossword is left out"));

    let pairs = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}o\n")));
    sandbox.write("list.txt", pairs.clone().take(201).collect::<String>());
    refused("--words list.txt -o out.html").warns("over 200 words");
    sandbox.write("list.txt", pairs.take(200).collect::<String>());
    assert_eq!(sheets(&print(&sandbox, "code").0).len(), 10);
}
