//! The menu, in a real pseudo-terminal.

use crate::support::Sandbox;

const HOME: &str = "What shall we play?";

#[test]
fn a_newcomer_goes_from_the_menu_through_a_game_to_their_stats() {
    let sandbox = Sandbox::with_level("anagram", "words = ['meat']");
    let mut game = sandbox.terminal("");
    game.answer("Your name [ann] ›", "Zoë");
    game.pick("New game");
    game.answer("│ M ││ E ││ A ││ T │", "/hint");
    game.answer("Hint: ", "team mate tame");
    game.sees("Congratulations! You completed level 1 successfully");
    game.answer("Press Enter for your results", "");
    game.sees("Total score  120");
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
fn every_way_to_play_is_in_the_menu_and_quit_comes_back_to_it() {
    let mut sandbox = Sandbox::new();
    sandbox.set("WORDGAME_NOW", "2027-01-04T12:00:00Z");
    sandbox.feed("play scramble", "/done");
    let journeys: [(&[&str], &str); 11] = [
        (&["Continue (Scramble)"], "attempt 2 of 2"),
        (&["Practise missed words (5 words due)"], "cover"),
        (&["Daily puzzle (not played, streak 0)"], "· daily 2027-01-04"),
        (&["Past dailies", "Sat 2027-01-02 (not played)"], "· daily 2027-01-02"),
        (&["Children's game"], "levels: children"),
        (&["Expert game"], "levels: expert"),
        (&["One level", "Monty Hall"], "Pick a door"),
        (&["One level", "Crossword"], "Level 1 of 1: Crossword"),
        (&["Duel", "The computer: perfect"], "the computer (perfect)"),
        (&["Duel", "Another person, closing"], "Second player's name"),
        (&["Sprint"], "levels: sprint"),
    ];
    let mut game = sandbox.terminal("--player ann");
    for (choices, arrival) in journeys {
        game.sees(HOME);
        choices.iter().for_each(|choice| game.pick(choice));
        game.answer(arrival, "/quit");
    }
    game.sees("Game saved");
    game.pick("Quit");
    assert_eq!(game.wait().status, 0);
}

#[test]
fn a_level_that_the_words_cannot_feed_gives_the_reason_and_then_the_menu() {
    let sandbox =
        Sandbox::with_levels("words = ['friend', 'island']\n[[level]]\nkind = 'scramble'");
    let mut game = sandbox.terminal("--player ann");
    game.pick("One level");
    game.pick("Anagram");
    game.sees("no word has two everyday anagrams");
    game.answer("Press Enter", "");
    game.sees(HOME);
}

#[test]
fn the_menu_names_the_list_and_continues_each_game_on_its_own_words() {
    let sandbox = Sandbox::new();
    sandbox.write("week3.txt", "river\nwindow");
    sandbox.feed("play --seed 1", "/done");
    sandbox.feed("play hunt", "/hint");
    let mut game = sandbox.terminal("--player ann --words week3.txt");
    game.sees("New game (week3.txt)");
    game.pick("Continue (2 games)");
    game.sees("One level: Word hunt");
    game.pick("The campaign, at Anagram");
    assert!(game.sees("attempt 2 of 2").contains("Level 1 of 6"));
}

#[test]
fn a_finished_daily_shows_its_result_before_it_offers_a_replay() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --daily", "/done\n".repeat(3));
    let mut game = sandbox.terminal("--player ann");
    game.pick("Daily puzzle (done, streak 1)");
    assert!(game.sees("Play it again").contains("✗ ✗ ✗  0/3"));
    game.pick("Done");
    game.sees(HOME);
}

#[test]
fn players_take_turns_at_one_computer() {
    let sandbox = Sandbox::new();
    sandbox.feed("play hunt --player Bob", "/hint");
    let mut game = sandbox.terminal("--player ann");
    game.pick("Switch player");
    game.pick("Bob");
    assert!(game.sees("Continue (Word hunt)").contains("Hello, Bob!"));
    game.pick("Switch player");
    game.pick("Someone new");
    game.answer("Your name", "Cy");
    game.sees("Hello, Cy!");
    assert!(!game.sees("Quit").contains("Continue"));
}

#[test]
fn a_file_of_several_lists_is_asked_about_before_the_game() {
    let sandbox = Sandbox::new();
    sandbox.write("weeks.csv", "Week 1,Week 2\nbadge,race\nedge,city\n");
    let mut game = sandbox.terminal("play spell --words weeks.csv --player ann --seed 1");
    game.pick("Week 2");
    game.answer("cover", "");
    game.answer("Spell it", "zzz");
    game.answer("zzz → ", "/quit");
    assert_eq!(game.wait().status, 0);
    let resumed = sandbox.feed("play --resume", "/done").exits(0).out;
    assert!(resumed.contains("race") || resumed.contains("city"), "{resumed}");
}
