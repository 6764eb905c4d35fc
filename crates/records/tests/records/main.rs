//! The reader on what players bring, and the writers against the reader.

mod boundaries;
mod captions;
mod corrections;
mod dates;
mod details;
mod encodings;
mod expect;
mod faults;
mod figures;
mod formats;
mod leftovers;
mod lists;
mod pictures;
mod positions;
mod properties;
mod samples;
mod talk;
mod transcripts;
mod typos;
mod variations;
