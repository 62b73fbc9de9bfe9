//! The system's voice. The programs are fixed here, and the text reaches them only as data.

use std::env;
use std::path::PathBuf;

/// A program that says what it reads on its standard input.
struct Speaker {
    file: &'static str,
}

/// The speakers, best first.
const SPEAKERS: &[Speaker] = if cfg!(windows) {
    &[Speaker { file: "powershell.exe" }]
} else if cfg!(target_os = "macos") {
    &[Speaker { file: "say" }, Speaker { file: "espeak-ng" }]
} else {
    &[Speaker { file: "espeak-ng" }]
};

/// Whether a voice is installed.
pub fn has_voice() -> bool {
    installed().is_some()
}

/// The best speaker on the `PATH`. A relative folder is passed over, so that a program lying
/// beside a downloaded word list is never run.
fn installed() -> Option<(PathBuf, &'static Speaker)> {
    let path = env::var_os("PATH")?;
    SPEAKERS.iter().find_map(|speaker| {
        let folders = env::split_paths(&path).filter(|folder| folder.is_absolute());
        let program =
            folders.map(|folder| folder.join(speaker.file)).find(|file| file.is_file())?;
        Some((program, speaker))
    })
}
