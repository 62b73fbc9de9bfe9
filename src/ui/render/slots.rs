//! Places for answers, and a bar that shows how many are filled.

use super::columns::{padded, widest};
use super::{Canvas, Spacing};
use crate::view::{Line, Meter, Slot, Span, Tone};

/// The most columns that a bar takes.
const BAR: usize = 24;

impl Canvas {
    /// A row of slots, each at least `width` columns wide.
    pub(super) fn slots(
        self,
        label: &str,
        slots: &[Slot],
        width: usize,
        spacing: Spacing,
    ) -> Vec<String> {
        let draw = |slot: &Slot| padded(&self.paint(&tone(slot).span(slot.told())), width);
        let slots: Vec<String> = slots.iter().map(draw).collect();
        self.flowed(&self.label(label), &slots, if spacing < Spacing::Packed { "  " } else { " " })
    }

    pub(super) fn meter(self, meter: &Meter) -> Vec<String> {
        let length = BAR.min(self.width / 3);
        let share = u64::from(meter.value.min(meter.full)) * length as u64;
        let filled = share.checked_div(meter.full.into()).map_or(length, |filled| filled as usize);
        let filled = filled.max(usize::from(meter.value > 0)).min(length);
        let done = self.paint(&Tone::Good.span("█".repeat(filled)));
        let rest = self.label(&"░".repeat(length - filled));
        self.wrapped(&format!("{done}{rest} "), &[Tone::Plain.span(&meter.caption)])
    }
}

/// The widest of the slots in rows that have no label. Such rows are a list, set in columns.
pub(super) fn column_width(lines: &[Line]) -> usize {
    let listed = lines.iter().flat_map(|line| match line {
        Line::Slots { label, slots } if label.is_empty() => &slots[..],
        _ => &[],
    });
    widest(&listed.map(Slot::told).collect::<Vec<_>>())
}

/// A question's answer, with a tick or a cross once it is settled.
pub(super) fn answer(slot: &Slot) -> Span {
    let sign = match slot {
        Slot::Blank(_) | Slot::Hinted(_) => "",
        Slot::Filled(_) => "✓ ",
        Slot::Missed(_) => "✗ ",
    };
    tone(slot).span(format!("{sign}{}", slot.text()))
}

fn tone(slot: &Slot) -> Tone {
    match slot {
        Slot::Blank(_) => Tone::Quiet,
        Slot::Hinted(pattern) if !pattern.contains(char::is_alphabetic) => Tone::Quiet,
        Slot::Hinted(_) | Slot::Missed(_) => Tone::Notice,
        Slot::Filled(_) => Tone::Good,
    }
}
