//! How tables, flash cards and workbooks are read, and what is asked about them.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::Sandbox;
use crate::word_files::{assert_read, entries};

const WEEKS: &str = "Week 1,Week 2\nknee,wrap\nknot,wrist\ngnaw,\n";
/// One workbook, as LibreOffice saves it in each format. Its sheets are `WEEKS`, a table of words
/// and meanings, an empty one and a hidden one.
const XLSX: &[u8] = include_bytes!("../fixtures/terms.xlsx");
const XLS: &[u8] = include_bytes!("../fixtures/terms.xls");
const ODS: &[u8] = include_bytes!("../fixtures/terms.ods");

#[test]
fn known_headings_say_where_the_words_and_clues_are() {
    assert_read(&[
        ("a.csv", "English;French\ncow;vache\nhen;poule", "cow=vache|hen=poule"),
        ("a.csv", "Front,Back\ncow,it moos", "cow=it moos"),
        ("a.csv", "expression,reading,meaning\nうし,ushi,a cow", "うし=a cow"),
        ("a.csv", "Word,Notes\ncow,hard\nhen,easy", "cow|hen"),
        ("a.csv", "Word,Clue,Notes\ncow, it moos, hard", "cow=it moos"),
        ("a.txt", "word,clue\ncow,moos", "cow=moos"),
        (
            "a.csv",
            "cat,a pet\nterm,definition\nhen,it lays",
            "cat=a pet|term=definition|hen=it lays",
        ),
        ("a.csv", "land in the sea,isle\na pet,cat", "isle=land in the sea|cat=a pet"),
        ("a.csv", "answer\nspelling\nword", "answer|spelling|word"),
        ("a.csv", "word,a unit of language\ncat,a pet", "word=a unit of language|cat=a pet"),
        ("a.csv", "French,français\nGerman,allemand", "French=français|German=allemand"),
    ]);
}

#[test]
fn quoting_and_line_ends_lose_no_row_and_no_clue() {
    assert_read(&[
        (
            "a.csv",
            "cow,\"moos\nox; bull\ncalf; herd\"\nhen,\"lays\"",
            "cow=moos ox; bull calf; herd|hen=lays",
        ),
        ("a.csv", "Word,Clue\rcow,\"it\nmoos\"\rhen,lays\r", "cow=it moos|hen=lays"),
        (
            "a.csv",
            "isle,land, in the sea\nhen,it lays,checked",
            "isle=land, in the sea|hen=it lays",
        ),
        ("a.csv", "cow, \"big, slow\"\nrule,a 12\" stick", "cow=big, slow|rule=a 12\" stick"),
        ("a.csv", "# farm\ncow,it moos\n#N/A,lost\nhen,it lays", "cow=it moos|hen=it lays"),
    ]);
}

#[test]
fn flash_cards_give_the_front_as_the_word_and_the_back_as_its_clue() {
    let tab = "#separator:tab\n#html:true\n";
    let ids = format!("{tab}#guid column:1\n\"#a,b\"\tcow\tit moos\nKq\then\tit lays");
    let decks = format!("{tab}#notetype column:1\n#deck column:2\nBasic\tFarm\tcow\tvaca");
    let html = format!("{tab}<b>vache</b>\tcow&nbsp;(f)<br>ox [sound:a.mp3]\nword\tclue");
    assert_read(&[
        ("a.txt", "la vaca\tcow\nel pájaro\tbird", "la vaca=cow|el pájaro=bird"),
        ("a.txt", "la vaca,cow\nel pájaro,bird", "la vaca=cow|el pájaro=bird"),
        ("a.txt", "sheep\toveja\nbird\tpájaro", "sheep=oveja|bird=pájaro"),
        ("a.txt", "la vaca\tcow\tfarm\nel pájaro\tbird\tsky", "la vaca=cow|el pájaro=bird"),
        ("a.txt", "#separator:Semicolon\nbig;large;size", "big=large"),
        ("a.txt", &ids, "cow=it moos|hen=it lays"),
        ("a.tsv", &decks, "cow=vaca"),
        ("a.txt", &html, "vache=cow (f) ox|word=clue"),
    ]);
}

#[test]
fn flags_pick_columns_by_heading_or_number() {
    let pairs = "English,French\ncow,vache";
    assert_read(&[
        ("a.csv --column 2", WEEKS, "wrap|wrist"),
        ("a.csv --column all", WEEKS, "knee|wrap|knot|wrist|gnaw"),
        ("a.csv --column french", pairs, "vache=cow"),
        ("a.csv --column 2 --clue-column 1", pairs, "vache=cow"),
        ("a.csv --clue-column English", pairs, "vache=cow"),
        ("a.csv --clue-column none", pairs, "cow"),
        ("a.csv --column Back", "Front,Back\ncow,vache", "vache=cow"),
        ("a.csv --column 3", "Word,Clue,Word,Clue\ncow,moos,hen,lays", "hen=lays"),
        ("a.txt", "cow\then\towl\npig\tcat\tdog", "cow|hen|owl|pig|cat|dog"),
        ("a.txt --column 2", "cow, hen\npig, cat", "hen=cow|cat=pig"),
    ]);
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", WEEKS);
    sandbox.run("words a.csv --column 2").exits(0).never_says("Skipped");
    for (flags, cause) in [
        ("--column 3", "no column 3; try \"Week 1\" or \"Week 2\""),
        ("--column 1 --clue-column 1", "same column"),
        ("--column all --clue-column 1", "no column is left"),
        ("--sheet 1", "not a workbook"),
    ] {
        sandbox.run(&format!("words a.csv {flags}")).exits(1).warns(cause);
    }
    sandbox.run("words a.csv --column 0").exits(2).warns("a number from 1");
}

#[test]
fn a_file_of_several_lists_is_refused_in_a_pipe_with_the_choices() {
    let sandbox = Sandbox::new();
    for (name, content, choice) in [
        ("a.csv", WEEKS, "--column \"Week 2\"   Week 2: wrap, wrist"),
        ("a.csv", "Group A,Group B\nMay,hen", "--column \"Group B\""),
        ("a.csv", "Nouns,Verbs\ncow,run\nhen,hop", "--column Verbs"),
        ("a.csv", "Word,,\ncow,hen,owl\npig,cat,dog", "--column all"),
        ("a.csv", "cat,pet,noun\nrun,hurry,verb", "--column 3"),
        ("a.csv", "look after,mind\ngive up,quit", "--column 1"),
        ("a.csv", "English,French,German\ncow,vache,Kuh", "--column German"),
        ("a.txt", "big\tlarge\nsmall\tlittle", "--column all"),
    ] {
        sandbox.write(name, content);
        sandbox.run(&format!("play --words {name}")).exits(1).warns(choice);
    }
}

#[test]
fn a_terminal_is_asked_which_sheet_and_which_column() {
    let sandbox = Sandbox::new();
    sandbox.write("terms.xlsx", XLSX);
    let mut terminal = sandbox.terminal("words terms.xlsx");
    terminal.pick("Autumn");
    terminal.pick("Week 2: wrap, wrist");
    terminal.sees("2 words, no clues");
}

#[test]
fn weeks_below_one_another_are_asked_about_and_a_script_plays_them_whole() {
    let weeks = "Week,Word,Sentence\n1,knee,a joint\n,knot,\nWeek,Word,Sentence\n2,wrap,cover";
    let whole = "knee=a joint|knot|wrap=cover";
    let units = "Word,Year,Unit\nknee,3,Unit A\nknot,3,Unit B\nwrap,4,Unit A";
    assert_read(&[
        ("a.csv", weeks, whole),
        ("a.csv --column Word", weeks, whole),
        ("a.csv --column 2", weeks, whole),
    ]);
    let sandbox = Sandbox::new();
    let chosen = |list: &str| {
        let mut command = sandbox.command("words a.csv --column");
        String::from_utf8(command.arg(list).output().unwrap().stdout).unwrap()
    };
    sandbox.write("a.csv", units);
    sandbox.run("words a.csv").exits(0).never_says("Several lists");
    assert_eq!(chosen("Year 3 Unit B"), "a.csv: 1 word, no clues\n  knot\n");

    sandbox.write("a.csv", weeks);
    assert_eq!(chosen("week 1"), "a.csv: 2 words, 1 clue\n  knee  a joint\n  knot\n");
    sandbox.run("words a.csv").says("Several lists").says("--column \"Week 1\"   Week 1: 2 rows");
    let choices = "no column or list Spring; try \"Week 1\", \"Week 2\" or Word";
    sandbox.run("words a.csv --column Spring").exits(1).warns(choices);
    for (choice, summary) in [("Week 2", "1 word, 1 clue"), ("All of them", "3 words, 2 clues")] {
        let mut terminal = sandbox.terminal("words a.csv");
        terminal.pick(choice);
        terminal.sees(summary);
    }
    sandbox.write("a.csv", "Week,Word\n1,knee\n1,knot");
    sandbox.run("words a.csv").exits(0).never_says("Several lists");
}

#[test]
fn a_workbook_is_read_alike_in_every_format() {
    let sandbox = Sandbox::new();
    for (name, bytes) in [("a.xlsx", XLSX), ("a.xls", XLS), ("a.ods", ODS)] {
        sandbox.write(name, bytes);
        let run = |flags: &str| sandbox.run(&format!("words {name} {flags}"));
        run("").exits(1).warns("--sheet \"Spring term\"").never_says("Empty").never_says("secret");
        run("--sheet autumn").exits(1).warns("--column \"Week 1\"");
        run("--sheet Summer").exits(1).warns("no sheet Summer; try Autumn or \"Spring term\"");
        run("--sheet 2").says("row 7: \"a+b\"");
        assert_eq!(
            entries(&sandbox, &format!("{name} --sheet Autumn --column 1")),
            "knee|knot|gnaw"
        );
        assert_eq!(
            entries(&sandbox, &format!("{name} --sheet 2")),
            "Wednesday=the day after Tuesday|true=not false|café=a place for tea"
        );
    }
}

/// `workbook` with the first `old` in one of its parts replaced.
fn edited(workbook: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut source = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..source.len() {
        let file = source.by_index(index).unwrap();
        if file.name().unwrap() != part {
            copy.raw_copy_file(file).unwrap();
        }
    }
    let mut text = String::new();
    source.by_name(part).unwrap().read_to_string(&mut text).unwrap();
    assert!(text.contains(old), "{old}");
    copy.start_file(part, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    copy.write_all(text.replacen(old, new, 1).as_bytes()).unwrap();
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_small_workbook_cannot_ask_for_great_memory() {
    let sandbox = Sandbox::new();
    let sheet = "xl/worksheets/sheet1.xml";
    let far = r#"<row><c r="XFD1048576" t="inlineStr"><is><t>far</t></is></c></row></sheetData>"#;
    sandbox.write("sparse.xlsx", edited(XLSX, sheet, "</sheetData>", far));
    let words = entries(&sandbox, "sparse.xlsx --sheet 1 --column all");
    assert_eq!(words, "knee|wrap|knot|wrist|gnaw|far");

    let repeated = |rows: u32, columns: u32, text: &str| {
        let row = format!(r#"<table:table-row table:number-rows-repeated="{rows}">"#);
        let cell = format!(r#"<table:table-cell table:number-columns-repeated="{columns}" "#);
        let content = format!(r#"office:value-type="string"><text:p>{text}</text:p>"#);
        let end = "</table:table-cell></table:table-row></table:table>";
        edited(ODS, "content.xml", "</table:table>", &format!("{row}{cell}{content}{end}"))
    };
    for workbook in [
        edited(XLSX, sheet, "<sheetData>", &(" ".repeat(64 << 20) + "<sheetData>")),
        edited(XLSX, "xl/styles.xml", "</cellXfs>", &("<xf/>".repeat(2 << 20) + "</cellXfs>")),
        repeated(6000, 16_000, "a"),
        repeated(1000, 1000, &"a".repeat(30_000)),
    ] {
        sandbox.write("large", workbook);
        sandbox.run("words large").exits(1).warns("unpacks to more than the limit of 64 MiB");
    }
}

#[test]
fn damage_that_the_workbook_library_does_not_check_for_is_still_reported() {
    let mut damaged = XLS.to_vec();
    damaged[4707] = 229;
    let sandbox = Sandbox::new();
    sandbox.write("a.xls", damaged);
    let ran = sandbox.run("words a.xls").exits(1).warns("it is damaged");
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
}
