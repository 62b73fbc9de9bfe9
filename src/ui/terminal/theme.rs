//! How dialoguer's prompts look.

use std::fmt;

use console::truncate_str;
use dialoguer::theme::Theme;

use crate::ui::render::Canvas;
use crate::view::Tone;

/// The columns that dialoguer may add to a menu's question: ` [Page 10/12] `.
const PAGE_NUMBER: usize = 14;

impl Theme for Canvas {
    fn format_input_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        default: Option<&str>,
    ) -> fmt::Result {
        let default = default.map(|default| format!(" [{default}]")).unwrap_or_default();
        let text = self.paint(&Tone::Strong.span(prompt)) + &self.paint(&Tone::Quiet.span(default));
        write!(
            f,
            "{} {} ",
            truncate_str(&text, self.width.saturating_sub(3), "…"),
            self.paint(&Tone::Accent.span("›"))
        )
    }

    fn format_select_prompt(&self, f: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        let text =
            self.paint(&Tone::Strong.span(prompt)) + &self.paint(&Tone::Quiet.span("  ↑↓ Enter"));
        f.write_str(&truncate_str(&text, self.width.saturating_sub(PAGE_NUMBER), "…"))
    }

    fn format_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        text: &str,
        active: bool,
    ) -> fmt::Result {
        let item = if active {
            Tone::Accent.span(format!("› {text}"))
        } else {
            Tone::Plain.span(format!("  {text}"))
        };
        f.write_str(&self.paint(&item))
    }
}
