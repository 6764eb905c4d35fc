//! The store, driven as the page drives it.

mod computer;
mod endings;
mod history;
mod ladder;
mod matches;
mod outbox;
mod play;
mod properties;
mod results;
mod saves;
mod tab;
mod tabs;
