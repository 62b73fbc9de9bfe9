//! How lists are read from text: `wordgame words`.

use crate::support::{Sandbox, text};

const CLEAN: &str = "because\nFebruary\ndon't\nice cream\ncafé\nisland\n";

/// What `words` prints with `args`: `word` or `word=clue` for each entry, with bars between.
pub fn entries(sandbox: &Sandbox, args: &str) -> String {
    let entry = |row: &serde_json::Value| match (text(&row["word"]), text(&row["clue"])) {
        (word, clue) if clue.is_empty() => word,
        (word, clue) => format!("{word}={clue}"),
    };
    sandbox.json(&format!("words {args}")).iter().map(entry).collect::<Vec<_>>().join("|")
}

/// Checks the entries of each file, given as its name and any flags, and its content.
pub fn assert_read(cases: &[(&str, &str, &str)]) {
    let sandbox = Sandbox::new();
    for (args, content, expected) in cases {
        sandbox.write(args.split(' ').next().unwrap(), content);
        assert_eq!(entries(&sandbox, args), *expected, "{args}: {content:?}");
    }
}

fn each_word(pattern: &str) -> String {
    let line = |(number, word): (u8, &str)| {
        pattern.replace('N', &number.to_string()).replace("WORD", word)
    };
    (1..).zip(CLEAN.lines()).map(line).collect()
}

#[test]
fn a_list_as_people_really_save_it_gives_the_same_words_as_a_clean_one() {
    let sandbox = Sandbox::new();
    let assert_clean = |name: &str, content: &[u8]| {
        sandbox.write(name, content);
        let words = sandbox.column(&format!("words {name}"), "word");
        assert_eq!(words.join("\n") + "\n", CLEAN, "{name}: {}", content.escape_ascii());
    };
    let utf16 = format!("\u{feff}{}", each_word("WORD\tits clue\r\n"));
    assert_clean("list.txt", &utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for (name, content) in [
        ("list.txt", format!("\u{feff}{}\r\n", each_word("WORD \r\n"))),
        ("list.txt", CLEAN.replace('\n', "\r")),
        ("list.txt", format!("Week 3 spellings\n\n{}", each_word("N. WORD\n"))),
        ("list.txt", format!("Spellings:\n# mine\n{}", each_word("• WORD  # note\n"))),
        ("list.txt", each_word("N)\tWORD\u{a0}\n")),
        ("list.txt", each_word("WORD N00\n")),
        ("list.txt", each_word("WORD\tN\n")),
        ("list.txt", each_word("WORD,a clue\n")),
        ("list.txt", each_word("N - WORD - a clue, or two\n")),
        ("list", "because, February; don't\t\"ice  cream\", 'café', island.".into()),
        ("list.csv", each_word("WORD,\"a clue, with a comma\"\n")),
        ("list.csv", each_word("WORD,a clue; or, two\n")),
        (
            "list.csv",
            format!("Spring;\r\n;\r\nClue;Word\r\n{};\r\n", each_word("one, two;WORD\r\n")),
        ),
        ("list.CSV", format!("Word\n{CLEAN}")),
        (
            "list.csv",
            format!("sep=,\n#,Word,Definition,Year\n{}", each_word("N,WORD,\"a\nb\",3\n")),
        ),
        ("list.csv", each_word(",N,WORD,clue\n")),
        ("list.csv", each_word("Week N,WORD\n")),
        ("list.csv", each_word("a clue,WORD\n")),
        ("list.csv", format!("Spellings\nClue,Answer\n{}", each_word("pet,WORD\n"))),
        ("list.csv", format!("Word,Part of speech\n{}", each_word("WORD,noun\n"))),
        ("list.csv", format!("Term,Meaning\n{}", each_word("WORD,clue\n"))),
        ("list.csv", format!("Thing,Clue\n{}", each_word("WORD,pet\n"))),
        ("list.csv", format!("MOT;DÉFINITION\n{}", each_word("WORD;bête\n"))),
        ("list.csv", format!("Word,Clue\n{}Word,Clue\n", each_word("WORD,pet\n"))),
        ("list.csv", CLEAN.trim().replace('\n', ",")),
        ("list.tsv", format!("word\tclue\n{}", each_word("WORD\tone, two\n"))),
    ] {
        assert_clean(name, content.as_bytes());
    }
}

#[test]
fn notation_gives_every_form_that_it_stands_for() {
    assert_read(&[
        (
            "a.txt",
            "actual(ly)\nwoman/women\nrhythm*\nMrs.",
            "actual|actually|woman|women|rhythm|Mrs",
        ),
        ("a.txt", "equip (-ped, -ment)\ncolo(u)r", "equip|equipped|equipment|color|colour"),
        ("a.txt", "(to) run\nbear (animal)\nriver (3)\nhill x2", "run|bear|river|hill"),
        ("a.txt", "o’clock\nx-ray\ngirls'\ndie Katze", "o’clock|x-ray|girls'|die Katze"),
        ("a.txt", "amigo/a\nder/die Alte\nsol\nmar", "sol|mar"),
        ("a.txt", "м’ята\ncel·la\nمی\u{200c}خواهم", "м’ята|cel·la|می\u{200c}خواهم"),
        ("a.txt", "year 812\nday 640\nhill 12", "year|day|hill"),
        ("a.txt", "May\ncat\nmay\nCAT", "cat|may"),
    ]);
}

#[test]
fn an_apostrophe_at_the_start_is_kept_and_a_dropped_full_stop_is_reported() {
    assert_read(&[(
        "a.txt",
        "'til\n’twas\n‘sea’\nrock 'n' roll\n'",
        "'til|’twas|sea|rock 'n' roll",
    )]);
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "1. Mr.\n2. sea\n3.");
    sandbox.run("words a.txt").says("  Mr\n  sea\n\nPlayed without the full stop\n  Mr.\n");
    sandbox.write("a.txt", "'til");
    sandbox.feed("play scramble --words a.txt", "’TIL").says("Congratulations");
}

#[test]
fn contractions_and_their_little_words_are_english() {
    let sandbox = Sandbox::new();
    for list in ["do not - don't\nI am - I'm\nit is - it's", "I'm\nwe’ll", "'til\no'clock"] {
        sandbox.write("a.txt", list);
        sandbox.run("words a.txt --column 1").exits(0).never_says("not in English");
    }
}

#[test]
fn a_title_is_no_entry_and_a_first_word_is_no_title() {
    assert_read(&[
        ("a.txt", "Homophones\n1. sea\n2. see", "sea|see"),
        ("a.txt", "Animals\n\ncat\ndog", "cat|dog"),
        ("a.txt", "Spellings\ncat", "cat"),
        ("a.txt", "Vocabulary\ncat\ndog", "cat|dog"),
        ("a.txt", "Farm Animals\ncat\ndog", "cat|dog"),
        ("a.txt", "My spelling list\nice cream\nMay", "ice cream|May"),
        ("a.txt", "Week 1\ncat\n\nWeek 2\ndog\nTricky ones:\nowl\nSet B\nhen", "cat|dog|owl|hen"),
        ("a.csv", "Animals,\ncat,a pet\nhen,it lays", "cat=a pet|hen=it lays"),
        ("a.txt", "February\ncat\ndog", "February|cat|dog"),
        ("a.txt", "February\n\ncat\n\ndog", "February|cat|dog"),
        ("a.txt", "Guy Fawkes\ncat\ndog", "Guy Fawkes|cat|dog"),
        ("a.txt", "word\ncat\ndog", "word|cat|dog"),
        ("a.txt", "Oak Class, Week 1\ncat\nSpring Term, week 2\ndog", "cat|dog"),
        ("a.txt", "Week 1: cat, dog, hen", "cat|dog|hen"),
        ("a.txt", "Week 1, May, June", "May|June"),
        ("a.txt", "New York, Guy Fawkes", "New York|Guy Fawkes"),
    ]);
}

#[test]
fn among_numbered_entries_a_line_without_a_number_is_played_only_if_it_is_small_words() {
    let (top, rest) = ("1. sea\n2. ice cream\n", "3. May\n4. hen\n5. owl\n");
    let words = "sea|ice cream|May|hen|owl";
    assert_read(&[
        ("a.txt", &format!("{top}{rest}Test on Friday"), words),
        ("a.txt", &format!("Oak\nName: ___\n{top}Extra ones\n{rest}Try hard, every day!"), words),
        ("a.txt", &format!("{top}Challenge\n{rest}good luck"), words),
        ("a.txt", &format!("{top}{rest}cow, pig"), &format!("{words}|cow|pig")),
        ("a.csv", &format!("{top}Extra ones\n{rest}"), words),
        ("a.csv", "No.,Word\n1,sea\n,Extra ones\n2,hen\n3,owl\n,cow", "sea|hen|owl|cow"),
        ("a.txt", "• sea\n• hen\nTest on Friday", "sea|hen"),
        ("a.txt", "1. sea\nice cream\nMay\n2. hen", "sea|ice cream|May|hen"),
    ]);
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", format!("{top}June\n{rest}Test on Friday"));
    let report = sandbox.run("words a.txt");
    report.says("\"June\" (it has no number").says("\"Test on Friday\" (a note among");
}

#[test]
fn no_clue_shows_its_word() {
    let cases = [
        ("pony", "Ponies, and a PONY's mane", "___, and a ___'s mane"),
        ("hop", "He hopped and hoped", "He ___ and ___ed"),
        ("bake", "baking a well-baked pie", "___ a well-___d pie"),
        ("leaf", "dry leaves", "dry ___"),
        ("busy", "the busiest day", "the ___ day"),
        ("cat", "cats are a category", "___s are a category"),
        ("kind", "unkind, with no kindness", "___, with no ___ness"),
        ("ring", "an earring worn during tea", "an ___ worn during tea"),
        ("boxes", "one box, two boxes", "one box, two ___"),
        ("horses", "more than one horse", "more than one ___"),
        ("jam", "<b>j</b>am &amp; **j**am, {{c1::jam}} too", "___ & ___, ___ too"),
        ("ice cream", "Ice-creams hold cream", "___s hold ___"),
        ("co-operate", "We cooperate", "We ___"),
        ("café", "A CAFE", "A ___"),
        ("猫", "私の猫です", "私の___です"),
        ("less", "when a < b\x1b[31m", "when a < b"),
        ("hotel", "Hotel!", ""),
    ];
    let sandbox = Sandbox::new();
    let rows: String = cases.iter().map(|(word, clue, _)| format!("{word}\t{clue}\n")).collect();
    sandbox.write("a.tsv", format!("word\tclue\n{rows}long\t{}", "é".repeat(300)));
    let mut clues = sandbox.column("words a.tsv", "clue");
    assert_eq!(clues.pop().unwrap(), "é".repeat(199) + "…");
    assert_eq!(clues, cases.map(|(.., shown)| shown));
}

#[test]
fn the_report_has_each_entry_each_skipped_line_and_likely_typos() {
    let sandbox = Sandbox::new();
    let too_long = format!("a{}", "\u{301}".repeat(10_000));
    let lines = [
        "Term 2",
        "Word,Clue",
        "peolpe,all of us",
        "",
        "island",
        "b2b",
        "this&that",
        "island",
        "one two three four five",
        &too_long,
        &"z".repeat(41),
        ",a lost clue",
        &"q".repeat(40),
        "necesary",
        "Rowling",
        "one two three four",
        "castle",
    ];
    sandbox.write("a.csv", lines.join("\r\n"));
    let report = sandbox.run("words a.csv").exits(0);
    let report = [
        "a.csv: 7 words, 1 clue\n",
        "all of us\n  island\n",
        "line 1: \"Term 2\" (above the headings)",
        "line 6: \"b2b\" (it has a digit)",
        "line 7: \"this&that\" ('&' has no place there)",
        "line 9: \"one two three four five\" (over four words)",
        "…\" (too long: over 40 letters and marks)\n  line 11: \"zzz",
        "line 12: \"a lost clue\" (the row has no word",
        "Given again, and played once\n  island\n",
        "peolpe: did you mean people?\n  necesary: did you mean necessary?\n",
    ]
    .iter()
    .fold(report, |report, part| report.says(part));
    report.never_says("Rowling:");
    sandbox.run("words a.csv --format json").warns("line 6").warns("did you mean people?");

    sandbox.write("a.txt", "maison\nvoiture\nfenêtre\nchien");
    sandbox.run("words a.txt").says("4 words, no clues, not in English").never_says("did you mean");
}

#[test]
fn a_list_that_cannot_be_used_is_named_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/list.txt", "cat");
    std::fs::File::create(sandbox.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    let mut causes = vec![
        ("missing.txt", "no such file"),
        ("folder", "it is a folder"),
        ("huge.txt", "limit of 64 MiB"),
    ];
    causes.extend(cfg!(unix).then_some(("/dev/zero", "limit of 64 MiB")));
    for (name, content, cause) in [
        ("empty.txt", &b"\n\n"[..], "it is empty"),
        (
            "legacy.txt",
            b"because\r\ncaf\xe9\r\n",
            "line 2 is not UTF-8 text; save the file as UTF-8",
        ),
        ("sheet.xlsx", b"PK\x03\x04\0\0\xff", "binary file that cannot be read as a workbook"),
        ("spaces.txt", b"cat dog bird", "only spaces part its words"),
        ("prose.txt", b"It was a dark and stormy night", "no usable word"),
        ("code.txt", b"cat\nx=1\ny=2", "2 of 3 entries cannot be used, starting with \"x=1\""),
        (
            "quote.csv",
            b"cat,a pet\ndog,\"barks\nhen,lays\nowl,\"hoots\"\n",
            "line 2 is never closed",
        ),
        ("en.dic", b"3\nbarn/SM\nfield/SM\nseldom\n", "Hunspell dictionary"),
        ("list.json", b"[\n  \"barn\",\n  \"field\"\n]", "it is JSON; save its words as CSV"),
        ("list.xml", b"<list>\n<w>barn</w>\n</list>", "it is XML"),
        ("list.rtf", b"{\\rtf1 barn\\par}", "rich text"),
        ("list.pdf", b"%PDF-1.7\n\xff", "it is a PDF"),
    ] {
        sandbox.write(name, content);
        causes.push((name, cause));
    }
    for (name, cause) in causes {
        for command in ["words --format json", "play --words", "play --dictionary"] {
            sandbox.run(&format!("{command} {name}")).exits(1).warns(name).warns(cause);
        }
    }
    sandbox.run("play --words esay").exits(1).warns("did you mean `easy`?");
    sandbox.write("levels.toml", "words = \"lists\\term1.txt\"\n[[level]]\nkind = 'scramble'");
    sandbox.run("play").exits(1).warns("backslash");
}

#[test]
fn a_file_with_too_many_entries_or_cells_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "a\n".repeat(5_000_001));
    sandbox.run("words a.txt").exits(1).warns("limit of 5000000 entries");
    sandbox.write("a.csv", "cat,a pet\n".repeat(1_000_001));
    sandbox.run("words a.csv").exits(1).warns("limit of 1000000 lines for a list with clues");
    sandbox.write("a.csv", format!("cat,a pet\nhen,it lays{}", "\n".repeat(5_000_001)));
    sandbox.run("words a.csv").exits(0);
    sandbox.write("a.csv", ",".repeat(16_000_001));
    sandbox.run("words a.csv").exits(1).warns("limit of 16000000 cells");
}

#[test]
fn a_list_of_plain_small_words_is_read_alike_whatever_ends_its_lines() {
    assert_read(&[
        ("a.txt", "été\ncow\ncow\nhen\n", "été|cow|hen"),
        ("a.txt", "été\r\ncow\r\nhen\r\ncow", "été|cow|hen"),
        ("a.txt", "été\r\ncow\n\nhen\r", "été|cow|hen"),
        ("a.txt", "spellings\ncow\nhen\n", "cow|hen"),
        ("a.txt", &format!("cow\n{}\nhen\n", "z".repeat(41)), "cow|hen"),
    ]);
}
