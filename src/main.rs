//! The `wordgame` command.

fn main() -> std::process::ExitCode {
    wordgame::run(&wordgame::Registry::standard())
}
