use reversi_engine::{Game, Level, Position, Symmetry, choose_move};
use reversi_learn::progress::{Card, Loaded, Recall};
use reversi_learn::{Entry, Progress};
use reversi_reducer::{Minute, Now};
use reversi_save::OldCard;

const NOW: Minute = 29_000_000;
const YEAR: Minute = 365 * 24 * 60;

fn at(minute: Minute) -> Now {
    Now::new(u64::from(minute) * 60_000, "")
}

fn cards() -> impl Iterator<Item = Card> {
    let game = |seed| {
        let mut game = Game::default();
        while let Ok(choice) = choose_move(game.position(), Level::Easy, seed, None) {
            game.play(choice.square).unwrap();
        }
        Vec::from_iter(game.plies().skip(12))
    };
    (0..).flat_map(game).map(|ply| Card::new(ply, NOW))
}

fn first_card() -> Card {
    cards().next().unwrap()
}

fn keep(progress: &mut Progress, card: Card, now: Minute) {
    progress.record(Entry::Card(card), at(now).time);
}

fn deck_of(cards: impl IntoIterator<Item = Card>) -> Progress {
    let mut progress = Progress::default();
    cards.into_iter().for_each(|card| keep(&mut progress, card, NOW));
    progress
}

const fn old(Card { position, mistake, streak, due }: Card) -> OldCard {
    (position, mistake, streak, due)
}

#[test]
fn each_success_lengthens_the_wait_and_a_miss_resets_it() {
    let mut card = first_card();
    let mut wait_after = |recall| {
        let due = card.due;
        card = card.after(recall, due);
        card.due - due
    };
    let waits = [Recall::Solved; 5].map(&mut wait_after);
    assert!(waits.is_sorted_by(|shorter, longer| shorter < longer), "{waits:?}");
    assert!(wait_after(Recall::Missed) < waits[0]);
    assert_eq!(wait_after(Recall::Solved), waits[0]);
}

#[test]
fn solving_a_card_before_it_is_due_changes_nothing() {
    let missed = first_card().after(Recall::Missed, NOW);
    assert_eq!(missed.after(Recall::Solved, NOW + 1), missed);
}

#[test]
fn missed_cards_are_due_sooner_and_come_first() {
    let solved = first_card().after(Recall::Solved, NOW);
    let missed = cards().nth(1).unwrap().after(Recall::Missed, NOW);
    let deck = deck_of([solved, missed]);
    assert_eq!(deck.due_cards(NOW), []);
    assert_eq!(deck.due_cards(NOW + 60), [missed]);
    assert_eq!(deck.due_cards(NOW + 24 * 60), [missed, solved]);
}

#[test]
fn a_position_is_kept_once_however_it_is_turned() {
    let card = first_card();
    let turned = Symmetry::ALL.map(|symmetry| Card {
        position: card.position.transformed(symmetry),
        mistake: symmetry.apply(card.mistake),
        ..card
    });
    assert_eq!(deck_of(turned).cards().count(), 1);
    assert!(turned.iter().all(|it| deck_of([card]).card(it.position) == Some(card)));
}

#[test]
fn a_card_whose_mistake_is_not_legal_is_refused() {
    let deck = deck_of([Card { mistake: "d4".parse().unwrap(), ..first_card() }]);
    assert_eq!(deck.cards().count(), 0);
}

#[test]
fn no_card_is_dropped_however_many_there_are() {
    let stored = deck_of(cards().take(1000)).to_text();
    let Loaded::Sound(deck) = Progress::from_text(&stored) else { panic!("it is sound") };
    assert!(cards().take(1000).all(|card| deck.card(card.position).is_some()));
}

#[test]
fn a_card_graded_under_a_clock_a_year_ahead_is_due_once_the_clock_is_right() {
    let card = first_card().after(Recall::Solved, NOW + YEAR);
    assert_eq!(deck_of([card]).due_cards(NOW), [card]);
    assert_eq!(card.after(Recall::Solved, NOW).wait_from(NOW), 3 * 24 * 60);
}

#[test]
fn a_backup_made_under_that_clock_does_not_undo_practice_since() {
    let ahead = first_card().after(Recall::Solved, NOW + YEAR);
    let missed = ahead.after(Recall::Missed, NOW);
    let mut backup = Progress::default();
    keep(&mut backup, ahead, NOW + YEAR);
    let mut practised = backup.clone();
    keep(&mut practised, missed, NOW);
    for (mut ours, theirs) in [(practised.clone(), &backup), (backup.clone(), &practised)] {
        ours.merge(theirs);
        assert_eq!(ours, practised);
    }

    let mut ours = deck_of([missed]);
    ours.add_old_cards(&[old(ahead)], &at(NOW + 1));
    assert_eq!(ours.card(missed.position), Some(missed));
}

#[test]
fn an_old_card_keeps_its_latest_progress_whichever_backup_comes_first() {
    let early = first_card().after(Recall::Solved, NOW);
    let late = early.after(Recall::Solved, early.due);
    for backups in [[early, late], [late, early]] {
        let mut ours = Progress::default();
        let news = backups.map(|card| ours.restore(None, &[old(card)], &[], &at(NOW + YEAR)));
        assert_eq!(news[0][0].to_string(), "You have 1 more mistake to practise.");
        assert_eq!(Vec::from_iter(ours.cards()), [late]);
    }
}

#[test]
fn version_2_opens_whole_and_no_old_backup_brings_back_a_removed_card() {
    let text = include_str!("../data/progress-v2.json");
    let Loaded::Sound(mut progress) = Progress::from_text(text) else { panic!("it is sound") };
    progress.add_old_cards(&[(Position::START, "d3".parse().unwrap(), 0, NOW)], &at(NOW + YEAR));
    let cards = Vec::from_iter(progress.cards().map(|it| (it.mistake.to_string(), it.streak)));
    assert_eq!((cards, progress.has_done_lesson("corners")), (vec![("f4".to_owned(), 1)], true));
}
