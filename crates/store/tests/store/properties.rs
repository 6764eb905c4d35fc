//! What holds after any sequence of actions in two tabs, with late replies, faults and reloads.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use reversi_engine::{Color, Level, Square};
use reversi_reducer::EngineFault;
use reversi_save::{Handicap, Loaded, Saved, Settings};
use reversi_store::Action;

use crate::saves::{VERSION_1, VERSION_2};
use crate::tab::{Tab, against, two_players};

#[derive(Clone, Debug)]
enum Event {
    Send(Action),
    /// Play this many legal moves, each picked by the number, and let the computer answer them.
    Play(usize, usize),
    /// Deliver one of the things in flight, however old.
    Deliver(usize),
    /// The same, but a reply turns into a fault.
    Fail(usize),
    Reload,
    SwitchTab,
}

fn event() -> impl Strategy<Value = Event> {
    use Action::{BringBack, Cancel, Confirm, Dismiss, NewGame, Redo, Rematch, Retry, Undo};
    let buttons = vec![
        Undo,
        Undo,
        Redo,
        Redo,
        NewGame,
        Rematch,
        BringBack,
        Confirm,
        Cancel,
        Retry,
        Dismiss,
        Action::StopAndReview,
    ];
    let computer = (select(&Level::NAMED), select(&[Color::Dark, Color::Light]))
        .prop_map(|(level, color)| against(level, color));
    let settings = prop_oneof![3 => computer, 1 => Just(two_players())];
    prop_oneof![
        6 => select(buttons).prop_map(Event::Send),
        1 => settings.prop_map(|settings| Event::Send(Action::Choose(settings))),
        1 => select(Square::all().collect::<Vec<_>>()).prop_map(|at| Event::Send(Action::Play(at))),
        2 => (0..40_usize).prop_map(|moves| Event::Send(Action::GoTo(moves))),
        1 => select(Handicap::all().map(Some).chain([None; 16]).collect::<Vec<_>>())
            .prop_map(|handicap| Event::Send(Action::Choose(Settings { handicap, ..Settings::default() }))),
        6 => (0..64_usize).prop_map(|pick| Event::Play(1, pick)),
        3 => (2..30_usize, 0..64_usize).prop_map(|(moves, pick)| Event::Play(moves, pick)),
        8 => (0..8_usize).prop_map(Event::Deliver),
        1 => (0..8_usize).prop_map(Event::Fail),
        1 => Just(Event::Reload),
        2 => Just(Event::SwitchTab),
    ]
}

struct Browser {
    /// The tab in front comes first.
    tabs: [Tab; 2],
    /// Submitted by tabs that have since been reloaded.
    earlier_scores: Vec<u32>,
}

impl Browser {
    fn new() -> Self {
        let first = Tab::first_visit();
        let second = first.second_tab();
        Self { tabs: [first, second], earlier_scores: Vec::new() }
    }

    fn apply(&mut self, event: Event) {
        let tab = &mut self.tabs[0];
        match event {
            Event::Send(Action::Undo) => undo(tab),
            Event::Send(Action::Redo) => redo(tab),
            Event::Send(Action::GoTo(moves)) => go_to(tab, moves),
            Event::Send(action) => _ = tab.send(action),
            Event::Play(moves, pick) => play(tab, moves, pick),
            Event::Deliver(_) | Event::Fail(_) if tab.in_flight.is_empty() => {}
            Event::Deliver(pick) => {
                let action = tab.in_flight.remove(pick % tab.in_flight.len());
                deliver(tab, action);
            }
            Event::Fail(pick) => match tab.in_flight.remove(pick % tab.in_flight.len()) {
                Action::Thought(id, _) => {
                    deliver(tab, Action::Thought(id, Err(EngineFault::TimedOut)))
                }
                action => deliver(tab, action),
            },
            Event::Reload => {
                let reloaded = tab.reloaded();
                if tab.storage.borrow().is_some() {
                    assert_eq!(reloaded.state.saved(), tab.state.saved());
                }
                assert_eq!(reloaded.state.notice(), None);
                self.earlier_scores.extend(std::mem::replace(tab, reloaded).scores());
            }
            Event::SwitchTab => {
                self.tabs.swap(0, 1);
                self.tabs[0].catch_up();
            }
        }
    }

    fn scores(&self) -> Vec<u32> {
        self.tabs.iter().flat_map(Tab::scores).chain(self.earlier_scores.clone()).collect()
    }
}

fn play(tab: &mut Tab, moves: usize, pick: usize) {
    for nth in 0..moves {
        if nth > 0 {
            tab.settle();
        }
        let playable = tab.state.playable();
        if let Some(square) = playable.into_iter().nth(pick % playable.len().max(1)) {
            tab.send(Action::Play(square));
        }
    }
}

fn undo(tab: &mut Tab) {
    let (before, was_on) = (tab.moves(), tab.state.round().is_under_way());
    tab.send(Action::Undo);
    assert!(before.starts_with(&tab.moves()));
    assert_eq!(tab.moves() != before, was_on);
    assert!(!was_on || tab.state.round().awaits_person());
}

/// Undo takes back just what Redo played, and neither changes the line.
fn redo(tab: &mut Tab) {
    tab.catch_up();
    let before = tab.state.round().clone();
    tab.send(Action::Redo);
    assert_eq!(tab.state.round().line(), before.line());
    assert_eq!(tab.state.round().game() != before.game(), before.can_redo());
    if before.can_redo() && before.awaits_person() {
        tab.send(Action::Undo);
        assert_eq!(tab.state.round().game(), before.game());
        tab.send(Action::Redo);
    }
}

fn go_to(tab: &mut Tab, moves: usize) {
    tab.catch_up();
    let (line, given) = (tab.state.round().line(), tab.state.round().given());
    let last = line.moves().len();
    let least = if tab.state.round().position().is_over() { last } else { given };
    tab.send(Action::GoTo(moves));
    assert_eq!(tab.state.round().game().moves(), &line.moves()[..moves.clamp(least, last)]);
    assert_eq!(tab.state.round().line(), line);
}

fn deliver(tab: &mut Tab, action: Action) {
    let (Action::Thought(id, _) | Action::Paused(id)) = action else { return };
    let (before, is_late) = (tab.moves(), id != tab.turn() || tab.state.round().awaits_person());
    tab.send(action);
    assert_ne!(tab.state.fault(), Some(EngineFault::Crashed), "a reply met the wrong position");
    assert!(!is_late || tab.moves() == before);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_turn_sticks_and_every_result_counts_once(events in prop::collection::vec(event(), 0..120)) {
        let mut browser = Browser::new();
        for event in events {
            browser.apply(event);
        }

        let tab = &mut browser.tabs[0];
        tab.send(Action::Retry);
        tab.settle();
        prop_assert!(tab.state.round().position().is_over() || !tab.state.playable().is_empty());

        let (overall, scores) = (tab.overall(), browser.scores());
        prop_assert_eq!(overall.games as usize, scores.len());
        prop_assert_eq!(overall.wins as usize, scores.iter().filter(|&&score| score > 0).count());
        prop_assert_eq!(overall.best_score, scores.into_iter().max().unwrap_or(0));
    }

    #[test]
    fn whatever_is_kept_of_a_damaged_save_is_sound(
        text in select(&[VERSION_1, VERSION_2]),
        edits in prop::collection::vec((0..VERSION_2.len(), select(&b"019ad\"{}[],:-X "[..])), 1..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (index, byte) in edits {
            bytes[index % text.len()] = byte;
        }
        let loaded = Saved::read(&String::from_utf8_lossy(&bytes), 1);
        if let Loaded::Sound(saved) | Loaded::Damaged(saved) = loaded {
            prop_assert_eq!(Saved::read(&saved.write(), 2), Loaded::Sound(saved));
        }
    }
}
