//! How a review uses its engines: several at once, without limit, and not at all the second time.

use reversi_analysis::{Order, Query};
use reversi_engine::{Analysis, Basis, Effort, MoveValue, Progress, Reach, Scoring, Share};
use reversi_review::Action;
use reversi_review::Command::{
    Back, BackToGame, GoTo, ScoreBy, ShowBestLine, ShowMove, StopThinking, ThinkLonger, Try,
};

use crate::tab::{Tab, WIPEOUT, answer, ending, game, href_of, reviewed_ending, square};

const OPENING: &str = "f5d6c3d3";

fn reviewed(transcript: &str) -> Tab {
    let mut tab = Tab::new();
    tab.open_review(game(transcript));
    tab.finish_analysis();
    tab
}

/// A report from the last search asked for, which has looked `depth` moves ahead.
fn progress(tab: &Tab, depth: u32) -> Action {
    let query = *tab.queries.last().unwrap();
    let Action::Analysed(_, Ok(analysis)) = answer(Query { effort: Effort::Quick, ..query }) else {
        panic!("the engine answers")
    };
    Action::Progressed(query, Progress::Reached(Reach::Depth(depth), analysis))
}

fn reach(tab: &Tab) -> Option<String> {
    let summary = tab.review().thought_summary()?.to_string();
    summary.split(". ").next().map(str::to_owned)
}

#[test]
fn a_pool_is_kept_busy_and_comes_to_the_same_review() {
    let mut tab = Tab::with(3, "");
    tab.open_review(game(OPENING));
    let (mut running, mut most) = (tab.queries.clone(), 0);
    while let Some(latest) = running.pop() {
        let asked = tab.queries.len();
        tab.send(answer(latest));
        running.extend(&tab.queries[asked..]);
        most = most.max(running.len());
    }
    assert_eq!(most, 3);
    assert_eq!(tab.results().unwrap(), reviewed(OPENING).results().unwrap());
}

#[test]
fn a_tried_move_is_worth_the_position_after_it_and_leaves_the_review_alone() {
    let mut tab = reviewed(OPENING);
    let report = tab.review().report().clone();
    tab.step(&[GoTo(2), Try(square("c5"))]);
    tab.finish_analysis();
    let (ply, lead) = (tab.review().shown().plies().last().unwrap(), tab.review().lead().unwrap());
    tab.step(&[Back]);
    let tried = tab.review().move_values().unwrap().judge(ply.square).unwrap();
    assert_eq!(tried.value, lead.of(ply.color()));
    tab.step(&[BackToGame]);
    assert_eq!(tab.review().report(), &report);
}

#[test]
fn a_review_that_was_kept_is_finished_at_once() {
    let (first, mut tab) = (reviewed_ending(), Tab::new());
    tab.open_review(ending());
    assert_eq!(tab.results(), None);
    tab.send(Action::ResultsFound(ending(), "exact 0 a1".into()));
    assert!(!tab.review().report().is_finished());
    tab.send(Action::ResultsFound(ending(), first.results().unwrap()));
    assert_eq!(tab.review().report(), first.review().report());
    assert!(!tab.answer_one());
}

#[test]
fn thinking_longer_shows_its_progress_and_keeps_it_when_stopped() {
    let mut tab = reviewed(OPENING);
    tab.step(&[ThinkLonger]);
    assert_eq!(reach(&tab).unwrap(), "Thinking…");
    tab.send(progress(&tab, 17));
    assert_eq!(tab.send(Action::Do(StopThinking)), [Order::Stop(0)]);
    tab.send(progress(&tab, 18));
    assert_eq!(reach(&tab).unwrap(), "Looked 17 moves ahead");
    let news = tab.review().news().unwrap().to_string();
    assert!(news.starts_with("Looked 17 moves ahead. The best move so far is "), "{news}");
    tab.step(&[Back]);
    assert_eq!(reach(&tab), None);
}

#[test]
fn a_search_is_not_ended_by_its_last_report() {
    let mut tab = reviewed_ending();
    tab.step(&[GoTo(4), ScoreBy(Scoring::Tournament)]);
    let query = *tab.queries.last().unwrap();
    let Action::Analysed(_, Ok(analysis)) = answer(query) else { panic!("the engine answers") };
    let solved = Reach::Solved(analysis.moves.iter().map(|it| it.square).collect());
    assert_eq!(tab.send(Action::Progressed(query, Progress::Reached(solved, analysis))), []);
    tab.finish_analysis();
    assert_eq!(reach(&tab).unwrap(), "Exact for every move");
}

#[test]
fn a_search_that_starts_again_never_replaces_deeper_values() {
    let mut tab = reviewed(OPENING);
    tab.step(&[ThinkLonger]);
    tab.send(progress(&tab, 2));
    assert_eq!(reach(&tab).unwrap(), "Thinking…");
    tab.send(progress(&tab, 20));
    tab.step(&[StopThinking, ThinkLonger]);
    tab.send(progress(&tab, 14));
    assert_eq!(reach(&tab).unwrap(), "Looked 20 moves ahead");
}

#[test]
fn thinking_stops_when_its_position_is_left() {
    for leave in [Action::Do(Back), Action::Left] {
        let mut tab = reviewed(OPENING);
        tab.step(&[ThinkLonger]);
        assert_eq!(tab.send(leave), [Order::Stop(0)]);
        assert_eq!(tab.open_review(game(OPENING)), []);
    }
}

#[test]
fn what_is_exact_can_be_searched_only_by_the_other_rule() {
    let mut tab = reviewed_ending();
    tab.step(&[GoTo(8)]);
    assert!(!tab.review().allows(ThinkLonger));
    tab.step(&[ScoreBy(Scoring::Tournament), ThinkLonger]);
    assert_eq!(
        tab.queries.last().unwrap().effort,
        Effort::Unlimited(Scoring::Tournament, Share::WHOLE)
    );
    tab.finish_analysis();
    assert_eq!(reach(&tab).unwrap(), "Exact for every move");
    assert!(!tab.review().is_thinking() && !tab.review().allows(ThinkLonger));
}

#[test]
fn changing_the_rule_starts_the_search_again() {
    let mut tab = reviewed(&WIPEOUT[..6]);
    tab.step(&[ThinkLonger]);
    let effects = tab.send(Action::Do(ScoreBy(Scoring::Tournament)));
    let effort = Effort::Unlimited(Scoring::Tournament, Share::WHOLE);
    let query = Query { position: tab.review().shown().position(), effort };
    assert_eq!(effects, [Order::Stop(0), Order::Start(0, query)]);
}

#[test]
fn a_long_second_look_shows_its_best_move_as_soon_as_that_is_solved() {
    let start = "O-XO--OXOOXXXX-OOXO--OOXX--OX--O--XOO-X--OX-XXXX-XXO--OX-OOXOOOOX";
    let mut tab = Tab::new();
    tab.visit(&format!("#game=&start={start}"));
    let is_second = |query: &Query| matches!(query.effort, Effort::SecondLook { .. });
    while !tab.queries.iter().any(is_second) {
        assert!(tab.answer_one());
    }
    let query = *tab.queries.last().unwrap();
    let Action::Analysed(_, Ok(mut draft)) = answer(Query { effort: Effort::Quick, ..query })
    else {
        panic!("the engine answers")
    };
    draft.moves.sort_by_key(|it| it.square != square("h5"));
    draft.moves[0].value = 6400;
    let solved = Progress::Reached(Reach::Solved(vec![square("h5")]), draft);
    tab.send(Action::Progressed(query, solved));
    assert_eq!(tab.review().move_values().unwrap().best(), square("h5"));
    assert!(!tab.review().report().is_finished() && tab.results().is_none());
}

#[test]
fn the_loss_in_the_sentence_and_in_the_list_follows_thinking_longer() {
    let mut tab = reviewed("c4e3f2c6f6e6f7e7b7");
    tab.step(&[ShowMove(9), ThinkLonger]);
    let Action::Progressed(query, Progress::Reached(reach, mut analysis)) = progress(&tab, 20)
    else {
        panic!("it is a report")
    };
    let best = analysis.moves[0].value / 100 * 100;
    for it in &mut analysis.moves {
        it.value = if it.square == square("b7") { best - 700 } else { best };
    }
    analysis.moves.sort_by_key(|it| -it.value);
    tab.send(Action::Progressed(query, Progress::Reached(reach, analysis)));
    assert!(tab.review().remarks().text.to_string().starts_with("b7 is about 7 worse"));
    assert_eq!(tab.review().judged(9).unwrap().loss(), 7);
}

#[test]
fn the_answer_and_its_line_stay_when_the_review_proves_it_first() {
    let mut tab = Tab::with(2, "");
    tab.visit(&(href_of(ending()) + "&at=0"));
    tab.step(&[ThinkLonger]);
    while let Some(&query) = tab.queries.last().filter(|_| !tab.review().report().is_finished()) {
        let is_endless = matches!(query.effort, Effort::Unlimited(..));
        tab.send(answer(if is_endless { tab.queries[tab.queries.len() - 2] } else { query }));
    }
    assert_eq!(reach(&tab).unwrap(), "Exact for every move");
    let line = tab.review().best_line().unwrap().clone();
    tab.step(&[ShowBestLine]);
    assert!(line.position().is_over() && *tab.review().line() == line);
}

/// A finished review on three workers, which then think longer. Returns their searches too.
fn thinking_on_three(finished: &Tab, place: usize) -> (Tab, Vec<Query>) {
    let (mut tab, game) = (Tab::with(3, ""), finished.review().record().game.clone());
    tab.open_review(game.clone());
    tab.send(answer(tab.queries[0]));
    tab.send(Action::ResultsFound(game, finished.results().unwrap()));
    tab.send(answer(*tab.queries.last().unwrap()));
    let earlier = tab.queries.len();
    tab.step(&[GoTo(place), ThinkLonger]);
    let shares = tab.queries[earlier..].to_vec();
    (tab, shares)
}

#[test]
fn thinking_longer_shares_the_moves_and_has_come_as_far_as_its_slowest_part() {
    let (mut tab, shares) = thinking_on_three(&reviewed(OPENING), 1);
    assert_eq!(shares.len(), 3);
    for ((query, name), depth) in shares.into_iter().zip(["d6", "f6", "f4"]).zip([19, 16, 18]) {
        assert_eq!(reach(&tab).unwrap(), "Thinking…");
        let (square, value) = (square(name), 100 * depth as i32);
        let moves = vec![MoveValue { square, value, line: vec![square] }];
        let found =
            Progress::Reached(Reach::Depth(depth), Analysis { basis: Basis::Estimate, moves });
        tab.send(Action::Progressed(query, found));
    }
    assert_eq!(reach(&tab).unwrap(), "Looked 16 moves ahead");
    assert_eq!(tab.review().move_values().unwrap().best(), square("d6"));
    assert_eq!(tab.send(Action::Do(StopThinking)), [0, 1, 2].map(Order::Stop));
}

#[test]
fn a_share_that_is_solved_is_not_searched_again_and_the_last_one_ends_the_search() {
    let (mut tab, _) = thinking_on_three(&reviewed_ending(), 0);
    let earlier = tab.queries.len();
    tab.step(&[ScoreBy(Scoring::Tournament), ThinkLonger]);
    while tab.review().is_thinking() {
        let asked = tab.queries[earlier..].to_vec();
        asked.into_iter().for_each(|query| _ = tab.send(answer(query)));
    }
    assert_eq!(tab.queries.len() - earlier, 4, "the whole, and then three shares");
    assert_eq!(reach(&tab).unwrap(), "Exact for every move");
    assert!(tab.news().unwrap().starts_with("Exact for every move. The best move is "));
}
