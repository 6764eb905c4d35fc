//! The reader of game records, in a worker that lasts as long as its games are listed.

use leptos::prelude::*;
use reversi_records::{MAX_INPUT_BYTES, ReadError};
use reversi_store::{ListQuery, Reading};
use web_sys::Blob;

use super::worker::Worker;

const FAILED: &str = "the reader stopped or failed to load; check your connection and try again";

#[derive(Clone, Copy)]
pub struct Reader(StoredValue<Option<Worker>, LocalStorage>);

impl Reader {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Reads `input` in a new worker, so that nothing more is heard of an earlier one. `hear` gets
    /// the answer, and the answer to each query after it.
    pub fn read(self, input: &Blob, hear: impl Fn(Reading) + Copy + 'static) {
        self.stop();
        if input.size() > MAX_INPUT_BYTES as f64 {
            return hear(Reading::Refused(ReadError::TooLarge.to_string()));
        }
        let hear = move |reading: Option<Reading>| {
            hear(reading.unwrap_or_else(|| Reading::Refused(FAILED.to_owned())));
        };
        let Some(worker) = Worker::spawn("reader.js", hear) else { return hear(None) };
        worker.post(input);
        self.0.set_value(Some(worker));
    }

    pub fn browse(self, query: &ListQuery) {
        if let Some(worker) = &*self.0.read_value() {
            worker.send(query);
        }
    }

    pub fn stop(self) {
        self.0.set_value(None);
    }
}
