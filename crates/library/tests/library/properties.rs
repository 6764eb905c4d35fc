//! Three browsers play, undo, resume, edit, delete, reload, and pass files and backups around, old
//! ones included, while their databases come and go.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use reversi_engine::{Color, Outcome};
use reversi_library::{Format, Row, StorageFault};
use reversi_review::Command;
use reversi_save::{GameId, Round};
use reversi_store::Action as StoreAction;

use crate::browser::{Action, Browser, pgn};

#[derive(Clone, Debug)]
enum Event {
    /// This many moves, each picked by the number.
    Play(usize, usize),
    Undo,
    NewGame(Color),
    Resume(usize),
    Delete(usize),
    Restore(usize),
    Erase(usize),
    /// A line is added to a game's note.
    Note(usize),
    /// The same for its first move's.
    Annotate(usize),
    Rename(usize),
    Paste(usize),
    /// A finished game is written as a file, or else as a link.
    Send(usize, Option<Format>),
    /// One of those.
    Receive(usize),
    /// From now on the database fails so, or else it works.
    Fail(Option<StorageFault>),
    Export,
    /// One of the backups made so far.
    Import(usize),
    Reload,
}

const FORMATS: [Format; 3] = [Format::Pgn, Format::Sgf, Format::Ggf];
const FAULTS: [StorageFault; 2] = [StorageFault::Unreachable, StorageFault::Refused];

fn event() -> impl Strategy<Value = Event> {
    let pick = || 0..64_usize;
    prop_oneof![
        4 => (1..5_usize, 0..2_usize).prop_map(|(moves, pick)| Event::Play(moves, pick)),
        2 => (0..2_usize).prop_map(|pick| Event::Play(60, pick)),
        2 => Just(Event::Undo),
        2 => prop_oneof![Just(Color::Dark), Just(Color::Light)].prop_map(Event::NewGame),
        2 => pick().prop_map(Event::Resume),
        1 => pick().prop_map(Event::Delete),
        1 => pick().prop_map(Event::Restore),
        1 => pick().prop_map(Event::Erase),
        2 => pick().prop_map(Event::Note),
        2 => pick().prop_map(Event::Annotate),
        1 => pick().prop_map(Event::Rename),
        2 => (pick(), prop::option::of(select(&FORMATS))).prop_map(|(pick, it)| Event::Send(pick, it)),
        2 => pick().prop_map(Event::Receive),
        2 => prop::option::of(select(&FAULTS)).prop_map(Event::Fail),
        1 => (0..3_usize).prop_map(Event::Paste),
        4 => Just(Event::Export),
        4 => pick().prop_map(Event::Import),
        2 => Just(Event::Reload),
    ]
}

/// What happened, noted without the library's help. A line is a game's id and some moves.
#[derive(Default)]
struct Truth {
    /// Whether each finished game was won, in the order in which each was first finished.
    finished: Vec<((GameId, String), bool)>,
    /// The lines on which a game was left, by New game, Resume or the end of the test.
    left: BTreeSet<(GameId, String)>,
    /// The lines that were changed by a move or by Undo.
    passed: BTreeSet<(GameId, String)>,
    deleted: BTreeSet<GameId>,
    erased: BTreeSet<GameId>,
    /// The game that each line was typed about. The line is its place here, in brackets.
    typed: Vec<GameId>,
    /// The game that a row stands for, if it was made while the database could not be read.
    stand_ins: BTreeMap<GameId, GameId>,
    /// Each file or link, with the game that it is of.
    sent: Vec<(GameId, String)>,
    pasted: BTreeMap<GameId, usize>,
    backups: Vec<String>,
}

fn notes(row: &Row) -> String {
    format!("{} {:?}", row.game.labels().note, row.game.variations())
}

fn line(round: &Round) -> (GameId, String) {
    (round.id(), round.game().transcript())
}

impl Truth {
    fn apply(&mut self, browser: &mut Browser, event: Event) {
        let row = |browser: &mut Browser, pick: usize| {
            let rows = browser.rows();
            rows.get(pick % rows.len().max(1)).cloned()
        };
        match event {
            Event::Play(moves, pick) => (0..moves).for_each(|_| self.play(browser, pick)),
            Event::Undo => {
                self.passed.insert(line(browser.store.round()));
                browser.dispatch(StoreAction::Undo);
            }
            Event::NewGame(color) => {
                self.leave(browser);
                browser.start(color);
            }
            Event::Resume(pick) => {
                self.leave(browser);
                row(browser, pick).into_iter().for_each(|it| browser.send(Action::Resume(it.key)));
            }
            Event::Delete(pick)
            | Event::Note(pick)
            | Event::Annotate(pick)
            | Event::Rename(pick)
            | Event::Send(pick, _) => {
                if let Some(row) = row(browser, pick).filter(|row| !row.is_on_board) {
                    self.apply_to_row(browser, &row, event);
                }
            }
            Event::Restore(pick) | Event::Erase(pick) => {
                let rows = browser.deleted();
                let Some(row) = rows.get(pick % rows.len().max(1)) else { return };
                if matches!(event, Event::Erase(_)) {
                    self.erased.insert(self.id(row));
                    browser.send(Action::Erase(vec![row.key]));
                } else {
                    browser.send(Action::Restore(vec![row.key]));
                }
            }
            Event::Receive(_) if self.sent.is_empty() => {}
            Event::Receive(pick) => _ = browser.import(&self.sent[pick % self.sent.len()].1),
            Event::Fail(None) => browser.mend(),
            Event::Fail(fault) => browser.fault = fault,
            Event::Paste(number) => {
                browser.import(&pgn(&number.to_string(), "Bo", "", "f5 d6"));
                let rows = browser.rows();
                let pasted = rows.iter().find(|it| it.game.labels().dark == number.to_string());
                let key = pasted.expect("it is listed").key;
                self.pasted.extend(browser.fault.is_none().then_some((key, number)));
            }
            Event::Export => self.backups.push(browser.backup()),
            Event::Import(_) if self.backups.is_empty() => {}
            Event::Import(pick) => _ = browser.import(&self.backups[pick % self.backups.len()]),
            Event::Reload => browser.reload(),
        }
    }

    fn apply_to_row(&mut self, browser: &mut Browser, row: &Row, event: Event) {
        let (id, mut labels) = (self.id(row), row.game.labels().clone());
        let new_line = format!("\n<{}>", self.typed.len());
        match event {
            Event::Delete(_) => {
                self.deleted.insert(id);
                browser.send(Action::Delete(vec![row.key]));
            }
            Event::Note(_) => {
                self.typed.push(id);
                labels.note += &new_line;
                browser.edit(row.key, labels);
            }
            // A review would take any other game out of the record.
            Event::Annotate(_) if !row.game.can_resume() => {
                self.typed.push(id);
                browser.reload();
                browser.visit(&row.game.link().href());
                browser.act(Command::GoTo(1));
                let shown = browser.review.note().map_or("", |it| it.as_str());
                browser.tell_review(reversi_review::Action::Annotate(shown.to_owned() + &new_line));
                let has_line = |row: &Row| notes(row).contains(new_line.trim());
                self.stand_ins
                    .extend(browser.rows().into_iter().filter(has_line).map(|it| (it.key, id)));
            }
            Event::Rename(pick) => {
                labels.event = format!("Board {pick} of {id}");
                browser.edit(row.key, labels);
            }
            Event::Send(_, format) if row.game.round().is_some() && !row.game.can_resume() => {
                // Or nothing in a file could tell it from another game with the same moves.
                labels.dark = id.to_string();
                browser.edit(row.key, labels);
                let link = browser
                    .rows()
                    .into_iter()
                    .find(|it| it.key == row.key)
                    .unwrap()
                    .game
                    .link()
                    .href();
                let file = format.map(|it| browser.download(Action::Export(vec![row.key], it)).1);
                self.sent.push((id, file.unwrap_or(format!("https://example.org/{link}"))));
            }
            _ => {}
        }
    }

    /// Of the game that a row is, or is a copy of.
    fn id(&self, row: &Row) -> GameId {
        let named = row.game.labels().dark.parse().ok();
        let sent = named.filter(|named| self.sent.iter().any(|(id, _)| id == named));
        let copied = sent.or(self.stand_ins.get(&row.key).copied());
        row.game.round().map(Round::id).or(copied).unwrap_or(row.key)
    }

    fn play(&mut self, browser: &mut Browser, pick: usize) {
        let legal = browser.store.round().position().legal_moves();
        let Some(square) = legal.into_iter().nth(pick % legal.len().max(1)) else { return };
        // The computer repeats a reply that was undone.
        let round = browser.store.round();
        let undone = round.line().moves().get(round.game().moves().len()).copied();
        let square = undone.filter(|_| !round.awaits_person()).unwrap_or(square);
        let before = round.game().transcript();
        browser.play_square(square);
        let round = browser.store.round();
        self.passed.insert((round.id(), before));
        if round.position().is_over() && self.finished.iter().all(|(it, _)| *it != line(round)) {
            let won = round.position().outcome() == Some(Outcome::Win(round.settings().color));
            self.finished.push((line(round), won));
        }
    }

    fn leave(&mut self, browser: &Browser) {
        self.left.extend(Some(browser.store.round()).filter(|it| it.is_worth_keeping()).map(line));
    }

    fn check(&self, browser: &mut Browser) {
        let (rows, deleted) = (browser.rows(), browser.deleted());
        let all = Vec::from_iter(rows.iter().chain(&deleted));
        assert!(deleted.iter().all(|row| self.deleted.contains(&self.id(row))), "{deleted:#?}");
        let lines: Vec<_> = all.iter().filter_map(|row| row.game.round()).map(line).collect();
        assert_eq!(BTreeSet::from_iter(&lines).len(), lines.len(), "a game is listed twice");
        let ended = self.finished.iter().map(|(line, _)| line);
        for kept in ended.chain(self.left.difference(&self.passed)) {
            assert!(lines.contains(kept) || self.erased.contains(&kept.0), "{kept:?} is lost");
        }
        for row in all.iter().filter(|row| row.game.round().is_none()) {
            let is_pasted = row.game.game().transcript() == "f5d6";
            assert!(is_pasted || self.erased.contains(&self.id(row)), "{row:#?} is a second copy");
        }
        let notes = String::from_iter(all.iter().copied().map(notes));
        for (number, id) in
            self.typed.iter().enumerate().filter(|(_, id)| !self.erased.contains(id))
        {
            assert!(notes.contains(&format!("<{number}>")), "line {number} on {id} is lost");
        }
        for listed in &lines {
            let is_stage_of = |((id, moves), _): &((GameId, String), bool)| {
                *id == listed.0 && moves.starts_with(&listed.1) && *moves != listed.1
            };
            let is_doubled = self.finished.iter().any(is_stage_of);
            let is_on_board = line(browser.store.round()) == *listed;
            assert!(!is_doubled || is_on_board || self.erased.contains(&listed.0), "{listed:?}");
        }
        assert_eq!(BTreeSet::from_iter(self.pasted.values()).len(), self.pasted.len());
        for key in self.pasted.keys().filter(|key| !self.deleted.contains(key)) {
            assert!(rows.iter().any(|row| row.key == *key), "a pasted game is lost");
        }

        let (overall, wins) = (browser.overall(), self.finished.iter().map(|&(_, won)| won));
        assert_eq!(overall.games as usize, self.finished.len());
        assert_eq!(overall.wins as usize, wins.clone().filter(|&won| won).count());
        assert_eq!(overall.streak as usize, wins.rev().take_while(|&won| won).count());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn however_backups_are_passed_around_nothing_is_lost_or_doubled(
        events in prop::collection::vec((0..3_usize, event()), 0..70),
        order in Just(vec![0, 1, 2]).prop_shuffle(),
    ) {
        let (mut browsers, mut truth) = ([(); 3].map(|()| Browser::new()), Truth::default());
        for (at, event) in events {
            truth.apply(&mut browsers[at], event);
        }
        for browser in &mut browsers {
            browser.mend();
            truth.apply(browser, Event::NewGame(Color::Dark));
        }
        let backups = browsers.each_mut().map(Browser::backup);
        let mut lists = BTreeSet::new();
        for browser in &mut browsers {
            order.iter().for_each(|&at| _ = browser.import(&backups[at]));
            browser.reload();
            truth.check(browser);
            let shown = |row: &Row| format!("{} {:?} {:?}", row.key, row.game.labels(), row.game.variations());
            // What one browser erases, another keeps for a while.
            let rows = browser.rows().into_iter().filter(|row| !truth.erased.contains(&truth.id(row)));
            lists.insert(Vec::from_iter(rows.map(|row| shown(&row))));
        }
        prop_assert_eq!(lists.len(), 1, "the browsers list different games: {:#?}", lists);
    }
}
