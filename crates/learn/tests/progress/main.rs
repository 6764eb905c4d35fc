//! What Learn remembers.

mod backlog;
mod daily;
mod deck;
mod games;
mod merging;
mod phases;
mod rating;
mod repertoire;
mod reviews;
mod storage;

use reversi_learn::Entry;

const NOW: u64 = 1_800_000_000_000;

fn lesson(id: &str) -> Entry {
    Entry::Lesson(id.to_owned())
}

fn puzzle(id: impl ToString, difficulty: u16, solved: bool) -> Entry {
    Entry::Puzzle { id: id.to_string(), difficulty, solved }
}
