//! Places for answers, and a bar that shows how many are filled.

use super::{Canvas, Spacing};
use crate::view::{Meter, Slot, Span, Tone};

/// The most columns that a bar takes.
const BAR: usize = 24;

impl Canvas {
    pub(super) fn slots(self, label: &str, slots: &[Slot], spacing: Spacing) -> Vec<String> {
        let draw = |slot: &Slot| self.paint(&tone(slot).span(slot.told()));
        let slots: Vec<String> = slots.iter().map(draw).collect();
        self.flowed(&self.label(label), &slots, if spacing < Spacing::Packed { "  " } else { " " })
    }

    pub(super) fn meter(self, meter: &Meter) -> Vec<String> {
        let length = BAR.min(self.width / 3);
        let share = u64::from(meter.value.min(meter.full)) * length as u64;
        let filled = share.checked_div(meter.full.into()).map_or(length, |filled| filled as usize);
        let done = self.paint(&Tone::Good.span("█".repeat(filled)));
        let rest = self.label(&"░".repeat(length - filled));
        self.wrapped(&format!("{done}{rest} "), &[Tone::Plain.span(&meter.caption)])
    }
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
        Slot::Hinted(_) => Tone::Notice,
        Slot::Filled(_) => Tone::Good,
        Slot::Missed(_) => Tone::Bad,
    }
}
