use std::collections::BTreeSet;

use reversi_engine::{Effort, Outcome, Square, analyse};
use reversi_learn::progress::{Difficulty, Rating};
use reversi_learn::{Action, Effect, Entry, Phase, PlayerAction, Puzzle, Topic};
use reversi_reducer::EngineFault;
use reversi_route::Place;

use crate::tab::{ENDINGS, MATERIAL, Tab, WEIGHTS};

fn endings() -> Vec<Puzzle> {
    Puzzle::endings(ENDINGS).unwrap()
}

/// One with several moves to play.
fn long() -> Puzzle {
    endings().into_iter().find(|it| it.position.empties().len() == 8).unwrap()
}

fn open(puzzle: &Puzzle) -> Tab {
    Tab::at(&Place::Puzzle(puzzle.id.clone()).href())
}

fn wrong_move(puzzle: &Puzzle) -> Square {
    puzzle.position.legal_moves().into_iter().find(|&it| it != puzzle.answer).unwrap()
}

impl Tab {
    /// Plays the worst move that still wins, until the game is over.
    pub fn win_narrowly(&mut self) {
        while self.player().phase() != Phase::Solved {
            let moves = analyse(self.player().position(), Effort::Full, &WEIGHTS).moves;
            self.act(PlayerAction::Play(moves.iter().rfind(|it| it.value > 0).unwrap().square));
            assert_ne!(self.player().phase(), Phase::Refuted);
        }
    }

    fn puzzle(&self) -> &Puzzle {
        let Topic::Puzzle(puzzle) = self.sitting().topic() else { panic!("it is no puzzle") };
        puzzle
    }
}

#[test]
fn any_move_that_keeps_the_win_is_accepted_until_the_game_is_won() {
    for puzzle in endings().iter().step_by(50) {
        let mut tab = open(puzzle);
        tab.win_narrowly();
        assert_eq!(tab.player().position().outcome(), Some(Outcome::Win(puzzle.position.turn())));
        assert_eq!((tab.progress.first_try(&puzzle.id), tab.cards()), (Some(true), vec![]));
    }
}

#[test]
fn a_miss_shows_the_refutation_and_only_the_first_try_rates() {
    let (puzzle, wrong) = (long(), wrong_move(&long()));
    let mut tab = open(&puzzle);
    tab.act(PlayerAction::Play(wrong));
    let analysis = analyse(puzzle.position, Effort::Full, &WEIGHTS);
    let line = &analysis.moves.iter().find(|it| it.square == wrong).unwrap().line;
    assert_eq!(
        (tab.signs("played"), tab.player().last_move().unwrap().square),
        (vec![wrong], line[1])
    );
    let numbered = tab.player().marks().iter().filter(|it| !it.text.is_empty());
    assert_eq!(Vec::from_iter(numbered.map(|it| it.square)), line[2..]);
    assert!(tab.news().starts_with(&format!("Not {wrong}. ")), "{}", tab.news());

    tab.act(PlayerAction::Retry);
    tab.win_narrowly();
    assert_eq!(
        (tab.progress.first_try(&puzzle.id), tab.progress.ratings().len()),
        (Some(false), 1)
    );
    let [card] = tab.cards()[..] else { panic!("one card joins the deck") };
    assert_eq!(
        (card.position, card.mistake, card.due),
        (puzzle.position, wrong, tab.now.minute() + 10)
    );
}

#[test]
fn the_answer_shown_is_a_miss_and_a_skip_is_nothing() {
    let (puzzle, mut shown, mut skipped) = (long(), open(&long()), open(&long()));
    shown.act(PlayerAction::ShowAnswer);
    assert_eq!((shown.signs("better"), shown.cards().len()), (vec![puzzle.answer], 1));
    assert_eq!(shown.progress.first_try(&puzzle.id), Some(false));
    skipped.send(Action::Next);
    assert!(skipped.progress.ratings().is_empty() && *skipped.puzzle() != puzzle);
}

#[test]
fn a_move_waits_for_the_engine_even_through_a_fault() {
    let (puzzle, mut tab) = (long(), open(&long()));
    tab.send(Action::Player(PlayerAction::Play(puzzle.answer)));
    let Some(Effect::Analyse(Some(query))) = tab.in_flight.pop() else {
        panic!("the engine is asked")
    };
    tab.send(Action::Analysed(query, Err(EngineFault::WeightsMissing)));
    assert_eq!(
        (tab.player().phase(), tab.learn.fault()),
        (Phase::Checking, Some(EngineFault::WeightsMissing))
    );
    tab.send(Action::RetryAnalysis);
    tab.settle();
    assert_eq!((tab.player().asked().moves()[0], tab.learn.fault()), (puzzle.answer, None));
}

#[test]
fn a_reload_keeps_the_moves_played() {
    let mut tab = open(&long());
    tab.act(PlayerAction::Play(long().answer));
    let position = tab.player().position();
    tab.reload();
    assert_eq!(tab.player().position(), position);
    tab.win_narrowly();
    tab.reload();
    assert_eq!(
        (tab.player().phase(), tab.progress.first_try(&long().id)),
        (Phase::Solved, Some(true))
    );
}

#[test]
fn the_rating_picks_a_puzzle_not_yet_tried() {
    let mut tab = Tab::at("#puzzles");
    for _ in 0..12 {
        tab.send(Action::NextPuzzle);
        let (id, difficulty) = (tab.puzzle().id.clone(), tab.puzzle().rating);
        assert!(difficulty.abs_diff(tab.progress.rating()) < 150, "{difficulty}");
        assert_eq!(tab.progress.first_try(&id), None);
        tab.progress.record(Entry::Puzzle { id, difficulty, solved: true }, 0);
    }
    assert!(tab.puzzle().rating > Rating::START + 500);
}

#[test]
fn a_change_of_rating_is_spoken_once() {
    let (mut missed, mut solved) = (open(&long()), open(&long()));
    missed.act(PlayerAction::Play(wrong_move(&long())));
    let (rating, news) = (missed.progress.rating(), missed.news());
    assert!(
        news.ends_with(&format!("rating is {rating}, down {}.", Rating::START - rating)),
        "{news}"
    );
    missed.act(PlayerAction::Retry);
    assert!(!missed.news().contains("rating"));

    solved.win_narrowly();
    assert!(solved.news().contains(&format!("rating is {}, up", solved.progress.rating())));
}

#[test]
fn each_day_of_a_year_has_two_puzzles_of_its_own() {
    let lengths = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let dates = (1..)
        .zip(lengths)
        .flat_map(|(month, days)| (1..=days).map(move |day| format!("2028-{month:02}-{day:02}")));
    let mut ids = BTreeSet::new();
    for date in dates {
        let [easy, hard] = Difficulty::ALL.map(|it| MATERIAL.daily(it, &date).unwrap());
        assert!(easy.rating + 400 < hard.rating, "{date}");
        ids.extend([&easy.id, &hard.id]);
    }
    assert_eq!(ids.len(), 2 * 366);
}
