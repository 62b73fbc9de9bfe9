//! The game in a real pseudo-terminal.

use crate::support::Sandbox;
use crate::support::pty::{CTRL_C, Pty};

const MEAT: &str = "[[level]]\nkind = 'anagram'\nwords = ['meat']\n";
const PROMPT: &str = "2 or more words ›";
const MENU: &str = "Quit";

/// The game waiting in the menu, and the game waiting at a prompt.
fn waiting_games(sandbox: &Sandbox) -> impl Iterator<Item = Pty> {
    [("--player ann", MENU), ("play --player ann", PROMPT)].into_iter().map(|(args, sign)| {
        let game = sandbox.terminal(args);
        game.sees(sign);
        game
    })
}

#[test]
fn a_newcomer_goes_from_the_menu_through_a_game_to_their_stats() {
    let sandbox = Sandbox::with_levels(MEAT);
    let mut game = sandbox.terminal("");
    game.answer("Your name [ann] ›", "Zoë");
    game.pick("New game");
    game.sees("│ M ││ E ││ A ││ T │");
    game.answer(PROMPT, "/hint");
    game.answer("Hint: ", "team mate");
    game.sees("Congratulations! You completed level 1 successfully");
    game.answer("Press Enter for your results", "");
    game.sees("Total score  80");
    game.pick("Back to the menu");
    game.pick("Stats");
    game.sees("1 game · 1 win");
    game.answer("Press Enter", "");
    game.pick("Quit");
    let exit = game.wait();
    assert!(exit.status == 0 && exit.is_restored);

    let mut again = sandbox.terminal("play");
    again.answer("Your name [Zoë] ›", "/quit");
    assert_eq!(again.wait().status, 0);
}

#[test]
fn the_menu_leads_to_continuing_the_daily_one_level_practice_and_duels() {
    let sandbox = Sandbox::new();
    sandbox.feed("play encoder", "/done");
    let journeys: [(&[&str], &str); 5] = [
        (&["Continue (encoder)"], "attempt 2 of 2"),
        (&["Daily puzzle"], "· daily 2"),
        (&["One level", "Monty Hall"], "Pick a door"),
        (&["Practise 5 missed words"], "Unscramble"),
        (&["Duel", "The computer: perfect"], "the computer (perfect)"),
    ];
    for (choices, arrival) in journeys {
        let mut game = sandbox.terminal("--player ann");
        choices.iter().for_each(|choice| game.pick(choice));
        game.answer(arrival, "/quit");
        assert!(game.wait().screen.contains("Game saved"));
    }
}

#[test]
fn two_people_are_asked_their_names_and_offered_another_duel() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.terminal("duel");
    game.answer("Your name", "Ann");
    game.answer("Second player's name", "ann");
    game.answer("two different names", "Bob");
    game.answer("Ann, pick the start word", "tail");
    game.answer("Bob, pick a goal", "boil");
    game.answer("Ann, your move", "toil");
    game.answer("Bob, your move", "0 b");
    game.sees("Bob wins in 2 steps.");
    game.pick("Duel again");
    game.answer("Ann, pick the start word", "/quit");
    assert_eq!(game.wait().status, 0);
}

#[test]
fn every_level_keeps_its_title_puzzle_and_prompt_on_screen_at_any_width() {
    for (columns, kind) in [40, 80, 200].into_iter().flat_map(|columns| {
        ["anagram", "scramble", "encoder", "hunt", "ladder", "duel"].map(|kind| (columns, kind))
    }) {
        let sandbox = Sandbox::new();
        let mut game =
            sandbox.terminal_of(columns, 24, &format!("play {kind} --seed 1 --player ann"));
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
fn a_long_code_wraps_between_words() {
    let sandbox = Sandbox::new();
    let game = sandbox.terminal_of(40, 24, "play encoder --seed 1 --player ann");
    let screen = game.sees("The 5 words ›");
    let rows: Vec<&str> = screen
        .lines()
        .skip_while(|row| !row.starts_with("Code:"))
        .take_while(|row| !row.is_empty())
        .collect();
    assert!(
        rows.len() > 1 && rows[..rows.len() - 1].iter().all(|row| row.ends_with(',')),
        "{screen}"
    );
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
        game.answer(PROMPT, "team zzz");
        assert!(
            game.sees("Press Enter").contains("team: valid")
                && game.sees("Fail!").contains("zzz: not valid")
        );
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
        game.sees("1. New game");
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
        sandbox.feed("play --resume", "team mate").says("+100 points");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_without_a_panic_or_a_failure() {
    let sandbox = Sandbox::with_levels(MEAT);
    for game in waiting_games(&sandbox) {
        assert_eq!(game.hang_up(), 129);
    }
    sandbox.run("play --resume").says("attempt 1 of 2");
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
fn the_menu_continues_any_of_several_unfinished_games() {
    let sandbox = Sandbox::new();
    sandbox.feed("play", "/done");
    sandbox.feed("play hunt", "/hint");
    let mut game = sandbox.terminal("--player ann");
    game.pick("Continue (2 games)");
    game.sees("One level: hunt");
    game.pick("The campaign, at anagram");
    game.answer("attempt 2 of 2", "/quit");
    assert_eq!(game.wait().status, 0);
}

#[test]
fn clues_start_in_one_column() {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", "cat,a pet\nnecessary,a must\nねこ,a cat");
    let screen =
        sandbox.terminal("play scramble --words list.csv --player ann").sees("Your words ›");
    let before_clues =
        screen.lines().filter_map(|row| row.rsplit_once("  a ")).map(|(before, _)| before);
    assert_eq!(
        before_clues.map(console::measure_text_width).collect::<Vec<_>>(),
        [38; 3],
        "{screen}"
    );
}

#[test]
fn a_screen_reader_is_told_how_many_blanks_there_are() {
    let sandbox = Sandbox::new();
    let screen = sandbox.terminal("play hunt --seed 1 --plain").sees("Your words:");
    assert!(screen.contains(" blanks)") && !screen.contains('_'), "{screen}");
}
