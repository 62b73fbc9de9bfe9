//! Tab finishes a command.

use dialoguer::Completion;

use crate::view::Command;

/// The commands on offer at a prompt.
pub struct Commands<'a>(pub &'a [Command]);

impl Completion for Commands<'_> {
    /// The first command that starts with `input`. After a whole command comes the next that
    /// starts with the same letter, so that Tab again goes from `/hint` to `/help`.
    fn get(&self, input: &str) -> Option<String> {
        let input = input.to_lowercase();
        let names: Vec<&str> = self.0.iter().map(|command| command.name).collect();
        let (start, stem) = match names.iter().position(|name| *name == input) {
            Some(whole) => (whole + 1, input.get(.."/h".len())?),
            None => (0, &*input),
        };
        let mut in_turn = names[start..].iter().chain(&names[..start]);
        in_turn.find(|name| !stem.is_empty() && name.starts_with(stem)).map(|name| name.to_string())
    }
}
