//! Drilling the repertoire and the named openings.

use std::collections::BTreeSet;
use std::sync::Arc;

use reversi_engine::{Book, Color, Game, Position, Symmetry};
use reversi_learn::progress::{Card, RepertoireEdit};
use reversi_learn::{Action, Entry, NamedOpening, Opponents, Phase, PlayerAction};
use reversi_route::Place;

use crate::tab::{Tab, square};

fn game(moves: &str) -> Game {
    Game::from_moves(Position::START, Game::read_transcript(moves).flatten()).unwrap()
}

fn prepared(side: Color, lines: &[&str], href: &str) -> Tab {
    let (mut tab, lines) = (Tab::at("#openings"), lines.iter().map(|it| game(it)).collect());
    tab.progress.edit_repertoire(RepertoireEdit::Add(side, lines, None), None, 1);
    tab.go(href);
    tab
}

impl Tab {
    fn due(&self, side: Color) -> usize {
        self.progress.due_moves(&self.progress.repertoire(side), self.now.minute())
    }
}

#[test]
fn every_named_line_is_played_just_as_it_is_listed_from_either_side() {
    for opening in NamedOpening::all() {
        for side in Color::BOTH {
            let mut tab = Tab::at(&Place::Opening(opening.id.clone(), side).href());
            for ply in opening.line.plies().filter(|it| it.color() == side) {
                tab.act(PlayerAction::Play(ply.square));
            }
            assert_eq!(
                (tab.player().phase(), tab.player().position()),
                (Phase::Solved, opening.line.position())
            );
        }
    }
}

#[test]
fn the_first_move_turns_the_line_and_nothing_else_does() {
    for symmetry in Symmetry::OF_START {
        let mut tab = Tab::at("#opening=cow");
        for name in ["f5", "e6", "e3"] {
            tab.act(PlayerAction::Play(symmetry.apply(square(name))));
        }
        assert!(tab.news().ends_with("Opening: Cow."), "{}", tab.news());
    }
}

#[test]
fn a_named_opening_joins_the_repertoire_with_its_likely_replies() {
    let mut tab = Tab::at("#opening=tiger&side=light");
    let book = Arc::new(Book::from_bytes(include_bytes!("../../../../public/book.bin")).unwrap());
    tab.send(Action::OpponentsChanged(Opponents { book, ..Opponents::default() }));
    tab.solve_task();
    assert_eq!(tab.take_first_offer(), "Add to my Light repertoire");
    assert!(tab.progress.repertoire(Color::Light).lines().len() > 1);
    assert_eq!((tab.href().as_str(), tab.due(Color::Dark)), ("#openings", 0));
}

#[test]
fn the_computer_opens_each_way_in_turn() {
    let mut tab = prepared(Color::Light, &["f5d6"], "#drill=&side=light");
    let mut firsts = [(); 4].map(|()| {
        tab.send(Action::Next);
        tab.player().last_move().unwrap().square
    });
    firsts.sort();
    assert_eq!(firsts, ["d3", "c4", "f5", "e6"].map(square));
}

#[test]
fn each_move_is_spaced_by_its_first_try_and_no_miss_joins_the_deck() {
    let mut tab = prepared(Color::Dark, &["f5d6c3d3c4"], "#drill=");
    tab.play("f5 c5");
    assert!(tab.news().starts_with("c5 is not in your repertoire."), "{}", tab.news());
    tab.play("c3 c4");
    assert_eq!(
        (tab.player().phase(), tab.due(Color::Dark), tab.cards().len()),
        (Phase::Solved, 0, 0)
    );
    tab.now.time += 11 * 60_000;
    assert_eq!(tab.due(Color::Dark), 1);
    tab.now.time += 24 * 60 * 60_000;
    assert_eq!(tab.due(Color::Dark), 3);
}

#[test]
fn a_drill_goes_through_every_line_and_keeps_its_own_through_a_reload() {
    let mut tab = prepared(Color::Dark, &["f5d6c3", "f5f6e6", "f5f4e3"], "#drill=");
    let mut met = BTreeSet::new();
    for _ in 0..4 {
        tab.play("f5");
        let asked = tab.player().asked().clone();
        met.insert(asked.transcript());
        tab.reload();
        assert_eq!(tab.player().asked(), &asked);
        tab.solve_task();
    }
    assert_eq!((met.len(), tab.due(Color::Dark)), (3, 0));
}

#[test]
fn a_miss_is_drilled_from_its_position_and_practice_goes_on_from_the_end() {
    let mut tab = prepared(Color::Dark, &["f5d6c3d3c4"], "#drill=c4e3f6e6");
    tab.play("f5");
    tab.send(Action::PlayOn);
    assert_eq!(tab.practice, Some((game("c4e3f6e6f5"), Color::Dark, Vec::new())));
    tab.go("#drill=f5f6");
    assert!(tab.learn.sitting().is_none());
}

#[test]
fn the_computer_is_given_a_line_to_play_into() {
    let mut tab = prepared(Color::Light, &["f5d6c3d3"], "#openings");
    tab.send(Action::PlayInto(Color::Light));
    let (start, side, lines) = tab.practice.unwrap();
    assert_eq!((start, side, lines.len()), (Game::default(), Color::Light, 1));
    assert_eq!(lines[0].position().canonical().0, game("f5d6c3d3").position().canonical().0);
}

#[test]
fn the_deck_accepts_a_move_that_a_drill_teaches() {
    // The Parallel opening is poor, and so is c7 after the Perpendicular.
    for (line, mistake, taught) in [("f5", "d6", "f4"), ("f5d6", "c7", "c7"), ("f5d6", "c6", "c7")]
    {
        let mut tab = prepared(Color::Dark, &["f5d6c7"], "#openings");
        let card = Card::new(game(line).position().ply(square(mistake)).unwrap(), 0);
        tab.progress.record(Entry::Card(card), 2);
        tab.go("#practice=due");
        tab.play(taught);
        assert_eq!(tab.player().phase(), Phase::Solved, "{}", tab.news());
    }
}
