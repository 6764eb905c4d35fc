//! The Learn screen's reducer, with the real lessons, puzzles and engine.

mod deck;
mod lessons;
mod openings;
mod places;
mod properties;
mod puzzles;
mod tab;
mod today;
