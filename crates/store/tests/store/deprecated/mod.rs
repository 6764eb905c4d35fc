//! The reducer as it was released, which saves version 1.
#![allow(deprecated)]

mod backups;
mod practice;
mod recent;

use reversi_store::{Action, Effect, Notice, Now, State, update};
use serde_json::Value;

use crate::saves::{VERSION_1, VERSION_2};
use crate::tab::{Storage, Tab};

fn released(state: &mut State, action: Action, _: &Now) -> Vec<Effect> {
    update(state, action)
}

fn browser(number: u32) -> Tab {
    Tab::open_with(released, Storage::default(), number * 1_000_000)
}

fn with_save(text: &str) -> Tab {
    Tab::open_with(released, Storage::new(Some(text.to_owned()).into()), 1)
}

#[test]
fn version_1_is_read_and_written_as_it_always_was() {
    let tab = with_save(VERSION_1);
    let parsed = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(tab.effects, []);
    assert_eq!(parsed(&tab.state.saved().to_text()), parsed(VERSION_1));
}

#[test]
fn version_2_is_left_alone() {
    let mut tab = with_save(VERSION_2);
    tab.play("f5");
    assert_eq!((tab.stored().as_str(), tab.state.notice()), (VERSION_2, Some(Notice::NewerSave)));
}
