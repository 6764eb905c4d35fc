//! Every catalogue against every use of a message in the project.

mod catalogues;
mod uses;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use reversi_messages::{LANGUAGES, msg};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn every_message_that_is_used_is_in_every_catalogue_and_no_other_is() {
    let uses = uses::all();
    let used: BTreeSet<_> = uses.iter().map(|it| &it.id).collect();
    for (language, _) in LANGUAGES {
        let catalogue = catalogues::read(language);
        let held: BTreeSet<_> = catalogue.keys().collect();
        let (missing, unused) = (&used - &held, &held - &used);
        assert!(missing.is_empty(), "missing from locales/{language}: {missing:?}");
        assert!(unused.is_empty(), "unused in locales/{language}: {unused:?}");
    }
}

/// One language may do without a variable that another needs, as Japanese does without plurals.
#[test]
fn every_use_gives_just_the_variables_that_the_catalogues_ask_for() {
    let catalogues: Vec<_> = LANGUAGES.iter().map(|(tag, _)| catalogues::read(tag)).collect();
    for uses::Use { id, variables, file } in uses::all() {
        let entries = catalogues.iter().filter_map(|catalogue| catalogue.get(&id));
        let asked: BTreeSet<_> = entries.flat_map(|text| catalogues::variables(text)).collect();
        assert_eq!(variables, asked, "{id} in {}", file.display());
    }
}

/// The source of the live game, which is shown before a catalogue's `later` folder is fetched.
const FIRST: [&str; 6] = [
    "index.html",
    "src/boot.js",
    "src/shell",
    "src/components",
    "src/screens/play",
    "crates/store/src/wording.rs",
];
/// Those of its files that are used only once that folder is here.
const NOT_FIRST: [&str; 6] = [
    "play/coach.rs",
    "play_on.rs",
    "backup_advice.rs",
    "figures.rs",
    "filter_fields.rs",
    "repertoire_notice.rs",
];

#[test]
fn the_live_game_needs_no_message_of_the_later_part() {
    let is_first = |file: &Path| {
        FIRST.iter().any(|path| file.starts_with(root().join(path)))
            && !NOT_FIRST.iter().any(|name| file.ends_with(name))
    };
    let first = uses::all().into_iter().filter(|it| is_first(&it.file)).map(|it| it.id);
    let first = BTreeSet::from_iter(first);
    assert!(first.contains("undo"));
    assert_none_is_in("later", &first);
    assert_none_is_in("learn", &first);
}

/// The source of the only screen that fetches a catalogue's `learn` folder.
const LEARN: [&str; 2] = ["src/screens/learn", "crates/learn"];

#[test]
fn no_other_screen_needs_a_message_of_learn() {
    let is_other = |file: &Path| !LEARN.iter().any(|path| file.starts_with(root().join(path)));
    let others = uses::all().into_iter().filter(|it| is_other(&it.file)).map(|it| it.id);
    assert_none_is_in("learn", &others.collect());
}

#[test]
fn only_the_help_needs_a_message_of_the_help() {
    let is_help = |file: &Path| {
        ["src/screens/help", "index.html"].iter().any(|it| file.starts_with(root().join(it)))
    };
    let others = uses::all().into_iter().filter(|it| !is_help(&it.file)).map(|it| it.id);
    assert_none_is_in("help", &others.collect());
}

fn assert_none_is_in(part: &str, ids: &BTreeSet<String>) {
    for (language, _) in LANGUAGES {
        let held = BTreeSet::from_iter(catalogues::read(&format!("{language}/{part}")).into_keys());
        assert_eq!(ids & &held, BTreeSet::new(), "in locales/{language}/{part}");
    }
}

#[test]
fn every_folder_of_locales_is_a_language() {
    let folders = root().join("locales").read_dir().unwrap().map(|it| it.unwrap().file_name());
    let languages = LANGUAGES.iter().map(|(tag, _)| tag.into());
    assert_eq!(folders.collect::<BTreeSet<_>>(), languages.collect());
}

#[test]
fn a_translation_has_the_markup_of_the_english() {
    let tags = |text: &str| {
        let tags = text.split('<').skip(1).filter_map(|rest| rest.split_once('>'));
        tags.map(|(tag, _)| tag.to_owned()).collect::<BTreeSet<_>>()
    };
    let english = catalogues::read("en");
    for (language, _) in LANGUAGES {
        for (id, text) in catalogues::read(language) {
            assert_eq!(Some(tags(&text)), english.get(&id).map(|it| tags(it)), "{language}: {id}");
        }
    }
}

#[test]
fn a_players_text_is_never_read_as_a_message() {
    let message = msg!("two-sentences", first = "{ color-dark }", second = "<b>{ $first }");
    assert_eq!(message.to_string(), "{ color-dark } <b>{ $first }");
}
