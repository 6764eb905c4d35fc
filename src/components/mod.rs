//! What is on the screen. Components read the store and dispatch actions, and hold no rules.

mod announcer;
mod app;
mod board;
mod choices;
mod confirm_dialog;
mod controls;
mod deferred;
mod focus;
mod games;
mod later_screens;
mod notices;
mod play_screen;
mod practice;
mod record_table;
mod review;
mod score_bar;
mod screens;
mod share;
mod square;
mod startup;
mod status_line;
mod visit_switch;

pub use startup::start;
