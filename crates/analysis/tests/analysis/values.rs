use reversi_analysis::{MoveValues, Report};
use reversi_engine::{
    Analysis, Basis, Color, Effort, MoveValue, Position, Scoring, Symmetry, analyse, solve,
};

use crate::fixtures::{REVIEWED, WEIGHTS, engine_values, square};

/// `color`'s final lead with best play, by the plainest search there is.
fn minimax(position: Position, color: Color) -> i32 {
    let moves = position.legal_moves().into_iter();
    let leads = moves.map(|square| minimax(position.play(square).unwrap(), color));
    let best = if position.turn() == color { leads.max() } else { leads.min() };
    best.unwrap_or(position.count(color) as i32 - position.count(color.opponent()) as i32)
}

#[test]
fn exact_values_agree_with_a_plain_search() {
    let mut checked = 0;
    for (game, values) in REVIEWED.iter() {
        for ply in game.plies().filter(|ply| ply.before.empties().len() <= 7) {
            for square in ply.before.legal_moves() {
                let valued = values.get(ply.before).unwrap().judge(square).unwrap();
                assert!(valued.exact);
                assert_eq!(valued.value, minimax(valued.ply.after, ply.color()));
                checked += 1;
            }
        }
    }
    assert!(checked > 50);
}

#[test]
fn exact_values_agree_with_the_solver() {
    for (game, values) in REVIEWED.iter() {
        for valued in Report::new(game, values).moves.into_iter().flatten() {
            if valued.exact {
                let solution = solve(valued.ply.before, Scoring::Discs, &WEIGHTS);
                assert_eq!(valued.best_value, solution.score);
            }
        }
    }
}

#[test]
fn every_move_is_exact_from_twenty_empty_squares() {
    let (game, _) = REVIEWED.last().unwrap();
    let position = game.plies().nth(40).unwrap().before;
    let move_values =
        MoveValues::new(position, &analyse(position, Effort::Full, &WEIGHTS)).unwrap();
    for square in position.legal_moves() {
        let valued = move_values.judge(square).unwrap();
        let score = solve(valued.ply.after, Scoring::Discs, &WEIGHTS).score;
        let solved = if valued.ply.forced_pass() { score } else { -score };
        assert_eq!((valued.exact, valued.value), (true, solved));
    }
}

#[test]
fn an_exact_move_is_worth_the_lead_that_follows_it() {
    for (game, values) in REVIEWED.iter() {
        let report = Report::new(game, values);
        for (valued, next) in report.moves.iter().flatten().zip(&report.leads[1..]) {
            if valued.exact {
                assert_eq!(valued.value, next.unwrap().of(valued.ply.color()));
            }
        }
    }
}

#[test]
fn a_best_move_never_shows_a_loss_and_no_move_a_gain() {
    for (game, values) in REVIEWED.iter() {
        for move_values in game.plies().map(|ply| values.get(ply.before).unwrap()) {
            let loss = |square| move_values.judge(square).unwrap().loss();
            assert_eq!(loss(move_values.best()), 0);
            assert!(
                move_values.position().legal_moves().into_iter().all(|square| loss(square) >= 0)
            );
        }
    }
}

#[test]
fn a_mirrored_game_gets_the_same_values() {
    let (game, values) = REVIEWED.last().unwrap();
    for (ply, symmetry) in game.plies().zip(Symmetry::ALL.into_iter().cycle()) {
        let mirrored = engine_values(ply.before.transformed(symmetry));
        for square in ply.before.legal_moves() {
            let original = values.get(ply.before).unwrap().judge(square).unwrap();
            assert_eq!(mirrored.judge(symmetry.apply(square)).unwrap().value, original.value);
        }
    }
}

#[test]
fn an_analysis_of_another_position_is_refused() {
    let refused = |lines: &[&[&str]]| {
        let value = |line: &&[&str]| {
            let line: Vec<_> = line.iter().map(|name| square(name)).collect();
            MoveValue { square: line[0], value: 0, line }
        };
        let analysis =
            Analysis { basis: Basis::Estimate, moves: lines.iter().map(value).collect() };
        MoveValues::new(Position::START, &analysis).is_none()
    };
    assert!(!refused(&[&["d3"], &["c4"], &["f5", "d6"], &["e6"]]));
    assert!(refused(&[&["d3"], &["c4"], &["f5", "a1"], &["e6"]]));
    assert!(refused(&[&["d3"], &["c4"], &["f5"]]));
    assert!(refused(&[]));
}
