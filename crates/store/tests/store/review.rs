use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use reversi_analysis::Verdict;
use reversi_engine::{Analysis, Color, Effort, Game, Level, Square};
use reversi_store::ReviewAction::{
    BackToGame, First, GoTo, Last, Next, Previous, ShowBetterLine, ShowPlayedLine, TakeSide, Try,
    Undo,
};
use reversi_store::{Action, Effect, EngineFault, Opening, Route, Settings};

use crate::study::{answer, ending, game, reviewed_ending};
use crate::tab::{DARK_PASSES, DRAW, Tab, WIPEOUT, against, square, tap};

fn shown(tab: &Tab) -> String {
    tab.review().shown().transcript()
}

fn reviewing(transcript: &str) -> Tab {
    let mut tab = Tab::first_visit();
    tab.open_review(game(transcript));
    tab
}

#[test]
fn stepping_stops_at_both_ends() {
    let mut tab = reviewing("f5d6c3");
    for (action, moves) in [
        (Next, "f5d6c3"),
        (Previous, "f5d6"),
        (First, ""),
        (Previous, ""),
        (Next, "f5"),
        (GoTo(99), "f5d6c3"),
        (GoTo(2), "f5d6"),
        (Undo, "f5d6"),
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
    tab.step(&[Undo, Undo, Undo]);
    assert_eq!(shown(&tab), "f5");
    tab.step(&[Next]);
    assert_eq!(tab.review().tried(), Some(["f6".to_owned(), "e6".to_owned()]));
    tab.step(&[Try(square("d3")), Next]);
    assert_eq!(shown(&tab), "f5f6d3");
    tab.step(&[BackToGame]);
    assert_eq!((shown(&tab).as_str(), tab.review().tried()), ("f5", None));
}

#[test]
fn trying_the_games_own_move_stays_in_the_game() {
    let mut tab = reviewing("f5d6c3");
    tab.step(&[GoTo(1), Try(square("f6")), Undo, Try(square("d6"))]);
    assert_eq!((tab.review().place(), tab.review().tried()), (2, None));
}

#[test]
fn the_whole_graph_is_sketched_before_any_full_search() {
    let mut tab = reviewing(DRAW);
    while tab.queries().last().unwrap().effort == Effort::Quick {
        tab.answer_one();
    }
    let report = tab.review().report();
    assert!(report.leads.iter().all(Option::is_some) && !report.is_finished());
    assert_eq!(tab.review().own_mistakes(), []);
}

#[test]
fn the_position_on_the_board_is_analysed_next() {
    let mut tab = reviewing(DRAW);
    tab.step(&[GoTo(30)]);
    tab.answer_one();
    tab.answer_one();
    tab.answer_one();
    assert!(tab.review().move_values().is_some() && tab.review().commentary().verdict.is_some());
}

#[test]
fn a_deciding_move_is_explained_and_its_better_line_can_be_played_through() {
    let mut tab = reviewed_ending();
    let [moment] = tab.review().key_moments()[..] else { panic!("one move decided it") };
    assert_eq!((moment.number, moment.ply.square, moment.loss), (9, square("h8"), 6));

    tab.step(&[GoTo(9)]);
    let commentary = tab.review().commentary();
    assert_eq!(commentary.verdict, Some(Verdict::Mistake));
    assert_eq!(commentary.better, Some((square("a8"), ", then b7 g8 pass h8".to_owned())));
    assert_eq!(tab.review().standing(), "A draw with best play");

    tab.step(&[ShowBetterLine, Next, Next, Next]);
    assert_eq!(tab.review().standing(), "Dark wins by 6");
    tab.step(&[BackToGame]);
    assert_eq!(tab.review().commentary(), commentary);
}

#[test]
fn a_move_is_announced_with_its_figures_and_not_again_as_they_are_refined() {
    let mut tab = reviewing(DARK_PASSES);
    tab.step(&[Previous, Next]);
    assert!(tab.state.study().announcement().contains("Dark has no move and passes"));
    let (mut count, mut heard) =
        (tab.state.study().news_count(), vec![tab.state.study().announcement()]);
    while tab.answer_one() {
        if std::mem::replace(&mut count, tab.state.study().news_count()) != count {
            heard.push(tab.state.study().announcement());
        }
    }
    assert!(heard.len() == 2 && heard[0].contains("Analysing"), "{heard:?}");
    assert!(heard[1].starts_with("8. Light played h6.") && !heard[1].contains("Analysing"));
    assert!(tab.state.study().announcement().starts_with("Analysis finished."));
}

#[test]
fn leaving_stops_the_analysis_and_coming_back_resumes_it() {
    let mut tab = reviewing(DRAW);
    tab.answer_one();
    tab.step(&[GoTo(0)]);
    let pending = *tab.queries().last().unwrap();
    assert_eq!(tab.visit(Route::Play), [Effect::StopAnalysing]);
    assert_eq!(tab.send(answer(pending)), []);

    assert!(matches!(tab.open_review(game(DRAW))[..], [Effect::Analyse(_)]));
    assert!(tab.review().place() == 0 && tab.review().report().moves[59].is_some());
}

#[test]
fn another_game_replaces_the_search_under_way() {
    let effects = reviewing(DRAW).open_review(game(WIPEOUT));
    assert!(matches!(effects[..], [Effect::StopAnalysing, Effect::Analyse(_)]));
}

#[test]
fn a_fault_or_a_senseless_answer_waits_for_retry() {
    let senseless = Ok(Analysis { exact: true, moves: Vec::new() });
    for (reply, fault) in [
        (Err(EngineFault::WeightsMissing), EngineFault::WeightsMissing),
        (senseless, EngineFault::Crashed),
    ] {
        let mut tab = reviewing(WIPEOUT);
        let query = tab.queries()[0];
        assert_eq!(tab.send(Action::Analysed(query, reply)), []);
        assert_eq!((tab.state.study().fault(), tab.state.fault()), (Some(fault), None));
        assert_eq!(tab.send(Action::RetryAnalysis), [Effect::Analyse(query)]);
    }
}

#[test]
fn the_computer_still_answers_in_the_live_game_during_a_review() {
    let mut tab = Tab::first_visit();
    tab.send(tap("f5"));
    tab.open_review(ending());
    tab.settle();
    assert_eq!(tab.state.round().game().moves().len(), 2);
    assert_eq!(tab.state.route(), &Route::Review(ending().into()));
}

#[test]
fn the_reader_is_the_side_they_played_here() {
    let mut tab = Tab::with(against(Level::Easy, Color::Light));
    tab.play(WIPEOUT);
    tab.visit(Route::Review(tab.state.round().to_record().into()));
    tab.step(&[GoTo(2)]);
    assert_eq!(tab.review().commentary().title, "2. You played f4");
    tab.step(&[TakeSide(None)]);
    assert_eq!(tab.review().commentary().title, "2. Light played f4");
}

#[test]
fn playing_on_asks_before_it_discards_a_game_and_stays_out_of_the_record() {
    let mut tab = Tab::first_visit();
    tab.play("d3c3");
    tab.open_review(game(WIPEOUT));
    let play_on = |tab: &mut Tab| {
        let (game, settings) = (tab.review().shown().clone(), against(Level::Master, Color::Dark));
        tab.send(Action::Continue { game, settings });
    };
    play_on(&mut tab);
    assert_eq!(tab.state.proposal(), None, "a finished game cannot be continued");

    tab.step(&[Previous]);
    play_on(&mut tab);
    tab.send(Action::Cancel);
    assert!(tab.moves() == "d3c3" && matches!(tab.state.route(), Route::Review(_)));

    play_on(&mut tab);
    tab.send(Action::Confirm);
    assert_eq!(tab.state.route(), &Route::Play);
    tab.play("c7");
    assert_eq!((tab.moves().as_str(), tab.overall().games), (WIPEOUT, 0));
}

#[test]
fn a_balanced_opening_cannot_be_undone_and_its_game_counts() {
    let mut tab = Tab::with(Settings { opening: Opening::Balanced, ..Settings::default() });
    let first = tab.moves();
    tab.send(Action::Undo);
    assert_eq!((first.len(), tab.reloaded().moves()), (16, first.clone()));
    assert!(tab.state.round().is_for_the_record());

    let differs = |_| {
        tab.send(Action::NewGame);
        tab.moves() != first
    };
    assert!((0..8).any(differs));
}

#[test]
fn the_player_is_not_blamed_for_moves_that_were_on_the_board_before_play_began() {
    let (game, mut tab) = (ending(), Tab::first_visit());
    let with_the_mistake = Game::from_moves(game.start(), game.moves()[..9].to_vec()).unwrap();
    tab.send(Action::Continue { game: with_the_mistake, settings: Settings::default() });
    tab.play(&DRAW[114..]);
    tab.send(Action::Navigated(tab.state.round().review_href()));
    tab.finish_analysis();
    tab.step(&[GoTo(9)]);

    let review = tab.review();
    assert_eq!(review.summary(), "You made no clear mistakes.");
    assert_eq!((review.key_moments(), review.report().total_loss(Color::Dark)), (vec![], 0));
    assert_eq!(review.commentary().title, "9. Dark played h8");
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
    fn whatever_is_done_the_save_is_untouched_and_the_game_is_one_step_away(
        events in prop::collection::vec(prop::option::weighted(0.7, prop_oneof![
            4 => select(vec![First, Previous, Next, Next, Last, Undo, ShowBetterLine, ShowPlayedLine]),
            1 => (0..14_usize).prop_map(GoTo),
            4 => select(ending().start().empties().into_iter().collect::<Vec<Square>>()).prop_map(Try),
        ]), 0..150),
    ) {
        let mut tab = Tab::first_visit();
        tab.play("f5d6");
        let saved = tab.stored();
        tab.open_review(ending());
        for event in events {
            match event {
                Some(action) => tab.step(&[action]),
                None => _ = tab.answer_one(),
            }
            let review = tab.review();
            let in_the_game = ending().moves().starts_with(review.shown().moves());
            prop_assert!(review.tried().is_some() || in_the_game);
            prop_assert!(!review.commentary().title.is_empty() && !review.spoken_place().is_empty());
        }
        let left_at = ending().moves()[..tab.review().place()].to_vec();
        tab.step(&[BackToGame]);
        tab.finish_analysis();
        prop_assert_eq!(tab.review().shown(), &Game::from_moves(ending().start(), left_at).unwrap());
        prop_assert!(tab.review().report().is_finished());
        prop_assert_eq!(tab.stored(), saved);
    }
}
