//! Files that long commands resume from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// An interruption leaves the whole file or none of it.
pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, contents)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
