//! A review shows each mistake from the position before it, and plays its lines on the board.

use reversi_analysis::Branch::{Better, Played};
use reversi_board::MarkKind;
use reversi_engine::{Color, Game, Position};
use reversi_review::Command::{
    Advance, Back, BackToGame, Explain, Forward, GoTo, NextMistake, ShowLine, ShowMove, TakeSide,
    Try,
};

use crate::tab::{Tab, ending, href_of, reviewed_ending, square};

/// How many moves are on the board, and whether a mistake is being explained.
fn board(tab: &Tab) -> (usize, bool) {
    (tab.review().shown().moves().len(), tab.review().comparison().is_some())
}

fn news(tab: &Tab) -> String {
    tab.review().news().unwrap().to_string()
}

fn linked(fields: &str) -> Tab {
    let mut tab = Tab::new();
    tab.visit(&(href_of(ending()) + fields));
    tab.finish_analysis();
    tab
}

#[test]
fn a_link_with_a_place_opens_there_to_step_freely() {
    for (fields, expected) in [
        ("&at=3", (3, false)),
        ("&at=3).", (3, false)),
        ("&at=9", (9, false)),
        ("&at=99", (12, false)),
        ("&why=9", (8, true)),
        ("&why=0", (0, false)),
    ] {
        let tab = linked(fields);
        assert_eq!((board(&tab), tab.review().stage()), (expected, None), "{fields}");
    }
}

#[test]
fn a_reload_and_back_to_game_return_to_the_mistake() {
    let mut tab = reviewed_ending();
    tab.step(&[ShowMove(9)]);
    assert_eq!(board(&tab.reloaded()), (8, true));
    for detour in
        [&[Try(square("a8"))][..], &[ShowLine(Played), Try(square("g8")), Try(square("b7"))]]
    {
        tab.step(detour);
        assert!(tab.review().is_trying());
        tab.step(&[BackToGame]);
        assert_eq!(board(&tab), (8, true));
    }
}

#[test]
fn a_note_is_spoken_with_its_move() {
    let mut tab = linked("&at=3");
    tab.send(reversi_review::Action::Annotate("Only move".into()));
    tab.step(&[Back, Forward]);
    assert!(news(&tab).ends_with("Note: Only move"), "{}", news(&tab));
}

#[test]
fn stepping_stops_before_a_mistake_in_both_directions() {
    let mut tab = reviewed_ending();
    tab.step(&[GoTo(7)]);
    let path = [(7, false), (8, false), (8, true), (9, false), (10, false)];
    for expected in &path[1..] {
        tab.step(&[Forward]);
        assert_eq!(board(&tab), *expected);
    }
    for expected in path[..4].iter().rev() {
        tab.step(&[Back]);
        assert_eq!(board(&tab), *expected);
    }
}

#[test]
fn reasons_are_given_only_from_the_position_before_the_move() {
    let mut tab = reviewed_ending();
    tab.step(&[GoTo(9)]);
    let after = tab.review().remarks();
    assert!(
        after.text.to_string().ends_with("into a draw. Better was a8.") && after.lesson.is_none()
    );
    tab.step(&[Explain]);
    let before = tab.review().remarks();
    assert!(before.lesson.is_some() && before.title == after.title && before.text != after.text);
    let marks = Vec::from_iter(tab.review().marks().iter().map(|it| (it.square, it.kind)));
    assert_eq!(marks[..2], [(square("h8"), MarkKind::Played), (square("a8"), MarkKind::Better)]);
    assert!(!tab.review().may_show_values());
}

#[test]
fn a_line_plays_itself_under_the_same_words_and_is_not_kept() {
    for (show, first, outlook) in [(ShowLine(Better), "a8", 6), (ShowLine(Played), "h8", 0)] {
        let mut tab = reviewed_ending();
        tab.step(&[ShowMove(9)]);
        let remarks = tab.review().remarks();
        tab.step(&[show]);
        assert_eq!(tab.review().shown().moves()[8..], [square(first)]);
        while tab.review().is_playing() {
            tab.step(&[Advance]);
            assert!(news(&tab).contains(" plays "));
        }
        assert_eq!(
            (tab.review().remarks(), tab.review().lead().unwrap().discs),
            (remarks, outlook)
        );
        tab.step(&[BackToGame]);
        assert_eq!((board(&tab), tab.edits()), ((8, true), 0));
    }
}

#[test]
fn stepping_in_a_line_stops_it_playing() {
    let mut tab = reviewed_ending();
    tab.step(&[ShowMove(9), ShowLine(Better), Forward, Back, Advance]);
    assert_eq!((board(&tab), tab.review().is_playing()), ((9, true), false));
}

#[test]
fn next_mistake_goes_round_and_keeps_to_the_readers_side() {
    let mut tab = reviewed_ending();
    tab.step(&[NextMistake]);
    assert!(board(&tab) == (8, true) && !tab.review().allows(NextMistake));
    tab.step(&[GoTo(0), TakeSide(Some(Color::Light))]);
    assert!(!tab.review().allows(NextMistake));
}

#[test]
fn a_dealt_move_is_shown_as_dealt_and_not_judged() {
    let mut tab = linked("&dealt=9");
    tab.step(&[ShowMove(9)]);
    let (review, remarks) = (tab.review(), tab.review().remarks());
    assert!(!review.allows(Explain) && !review.allows(NextMistake));
    assert_eq!(remarks.badge.unwrap().to_string(), "dealt");
}

#[test]
fn only_a_move_that_fell_short_is_told_what_was_better() {
    // Dark is far behind, so some moves lose a little and change nothing.
    let start = "OOOOOOOO OOOOOOOO OOOXXXOO OOXOXXO- OXXXOX-- OOXXXO-- OO-XXX-- O--XX---X";
    let start: Position = start.replace(' ', "").parse().unwrap();
    let mut tab = Tab::new();
    tab.open_review(Game::new(start));
    let mut verdicts = Vec::new();
    for first in start.legal_moves() {
        for second in start.play(first).unwrap().legal_moves() {
            tab.step(&[GoTo(0), Try(first), Try(second)]);
            tab.finish_analysis();
            let remarks = tab.review().remarks();
            let verdict = remarks.badge.unwrap().to_string();
            let fell_short = ["mistake", "inaccuracy"].contains(&verdict.as_str());
            assert_eq!(
                remarks.text.to_string().contains("Better was"),
                fell_short,
                "{first} {second}"
            );
            verdicts.push(verdict);
        }
    }
    for verdict in ["best", "good", "inaccuracy"].map(String::from) {
        assert!(verdicts.contains(&verdict), "no {verdict:?} in {verdicts:?}");
    }
}

#[test]
fn a_tried_move_is_spoken_once_when_its_figures_have_come() {
    let mut tab = reviewed_ending();
    tab.step(&[GoTo(8), Try(square("a8"))]);
    assert_eq!(tab.review().news(), None);
    tab.finish_analysis();
    let whole = "9. Trying a8 for Dark. No move does better. Dark wins by 6 with best play.";
    assert_eq!(news(&tab), whole);
}
