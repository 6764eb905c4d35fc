//! What must hold for any bytes at all that come in as a file, a link, a save or a backup.

mod records;

use reversi_library::protocol::Reply;
use reversi_library::{Action, Effect, Input, Library};
use reversi_store::{Loaded, Now, Saved, State};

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
    let (mut store, mut library) = (State::new(3), Library::new(3, &now));
    store.update(reversi_store::Action::Navigated("#games".to_owned()), &now);
    let import = [
        Action::<()>::Import(Input::Typed),
        Action::Answered(Some(Reply::Backup(text.into()))),
        Action::Loaded(Ok(String::new())),
        Action::StoreChanged,
    ];
    let opening = [Action::StoreChanged, Action::Loaded(Ok(String::new()))];
    let export = [Action::ExportBackup, Action::ProgressRead(Ok("{}".to_owned()))];
    for action in [&opening[..], &import, &import, &export].concat() {
        for effect in library.update(action, &store, &now) {
            match effect {
                Effect::Store(action) => _ = store.update(action, &now),
                Effect::Download { text, .. } => {
                    assert_eq!(Saved::read(&text, 2), Loaded::Sound(store.saved().clone()));
                }
                _ => {}
            }
        }
        check_saved(store.saved());
    }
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
