//! `wordgame stats class`.

use std::io::Write;

use crate::support::{Sandbox, finish, text};

const WEEK_1: [&str; 5] = ["believe", "February", "island", "don't", "weird"];

fn school() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("week1.txt", WEEK_1.join("\n"));
    sandbox.write("week2.txt", "island\nweird\nrace\nice\ncity");
    sandbox
}

/// The words of a list in the order that a test asks them.
fn order(sandbox: &Sandbox, list: &str) -> Vec<String> {
    let deals = sandbox.json(&format!("deal spell --words {list} --seed 1"));
    deals[0]["answers"].as_array().unwrap().iter().map(text).collect()
}

/// Covers and answers the first `count` words of a test, rightly but for the `mistakes`.
pub fn sit(sandbox: &Sandbox, child: &str, list: &str, count: usize, mistakes: &[(&str, &str)]) {
    sit_until(sandbox, child, list, count, mistakes, "");
}

/// The same, and then types `ending`.
fn sit_until(
    sandbox: &Sandbox,
    child: &str,
    list: &str,
    count: usize,
    mistakes: &[(&str, &str)],
    ending: &str,
) {
    let answer = |word: String| match mistakes.iter().find(|(right, _)| *right == word) {
        Some((_, typed)) => format!("\n{typed}\n{word}\n"),
        None => format!("\n{word}\n"),
    };
    let lines: String = order(sandbox, list).into_iter().take(count).map(answer).collect();
    let mut command = sandbox.command(&format!("play spell --words {list} --seed 1 --player"));
    command.arg(child);
    finish(command, (lines + ending).as_bytes()).exits(0);
}

/// The first letter of each result of `child` on week 1.
fn results(sandbox: &Sandbox, child: &str) -> String {
    let results =
        sandbox.column(&format!("stats class --words week1.txt --player {child}"), "result");
    results.iter().map(|result| &result[..1]).collect()
}

#[test]
fn the_report_has_marks_absentees_and_the_hardest_words() {
    let sandbox = school();
    sit(&sandbox, "Ann", "week1.txt", 5, &[]);
    sit(&sandbox, "Bob", "week1.txt", 5, &[("believe", "beleive"), ("island", "iland")]);
    sit(&sandbox, "Cy", "week1.txt", 5, &[("believe", "belive")]);
    sit(&sandbox, "Di", "week1.txt", 5, &[("believe", "belive"), ("don't", "dont")]);
    sit(&sandbox, "Ed", "week2.txt", 5, &[]);
    insta::assert_snapshot!("report", sandbox.run("stats class --words week1.txt").exits(0).out);
    sandbox
        .run("stats class --words week1.txt --format csv")
        .says("player,word,result,typed\nAnn,believe,right,believe\nAnn,February,right,February\n")
        .says("\nBob,believe,wrong,beleive\n")
        .says("\nEd,island,not asked,\n");
    assert_eq!(sandbox.json("stats class --words week1.txt").len(), 25);
}

#[test]
fn only_a_later_test_of_this_list_replaces_a_test() {
    let sandbox = school();
    sit(&sandbox, "ann", "week1.txt", 5, &[("island", "iland"), ("weird", "wierd")]);
    assert_eq!(results(&sandbox, "ann"), "rrwrw");
    sandbox.feed("play --missed", "\nisland\n\nweird\nisland\n\nweird").exits(0);
    sit(&sandbox, "ann", "week2.txt", 5, &[]);
    sandbox.write("few.txt", "island\nweird");
    sit(&sandbox, "ann", "few.txt", 2, &[]);
    sit(&sandbox, "ann", "few.txt", 1, &[]);
    sandbox.win("scramble --words week1.txt --seed 1");
    assert_eq!(results(&sandbox, "ann"), "rrwrw");

    sit(&sandbox, "ann", "week1.txt", 5, &[("believe", "beleive")]);
    assert_eq!(results(&sandbox, "ann"), "wrrrr");
    sandbox.write("week1.txt", WEEK_1.join("\n").replace("weird", "wired"));
    assert_eq!(results(&sandbox, "ann"), "wrrrn", "mending the list keeps the test");
    let later = "stats class --words week1.txt --since 2100-01-01";
    sandbox.run(later).says("0 of 1 tested").says("No matching test: ann");
}

#[test]
fn a_test_left_midway_shows_the_rest_as_not_asked() {
    let sandbox = school();
    sit(&sandbox, "ann", "week1.txt", 1, &[]);
    sit(&sandbox, "bob", "week1.txt", 3, &[]);
    sit(&sandbox, "bob", "week1.txt", 2, &[]);
    assert_eq!(results(&sandbox, "ann").matches('n').count(), 4);
    assert_eq!(results(&sandbox, "bob").matches('n').count(), 2);
    sandbox
        .run("stats class --words week1.txt")
        .says(" 1/5* ")
        .says(" 3/5* ")
        .says("* partial test");
}

/// Words that are no near spellings of each other, a line each.
fn unlike(numbers: std::ops::Range<u8>) -> String {
    let word = |n: u8| [b'a' + n % 26, b'a' + (n + n / 26 + 1) % 26].map(char::from);
    numbers.map(word).map(|[a, b]| format!("{a}{a}{a}{b}{b}{b}\n")).collect()
}

#[test]
fn a_retake_replaces_a_complete_test_only_once_it_is_complete_too() {
    for ending in ["/done", "/quit"] {
        let sandbox = school();
        let report = || sandbox.run("stats class --words week1.txt");
        sit_until(&sandbox, "ann", "week1.txt", 3, &[], ending);
        report().says(" 3/5* ");
        sit(&sandbox, "ann", "week1.txt", 5, &[("weird", "wierd")]);
        sit_until(&sandbox, "ann", "week1.txt", 4, &[], ending);
        report().says(" 4/5  ✓ ✓ ✓ ✓ ✗").never_says("partial");
        sit(&sandbox, "ann", "week1.txt", 5, &[("weird", "wierd"), ("island", "iland")]);
        report().says(" 3/5  ");
    }
}

#[test]
fn a_long_list_is_marked_out_of_a_games_twenty_or_out_of_all_that_the_level_alone_asks() {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", unlike(0..51));
    sit_until(&sandbox, "ann", "long.txt", 20, &[], "/done");
    for (child, answers) in [("bob", 12), ("cy", 20)] {
        let mut game = sandbox.start(&format!("play --words long.txt --player {child}"));
        game.say("/done");
        let mut shown = game.say("/done").to_owned();
        for _ in 0..answers {
            let is_word = |word: &&str| unlike(0..51).lines().any(|listed| listed == *word);
            let word = shown.split_whitespace().rfind(is_word).unwrap().to_owned();
            game.say("");
            shown = game.say(&word).to_owned();
        }
        game.close();
    }
    sandbox.run("stats class --words long.txt").says("20/51*").says("12/20*").says("20/20 ");
}

#[test]
fn a_test_outlasts_mended_typos_and_a_dropped_word_or_two_but_is_no_test_of_a_new_list() {
    let sandbox = Sandbox::new();
    sandbox.write("old.txt", unlike(0..18) + "becuase\nnessesery");
    sit(&sandbox, "ann", "old.txt", 20, &[]);
    for (list, expected) in [
        (unlike(0..18) + "because\nnecessary", " 18/18 "),
        (unlike(0..18), " 18/18 "),
        (unlike(1..18) + "because", " 17/17 "),
        (unlike(0..19) + "becuase\nnessesery", " 20/21*"),
        (unlike(0..17), "0 of 1 tested"),
        (unlike(0..18) + "bicycle\nnecessary", "0 of 1 tested"),
        (unlike(4..24), "0 of 1 tested"),
    ] {
        sandbox.write("new.txt", list);
        sandbox.run("stats class --words new.txt").says(expected);
    }
}

#[test]
fn tests_on_different_days_are_dated_within_80_columns() {
    let mut sandbox = Sandbox::new();
    sandbox.write("list.txt", unlike(0..20));
    sit(&sandbox, "Ann", "list.txt", 20, &[]);
    sandbox.set("WORDGAME_NOW", "2027-01-14T10:00:00Z");
    sit(&sandbox, "Maximiliana Featherstonehaugh-Smythe", "list.txt", 12, &[]);
    let report = sandbox.run("stats class --words list.txt");
    let report = report.says("tested · 2027-01-04 to 2027-01-14\n").says("  4 Jan 20/20  ✓");
    let out = report.says(" 14 Jan 12/20* ").out;
    assert!(out.lines().all(|row| row.chars().count() <= 80), "{out}");
}

#[test]
fn a_report_with_no_test_says_only_what_is_true() {
    let sandbox = school();
    sit(&sandbox, "ann", "week1.txt", 5, &[]);
    sit(&sandbox, "bob", "week2.txt", 5, &[]);
    let report = |flags: &str| sandbox.run(&format!("stats class --words week1.txt {flags}"));
    report("--level scramble").says("matches those filters").never_says("Not started");
    report("--level spell").says("1 of 2 tested");
    report("--player bob").says("Nobody named has");
    report("--class bob").says("Nobody named has");
    let both = "--player bob stats class --words week1.txt --class ann,bob";
    sandbox.run(both).exits(2).warns("not both");
}

#[test]
fn a_shared_word_at_the_start_of_another_weeks_test_is_no_start_on_this_one() {
    let sandbox = school();
    let test = "[[level]]\nkind = 'spell'\nwords = ['island', 'weird']";
    sandbox
        .write("levels.toml", format!("[[level]]\nkind = 'encoder'\nwords = 'week2.txt'\n{test}"));
    let first = text(&sandbox.json("deal --seed 1")[1]["answers"][0]);
    let lines = format!("{}\n{first}", sandbox.solution("encoder --seed 1"));
    sandbox.feed("play --seed 1", lines).exits(0);
    assert_eq!(results(&sandbox, "ann"), "nnnnn");
    sandbox.run("stats class --words week2.txt").says(" 1/5* ");
}

#[test]
fn a_word_right_after_a_hint_earns_no_mark() {
    let sandbox = school();
    let lines = format!("\n/hint\n{}", order(&sandbox, "week1.txt").join("\n\n"));
    sandbox.feed("play spell --words week1.txt --seed 1", lines).exits(0);
    assert_eq!(results(&sandbox, "ann").matches('w').count(), 1);
    sandbox.run("stats class --words week1.txt").says(" 4/5 ").says(" h ");
}

#[test]
fn a_register_is_read_as_teachers_keep_it() {
    let sandbox = school();
    sit(&sandbox, "ann lee", "week1.txt", 5, &[]);
    sit(&sandbox, "Zoë", "week1.txt", 5, &[]);
    sit(&sandbox, "Visitor", "week1.txt", 5, &[]);
    let utf16: Vec<u8> =
        "\u{feff}Zoë Ng\r\nAnn Lee\r\nBo Diaz".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for register in [
        "Zoë Ng\nAnn Lee\n\nBo Diaz\n".as_bytes(),
        "Class 4B\n1. Zoë Ng\n2) Ann  Lee \n- Bo Diaz".as_bytes(),
        "Zoë Ng, Ann Lee, Bo Diaz".as_bytes(),
        "\u{feff}Name\r\nZoë Ng\r\nAnn Lee\r\nBo Diaz".as_bytes(),
        "1,Zoë Ng\n2,Ann Lee\n3,Bo Diaz".as_bytes(),
        "Year 4;;\nSurname;First name;Born\nNg;Zoë;2018\nLee;Ann;2018\nDiaz;Bo;2019".as_bytes(),
        "Ng, Zoë\nLee, Ann\nDiaz, Bo".as_bytes(),
        "Year 4, Oak\n1. Ng, Zoë\n2. Lee, Ann\nBo Diaz".as_bytes(),
        "Name\nNg, Zoë\nLee, Ann\nDiaz, Bo".as_bytes(),
        "Surname, First name\nNg, Zoë\nLee, Ann\nDiaz, Bo".as_bytes(),
        "Name,Born\n\"Ng, Zoë\",2018\n\"Lee,Ann\",2018\n\"Diaz, Bo\",2019".as_bytes(),
        &workbook(&["Name", "Ng, Zoë", "Ann Lee", "Bo Diaz"]),
        &utf16,
    ] {
        sandbox.write("class.csv", register);
        let mut children =
            sandbox.column("stats class --words week1.txt --class class.csv", "player");
        children.dedup();
        assert_eq!(
            children,
            ["Zoë Ng", "Ann Lee", "Bo Diaz"],
            "{}",
            String::from_utf8_lossy(register)
        );
    }
    sandbox
        .run("stats class --words week1.txt --class class.csv")
        .says("2 of 3 tested")
        .says("Not started: Bo Diaz\nMatched 1 player by first name.\n")
        .says("Took the test, but not in this class: Visitor.");
    sandbox.run("stats class --words week1.txt --class zoë,Bo").says("Not started: Bo\n");
}

/// An `.xlsx` with these cells down its first column.
fn workbook(cells: &[&str]) -> Vec<u8> {
    let row = |cell: &&str| format!(r#"<row><c t="inlineStr"><is><t>{cell}</t></is></c></row>"#);
    let rows: String = cells.iter().map(row).collect();
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets = r#"<workbook><sheets><sheet name="4B" r:id="a"/></sheets></workbook>"#;
    let mut book = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (part, xml) in [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/workbook.xml", sheets.into()),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ] {
        book.start_file(part, zip::write::SimpleFileOptions::default()).unwrap();
        book.write_all(xml.as_bytes()).unwrap();
    }
    book.finish().unwrap().into_inner()
}

#[test]
fn a_player_who_is_not_plainly_one_child_is_named_with_whom_they_may_be() {
    let sandbox = school();
    for player in ["Sam", "zoe", "Ann Lee"] {
        sit(&sandbox, player, "week1.txt", 5, &[]);
    }
    sit(&sandbox, "Ann", "week1.txt", 4, &[]);
    sandbox.write("class.txt", "Sam Ng\nSam Park\nZoë Hall\nAnn Lee");
    sandbox
        .run("stats class --words week1.txt --class class.txt")
        .says("1 of 4 tested")
        .says("Ann Lee  5/5 ")
        .says("could be more than one child: Sam (Sam Ng or Sam Park?).\n")
        .says("not in this class: zoe (Zoë Hall?).\n")
        .says("players rename");
}

#[test]
fn what_cannot_be_a_class_or_a_list_is_refused_with_the_reason() {
    let sandbox = school();
    let report =
        |class: &str| sandbox.run(&format!("stats class --words week1.txt --class {class}"));
    for (register, reason) in [
        ("Lee,Ann\nNg,Zoë", "line 1 has several columns"),
        ("Ann, 4B\nZoë, 4B", "line 1 has several columns"),
        ("Ann Lee, Bo Diaz\nZoë Ng, Cy Fox", "line 1 has several columns"),
        ("Sam\nAnn\nsam", "sam is there twice"),
        ("Name\n", "it has no names"),
        (&format!("Ann\n{}", "x".repeat(41)), "line 2: a name can have at most 40"),
        (&(0..1001).map(|n| format!("Child {n}\n")).collect::<String>(), "limit of 1000 names"),
    ] {
        sandbox.write("class.txt", register);
        report("class.txt").exits(1).warns(reason);
    }
    sandbox.write("terms.xlsx", include_bytes!("../fixtures/terms.xlsx"));
    report("terms.xlsx").exits(1).warns("several sheets; save the one");
    report("clas.txt").exits(1).warns("no such file");
    report("Ann,Bob").exits(0).says("Not started: Ann, Bob");
    for words in ["", "--words easy"] {
        sandbox.run(&format!("stats class {words}")).exits(2).warns("add --words FILE");
    }
}

#[test]
fn twenty_words_fit_80_columns_beside_short_names_and_long_ones() {
    let sandbox = Sandbox::new();
    sandbox
        .write("list.txt", ('a'..='t').map(|letter| format!("w{letter}x\n")).collect::<String>());
    let report = || sandbox.run("stats class --words list.txt").exits(0);
    sit(&sandbox, "Christopher", "list.txt", 20, &[("wbx", "wb")]);
    report()
        .says("Child        Mark   1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20\n");
    sit(&sandbox, "Maximiliana Featherstonehaugh-Smythe", "list.txt", 20, &[]);
    let out = report().says("19/20  ✓ ✗ ✓ ").says("Mark  1 2 3 4 5 6 7 8 9 0 1 2").out;
    assert!(out.lines().all(|row| row.chars().count() <= 80), "{out}");
}
