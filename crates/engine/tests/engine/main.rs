//! The engine through its public interface.

mod analysis;
mod book;
mod fixtures;
mod ladder;
mod levels;
mod openings;
mod rules;
mod solver;
mod twin;
mod weights;
