//! Tests that drive the real binary, with real score files and real pseudo-terminals.

#[path = "../support/mod.rs"]
mod support;

mod as_written;
mod bounds;
mod cipher;
mod class;
mod commands;
mod daily;
mod damage;
mod docs;
mod duel;
mod faults;
mod formats;
mod grids;
mod guess;
mod import;
mod levels_file;
mod locks;
mod manual;
mod meanings;
mod menu;
mod one_at_a_time;
mod own_words;
mod players;
mod playthroughs;
mod points;
mod prompt;
mod resume;
mod rules;
mod schedule;
mod speech;
mod spell;
mod spelling_game;
mod stats;
mod terminal;
mod tools;
mod variety;
mod word_files;
mod word_tables;
mod worksheet;
