//! The engine through its public interface.

mod fixtures;
mod levels;
mod rules;
mod twin;
