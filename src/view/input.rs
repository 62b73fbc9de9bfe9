//! What holds for a typed line at every prompt.

/// The most characters in a typed line.
pub const MAX_LINE: usize = 4096;

/// The command that leaves.
pub const QUIT: &str = "/quit";

/// Whether a line, typed at any prompt, asks to leave.
pub fn is_quit(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case(QUIT)
}
