//! Plays four levels in a real pseudo-terminal and prints their screens as one SVG picture: two
//! on a dark background and two on a light one. `docs/architecture.md` has the command.

#[path = "../tests/support/mod.rs"]
mod support;

use support::Sandbox;
use vt100::{Color, Screen};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
/// The size of a character cell in DejaVu Sans Mono at 15 pixels.
const CELL: (f32, f32) = (9.0, 17.0);
const MARGIN: f32 = 14.0;
/// Background and text colours.
const DARK: [&str; 2] = ["#15171c", "#e3e3e3"];
const LIGHT: [&str; 2] = ["#fafaf7", "#1c1c1c"];

fn main() {
    let sandbox = Sandbox::new();
    sandbox.write("spellings.csv", include_str!("../examples/spellings.csv"));
    // Each line is typed once the sign before it is on screen.
    let play = |args: &str, turns: &[(&str, &str)], end: &str| {
        let mut game = sandbox.terminal_of(COLUMNS, ROWS, &format!("play {args} --player Ada"));
        turns.iter().for_each(|(sign, line)| game.answer(sign, line));
        game.sees(end);
        game.sees(" ›");
        game.screen()
    };
    let guesses = [(" ›", "trace"), ("Guess 2", "blond")];
    let hunt = [(" ›", "hen ink neck nice check chin")];
    let crossword = [(" ›", "walrus magician")];
    let test = [("cover it ›", ""), ("Spell it", "freind")];
    let panels = [
        (play("guess --seed 4", &guesses, "Guess 3"), DARK),
        (play("hunt --seed 15", &hunt, "6 of"), LIGHT),
        (play("crossword --words easy --seed 3", &crossword, "2 of 6"), LIGHT),
        (play("spell --words spellings.csv --seed 6", &test, "Copy"), DARK),
    ];
    let (width, height) =
        (f32::from(COLUMNS) * CELL.0 + 2.0 * MARGIN, f32::from(ROWS) * CELL.1 + 2.0 * MARGIN);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" font-family="DejaVu Sans Mono" font-size="15">"#,
        2.0 * width,
        2.0 * height
    );
    for ((screen, [paper, ink]), (across, down)) in
        panels.iter().zip([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)])
    {
        println!(r#"<g transform="translate({} {})">"#, across * width, down * height);
        println!(r#"<rect width="{width}" height="{height}" fill="{paper}"/>"#);
        draw(screen, ink);
        println!("</g>");
    }
    println!("</svg>");
}

fn draw(screen: &Screen, ink: &str) {
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column) else { continue };
        let (x, y) = (MARGIN + f32::from(column) * CELL.0, MARGIN + f32::from(row) * CELL.1);
        if let Some(fill) = css(cell.bgcolor()) {
            println!(
                r#"<rect x="{x}" y="{y}" width="{}" height="{}" fill="{fill}"/>"#,
                CELL.0, CELL.1
            );
        }
        let text: String =
            cell.contents().trim().chars().map(|c| format!("&#{};", u32::from(c))).collect();
        let (fill, weight) = (
            css(cell.fgcolor()).unwrap_or(ink.into()),
            if cell.bold() { "bold" } else { "normal" },
        );
        if !text.is_empty() {
            println!(
                r#"<text x="{x}" y="{}" fill="{fill}" font-weight="{weight}">{text}</text>"#,
                y + 14.0
            );
        }
    }
}

/// A colour of the 256-colour palette, beyond the first sixteen, which the game does not use.
fn css(colour: Color) -> Option<String> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        _ => return None,
    };
    Some(format!("rgb({red},{green},{blue})"))
}
