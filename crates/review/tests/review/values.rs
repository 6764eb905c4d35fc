use reversi_engine::{
    Analysis, Color, Effort, MoveValue, Position, Scoring, Symmetry, analyse, solve,
};
use reversi_review::{Appraisal, Report};

use crate::fixtures::{REVIEWED, WEIGHTS, appraise, square};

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
    for (game, notebook) in REVIEWED.iter() {
        for ply in game.plies().filter(|ply| ply.before.empties().len() <= 7) {
            for square in ply.before.legal_moves() {
                let judgement = notebook.get(ply.before).unwrap().judge(square).unwrap();
                assert!(judgement.exact);
                assert_eq!(judgement.value, minimax(judgement.ply.after, ply.color()));
                checked += 1;
            }
        }
    }
    assert!(checked > 50);
}

#[test]
fn exact_values_agree_with_the_solver() {
    for (game, notebook) in REVIEWED.iter() {
        for judgement in Report::new(game, notebook).moves.into_iter().flatten() {
            if judgement.exact {
                let solution = solve(judgement.ply.before, Scoring::Discs, &WEIGHTS);
                assert_eq!(judgement.best_value, solution.score);
            }
        }
    }
}

#[test]
fn every_move_is_exact_from_twenty_empty_squares() {
    let (game, _) = REVIEWED.last().unwrap();
    let position = game.plies().nth(40).unwrap().before;
    let appraisal = Appraisal::new(position, &analyse(position, Effort::Full, &WEIGHTS)).unwrap();
    for square in position.legal_moves() {
        let judgement = appraisal.judge(square).unwrap();
        let score = solve(judgement.ply.after, Scoring::Discs, &WEIGHTS).score;
        let solved = if judgement.ply.forced_pass() { score } else { -score };
        assert_eq!((judgement.exact, judgement.value), (true, solved));
    }
}

#[test]
fn an_exact_move_is_worth_the_lead_that_follows_it() {
    for (game, notebook) in REVIEWED.iter() {
        let report = Report::new(game, notebook);
        for (judgement, next) in report.moves.iter().flatten().zip(&report.leads[1..]) {
            if judgement.exact {
                assert_eq!(judgement.value, next.unwrap().of(judgement.ply.color()));
            }
        }
    }
}

#[test]
fn a_best_move_never_shows_a_loss_and_no_move_a_gain() {
    for (game, notebook) in REVIEWED.iter() {
        for appraisal in game.plies().map(|ply| notebook.get(ply.before).unwrap()) {
            let loss = |square| appraisal.judge(square).unwrap().loss();
            assert_eq!(loss(appraisal.best()), 0);
            assert!(appraisal.position().legal_moves().into_iter().all(|square| loss(square) >= 0));
        }
    }
}

#[test]
fn a_mirrored_game_gets_the_same_values() {
    let (game, notebook) = REVIEWED.last().unwrap();
    for (ply, symmetry) in game.plies().zip(Symmetry::ALL.into_iter().cycle()) {
        let mirrored = appraise(ply.before.transformed(symmetry));
        for square in ply.before.legal_moves() {
            let original = notebook.get(ply.before).unwrap().judge(square).unwrap();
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
        let analysis = Analysis { exact: false, moves: lines.iter().map(value).collect() };
        Appraisal::new(Position::START, &analysis).is_none()
    };
    assert!(!refused(&[&["d3"], &["c4"], &["f5", "d6"], &["e6"]]));
    assert!(refused(&[&["d3"], &["c4"], &["f5", "a1"], &["e6"]]));
    assert!(refused(&[&["d3"], &["c4"], &["f5"]]));
    assert!(refused(&[]));
}
