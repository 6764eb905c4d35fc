use reversi_learn::Progress;
use reversi_learn::progress::{
    Difficulty, Loaded, ProgressAction as Action, ProgressEffect as Effect, StoredProgress, Warning,
};
use reversi_reducer::{Now, Reducer, Unreadable};

use crate::{NOW, lesson};

pub const VERSION_1: &str = include_str!("../data/progress-v1.json");

#[derive(Default)]
pub struct Browser {
    text: Option<String>,
    damaged: Option<String>,
    is_full: bool,
    is_unreadable: bool,
}

impl Browser {
    pub fn with(text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..Self::default() }
    }

    pub fn open_tab(&mut self) -> StoredProgress {
        let mut tab = StoredProgress::default();
        self.sync(&mut tab);
        tab
    }

    /// Dispatches `action` as the page does, after a look at storage.
    pub fn send(&mut self, tab: &mut StoredProgress, action: Action) {
        let now = Now::new(NOW, "");
        let text = if self.is_unreadable { Err(Unreadable) } else { Ok(self.text.clone()) };
        tab.update(Action::Read(text), &now);
        for effect in tab.update(action, &now) {
            let Effect::Write { text, damaged } = effect else { continue };
            if !self.is_full {
                (self.text, self.damaged) = (Some(text), damaged.or(self.damaged.take()));
            }
            tab.update(Action::Written(!self.is_full), &now);
        }
    }

    fn sync(&mut self, tab: &mut StoredProgress) {
        self.send(tab, Action::AddOldCards(Vec::new()));
    }

    fn finish(&mut self, tab: &mut StoredProgress, id: &str) {
        self.send(tab, Action::Record(lesson(id)));
    }

    /// Which of these lessons a new tab finds done.
    fn has_done<const N: usize>(&mut self, ids: [&str; N]) -> [bool; N] {
        ids.map(|id| self.open_tab().progress().has_done_lesson(id))
    }
}

#[test]
fn version_1_opens_whole() {
    let Loaded::Sound(progress) = Progress::from_text(VERSION_1) else { panic!("it is sound") };
    assert!(progress.has_done_task("corners", 0) && !progress.has_done_task("corners", 1));
    assert!(
        progress.has_done_lesson("corners")
            && progress.has_solved_daily(Difficulty::Easy, "2027-01-15")
    );
    assert_eq!(["17", "4", "5"].map(|id| progress.first_try(id)), [Some(true), Some(false), None]);
    assert_eq!(Vec::from_iter(progress.ratings().iter().map(|it| it.value)), [960, 818]);
}

#[test]
fn looking_writes_nothing() {
    let mut browser = Browser::default();
    assert_eq!(browser.open_tab().warning(), None);
    assert_eq!(browser.text, None);
}

#[test]
fn a_tab_that_was_written_over_puts_its_entries_back() {
    let mut browser = Browser::default();
    let [mut one, mut other] = [browser.open_tab(), browser.open_tab()];
    browser.finish(&mut one, "corners");
    browser.text = None;
    browser.finish(&mut other, "edges");
    browser.sync(&mut one);
    assert_eq!(browser.has_done(["corners", "edges"]), [true, true]);
}

#[test]
fn what_storage_refused_is_reported_and_written_once_there_is_room() {
    let mut browser = Browser { is_full: true, ..Browser::default() };
    let mut tab = browser.open_tab();
    browser.finish(&mut tab, "corners");
    assert_eq!(tab.warning(), Some(Warning::NotSaved));
    browser.is_full = false;
    browser.sync(&mut tab);
    assert_eq!((tab.warning(), browser.has_done(["corners"])), (None, [true]));
}

#[test]
fn a_damaged_entry_costs_no_other_and_the_text_is_copied_before_it_is_replaced() {
    let text = VERSION_1.replace("960", "\"hard\"");
    let mut browser = Browser { is_full: true, ..Browser::with(&text) };
    let mut tab = browser.open_tab();
    assert_eq!((tab.warning(), browser.text.as_ref()), (Some(Warning::NotSaved), Some(&text)));

    browser.is_full = false;
    browser.finish(&mut tab, "edges");
    browser.finish(&mut tab, "tempo");
    assert_eq!((tab.warning(), browser.damaged.as_ref()), (Some(Warning::Damaged), Some(&text)));
    assert_eq!(browser.has_done(["corners", "edges"]), [true, true]);
    browser.send(&mut tab, Action::DismissDamage);
    assert_eq!(tab.warning(), None);
}

#[test]
fn text_that_is_not_progress_at_all_is_kept_too() {
    for text in ["", "null", "{}", &VERSION_1[..40]] {
        let mut browser = Browser::with(text);
        assert_eq!(browser.open_tab().warning(), Some(Warning::Damaged));
        assert_eq!(browser.damaged.as_deref(), Some(text));
    }
}

#[test]
fn a_later_release_s_progress_is_left_alone() {
    let text = r#"{"version":4,"entries":{}}"#;
    let mut browser = Browser::with(text);
    let mut tab = browser.open_tab();
    browser.finish(&mut tab, "corners");
    assert!(tab.progress().has_done_lesson("corners"));
    assert_eq!((tab.warning(), browser.text.as_deref()), (Some(Warning::Newer), Some(text)));
    assert_eq!(tab.backup().as_deref(), Ok(text));
}

#[test]
fn what_cannot_be_read_is_not_written_over_and_its_backup_is_not_called_whole() {
    let mut browser = Browser { is_unreadable: true, ..Browser::with(VERSION_1) };
    let mut tab = browser.open_tab();
    browser.finish(&mut tab, "edges");
    assert_eq!(
        (tab.warning(), browser.text.as_deref()),
        (Some(Warning::NotSaved), Some(VERSION_1))
    );
    assert!(tab.backup().is_err_and(|text| text.contains("edges")));
    browser.is_unreadable = false;
    browser.sync(&mut tab);
    assert_eq!(browser.has_done(["corners", "edges"]), [true, true]);
}
