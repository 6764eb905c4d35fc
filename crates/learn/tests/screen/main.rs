//! The Learn screen's reducer, beside a store, with the real lessons, puzzles and engine.

mod deck;
mod figures;
mod lessons;
mod openings;
mod places;
mod properties;
mod puzzles;
mod tab;
