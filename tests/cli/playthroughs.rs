//! A checked-in game of every kind. They also pin what each seed deals, so a change that would
//! alter everyone's daily puzzle is noticed. Review changes with `cargo insta review`.

use crate::support::Sandbox;

/// A game as it reads on screen: `opening` lines, and then the winning ones.
fn playthrough(args: &str, opening: &[&str]) -> String {
    let sandbox = Sandbox::new();
    let solution = sandbox.solution(args);
    let mut game = sandbox.start(&format!("play {args}"));
    let mut screen = game.last.clone();
    for line in opening.iter().copied().chain(solution.lines()) {
        screen += &format!("> {line}\n{}", game.say(line));
    }
    let screen = screen + &game.close().exits(0).out;
    assert!(screen.contains("You won the game!"), "{screen}");
    screen
}

#[test]
fn every_kind_plays_as_checked_in() {
    let openings: [(&str, &[&str]); 12] = [
        ("anagram", &["", "/help", "/hint", "/shuffle", "/undo"]),
        ("scramble", &["123", "/hint", "/hint", "/hint", "/shuffle"]),
        ("encoder", &["hint", "/hint", "/hint"]),
        ("hunt", &["zzz a", "/hint", "/shuffle"]),
        ("search", &["123", "zzzz", "/hint", "/hint"]),
        ("crossword", &["123", "zzzz", "/hint", "/hint"]),
        ("spell", &["/hint"]),
        ("ladder", &["/undo", "9 z", "/hint"]),
        ("duel", &["zzzz", "/hint", "/hint"]),
        ("guess", &["zzzzz", "/hint", "/hint"]),
        ("cipher", &["123", "zzzzz", "/hint", "/hint"]),
        ("monty-hall", &["4"]),
    ];
    let listing = Sandbox::new().run("levels").out;
    let kinds = listing
        .lines()
        .skip_while(|line| !line.starts_with("Kinds"))
        .skip(1)
        .take_while(|line| !line.is_empty());
    assert_eq!(kinds.count(), openings.len(), "a kind has no playthrough");
    for (kind, opening) in openings {
        insta::assert_snapshot!(kind, playthrough(&format!("{kind} --seed 2027"), opening));
    }
}

#[test]
fn the_classic_game_plays_as_checked_in() {
    insta::assert_snapshot!("classic", playthrough("--levels classic --seed 2027", &[]));
}
