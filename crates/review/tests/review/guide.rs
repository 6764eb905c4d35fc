//! The coach's tour: it asks before it tells.

use reversi_analysis::Branch;
use reversi_board::MarkKind;
use reversi_engine::Color;
use reversi_review::Command::{
    self, Advance, Back, Forward, GoTo, Last, Next, PlayAgain, Practise, ShowAnswer, ShowLine,
    ShowMove, StepFreely, TakeSide, Try,
};
use reversi_review::{Effect, Stage};

use crate::tab::{Tab, ending, game, href_of, reviewed_ending, square};

/// Both sides go badly wrong several times.
const ERRATIC: &str = "d3c5b6e3f2c2f6b5a5e2f3e6d2c4";

fn title(tab: &Tab) -> String {
    tab.review().remarks().title.to_string()
}

fn misses(tab: &Tab) -> usize {
    tab.effects.iter().filter(|it| matches!(it, Effect::KeepMiss(_))).count()
}

#[test]
fn a_question_gives_nothing_away_and_a_right_answer_is_then_explained() {
    let mut tab = Tab::at(&href_of(ending()));
    assert_eq!(tab.review().stage(), Some(Stage::Analysing));
    tab.finish_analysis();
    assert!(
        tab.news().unwrap().starts_with("1 move to try again. Well played"),
        "{:?}",
        tab.news()
    );

    tab.step(&[Next]);
    let review = tab.review();
    let marks = Vec::from_iter(review.marks().iter().map(|it| (it.square, it.kind)));
    assert_eq!(marks, [(square("h8"), MarkKind::Played)]);
    assert!(
        !review.may_show_values() && review.comparison().is_none() && review.best_line().is_none()
    );
    assert!(!tab.news().unwrap().contains("a8"));
    assert_eq!(review.untold(), [9]);

    tab.step(&[Try(square("a8"))]);
    assert!(tab.review().untold().is_empty());
    assert_eq!((title(&tab).as_str(), tab.review().stage()), ("Yes, a8 is best", Some(Stage::End)));
    assert!(
        tab.news().unwrap().contains("h8 is 6 worse")
            && tab.news().unwrap().contains("This game’s lesson")
    );
    assert_eq!(
        (tab.review().shown().moves().last(), misses(&tab), tab.edits()),
        (Some(&square("a8")), 0, 0)
    );
}

#[test]
fn a_miss_or_a_look_at_the_answer_joins_the_deck_unless_it_was_the_opponents_move() {
    for (side, answer, kept) in [
        (Color::Dark, Try(square("h8")), 1),
        (Color::Dark, ShowAnswer, 1),
        (Color::Light, ShowAnswer, 0),
    ] {
        let mut tab = reviewed_ending();
        tab.step(&[TakeSide(Some(side)), Next, answer, answer]);
        assert!(title(&tab).ends_with("answer is a8"));
        assert_eq!(misses(&tab), kept);
    }
}

#[test]
fn the_next_game_is_seven_taps_from_the_review_however_the_answers_go() {
    let mut tab = Tab::at(&format!("#game={ERRATIC}"));
    tab.finish_analysis();
    let mut taps = Vec::new();
    while !tab.effects.contains(&Effect::PlayAgain) {
        taps.push(match tab.review().stage().unwrap() {
            Stage::Question => Try(tab.review().playable().into_iter().next().unwrap()),
            Stage::End => PlayAgain,
            _ => Next,
        });
        tab.step(&taps[taps.len() - 1..]);
    }
    assert_eq!(taps.len(), 7);
}

#[test]
fn a_line_is_part_of_the_tour_and_any_other_step_leaves_it() {
    let mut tab = reviewed_ending();
    tab.step(&[Next, ShowAnswer, ShowLine(Branch::Played), Advance, Forward, Back]);
    assert_eq!(tab.review().stage(), Some(Stage::End));
    tab.step(&[StepFreely]);
    assert_eq!((tab.review().stage(), title(&tab).as_str()), (None, "9. Dark played h8"));

    let mut early = Tab::at(&href_of(ending()));
    early.step(&[GoTo(3)]);
    early.finish_analysis();
    assert_eq!((early.review().stage(), early.review().place()), (None, 3));
}

#[test]
fn a_link_and_a_reload_open_just_what_was_on_the_screen() {
    let as_dark = TakeSide(Some(Color::Dark));
    let ways: [&[Command]; 6] =
        [&[], &[as_dark], &[as_dark, Next], &[ShowMove(9)], &[Last], &[GoTo(0)]];
    let mut tab = Tab::at(&format!("#game={ERRATIC}"));
    tab.finish_analysis();
    let results = tab.results().unwrap();
    let opened = |href: &str, bookmark: &str| {
        let mut tab = Tab::with(1, bookmark);
        tab.visit(href);
        tab.send(reversi_review::Action::ResultsFound(game(ERRATIC), results.clone()));
        tab
    };
    let seen = |tab: &Tab| {
        let review = tab.review();
        let moments = Vec::from_iter(review.summary().unwrap().moments.iter().map(|it| it.number));
        (review.shown().clone(), review.marks(), review.stage(), review.stage().map(|_| moments))
    };
    for commands in ways {
        let mut tab = opened(&tab.href, "");
        tab.step(commands);
        assert_eq!(
            seen(&opened(&tab.review().shared_link().href(), "")),
            seen(&tab),
            "{commands:?}"
        );
    }

    tab.step(&[Next, ShowAnswer]);
    assert_eq!(opened(&tab.href, tab.bookmark()).review().remarks(), tab.review().remarks());
}

#[test]
fn practice_begins_before_the_turning_point_once_and_back_finds_the_tour() {
    let mut tab = Tab::at(&(href_of(ending()) + "&practise"));
    tab.finish_analysis();
    let practice = Effect::Practise(ending().first_moves(8), None);
    assert_eq!(tab.href, href_of(ending()));
    tab.visit("#play");
    tab.visit(&href_of(ending()));
    assert_eq!(tab.effects.iter().filter(|&it| *it == practice).count(), 1);
    assert!(tab.review().stage() == Some(Stage::Opening) && tab.review().allows(Practise));
}

#[test]
fn practice_that_was_given_up_does_not_begin_later() {
    let mut tab = Tab::at(&(href_of(ending()) + "&practise"));
    tab.visit("#play");
    tab.visit(&href_of(ending()));
    tab.finish_analysis();
    assert!(!tab.effects.iter().any(|it| matches!(it, Effect::Practise(..))));
}

#[test]
fn a_side_with_no_moment_of_its_own_can_practise_too() {
    let mut tab = Tab::at(&(href_of(ending()) + "&side=light&practise"));
    tab.finish_analysis();
    let is_lights = |it: &Effect| matches!(it, Effect::Practise(game, _) if game.position().turn() == Color::Light);
    assert!(tab.effects.iter().any(is_lights));
}
