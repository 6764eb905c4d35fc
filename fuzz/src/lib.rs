//! What must hold for any bytes at all that come in as a file, a link, a save or a backup.

mod records;

use std::collections::VecDeque;

use reversi_library::protocol::Reply;
use reversi_library::{Action, Effect, Input, Library};
use reversi_reducer::{Now, Reducer};
use reversi_route::Route;
use reversi_save::{Loaded, Saved};
use reversi_store::{Merge, State};

/// Gives `input` to everything that reads from outside.
///
/// # Panics
/// If one of them does, or if what it read does not survive being written and read again.
pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    records::check(input);
    if let Loaded::Sound(saved) | Loaded::Damaged(saved) = Saved::read(&text, 1) {
        check_saved(&saved);
    }
    if Saved::is_save(&text) {
        check_backup(&text);
    }
}

fn check_saved(saved: &Saved) {
    assert_eq!(Saved::read(&saved.write(), 2), Loaded::Sound(saved.clone()));
}

/// Importing leaves a sound save and a backup that holds it, however often it is done.
fn check_backup(text: &str) {
    let now = Now::new(1, "");
    let mut store = State::new(3);
    let mut library = Library::new(3, store.round().clone());
    let loaded = Action::<()>::Loaded(Ok(String::new()));
    let opening = [Action::Navigated(Route::Games), loaded.clone()];
    let read = Action::Answered(Some(Reply::Backup(text.into())));
    let import = [Action::Import(Input::Typed), read, loaded];
    let mut actions =
        VecDeque::from([&opening[..], &import, &import, &[Action::ExportBackup]].concat());
    while let Some(action) = actions.pop_front() {
        for effect in library.update(action, &now) {
            let merge = match effect {
                Effect::Recount(recount) => Merge::Recount(recount),
                Effect::MergeSave(saved, recount) => Merge::Backup(saved, recount),
                Effect::GatherBackup => {
                    let saved = Box::new(store.saved().clone());
                    actions.push_back(Action::Gathered { saved, progress: Ok("{}".to_owned()) });
                    continue;
                }
                Effect::Download { text, .. } => {
                    return assert_eq!(Saved::read(&text, 2), Loaded::Sound(store.saved().clone()));
                }
                _ => continue,
            };
            store.update(merge, &now);
            actions.push_front(Action::RoundsChanged(Box::new(store.rounds())));
        }
        check_saved(store.saved());
    }
    panic!("no backup was made");
}

#[test]
fn every_seed_passes() {
    let seeds = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/seeds")).unwrap();
    for seed in seeds {
        let input = std::fs::read(seed.unwrap().path()).unwrap();
        let has_game = reversi_records::read(&[&input], |_, _| {}).is_ok();
        assert!(has_game, "a seed with no game gives the fuzzer no start");
        check(&input);
    }
}
