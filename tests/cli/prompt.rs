//! The prompt itself: its clock and keys, pasted lines, and how little plain mode repeats.

use crate::support::Sandbox;
use crate::support::pty::{CTRL_C, RIGHT, UP};

const PROMPT: &str = "Your word ›";
const PAUSE: &str = "Press Enter to try a new puzzle";

fn meat(settings: &str) -> Sandbox {
    Sandbox::with_level("anagram", &format!("words = ['meat']\n{settings}"))
}

#[test]
fn the_clock_ticks_without_touching_what_is_typed() {
    let sandbox = meat("seconds = 600");
    let mut game = sandbox.terminal("play --player ann");
    game.sees(PROMPT);
    game.press("te");
    let header = game.sees("› te").lines().next().unwrap().to_owned();
    let (minutes, seconds) = header.trim_end_matches(" left").rsplit_once(':').unwrap();
    let next = (seconds.parse::<u32>().unwrap() + 59) % 60;
    assert!(minutes.contains("score 0"), "{header}");
    game.sees(&format!(":{next:02} left"));
    game.press("am");
    game.answer("› team", "");
    game.sees("✓ team");
    game.press(CTRL_C);
    let exit = game.wait();
    assert!(exit.status == 130 && exit.is_restored);
}

#[test]
fn the_prompt_says_when_time_is_up() {
    for args in ["", "--plain"] {
        let sandbox = meat("seconds = 1");
        let mut game = sandbox.terminal(&format!("play --player ann {args}"));
        game.answer("Time is up. Press Enter.", "team");
        assert!(!game.sees("a late answer does not count").contains('✓'));
    }
}

#[test]
fn up_recalls_a_line_and_tab_goes_through_the_commands() {
    let sandbox = meat("");
    let mut game = sandbox.terminal("play --player ann");
    game.answer(PROMPT, "zzzz");
    game.sees("✗ zzzz");
    game.press(UP);
    game.answer("› zzzz", "\x7f\x7f\x7f\x7f/H\t");
    game.sees("Hint: ");
    game.press("/h\t\t");
    game.answer("› /help", "");
    game.answer("leave the game", "/q\t");
    assert_eq!(game.wait().status, 0);
}

#[test]
fn the_debris_of_a_key_that_the_prompt_lacks_costs_nothing() {
    let sandbox = meat("misses = 1");
    let mut game = sandbox.terminal("play --player ann");
    game.answer(PROMPT, "team\x1b[1;5D");
    game.press("team\r");
    assert!(!game.sees("✓ team").contains("Fail!"));
}

#[test]
fn a_long_paste_stops_at_the_verdict() {
    let sandbox = meat("misses = 1");
    let mut game = sandbox.terminal("play --player ann");
    game.sees(PROMPT);
    game.press(&"zzzz\r\r".repeat(2000));
    let screen = game.sees(PAUSE);
    assert!(screen.starts_with("Level 1") && screen.contains("Fail!"), "{screen}");
    game.press("/quit\r");
    assert!(game.wait().screen.contains("attempt 1 of 2"));
    assert_eq!(sandbox.json("stats history").len(), 1);
}

#[test]
fn a_line_that_comes_after_the_verdict_does_not_dismiss_it() {
    let sandbox = meat("misses = 1");
    let mut game = sandbox.terminal("play --player ann");
    game.answer(PROMPT, "zzzz");
    game.answer(PAUSE, "team");
    assert!(game.sees("just Enter").contains("Fail!"));
    game.press("\r");
    assert!(!game.sees("attempt 2 of 2").contains('✓'));
}

#[test]
fn a_paste_stops_at_the_verdict_in_plain_mode_on_a_terminal_too() {
    let sandbox = meat("misses = 1");
    let mut game = sandbox.terminal("play --plain");
    game.answer("Your word:", "zzzz\rzzzz\rzzzz");
    game.answer("attempt 2 of 2", "/quit");
    assert_eq!(game.wait().history.matches("Fail!").count(), 1);
}

#[test]
fn a_paste_picks_nothing_from_the_menu_after_a_duel() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.terminal("duel --player Ann");
    game.answer("Second player's name", "Bob");
    game.answer("pick the start word", "tail\rboil\rtoil\rboil\r\r\rtail\r");
    assert!(game.sees("› Duel again").contains("Bob wins"));
}

#[test]
fn a_menu_that_is_taller_than_the_screen_has_pages() {
    let level =
        |number| format!("[[level]]\nkind = 'anagram'\nid = 'a{number}'\nname = 'Set {number}.'\n");
    let sandbox = Sandbox::with_levels(&(1..=20).map(level).collect::<String>());
    let mut game = sandbox.terminal_of(80, 14, "--player ann");
    game.pick("One level");
    assert!(!game.sees("[Page 1/").contains("Set 13."));
    game.press(RIGHT);
    game.sees("[Page 2/");
    game.pick("Set 13.");
    game.sees(": Set 13.");
}

#[test]
fn plain_mode_says_only_what_changed_until_it_is_asked_for_the_board() {
    let sandbox = Sandbox::with_level("scramble", "words = ['planet', 'orange', 'window']");
    let mut game = sandbox.start("play");
    let rows = |text: &str| text.lines().filter(|row| row.get(1..3) == Some(". ")).count();
    assert_eq!(rows(&game.last), 3);
    assert_eq!(rows(game.say("planet")), 1);
    assert_eq!(rows(game.say("zzzzzz")), 0);
    assert_eq!(rows(game.say("/board")), 3);

    let sandbox = meat("");
    let mut game = sandbox.start("play");
    let reply = game.say("team");
    assert!(reply.contains("Words: team\n") && !reply.contains("Letters"), "{reply}");
}

#[test]
fn plain_mode_has_no_line_for_a_guess_that_is_yet_to_be_made() {
    let sandbox = Sandbox::with_level("guess", "words = ['plant']");
    let mut game = sandbox.start("play");
    assert_eq!(game.last.lines().filter(|row| row.is_empty()).count(), 1, "{}", game.last);
    game.say("crane");
    let reply = game.say("plank");
    assert!(reply.contains("k absent\n") && !reply.contains("c absent"), "{reply}");
    assert!(reply.contains("In place: a l n p. Absent: c e k r. Untried: b d "), "{reply}");
}

#[test]
#[cfg(unix)]
fn slow_work_shows_a_message_and_takes_it_away() {
    let sandbox = Sandbox::with_level("anagram", "");
    let made = std::process::Command::new("mkfifo").arg(sandbox.path("slow")).status();
    assert!(made.unwrap().success());
    let game = sandbox.terminal("play --words slow --player ann");
    game.sees("Reading the words");
    sandbox.write("slow", "meat");
    game.sees(PROMPT);
    assert!(!game.history().contains("Reading"), "{}", game.history());
}
