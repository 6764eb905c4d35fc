use reversi_engine::{Analysis, Basis, Game, MoveValue, Ply, Position};
use reversi_learn::progress::Card;
use reversi_learn::{Action, Effect, Entry, Phase, PlayerAction};

use crate::tab::{Tab, square};

const START: &str = "OOOOOOOXXXXOOOOXOXOXOXOXOOXOXOOX-OOXOXOX-OXXXOOXO-XXXXOX-XXXXX-- X";

/// One of the last moves of a draw. By the third, h8, Dark gives up a win by 6, which a8 would keep.
fn ply(index: usize) -> Ply {
    let game = Game::from_moves(START.parse().unwrap(), ["a6", "a5", "h8"].map(square));
    game.unwrap().plies().nth(index).unwrap()
}

/// Ten minutes after these were missed in a review.
fn practising(misses: &[Ply]) -> Tab {
    let mut tab = Tab::at("#play");
    for &miss in misses {
        tab.progress.record(tab.progress.miss(miss, tab.now.minute()), tab.now.time);
    }
    tab.now.time += 10 * 60_000;
    tab.go("#practice=due");
    tab
}

fn retrying() -> Tab {
    practising(&[ply(2)])
}

/// With a card that calls Dark's first move d3 a mistake, and these values for d3, c4, f5 and e6.
fn valuing(values: [i32; 4], basis: Basis) -> Tab {
    let mut tab = Tab::at("#learn");
    let card = Card { position: Position::START, mistake: square("d3"), streak: 0, due: 0 };
    tab.progress.record(Entry::Card(card), tab.now.time);
    tab.go("#practice=due");
    let Some(Effect::Analyse(Some(query))) = tab.in_flight.pop() else {
        panic!("the engine is asked")
    };
    let moves = ["d3", "c4", "f5", "e6"].map(square).into_iter().zip(values).rev();
    let moves =
        moves.map(|(square, discs)| MoveValue { square, value: discs * 100, line: vec![square] });
    tab.send(Action::Analysed(query, Ok(Analysis { basis, moves: moves.collect() })));
    tab
}

#[test]
fn a_miss_in_a_review_is_asked_again_and_then_explained() {
    let mut tab = retrying();
    assert_eq!(tab.cards().len(), 1);
    assert_eq!(tab.news(), "Find a better move for Dark. h8 is a mistake here.");
    tab.play("a8");
    assert!(tab.news().starts_with("Yes, a8 is best. h8 is 6 worse"), "{}", tab.news());
    tab.send(Action::Next);
    assert_eq!(tab.take_first_offer(), "Back to Learn");
    tab.go("#practice=all");
    assert_eq!((tab.player().phase(), tab.cards().len()), (Phase::Asking, 1));
}

#[test]
fn a_position_missed_twice_is_one_card() {
    assert_eq!(practising(&[ply(2), ply(2)]).cards().len(), 1);
}

#[test]
fn a_card_is_scheduled_from_when_it_is_answered() {
    for (answer, wait) in [("a8", 20 * 60), ("h8", 10)] {
        let mut tab = retrying();
        tab.now.time += 3 * 24 * 60 * 60_000;
        tab.play(answer);
        assert_eq!(tab.cards()[0].due, tab.now.minute() + wait);
    }
}

#[test]
fn a_move_between_the_mistake_and_the_best_leaves_the_question_open_but_spends_the_first_try() {
    let mut tab = valuing([-10, -3, 3, 4], Basis::Exact);
    tab.play("c4");
    assert!(tab.news().starts_with("Better, but there is more. c4 is 7 discs better than d3."));
    tab.play("f5 e6");
    let card = tab.cards()[0];
    assert_eq!(
        (tab.player().phase(), card.streak, card.due),
        (Phase::Solved, 0, tab.now.minute() + 10)
    );
    tab.send(Action::Next);
    assert!(tab.news().starts_with("You solved 0 of 1 at the first try."), "{}", tab.news());
}

#[test]
fn estimates_a_disc_apart_are_taken_as_equal() {
    for (answer, phase) in [("c4", Phase::Refuted), ("f5", Phase::Solved)] {
        let mut tab = valuing([-10, -9, 3, 4], Basis::Estimate);
        tab.play(answer);
        assert_eq!(tab.player().phase(), phase);
    }
}

#[test]
fn a_reload_keeps_the_place_and_the_miss() {
    let mut tab = retrying();
    tab.play("h8");
    let news = tab.news();
    tab.reload();
    assert_eq!((tab.player().phase(), tab.news()), (Phase::Refuted, news));
    tab.act(PlayerAction::Retry);
    tab.play("a8");
    tab.send(Action::Next);
    tab.reload();
    assert!(tab.news().starts_with("You solved 0 of 1 at the first try. All caught up."));
}

#[test]
fn back_from_exploring_returns_to_the_card() {
    let mut tab = retrying();
    tab.play("a8");
    tab.go(&format!("#game=a6a5&start={}", START.replace(' ', "")));
    tab.go("#practice=due");
    tab.settle();
    assert_eq!(tab.player().phase(), Phase::Solved);
}

#[test]
fn a_removed_card_can_be_put_back_as_it_was() {
    let mut tab = retrying();
    tab.play("a8");
    let cards = tab.cards();
    tab.send(Action::Remove);
    assert!(tab.cards().is_empty() && tab.sitting().can_undo_removal());
    tab.send(Action::UndoRemove);
    assert_eq!((tab.cards(), tab.player().position()), (cards.clone(), cards[0].position));
}

#[test]
fn a_removed_card_stays_out_after_a_look_at_another_screen() {
    let mut tab = practising(&[ply(0), ply(2)]);
    tab.send(Action::Remove);
    tab.go("#games");
    tab.go("#practice=due");
    assert_eq!((tab.cards().len(), tab.sitting().progress()), (1, (0, 1)));
}

#[test]
fn a_skipped_card_stays_due() {
    let mut tab = retrying();
    tab.send(Action::Next);
    assert_eq!(tab.news(), "You solved 0 of 1 at the first try. 1 position is due.");
}

#[test]
fn a_card_that_is_not_due_is_dealt_only_with_the_whole_deck() {
    let mut tab = retrying();
    tab.act(PlayerAction::ShowAnswer);
    tab.send(Action::Next);
    tab.go("#learn");
    tab.go("#practice=due");
    assert!(tab.learn.sitting().is_none());
    tab.go("#practice=all");
    assert_eq!(tab.sitting().progress(), (0, 1));
}

#[test]
fn the_answer_is_kept_back_until_it_is_asked_for_which_counts_as_a_miss() {
    let (mut shown, mut missed) = (retrying(), retrying());
    missed.play("h8");
    assert!(missed.news().starts_with("Not h8.") && !shown.news().contains("a8"));
    shown.act(PlayerAction::ShowAnswer);
    assert!(shown.news().starts_with("The answer is a8"), "{}", shown.news());
    assert_eq!(shown.cards(), missed.cards());
    shown.send(Action::Next);
    shown.now.time += 60_000;
    assert!(shown.news().ends_with("All caught up. The next position is due in 9 minutes."));
}

#[test]
fn an_early_answer_waits_for_the_analysis() {
    let mut tab = retrying();
    tab.send(Action::Player(PlayerAction::Play(square("a8"))));
    assert_eq!((tab.player().phase(), tab.cards()[0].streak), (Phase::Checking, 0));
    tab.settle();
    assert_eq!((tab.player().phase(), tab.cards()[0].streak), (Phase::Solved, 1));
}

#[test]
fn an_exact_value_must_equal_the_best() {
    for (value, is_solved) in [(4, true), (3, false)] {
        let mut tab = valuing([-10, -9, value, 4], Basis::Exact);
        tab.play("f5");
        assert_eq!(tab.player().phase() == Phase::Solved, is_solved);
    }
}
