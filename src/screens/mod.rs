//! A folder for each screen. Screens share what is in `components`, and never import each other.

pub mod games;
pub mod help;
pub mod learn;
pub mod play;
pub mod review;
pub mod setup;
pub mod sheets;
