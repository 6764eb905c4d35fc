//! Files and streams, read within limits.

use std::fs::File;
use std::io::{BufRead, Read};
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use reversi_engine::Position;
use reversi_records::{MAX_INPUT_BYTES, ReadError};

/// A position with a value for every move takes under 1 KB.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// All of a file, unless it is larger than the page would read.
pub fn file(path: &Path) -> Result<Vec<u8>> {
    contents(File::open(path)?)
}

/// The same for a stream.
pub fn contents(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_INPUT_BYTES, ReadError::TooLarge);
    Ok(bytes)
}

/// Each line with its line end. One that is too long is an error, before the rest of it is read.
pub fn lines(mut reader: impl BufRead) -> impl Iterator<Item = Result<Vec<u8>>> {
    let mut next = move || {
        let mut line = Vec::new();
        reader.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
        ensure!(line.len() <= MAX_LINE_BYTES, "the line is over {} KB", MAX_LINE_BYTES / 1024);
        Ok((!line.is_empty()).then_some(line))
    };
    iter::from_fn(move || next().transpose())
}

/// Parses each line that is neither blank nor a comment. An error names its line.
pub fn items<T>(
    reader: impl BufRead,
    parse: impl Fn(&str) -> Result<T>,
) -> impl Iterator<Item = Result<T>> {
    lines(reader).zip(1..).filter_map(move |(line, number)| {
        let item = || {
            let line = String::from_utf8(line?)?;
            let text = line.trim_start_matches('\u{feff}').trim();
            (!text.is_empty() && !text.starts_with(['#', '%'])).then(|| parse(text)).transpose()
        };
        item().with_context(|| format!("line {number}")).transpose()
    })
}

/// All the [`items`] of a file.
pub fn file_items<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let read = || items(&file(path)?[..], parse).collect::<Result<_>>();
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A position. Anything after a semicolon is ignored, as the values in an `.obf` file are.
pub fn position(line: &str) -> Result<Position> {
    Ok(line.split_once(';').map_or(line, |(position, _)| position).parse()?)
}
