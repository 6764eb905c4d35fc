//! Files and streams with one item a line.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use reversi_engine::Position;

/// Parses each line that is neither blank nor a comment. An error names its line.
pub fn items<T>(
    reader: impl BufRead,
    parse: impl Fn(&str) -> Result<T>,
) -> impl Iterator<Item = Result<T>> {
    reader.lines().zip(1..).filter_map(move |(line, number)| {
        let item = || {
            let line = line?;
            let text = line.trim_start_matches('\u{feff}').trim();
            (!text.is_empty() && !text.starts_with(['#', '%'])).then(|| parse(text)).transpose()
        };
        item().with_context(|| format!("line {number}")).transpose()
    })
}

/// All the [`items`] of a file.
pub fn file_items<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let read = || items(BufReader::new(File::open(path)?), parse).collect::<Result<_>>();
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A position. Anything after a semicolon is ignored, as the values in an `.obf` file are.
pub fn position(line: &str) -> Result<Position> {
    Ok(line.split_once(';').map_or(line, |(position, _)| position).parse()?)
}
