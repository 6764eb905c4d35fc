//! The store, driven as the page drives it.

mod analysis;
mod computer;
mod endings;
mod history;
mod matches;
mod outbox;
mod play;
mod properties;
mod questions;
mod results;
mod review;
mod routes;
mod saves;
mod setup;
mod study;
mod tab;
mod tabs;
mod teaching;
mod variations;
