//! A header on disk.

use std::path::Path;
use std::string::String;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{format, fs, io, process};

use super::HeaderError;
use super::difference::difference;

pub(super) fn write(path: &Path, text: &str) -> Result<(), HeaderError> {
    if read(path).is_ok_and(|old| old.lines().eq(text.lines())) {
        return Ok(());
    }
    replace(path, text).map_err(|source| HeaderError::Write { path: path.into(), source })
}

pub(super) fn check(path: &Path, text: &str) -> Result<(), HeaderError> {
    let old = read(path).map_err(|source| HeaderError::Read { path: path.into(), source })?;
    if old.lines().eq(text.lines()) {
        Ok(())
    } else {
        Err(HeaderError::Stale { path: path.into(), difference: difference(&old, text) })
    }
}

fn read(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).trim_start_matches('\u{feff}').into())
}

/// A shader compiler that runs meanwhile sees the old file or the new one, never a part.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    static WRITES: AtomicUsize = AtomicUsize::new(0);
    // A rename would replace a link itself and leave its target stale.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let draft =
        path.with_extension(format!("{}-{}.tmp", process::id(), WRITES.fetch_add(1, Ordering::Relaxed)));
    fs::write(&draft, text)
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
