//! The edits that the database has yet to take, kept in local storage, which a reload cannot cut
//! short.
//!
//! Its text has a line for each edited game. Every tab shares it, and so reads it before each change.

use std::collections::BTreeMap;

use crate::Stored;

/// It leaves most of local storage to the save. Only deleting about a thousand games comes to more.
const MAX_BYTES: usize = 500_000;

/// `journal` with these games, unless that would be too long.
pub fn with(journal: &str, edited: &[Stored]) -> Option<String> {
    let mut edited = BTreeMap::from_iter(edited.iter().map(|it| (it.key(), it)));
    let mut text = String::new();
    for line in journal.lines() {
        let merged = Stored::from_text(line).and_then(|old| old.merged(edited.remove(&old.key())?));
        text.extend([merged.map(|it| it.to_text()).as_deref().unwrap_or(line), "\n"]);
    }
    for stored in edited.into_values() {
        text.extend([&stored.to_text(), "\n"]);
        if text.len() > MAX_BYTES {
            break;
        }
    }
    (text.len() <= MAX_BYTES).then_some(text)
}

/// `journal` without the lines that add nothing to what was `written`.
pub fn without(journal: &str, written: &[Stored]) -> String {
    let written = BTreeMap::from_iter(written.iter().map(|it| (it.key(), it)));
    let is_written =
        |line: Stored| written.get(&line.key()).is_some_and(|it| it.merged(&line).is_none());
    let left = journal.lines().filter(|line| !Stored::from_text(line).is_some_and(is_written));
    left.flat_map(|line| [line, "\n"]).collect()
}
