//! Saving a library's lists, and getting them back.

use std::fs;
use std::path::Path;

use crate::words::Pick;
use crate::words::source::{DictionarySource, Library, LoadError, OwnSource, WordSource};

fn spellings(library: &mut Library, path: &Path) -> Result<Vec<String>, LoadError> {
    let source = WordSource::Own(OwnSource::File(path.into()));
    let words = library.words(&source, &DictionarySource::English, &Pick::default())?;
    Ok(words.entries().map(|entry| format!("{}={}", entry.spelling(), entry.clue)).collect())
}

fn saved(library: &Library) -> Library<'static> {
    let json = serde_json::to_string(&library.snapshot()).unwrap();
    Library::restored(serde_json::from_str(&json).unwrap())
}

/// A table of two lists, each of this many words.
fn weeks(length: usize) -> String {
    let word = |number: usize| -> String {
        number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
    };
    let rows: String = (0..length).map(|number| format!("x{0},y{0}\n", word(number))).collect();
    format!("Week 1,Week 2\n{rows}")
}

#[test]
fn a_list_of_ordinary_size_outlives_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.csv");
    for content in ["word,clue\nJune,June follows May\nwon't,&amp;lt;".into(), weeks(20_000)] {
        fs::write(&path, content).unwrap();
        let mut library = Library::asking(|_, _| Some(1));
        let read = spellings(&mut library, &path).unwrap();
        fs::remove_file(&path).unwrap();
        assert_eq!(spellings(&mut saved(&saved(&library)), &path).unwrap(), read);
    }
}

#[test]
fn a_large_list_is_kept_by_its_path_and_its_answers_and_must_not_change() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.csv");
    fs::write(&path, weeks(20_001)).unwrap();
    let mut library = Library::asking(|_, _| Some(1));
    let read = spellings(&mut library, &path).unwrap();
    assert_eq!(read[0], "ya=");
    assert_eq!(spellings(&mut saved(&library), &path).unwrap(), read);

    let failure = || spellings(&mut saved(&library), &path).unwrap_err().to_string();
    fs::write(&path, weeks(20_002)).unwrap();
    assert!(failure().contains("a.csv has changed"));
    fs::remove_file(&path).unwrap();
    assert!(failure().contains("a.csv is gone"));
}

#[test]
fn sources_are_stored_as_format_1_stored_them() {
    for json in
        [r#"{"own":{"file":"/p"}}"#, r#"{"own":{"inline":[["w","clue"]]}}"#, r#"{"pool":"easy"}"#]
    {
        let source: WordSource = serde_json::from_str(json).unwrap();
        assert_eq!(serde_json::to_string(&source).unwrap(), json);
    }
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_utf_8_is_stored_whole() {
    use std::os::unix::ffi::OsStrExt;
    let source = OwnSource::File(std::ffi::OsStr::from_bytes(b"/caf\xe9/a.txt").into());
    let json = serde_json::to_string(&source).unwrap();
    assert_eq!(serde_json::from_str::<OwnSource>(&json).unwrap(), source);
}
