//! The analysis through its public interface.

mod agreement;
mod explanations;
mod fixtures;
mod marks;
mod openings;
mod queue;
mod reports;
mod search_cache;
mod summaries;
mod values;
