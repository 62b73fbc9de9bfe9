//! `wordgame import`.

use crate::class::sit;
use crate::damage::{PAGE, last_leaf, zero_page};
use crate::faults::{
    FORMAT_1, MEAT, PASS, add_attempts, assert_sound, files, make_read_only, played,
};
use crate::formats::{reports, with_file};
use crate::support::{Ran, Sandbox};

/// Imports the score file of the computer `from`, by way of a copy.
pub fn import(sandbox: &Sandbox, from: &Sandbox) -> Ran {
    sandbox.write("other.db", from.bytes("scores.db"));
    sandbox.run("import other.db").exits(0)
}

#[test]
fn a_file_of_format_1_comes_in_whole_once_and_is_left_as_it_was() {
    let sandbox = with_file(b"");
    sandbox.write("old.db", FORMAT_1);
    make_read_only(&sandbox, "old.db");
    sandbox.run("import old.db old.db").exits(0).says(concat!(
        "old.db: added 8 games, 17 attempts and 18 words asked.\n",
        "  New players: ann, bob, O'Brien, Zoë\n",
        "old.db: nothing new.\n",
    ));
    assert!(sandbox.bytes("old.db") == FORMAT_1);
    assert_eq!(files(&sandbox, "old.db"), ["old.db"]);

    let migrated = with_file(FORMAT_1);
    assert_eq!(reports(&sandbox), reports(&migrated));
    import(&sandbox, &migrated).says("nothing new");
    assert_sound(&sandbox);
}

#[test]
fn more_play_and_a_rename_in_format_1_add_only_what_is_new() {
    let (teacher, laptop) = (with_file(b""), with_file(FORMAT_1));
    let real_clock = "UPDATE games SET at = at + 17; UPDATE attempts SET at = at + 417";
    laptop.db().execute_batch(real_clock).unwrap();
    import(&teacher, &laptop);
    let more = "UPDATE players SET name = 'Zed', key = 'zed' WHERE id = 2;
        INSERT INTO attempts SELECT NULL, game_id, player_id, variant_id, 2, 0, 0, 1, 0, 9, at + 9,
            NULL, NULL, 'Letters: spot', '' FROM attempts WHERE game_id = 9;
        UPDATE games SET status = 'lost', ranked = 1 WHERE id = 9;
        UPDATE missed SET times = 2, at = at + 9 WHERE word = 'rates';
        UPDATE missed SET learnt = 1 WHERE word = 'because'";
    laptop.db().execute_batch(more).unwrap();
    import(&teacher, &laptop).says("added 0 games, 1 attempt and 2 words").says("Zed is Zoë here");
    assert_eq!(reports(&teacher), reports(&laptop).replace("Zed", "Zoë"));
}

#[test]
fn different_children_on_one_seed_and_a_fixed_clock_stay_apart() {
    let (teacher, laptop) = (with_file(FORMAT_1), with_file(FORMAT_1));
    laptop.db().execute("UPDATE players SET name = name || '2', key = key || '2'", []).unwrap();
    import(&teacher, &laptop).says("17 attempts");
    assert_eq!(teacher.json("stats history").len(), 34);
}

#[test]
fn a_game_that_went_on_gains_its_new_attempts_and_words() {
    let (teacher, laptop) = (Sandbox::new(), Sandbox::new());
    laptop.write("list.txt", "believe\nisland\nweird\nrace\ncity");
    teacher.write("list.txt", laptop.bytes("list.txt"));
    let class = |sandbox: &Sandbox| sandbox.run("stats class --words list.txt").exits(0).out;
    sit(&laptop, "ann", "list.txt", 3, &[]);
    import(&teacher, &laptop).says("added 1 game, 0 attempts and 3 words");
    assert_eq!(class(&teacher), class(&laptop));

    laptop.feed("play --resume", "\nx\n/done").exits(0);
    import(&teacher, &laptop).says("added 0 games, 1 attempt");
    import(&teacher, &laptop).says("nothing new");
    import(&laptop, &teacher).says("nothing new");
    assert_eq!(class(&teacher), class(&laptop));
    assert_eq!(reports(&teacher), reports(&laptop));
}

#[test]
fn a_save_is_dropped_once_its_game_has_gone_on_elsewhere() {
    let (home, school) = (Sandbox::with_levels(MEAT), Sandbox::new());
    home.feed("play", "team").exits(0);
    school.write("scores.db", home.bytes("scores.db"));
    import(&home, &school).says("nothing new");
    home.run("play --resume").exits(0);
    school.feed("play --resume", "mate tame").exits(0);
    import(&home, &school);
    home.run("play --resume").exits(1).warns("no unfinished game");
    assert_eq!(home.column("stats top", "score"), ["150", "150"]);
}

#[test]
fn a_player_who_was_renamed_here_keeps_getting_their_games() {
    let (teacher, laptop, other) = (Sandbox::new(), played(), played());
    import(&teacher, &laptop);
    teacher.run("players rename ann Ann-B").exits(0);
    import(&teacher, &other);
    laptop.feed("play", PASS).exits(0);
    import(&teacher, &laptop).says("ann is Ann-B here");
    assert_eq!(teacher.column("stats", "player"), ["ann", "Ann-B"]);
    assert_eq!(teacher.column("stats", "games"), ["1", "2"]);
}

#[test]
fn a_puzzle_played_on_two_computers_ranks_only_the_first_time() {
    let computer = |time: &str, lines: &str| {
        let mut sandbox = Sandbox::with_levels(MEAT);
        sandbox.set("WORDGAME_NOW", &format!("2027-01-01T{time}:00:00Z"));
        sandbox.feed("play --seed 1", lines).exits(0);
        sandbox
    };
    let (first, second) = (computer("09", PASS), computer("10", "team mate tame"));
    let untouched = with_file(&second.bytes("scores.db"));
    import(&second, &first);
    import(&first, &untouched);
    for sandbox in [first, second] {
        assert_eq!(sandbox.column("stats top", "score"), ["100", "100"]);
        assert_eq!(sandbox.column("stats history", "ranked"), ["false", "true"]);
    }
}

#[test]
fn what_is_no_other_score_file_is_refused_and_the_rest_are_imported() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "This is no database, though it is long enough to be one.");
    sandbox.write("empty.db", "");
    sandbox.write("good.db", FORMAT_1);
    rusqlite::Connection::open(sandbox.path("foreign.db"))
        .unwrap()
        .execute("CREATE TABLE t (a)", [])
        .unwrap();
    for (file, reason) in [
        ("gone.db", "no such file"),
        ("notes.txt", "not a score file"),
        ("empty.db", "it is empty"),
        ("foreign.db", "another program's"),
        (".", "a folder"),
    ] {
        sandbox.run(&format!("import {file}")).exits(1).warns(reason);
    }
    assert_eq!(files(&sandbox, "scores.db"), [""; 0]);
    sandbox.run("import gone.db good.db").exits(1).says("17 attempts").warns("1 file not imported");
    sandbox.run("import ./scores.db").exits(1).warns("the score file itself");
}

#[test]
fn a_lost_page_costs_only_its_own_attempts() {
    let (teacher, laptop) = (Sandbox::new(), played());
    add_attempts(&laptop, 400, 900);
    let sound = laptop.bytes("scores.db");
    zero_page(&laptop, sound.len() / 2 / PAGE * PAGE);
    import(&teacher, &laptop).says("is damaged, so this is only what could still be read");
    assert!((397..=400).contains(&teacher.json("stats history").len()));
    assert!(teacher.bytes("other.db") == laptop.bytes("scores.db"));

    laptop.write("scores.db", &sound[..sound.len() / 2]);
    import(&Sandbox::new(), &laptop).says("is damaged").says("added 1 game");
    laptop.write("scores.db", sound);
    import(&teacher, &laptop);
    assert_eq!(teacher.json("stats history").len(), 401);
}

#[test]
fn lost_players_games_and_tables_are_rebuilt_from_their_indexes() {
    let migrated = with_file(FORMAT_1);
    migrated.run("stats").exits(0);
    for sound in [FORMAT_1.to_vec(), migrated.bytes("scores.db")] {
        for table in ["players", "games", "variants"] {
            let (teacher, laptop) = (with_file(b""), with_file(&sound));
            zero_page(&laptop, last_leaf(&laptop, table));
            import(&teacher, &laptop).says("is damaged").says("8 games, 17 attempts");
            assert_eq!(teacher.column("stats --player ann", "streak")[0], "2");
            import(&teacher, &migrated).says("nothing new");
        }
    }
}
