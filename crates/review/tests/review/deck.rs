use reversi_engine::{Level, Symmetry};
use reversi_review::{Card, Deck, Minute, Recall};

use crate::fixtures::{computer_game, square};

const NOW: Minute = 29_000_000;

fn cards() -> impl Iterator<Item = Card> {
    let games = (0..).map(|seed| computer_game(Level::Easy, seed));
    let plies = games.flat_map(|game| game.plies().skip(12).collect::<Vec<_>>());
    plies.map(|ply| Card { position: ply.before, mistake: ply.square, streak: 0, due: NOW })
}

fn deck_of(count: usize) -> Deck {
    let mut deck = Deck::default();
    cards().take(count).for_each(|card| deck.add(card));
    deck
}

#[test]
fn each_success_lengthens_the_wait_and_a_miss_resets_it() {
    let mut deck = deck_of(1);
    let mut wait_after = |recall| {
        let Card { position, due, .. } = deck.cards()[0];
        deck.grade(position, recall, due);
        deck.cards()[0].due - due
    };
    let waits = [Recall::Solved; 5].map(&mut wait_after);
    assert!(waits.is_sorted_by(|shorter, longer| shorter < longer), "{waits:?}");
    assert!(wait_after(Recall::Missed) < waits[0]);
    assert_eq!(wait_after(Recall::Solved), waits[0]);
}

#[test]
fn solving_a_card_before_it_is_due_changes_nothing() {
    let mut deck = deck_of(1);
    let position = deck.cards()[0].position;
    deck.grade(position, Recall::Missed, NOW);
    let missed = deck.clone();
    deck.grade(position, Recall::Solved, NOW + 1);
    assert_eq!(deck, missed);
}

#[test]
fn missed_cards_are_due_sooner_and_come_first() {
    let mut deck = deck_of(2);
    let [solved, missed] = [0, 1].map(|index| deck.cards()[index].position);
    deck.grade(solved, Recall::Solved, NOW);
    deck.grade(missed, Recall::Missed, NOW);
    let due = |now| deck.due(now).iter().map(|card| card.position).collect::<Vec<_>>();
    assert_eq!(due(NOW), []);
    assert_eq!(due(NOW + 60), [missed]);
    assert_eq!(due(NOW + 24 * 60), [missed, solved]);
}

#[test]
fn a_position_is_kept_once_however_it_is_turned() {
    let mut deck = deck_of(1);
    let card = deck.cards()[0];
    for symmetry in Symmetry::ALL {
        let position = card.position.transformed(symmetry);
        deck.add(Card { position, mistake: symmetry.apply(card.mistake), streak: 3, ..card });
    }
    assert_eq!(deck.cards(), [card]);
}

#[test]
fn a_card_whose_mistake_is_not_legal_is_refused() {
    let mut deck = Deck::default();
    deck.add(Card { mistake: square("d4"), ..cards().next().unwrap() });
    assert_eq!(deck.cards(), []);
}

#[test]
fn a_full_deck_lets_go_of_its_best_known_card() {
    let mut deck = deck_of(Deck::CAPACITY);
    let known = deck.cards()[7].position;
    deck.grade(known, Recall::Solved, NOW);
    let new = cards().nth(Deck::CAPACITY).unwrap();
    deck.add(new);
    assert_eq!(deck.cards().len(), Deck::CAPACITY);
    assert_eq!(deck.cards().last(), Some(&new));
    assert!(deck.cards().iter().all(|card| card.position != known));
}

const YEAR: Minute = 365 * 24 * 60;

#[test]
fn a_card_graded_under_a_clock_a_year_ahead_is_due_once_the_clock_is_right() {
    let mut deck = deck_of(1);
    let position = deck.cards()[0].position;
    deck.grade(position, Recall::Solved, NOW + YEAR);
    assert_eq!(deck.due(NOW).len(), 1);
    deck.grade(position, Recall::Solved, NOW);
    assert_eq!(deck.cards()[0].wait_from(NOW), 3 * 24 * 60);
}

#[test]
fn a_backup_made_under_that_clock_does_not_undo_practice_since() {
    let mut backup = deck_of(1);
    let position = backup.cards()[0].position;
    backup.grade(position, Recall::Solved, NOW + YEAR);
    let mut practised = backup.clone();
    practised.grade(position, Recall::Missed, NOW);
    for (mut ours, theirs) in [(practised.clone(), &backup), (backup.clone(), &practised)] {
        ours.merge_at(theirs, NOW + 1);
        assert_eq!(ours, practised);
    }
}
