use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use reversi_analysis::{Branch, Order};
use reversi_engine::{Analysis, Basis, Effort, Game, Square};
use reversi_reducer::EngineFault;
use reversi_review::Action;
use reversi_review::Command::{
    Back, BackToGame, First, Forward, GoTo, Last, ShowBestLine, ShowLine, ShowMove, StepFreely, Try,
};

use crate::tab::{DARK_PASSES, DRAW, Tab, WIPEOUT, answer, ending, game, reviewed_ending, square};

fn shown(tab: &Tab) -> String {
    tab.review().shown().transcript()
}

fn reviewing(transcript: &str) -> Tab {
    let mut tab = Tab::new();
    tab.open_review(game(transcript));
    tab
}

#[test]
fn stepping_stops_at_both_ends() {
    let mut tab = reviewing("f5d6c3");
    for (action, moves) in [
        (Forward, "f5d6c3"),
        (Back, "f5d6"),
        (First, ""),
        (Back, ""),
        (Forward, "f5"),
        (GoTo(99), "f5d6c3"),
        (GoTo(2), "f5d6"),
        (Last, "f5d6c3"),
    ] {
        tab.step(&[action]);
        assert_eq!(shown(&tab), moves, "after {action:?}");
    }
}

#[test]
fn tried_moves_can_be_undone_redone_and_left() {
    let mut tab = reviewing("f5d6c3");
    tab.step(&[GoTo(1), Try(square("a1")), Try(square("f6")), Try(square("e6"))]);
    assert_eq!(shown(&tab), "f5f6e6");
    tab.step(&[Back, Back]);
    assert_eq!(shown(&tab), "f5");
    tab.step(&[Forward]);
    assert_eq!((shown(&tab).as_str(), tab.review().line()), ("f5f6", &game("f5f6e6")));
    tab.step(&[Try(square("d3")), Forward]);
    assert_eq!(shown(&tab), "f5f6d3");
    tab.step(&[BackToGame]);
    assert_eq!((shown(&tab).as_str(), tab.review().is_trying()), ("f5", false));
}

#[test]
fn trying_the_games_own_move_stays_in_the_game() {
    let mut tab = reviewing("f5d6c3");
    tab.step(&[GoTo(1), Try(square("f6")), Back, Try(square("d6"))]);
    assert_eq!((tab.review().place(), tab.review().is_trying()), (2, false));
}

#[test]
fn the_whole_graph_is_sketched_before_any_full_search() {
    let mut tab = reviewing(DRAW);
    while tab.queries.last().unwrap().effort == Effort::Quick {
        tab.answer_one();
    }
    let report = tab.review().report();
    assert!(report.leads.iter().all(Option::is_some) && !report.is_finished());
    assert_eq!(tab.review().summary(), None);
}

#[test]
fn the_position_on_the_board_is_analysed_next() {
    let mut tab = reviewing(DRAW);
    tab.step(&[GoTo(30)]);
    tab.answer_one();
    tab.answer_one();
    tab.answer_one();
    assert!(tab.review().move_values().is_some() && tab.review().remarks().badge.is_some());
}

#[test]
fn a_deciding_move_is_explained_and_its_better_line_can_be_played_through() {
    let mut tab = reviewed_ending();
    tab.step(&[ShowMove(9)]);
    let commentary = tab.review().remarks();
    assert_eq!(commentary.badge.as_ref().unwrap().to_string(), "mistake");
    assert_eq!(tab.review().comparison().unwrap().better, square("a8"));

    tab.step(&[ShowLine(Branch::Better), Forward, Forward, Forward]);
    assert!(shown(&tab).ends_with("a8b7g8h8"));
    assert_eq!(tab.review().outlook().unwrap().to_string(), "Dark wins by 6");
    tab.step(&[BackToGame]);
    assert_eq!(tab.review().remarks(), commentary);
}

#[test]
fn a_move_is_announced_with_its_figures_and_not_again_as_they_are_refined() {
    let mut tab = reviewing(DARK_PASSES);
    tab.step(&[Back, Forward]);
    assert!(tab.review().remarks().text.to_string().contains("Dark has no move and passes"));
    let (mut count, mut heard) = (tab.review().news_count(), vec![tab.news()]);
    while tab.answer_one() {
        if std::mem::replace(&mut count, tab.review().news_count()) != count {
            heard.push(tab.news());
        }
    }
    let [None, Some(step)] = &heard[..] else { panic!("{heard:?}") };
    assert!(step.starts_with("8. Light played h6.") && !step.contains("Analysing"));
    assert!(step.contains("Dark has no move and passes"));
    assert!(tab.news().unwrap().starts_with("Analysis finished."));
}

#[test]
fn leaving_stops_the_analysis_and_coming_back_resumes_it() {
    let mut tab = reviewing(DRAW);
    tab.answer_one();
    tab.step(&[GoTo(0)]);
    let pending = *tab.queries.last().unwrap();
    assert_eq!(tab.visit("#play"), [Order::Stop(0)]);
    assert_eq!(tab.send(answer(pending)), []);

    assert!(matches!(tab.open_review(game(DRAW))[..], [Order::Start(0, _)]));
    assert!(tab.review().place() == 0 && tab.review().report().moves[59].is_some());
}

#[test]
fn another_game_replaces_the_search_under_way() {
    let effects = reviewing(DRAW).open_review(game(WIPEOUT));
    assert!(matches!(effects[..], [Order::Stop(0), Order::Start(0, _)]));
}

#[test]
fn a_fault_or_a_senseless_answer_waits_for_retry() {
    let senseless = Ok(Analysis { basis: Basis::Exact, moves: Vec::new() });
    for (reply, fault) in [
        (Err(EngineFault::WeightsMissing), EngineFault::WeightsMissing),
        (senseless, EngineFault::Crashed),
    ] {
        let mut tab = reviewing(WIPEOUT);
        let query = tab.queries[0];
        assert_eq!(tab.send(Action::Analysed(query, reply)), []);
        assert_eq!(tab.review().fault(), Some(fault));
        assert_eq!(tab.send(Action::Retry), [Order::Start(0, query)]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// `None` stands for an answer from the analyst.
    #[test]
    fn whatever_is_done_the_game_is_one_step_away(
        events in prop::collection::vec(prop::option::weighted(0.7, prop_oneof![
            4 => select(vec![First, Back, Forward, Forward, Last, Back, ShowBestLine, ShowLine(Branch::Better), ShowLine(Branch::Played)]),
            1 => (0..14_usize).prop_map(GoTo),
            4 => select(ending().start().empties().into_iter().collect::<Vec<Square>>()).prop_map(Try),
        ]), 0..150),
    ) {
        let mut tab = Tab::new();
        tab.open_review(ending());
        tab.step(&[StepFreely]);
        for event in events {
            match event {
                Some(action) => tab.step(&[action]),
                None => _ = tab.answer_one(),
            }
            let review = tab.review();
            let in_the_game = ending().moves().starts_with(review.shown().moves());
            prop_assert!(review.allows(BackToGame) || in_the_game);
            prop_assert!(!review.remarks().title.to_string().is_empty() && !review.graph_reading().to_string().is_empty());
        }
        // A line may have been shown from a move that was tried.
        tab.step(&[BackToGame, BackToGame]);
        let left_at = ending().moves()[..tab.review().place()].to_vec();
        tab.finish_analysis();
        prop_assert_eq!(tab.review().shown(), &Game::from_moves(ending().start(), left_at).unwrap());
        prop_assert!(tab.review().report().is_finished());
    }
}
