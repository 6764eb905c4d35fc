//! The analysis through its public interface.

mod agreement;
mod book;
mod claims;
mod explanations;
mod fixtures;
mod openings;
mod queue;
mod reports;
mod rules_of_thumb;
mod search_cache;
mod summaries;
mod values;
