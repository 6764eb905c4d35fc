use reversi_analysis::{GameValues, Lead, Report, Verdict};
use reversi_engine::{Color, Effort, Game, Position};

use crate::fixtures::{REVIEWED, explained, game, invented, square};

/// The report on a short game in which Dark's lead runs through `leads`, by the moves' own fault.
fn report_of(leads: &[i32], exact: bool) -> Report {
    let game = game(&"f5d6c3d3c4f4f6g5e6f7d7c5"[..2 * leads.len()]);
    let mut values = GameValues::default();
    for (index, ply) in game.plies().enumerate() {
        let hundredths = |&discs: &i32| 100 * Lead { discs, exact }.of(ply.color());
        let best = hundredths(&leads[index]);
        let value = leads.get(index + 1).map_or(best, hundredths);
        values.insert(invented(ply.before, ply.square, value, best, exact), Effort::Full);
    }
    let moves = game.moves()[..leads.len() - 1].to_vec();
    Report::new(&Game::from_moves(Position::START, moves).unwrap(), &values)
}

#[test]
fn each_side_totals_its_own_losses() {
    let report = report_of(&[0, -2, 1, -7, -7], false);
    let losses: Vec<_> = report.moves.iter().map(|it| it.unwrap().loss()).collect();
    assert_eq!(losses, [2, 3, 8, 0]);
    assert_eq!([Color::Dark, Color::Light].map(|color| report.total_loss(color)), [10, 3]);
}

#[test]
fn the_mean_loss_is_in_tenths_over_the_moves_judged() {
    let report = report_of(&[0, -2, 1, -7, -7, -8], false);
    assert_eq!([Color::Dark, Color::Light].map(|it| report.mean_loss(it)), [Some(37), Some(15)]);
    assert_eq!(report_of(&[0, -2], false).mean_loss(Color::Light), None);
}

#[test]
fn a_forced_move_does_not_lower_the_mean() {
    let mut forced = 0;
    for (game, values) in REVIEWED.iter() {
        let report = Report::new(game, values);
        let own = || game.plies().filter(|it| it.color() == Color::Dark);
        let chosen = own().filter(|it| it.before.legal_moves().len() > 1).count();
        let tenths = 10.0 * f64::from(report.total_loss(Color::Dark)) / chosen as f64;
        assert_eq!(report.mean_loss(Color::Dark), Some(tenths.round() as i32));
        forced += own().count() - chosen;
    }
    assert!(forced > 0);
}

#[test]
fn dealt_moves_count_in_nothing() {
    let report = Report { given: 2, ..report_of(&[0, -20, 20, 12, 12], false) };
    let verdicts = [0, 1, 2, 3].map(|index| report.verdict(index));
    assert_eq!(verdicts, [None, None, Some(Verdict::Mistake), Some(Verdict::Best)]);
    assert_eq!(report.mistakes().count(), 1);
    assert_eq!((report.total_loss(Color::Dark), report.mean_loss(Color::Dark)), (8, Some(80)));
}

#[test]
fn only_clear_mistakes_qualify() {
    let qualifies =
        |before, after, exact| report_of(&[before, after], exact).mistakes().count() == 1;
    assert!(qualifies(2, -4, false));
    assert!(!qualifies(2, -3, false), "an estimate could be out by that much");
    assert!(qualifies(8, 4, true));
    assert!(qualifies(2, 0, true), "a win became a draw");
    assert!(!qualifies(4, 2, true));
    assert!(!qualifies(-40, -50, true), "the game was long lost");
    assert!(qualifies(-40, -56, true), "but this much is a mistake at any time");
}

#[test]
fn a_loss_that_the_next_search_takes_back_is_no_mistake() {
    let game = game("f5");
    let mut values = GameValues::default();
    values.insert(invented(game.start(), square("f5"), -1000, 0, false), Effort::Full);
    values.insert(invented(game.position(), square("d6"), 100, 100, false), Effort::Full);
    let report = Report::new(&game, &values);
    assert_eq!(report.moves[0].unwrap().loss(), 10);
    assert_eq!(report.mistakes().count(), 0);
}

#[test]
fn a_report_fills_in_and_a_quick_value_never_replaces_a_full_one() {
    let game = game("f5");
    let move_values = |position, value| invented(position, square("a1"), value, value, false);
    let mut values = GameValues::default();
    assert_eq!(Report::new(&game, &values).leads, [None, None]);

    values.insert(move_values(game.start(), 149), Effort::Quick);
    values.insert(move_values(game.position(), 250), Effort::Full);
    values.insert(move_values(game.position(), 900), Effort::Quick);
    let report = Report::new(&game, &values);
    assert_eq!(report.leads, [1, -3].map(|discs| Some(Lead { discs, exact: false })));
    assert_eq!(report.unsettled, 1);
}

#[test]
fn the_headline_says_what_the_loss_did() {
    let headline = |value, best, exact| {
        explained(Position::START, square("f5"), value, best, exact)
            .map(|it| it.valued.damage().to_string())
    };
    let says = |text: &str| Some(text.to_owned());
    assert_eq!(headline(400, 400, true), None);
    assert_eq!(headline(300, 400, false), says("f5 is about 1 worse at the end."));
    assert_eq!(
        headline(-300, 400, false),
        says("f5 is about 7 worse at the end, and gives away the lead.")
    );
    assert_eq!(
        headline(-600, 400, true),
        says("f5 is 10 worse at the end, and turns a win into a loss by 6.")
    );
    assert_eq!(
        headline(-200, 0, true),
        says("f5 is 2 worse at the end, and turns a draw into a loss by 2.")
    );
}

#[test]
fn real_reviews_end_on_the_result() {
    for (game, values) in REVIEWED.iter() {
        let report = Report::new(game, values);
        let [dark, light] = [Color::Dark, Color::Light].map(|it| game.position().count(it) as i32);
        assert_eq!(report.leads.last(), Some(&Some(Lead { discs: dark - light, exact: true })));
        assert!(report.is_finished());
    }
}
