//! Reading a user's text file, within a size limit.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Why a file could not be read as text. The caller names the file.
#[derive(Debug, thiserror::Error)]
pub enum TextFileError {
    #[error("there is no such file")]
    Missing,
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is a binary file, not text; save it as plain text or CSV, in UTF-8")]
    Binary,
    #[error(
        "line {0} is not UTF-8 text; save the file as UTF-8 \
         (Notepad: Save As, Encoding; Excel: Save As, CSV UTF-8)"
    )]
    Encoding(usize),
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for TextFileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::IsADirectory => Self::Folder,
            _ => Self::Io(error),
        }
    }
}

/// The bytes of a file, to be given to [`decode`].
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, TextFileError> {
    let limit = limit_mib << 20;
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(size.min(limit) as usize + 1);
    if size > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(TextFileError::TooLarge(limit_mib));
    }
    Ok(bytes)
}

/// The text of UTF-8, or of UTF-16 with a byte-order mark. Lines end in `\n` or `\r\n`.
pub fn decode(bytes: Vec<u8>) -> Result<String, TextFileError> {
    let (mut text, malformed) = match encoding_rs::UTF_8.decode(&bytes) {
        // Copying a large dictionary would add a quarter to the time that it takes to load.
        (Cow::Borrowed(text), ..) if text.len() == bytes.len() => {
            (String::from_utf8(bytes).unwrap_or_default(), false)
        }
        (text, _, malformed) => (text.into_owned(), malformed),
    };
    if text.contains('\0') {
        return Err(TextFileError::Binary);
    }
    if text.contains('\r') && has_lone_return(&text) {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if malformed {
        let good_lines = text.lines().take_while(|line| !line.contains('\u{fffd}')).count();
        return Err(TextFileError::Encoding(good_lines + 1));
    }
    Ok(text)
}

fn has_lone_return(text: &str) -> bool {
    let pairs = text.bytes().zip(text.bytes().skip(1));
    pairs.filter(|(first, second)| (*first == b'\r') & (*second != b'\n')).count() > 0
}
