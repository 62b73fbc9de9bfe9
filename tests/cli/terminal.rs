//! The game in a real pseudo-terminal.

use std::iter::once_with;

use crate::support::Sandbox;
use crate::support::pty::{CTRL_C, Pty};

const MEAT: &str = "[[level]]\nkind = 'anagram'\nwords = ['meat']\n";
const PROMPT: &str = "Your word ›";
const MENU: &str = "Quit";

/// The game waiting in the menu, and the game waiting at a prompt after one word.
fn waiting_games(sandbox: &Sandbox) -> impl Iterator<Item = Pty> {
    let in_menu = || {
        let game = sandbox.terminal("--player ann");
        game.sees(MENU);
        game
    };
    let in_play = || {
        let mut game = sandbox.terminal("play --player ann");
        game.answer(PROMPT, "team");
        game.sees("✓ team");
        game.sees(PROMPT);
        game
    };
    once_with(in_menu).chain(once_with(in_play))
}

#[test]
fn every_level_keeps_its_title_puzzle_and_prompt_on_screen_at_any_width() {
    let small = ["anagram", "scramble", "encoder", "hunt", "ladder", "duel", "guess"];
    let large = ["search", "crossword", "cipher"];
    let narrow = small.map(|kind| (40, kind)).into_iter();
    let usual = small.into_iter().chain(large).map(|kind| (80, kind));
    for (columns, kind) in narrow.chain(usual).chain([(200, "hunt")]) {
        let sandbox = Sandbox::new();
        let args = format!("play {kind} --seed 1 --player ann");
        let mut game = sandbox.terminal_of(columns, 24, &args);
        game.answer(" ›", "/hint");
        game.answer("hints 1", "/help");
        game.answer("/quit     leave", "/typo");
        game.sees("There is no command /typo");
        let text = game.sees(" ›");
        assert!(text.starts_with("Level 1 of 1") && text.contains("Hint: "), "{text}");
        assert!((0..24).all(|row| !game.screen().row_wrapped(row)), "{text}");
        game.press(CTRL_C);
        game.wait();
    }
}

#[test]
fn twenty_scrambles_keep_the_task_and_the_latest_reply_in_view() {
    let sandbox = Sandbox::with_level("scramble", "count = 20");
    let answers = sandbox.solution("--seed 1");
    let eleven: Vec<&str> = answers.split_whitespace().take(11).collect();
    let mut game = sandbox.terminal("play --seed 1 --player ann");
    game.answer(PROMPT, &format!("{} zzzz zzzy zzzx", eleven.join(" ")));
    game.sees("✗ zzzx");
    let text = game.sees(PROMPT);
    assert!(text.starts_with("Level 1 of 1") && text.contains("Unscramble"), "{text}");
    assert!((1..=20).all(|number| text.contains(&format!("{number}. "))), "{text}");
}

#[test]
fn a_long_code_wraps_between_words() {
    let sandbox = Sandbox::with_level("encoder", "entry = 'line'");
    let screen = sandbox.terminal_of(40, 24, "play --seed 1 --player ann").sees(" ›");
    let rows = screen.lines().skip_while(|row| !row.starts_with("Code:"));
    let rows: Vec<&str> = rows.take_while(|row| row.contains(char::is_numeric)).collect();
    let code = &rows[..rows.iter().position(|row| !row.ends_with(',')).unwrap() + 1];
    assert_eq!(code.concat().matches(',').count(), 4, "{screen}");
    assert!(code.len() > 1, "{screen}");
}

#[test]
fn wide_letters_line_up_in_their_tiles() {
    let sandbox = Sandbox::with_levels(
        "dictionary = ['ねこé', 'こéね', 'éねこ']\n[[level]]\nkind = 'anagram'\nmin_length = 3",
    );
    let screen = sandbox.terminal("play --player ann").sees(PROMPT);
    let widths: Vec<usize> = screen
        .lines()
        .filter(|row| row.contains(['╭', '│', '╰']))
        .map(console::measure_text_width)
        .collect();
    assert_eq!(widths, [26; 3], "{screen}");
}

#[test]
fn no_color_leaves_no_colour_and_every_verdict_in_words() {
    for no_color in [false, true] {
        let mut sandbox = Sandbox::with_levels(MEAT);
        if no_color {
            sandbox.set("NO_COLOR", "1");
        }
        let mut game = sandbox.terminal("play --player ann");
        game.answer(PROMPT, "team zzzz");
        game.sees("✓ team");
        game.sees("✗ zzzz");
        let screen = game.screen();
        let is_coloured = |row, column| {
            screen.cell(row, column).is_some_and(|cell| cell.fgcolor() != vt100::Color::Default)
        };
        assert_eq!((0..24).any(|row| (0..80).any(|column| is_coloured(row, column))), !no_color);
    }
}

#[test]
fn plain_mode_on_a_terminal_numbers_its_menus_and_asks_no_name() {
    for (args, term, rows) in [("--plain", "xterm", 24), ("", "dumb", 24), ("", "xterm", 9)] {
        let mut sandbox = Sandbox::with_levels(MEAT);
        sandbox.set("TERM", term);
        let mut game = sandbox.terminal_of(80, rows, args);
        game.sees("Type a number");
        assert!(game.history().contains("1. New game"), "{}", game.history());
        game.answer("Type a number", "1");
        game.sees("Letters: meat  (m e a t)");
        game.press(CTRL_C);
        assert_eq!(game.wait().status, 130);
    }
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal_and_keep_the_game() {
    for (signal, status) in
        [(None, 130), (Some("INT"), 130), (Some("TERM"), 143), (Some("HUP"), 129)]
    {
        let sandbox = Sandbox::with_levels(MEAT);
        for mut game in waiting_games(&sandbox) {
            match signal {
                Some(signal) => game.signal(signal),
                None => game.press(CTRL_C),
            }
            let exit = game.wait();
            assert!(
                exit.status == status && exit.is_restored,
                "{signal:?}: {}\n{}",
                exit.status,
                exit.screen
            );
        }
        sandbox.run("play --resume").says("1 of 3 found");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_without_a_panic_or_a_failure() {
    let sandbox = Sandbox::with_levels(MEAT);
    for game in waiting_games(&sandbox) {
        assert_eq!(game.hang_up(), 129);
    }
    sandbox.run("play --resume").says("1 of 3 found");
}

#[test]
fn a_resize_interrupts_nothing_and_the_next_screen_fits() {
    let sandbox = Sandbox::with_levels(MEAT);
    let mut game = sandbox.terminal("--player ann");
    game.sees(MENU);
    game.resize(60, 20);
    game.pick("New game");
    game.sees(PROMPT);
    game.resize(40, 16);
    game.press("/hint\r");
    assert!(game.sees("hints 1").starts_with("Level 1 of 1: Anagram\nattempt 1 of 2"));
    game.answer("Hint: ", "/quit");
    game.sees("New game");
    game.press("q");
    let exit = game.wait();
    assert!(exit.status == 0 && exit.is_restored);
}

#[test]
fn shrinking_the_window_to_nothing_under_a_menu_is_no_crash() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.terminal("--player ann");
    game.sees(MENU);
    game.resize(80, 2);
    game.press("jq");
    let exit = game.wait();
    assert!(
        exit.status == 0 && exit.is_restored && !exit.screen.contains("panic"),
        "{}",
        exit.screen
    );
}

#[test]
fn clues_start_in_one_column() {
    let sandbox = Sandbox::with_level("scramble", "");
    sandbox.write("list.csv", "cat,a pet\nnecessary,a must\nねこ,a cat");
    let screen = sandbox.terminal("play scramble --words list.csv --player ann").sees(PROMPT);
    let before_clues =
        screen.lines().filter_map(|row| row.rsplit_once("  a ")).map(|(before, _)| before);
    let columns: Vec<usize> = before_clues.map(console::measure_text_width).collect();
    assert_eq!(columns, [columns[0]; 3], "{screen}");
}

#[test]
fn a_screen_reader_hears_blanks_counted_and_grids_spelt_out() {
    let signs = [("hunt", " blanks)"), ("search", "Row 10: "), ("crossword", "A grid of ")];
    for (kind, sign) in signs {
        let sandbox = Sandbox::new();
        let game = sandbox.terminal_of(200, 60, &format!("play {kind} --seed 1 --plain"));
        let screen = game.sees("\nYour word");
        assert!(screen.contains(sign) && !screen.contains("__"), "{screen}");
        assert!(!screen.contains("blank blank"), "{screen}");
    }
}
