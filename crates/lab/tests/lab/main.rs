//! `reversi-lab` as a program that runs it sees it.

mod book;
mod gtp;
mod limits;
mod matches;
mod nboard;
mod positions;
mod program;
mod puzzles;
mod replay;
mod review;
mod training;
