//! The review through its public interface.

mod agreement;
mod explanations;
mod findings;
mod fixtures;
mod openings;
mod pointers;
mod queue;
mod reports;
mod summaries;
mod values;
