//! What happens while a prompt waits: the clock runs down, and the voice speaks or fails.

use std::time::{Duration, Instant};

use super::ticker::Ticker;
use super::voice::{self, Voice};
use super::{Left, Prompter};
use crate::view::input::is_quit;
use crate::view::{Frame, Tone, whole_seconds};

const STEP: Duration = Duration::from_millis(50);
const TIME_IS_UP: &str = "Time is up. Press Enter.";
const VOICE_FAILED: &str = "The voice is not working. Type /again to see the word.";
const SHOWN_INSTEAD: &str = "The voice is not working, so the words are shown instead.";

/// Something to show without waiting for the player.
pub enum News {
    /// Another second has gone, leaving this long.
    Clock(Duration),
    /// Something that the player must know.
    Alert(&'static str),
}

/// Speaks `frame`'s speech, and passes news to `show` until the ticker is dropped.
pub fn start(
    frame: &Frame,
    voice: &mut Voice,
    mut show: impl FnMut(News) + Send + 'static,
) -> Ticker {
    let speech = frame.speech.as_ref().filter(|_| !voice::has_failed());
    if let Some(speech) = speech {
        voice.say(speech);
    }
    let (mut is_speaking, clock) = (speech.is_some(), frame.clock);
    if !is_speaking && clock.is_none() {
        return Ticker::default();
    }
    let started = Instant::now();
    let mut shown = clock.map(whole_seconds);
    Ticker::start(STEP, move || {
        let left = clock.map(|clock| clock.saturating_sub(started.elapsed()));
        if left == Some(Duration::ZERO) {
            show(News::Alert(TIME_IS_UP));
            return None;
        }
        if is_speaking && voice::has_failed() {
            is_speaking = false;
            show(News::Alert(VOICE_FAILED));
        }
        if let Some(left) = left.filter(|left| shown != Some(whole_seconds(*left))) {
            shown = Some(whole_seconds(left));
            show(News::Clock(left));
        }
        Some(STEP)
    })
}

/// Once the voice has failed, flashes the word that it would have said, and waits for Enter.
pub fn stand_in_for_voice(ui: &mut impl Prompter, frame: &Frame) -> Result<(), Left> {
    let Some(speech) = frame.speech.as_ref().filter(|_| voice::has_failed()) else { return Ok(()) };
    let mut flash = frame.clone();
    flash.flash = speech.lines().next().map(String::from);
    flash.speech = None;
    flash.feedback.push(Tone::Notice.line(SHOWN_INSTEAD));
    flash.commands.clear();
    flash.prompt = "Press Enter to cover it".into();
    if is_quit(&ui.turn(&flash)?) { Err(Left::CALMLY) } else { Ok(()) }
}
