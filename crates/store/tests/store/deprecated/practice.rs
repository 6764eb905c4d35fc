use reversi_engine::{Analysis, Color, MoveValue};
use reversi_review::{Card, Minute};
use reversi_store::PracticeAction::{Answer, Next, Remove, ShowAnswer, Start};
use reversi_store::{Action, Drill, Notice, PracticeAction, ReviewAction, Route, Selection, Stage};

use super::{browser, with_save};
use crate::study::ending;
use crate::tab::{Tab, square};

const NOW: Minute = 29_000_000;

impl Tab {
    fn practise(&mut self, actions: &[PracticeAction]) {
        for &action in actions {
            self.send(Action::Practice(action));
        }
    }

    fn drill(&self) -> &Drill {
        self.state.study().drill()
    }

    fn cards(&self) -> &[Card] {
        self.state.saved().deck().cards()
    }
}

fn reviewed_ending() -> Tab {
    let mut tab = browser(1);
    tab.open_review(ending());
    tab.finish_analysis();
    tab
}

/// At Dark's h8 in [`ending`], where a8 wins.
fn retrying() -> Tab {
    let mut tab = reviewed_ending();
    tab.practise(&[Start(Selection::Reviewed, NOW)]);
    tab
}

#[test]
fn retrying_sets_up_the_mistake_and_saves_it_once() {
    let mut tab = retrying();
    let card = Card::new(ending().plies().nth(8).unwrap(), NOW);
    assert_eq!((tab.state.route(), tab.drill().card()), (&Route::Practice, Some(card)));
    tab.open_review(ending());
    tab.practise(&[Start(Selection::Reviewed, NOW + 5)]);
    assert_eq!(tab.reloaded().cards(), [card]);
}

#[test]
fn the_other_sides_mistakes_are_not_mine() {
    let mut tab = reviewed_ending();
    tab.step(&[ReviewAction::TakeSide(Some(Color::Light))]);
    tab.practise(&[Start(Selection::Reviewed, NOW)]);
    assert_eq!(tab.review().summary(), "You made no clear mistakes.");
    assert!(tab.cards().is_empty() && matches!(tab.state.route(), Route::Review(_)));
}

#[test]
fn a_miss_comes_back_sooner_than_a_success() {
    let (mut solved, mut missed, mut shown) = (retrying(), retrying(), retrying());
    solved.practise(&[Answer(square("a1")), Answer(square("a8")), Answer(square("h8")), Next]);
    missed.practise(&[Answer(square("h8")), Answer(square("a8")), Next]);
    shown.practise(&[ShowAnswer, Answer(square("a8")), Next]);
    assert!(NOW < missed.cards()[0].due && missed.cards()[0].due < solved.cards()[0].due);
    assert_eq!(shown.cards(), missed.cards());
    assert_eq!(solved.drill().announcement(), "You solved 1 of 1 at the first try.");
    assert_eq!(missed.drill().announcement(), "You solved 0 of 1 at the first try.");
}

#[test]
fn the_answer_is_kept_back_until_it_is_asked_for() {
    let mut tab = retrying();
    assert!(!tab.drill().announcement().contains("a8"));
    tab.practise(&[Answer(square("h8"))]);
    assert_eq!(tab.drill().announcement(), "Not h8. h8 loses 6 discs. Try another move.");
    tab.practise(&[ShowAnswer]);
    assert!(tab.drill().announcement().starts_with("The answer is a8. In the game, h8 is 6 worse"));
}

#[test]
fn after_a_reload_an_early_answer_waits_for_the_analysis() {
    let mut tab = retrying().reloaded();
    tab.practise(&[Start(Selection::Due, NOW), Answer(square("a8"))]);
    assert_eq!((tab.drill().stage(), tab.cards()[0].streak), (Stage::Checking, 0));
    tab.finish_analysis();
    assert!(matches!(tab.drill().stage(), Stage::Right(_)));
    assert_eq!(tab.reloaded().cards()[0].streak, 1);
}

#[test]
fn any_move_that_is_as_good_as_the_best_is_accepted() {
    for (second_best, exact, accepted) in
        [(600, true, true), (500, true, false), (500, false, true), (400, false, false)]
    {
        let mut tab = retrying().reloaded();
        tab.practise(&[Start(Selection::Due, NOW), Answer(square("h8"))]);
        let moves = [(square("a8"), 600), (square("h8"), second_best)]
            .map(|(square, value)| MoveValue { square, value, line: vec![square] });
        tab.send(Action::Analysed(tab.queries()[0], Ok(Analysis { exact, moves: moves.into() })));
        assert_eq!(matches!(tab.drill().stage(), Stage::Right(_)), accepted, "{second_best}");
    }
}

#[test]
fn a_card_that_is_not_due_is_dealt_only_with_the_whole_deck() {
    let mut tab = retrying();
    tab.practise(&[ShowAnswer, Next, Start(Selection::Due, NOW + 1)]);
    assert_eq!(tab.drill().card(), None);
    let outlook = tab.state.saved().deck_outlook(NOW + 1);
    assert_eq!(outlook, "All caught up. The next position is due in 9 minutes.");
    tab.practise(&[Start(Selection::All, NOW + 1)]);
    assert!(tab.drill().card().is_some());
}

#[test]
fn a_skipped_card_stays_due_and_a_removed_one_is_gone() {
    let mut tab = retrying();
    tab.practise(&[Next, Start(Selection::Due, NOW), Remove]);
    assert_eq!((tab.reloaded().cards(), tab.drill().card()), (&[][..], None));
}

#[test]
fn a_damaged_card_costs_no_other() {
    let tab = retrying();
    let damaged = tab.stored().replace(r#""deck":["#, r#""deck":[["nonsense"],"#);
    let reloaded = with_save(&damaged);
    assert_eq!((reloaded.cards(), reloaded.state.notice()), (tab.cards(), Some(Notice::Damaged)));
}
