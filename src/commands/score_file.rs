//! Opening the score file for a command that reports from it or changes it.

use std::path::Path;
use std::time::Duration;

use super::{Context, Error};
use crate::scores::{Cause, Scores, ScoresError};
use crate::ui;

/// How long another program's lock may last before the user is told of it.
pub const MOMENT: Duration = Duration::from_millis(500);
/// How long a command then waits for it.
const PATIENCE: Duration = Duration::from_secs(20);

/// The scores, if there are any. It creates no score file.
pub fn to_read(context: &Context) -> Result<Option<Scores>, Error> {
    let scores = patiently(&context.scores_path()?, Scores::open)?;
    if let Some(scores) = &scores {
        scores.set_patience(PATIENCE)?;
    }
    if let Some(cause) = scores.as_ref().and_then(|scores| scores.unstored.as_ref()) {
        ui::complain(&format!("Some results are still waiting beside the score file: {cause}."));
    }
    Ok(scores)
}

/// The scores, in a new file if need be.
pub fn to_change(context: &Context) -> Result<Scores, Error> {
    let scores = patiently(&context.scores_path()?, Scores::create)?;
    scores.set_patience(PATIENCE)?;
    Ok(scores)
}

fn patiently<T>(
    path: &Path,
    open: fn(&Path, Duration) -> Result<T, ScoresError>,
) -> Result<T, ScoresError> {
    let checking = ui::progress("Checking the score file");
    let opened = open(path, MOMENT);
    drop(checking);
    if !matches!(opened, Err(ScoresError { cause: Cause::Locked, .. })) {
        return opened;
    }
    let seconds = PATIENCE.as_secs();
    ui::complain(&format!("Waiting up to {seconds} seconds: the score file is locked."));
    open(path, PATIENCE)
}
