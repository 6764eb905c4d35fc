//! A review shows each mistake from the position before it, and plays its lines on the board.

use reversi_analysis::Verdict;
use reversi_engine::{Color, Game, Position};
use reversi_review::Command::{
    Advance, Back, BackToGame, Explain, Forward, GoTo, NextMistake, OpenLesson, ShowBetterLine,
    ShowMove, ShowPlayedLine, TakeSide, Try,
};
use reversi_review::Remarks;

use crate::tab::{Tab, ending, href_of, reviewed_ending, square};

/// How many moves are on the board, and whether a mistake is marked there.
fn board(tab: &Tab) -> (usize, bool) {
    (tab.review().shown().moves().len(), tab.review().illustration().is_some())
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
fn a_review_opens_with_its_lesson_on_the_first_key_moment() {
    let mut tab = reviewed_ending();
    tab.step(&[OpenLesson]);
    let illustration = tab.review().illustration().unwrap();
    assert_eq!((illustration.played, illustration.better), (square("h8"), square("a8")));
    assert_eq!(board(&tab), (8, true));
    let (lesson, news) = (tab.review().lesson().unwrap().to_string(), news(&tab));
    assert!(news.starts_with(&format!("{lesson} 9. Dark played h8. A mistake.")), "{news}");
    assert!(news.ends_with("Better was a8. The board shows the position before it."), "{news}");

    tab.step(&[TakeSide(Some(Color::Light))]);
    assert!(board(&tab) == (12, false) && tab.review().lesson().is_some());
    tab.step(&[Back]);
    assert_eq!(tab.review().lesson(), None);
}

#[test]
fn the_lesson_never_takes_the_board_from_a_reader_who_has_chosen_a_place() {
    let mut stepped = reviewed_ending();
    stepped.step(&[GoTo(3)]);
    for mut tab in [stepped, linked("&at=3"), linked("&at=3).")] {
        tab.step(&[OpenLesson]);
        assert_eq!((board(&tab), tab.review().lesson()), ((3, false), None));
    }
    assert_eq!(board(&linked("&at=9")), (9, false));
    assert_eq!(board(&linked("&at=99")), (12, false));
    assert_eq!(board(&linked("&at=x")), (12, false));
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
fn reasons_are_given_only_with_their_marks() {
    let mut tab = reviewed_ending();
    tab.step(&[GoTo(9)]);
    let after = tab.review().remarks();
    assert_eq!((after.better, after.advice), (Some(square("a8")), None));
    tab.step(&[Explain]);
    let before = tab.review().remarks();
    assert!(before.advice.is_some() && before.title == after.title);
    assert!(before.text.unwrap().to_string().len() > after.text.unwrap().to_string().len());
}

#[test]
fn a_line_plays_itself_under_the_same_words_and_is_not_kept() {
    for (show, first, outlook) in [(ShowBetterLine, "a8", 6), (ShowPlayedLine, "h8", 0)] {
        let mut tab = reviewed_ending();
        tab.step(&[ShowMove(9)]);
        let remarks = tab.review().remarks();
        tab.step(&[show]);
        assert_eq!(tab.review().shown().moves()[8..], [square(first)]);
        assert!(tab.review().is_playing());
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
    tab.step(&[ShowMove(9), ShowBetterLine, Forward, Back, Advance]);
    assert_eq!((board(&tab), tab.review().is_playing()), ((9, true), false));
}

#[test]
fn next_mistake_goes_round_and_keeps_to_the_readers_side() {
    let mut tab = reviewed_ending();
    assert!(!tab.review().has_side());
    tab.step(&[NextMistake]);
    assert!(board(&tab) == (8, true) && !tab.review().allows(NextMistake));
    tab.step(&[GoTo(0), TakeSide(Some(Color::Light))]);
    assert!(tab.review().has_side() && !tab.review().allows(NextMistake));
}

#[test]
fn a_dealt_move_is_shown_as_dealt_and_not_judged() {
    let mut tab = linked("&dealt=9");
    tab.step(&[ShowMove(9)]);
    let (review, remarks) = (tab.review(), tab.review().remarks());
    assert!(review.is_dealt() && !review.allows(Explain) && !review.allows(NextMistake));
    assert_eq!((remarks.verdict, remarks.better), (None, None));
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
            let Remarks { verdict, better, .. } = tab.review().remarks();
            let fell_short = matches!(verdict, Some(Verdict::Mistake | Verdict::Inaccuracy));
            assert_eq!(better.is_some(), fell_short, "{first} {second}");
            verdicts.push(verdict.unwrap());
        }
    }
    for verdict in [Verdict::Best, Verdict::Close, Verdict::Inaccuracy] {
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
