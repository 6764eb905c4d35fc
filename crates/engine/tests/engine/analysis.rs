use std::ops::ControlFlow;

use reversi_engine::{
    Analysis, Effort, Game, Position, Progress, Reach, Scoring, Share, SquareSet, Symmetry,
    analyse, analyse_with_progress, solve,
};

use crate::fixtures::{WEIGHTS, endgames, game, positions_with, random_positions};
use crate::twin;

fn quick(position: Position) -> Analysis {
    analyse(position, Effort::Quick, &WEIGHTS)
}

#[test]
fn every_legal_move_is_valued_best_first_with_a_legal_line_of_eight_moves() {
    for position in random_positions(3) {
        let moves = quick(position).moves;
        let squares: SquareSet = moves.iter().map(|each| each.square).collect();
        assert_eq!((squares, moves.len()), (position.legal_moves(), squares.len()));
        assert!(moves.is_sorted_by(|better, worse| better.value >= worse.value));
        for each in moves {
            assert_eq!(each.line[0], each.square);
            let line = Game::from_moves(position, each.line).unwrap();
            assert!(line.moves().len() >= 8 || line.position().is_over(), "{position}");
        }
    }
}

#[test]
fn exact_values_match_the_known_endgames() {
    for (position, values) in endgames() {
        let analysis = quick(position);
        assert!(analysis.is_exact());
        for each in analysis.moves {
            assert!(values.contains(&(each.square, each.value / 100)), "{position}");
        }
    }
}

#[test]
fn from_twenty_empties_values_are_the_solvers_and_lines_reach_them() {
    let score = |position| solve(position, Scoring::Discs, &WEIGHTS).score;
    for position in [20, 17, 14].into_iter().flat_map(|empties| positions_with(empties, 2)) {
        let (mover, analysis) = (position.turn(), analyse(position, Effort::Full, &WEIGHTS));
        assert!(analysis.is_exact());
        for each in analysis.moves {
            let value = twin::after(position, each.square, score);
            assert_eq!(each.value, 100 * value, "{position}");
            let end = Game::from_moves(position, each.line).unwrap().position();
            assert!(end.is_over());
            assert_eq!(end.count(mover) as i32 - end.count(mover.opponent()) as i32, value);
        }
    }
}

#[test]
fn earlier_values_are_marked_as_estimates() {
    assert!(!analyse(game("f5d6c3").position(), Effort::Full, &WEIGHTS).is_exact());
}

#[test]
fn mirrored_positions_get_the_same_values() {
    let values = |position: Position, symmetry: Symmetry| {
        let moves = quick(position.transformed(symmetry)).moves.into_iter();
        let mut values: Vec<_> =
            moves.map(|each| (symmetry.inverse().apply(each.square), each.value)).collect();
        values.sort();
        values
    };
    for position in random_positions(1).step_by(3) {
        for symmetry in Symmetry::ALL {
            assert_eq!(values(position, symmetry), values(position, Symmetry::Identity));
        }
    }
}

#[test]
fn the_four_first_moves_are_worth_the_same() {
    let moves = analyse(Position::START, Effort::Full, &WEIGHTS).moves;
    assert_eq!(moves.iter().filter(|each| each.value == moves[0].value).count(), 4);
}

#[test]
fn a_finished_game_has_no_move_to_value() {
    assert_eq!(quick(game("d3c3b3d2e1d6d7e3f4").position()).moves, []);
}

#[test]
fn a_review_leaves_out_the_move_played_and_its_mirror_images() {
    let squares = |transcript, played: &str| -> SquareSet {
        let effort = Effort::Review { except: played.parse().ok() };
        let moves = analyse(game(transcript).position(), effort, &WEIGHTS).moves;
        moves.iter().map(|each| each.square).collect()
    };
    assert_eq!(squares("", "f5"), SquareSet::EMPTY);
    assert_eq!(
        squares("f5", "d6"),
        ["f4", "f6"].map(|it| it.parse().unwrap()).into_iter().collect()
    );
}

/// Every report of an unlimited search, up to the one for which `stop` is true, and its answer.
fn unlimited(
    position: Position,
    scoring: Scoring,
    stop: fn(&Progress) -> bool,
) -> (Vec<Progress>, Option<Analysis>) {
    let mut heard = Vec::new();
    let answer = analyse_with_progress(
        position,
        Effort::Unlimited(scoring, Share::WHOLE),
        &WEIGHTS,
        &mut |news| {
            let flow = if stop(&news) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            heard.push(news);
            flow
        },
    );
    (heard, answer)
}

#[test]
fn an_unlimited_search_reports_depth_then_certainty_then_exact_values() {
    let position = positions_with(19, 1).next().unwrap();
    let (heard, answer) = unlimited(position, Scoring::Discs, |_| false);
    let answer = answer.unwrap();
    let value = |analysis: &Analysis, square| {
        analysis.moves.iter().find(|each| each.square == square).unwrap().value
    };
    let mut stages = Vec::new();
    for news in heard {
        let Progress::Reached(reach, analysis) = news else { continue };
        stages.push(match reach {
            Reach::Depth(_) => "depth",
            Reach::Solved(squares) => {
                assert_eq!(analysis.is_exact(), squares.len() == answer.moves.len());
                for each in analysis.moves.into_iter().filter(|it| squares.contains(&it.square)) {
                    assert_eq!(each.value, value(&answer, each.square));
                    assert!(Game::from_moves(position, each.line).unwrap().position().is_over());
                }
                "solved"
            }
            _ => "certainty",
        });
    }
    stages.dedup();
    assert_eq!((stages, answer.is_exact()), (vec!["depth", "certainty", "solved"], true));
}

/// Only an exact search finds h5 here, and solving every move takes a minute.
#[test]
fn a_second_look_reports_the_best_move_before_it_solves_the_others() {
    let position = "O-XO--OXOOXXXX-OOXO--OOXX--OX--O--XOO-X--OX-XXXX-XXO--OX-OOXOOOO X";
    let (effort, mut found) = (Effort::SecondLook { except: None }, None);
    analyse_with_progress(position.parse().unwrap(), effort, &WEIGHTS, &mut |news| match news {
        Progress::Reached(Reach::Solved(solved), Analysis { moves, .. })
            if moves[0].square.to_string() == "h5" =>
        {
            found = Some((moves[0].value, solved.len()));
            ControlFlow::Break(())
        }
        _ => ControlFlow::Continue(()),
    });
    assert!(matches!(found, Some((-400, ..=4))), "{found:?}");
}

#[test]
fn an_unlimited_search_scores_by_either_rule() {
    // Dark's f4 takes every disc, with 51 squares empty.
    let position = game("d3c3b3d2e1d6d7e3").position();
    for (scoring, value) in [(Scoring::Discs, 1300), (Scoring::Tournament, 6400)] {
        let (heard, _) = unlimited(position, scoring, |_| true);
        let [Progress::Reached(_, analysis)] = &heard[..] else { panic!("{heard:?}") };
        let wipeout = analysis.moves.iter().find(|each| each.square.to_string() == "f4");
        assert_eq!(wipeout.unwrap().value, value);
    }
}

#[test]
fn a_long_search_shows_signs_of_life_and_stops_when_told() {
    let (heard, answer) = unlimited(Position::START, Scoring::Discs, |it| *it == Progress::Working);
    assert_eq!((heard.last(), answer), (Some(&Progress::Working), None));
}

#[test]
fn a_hint_has_the_exact_values_of_as_many_best_moves_as_it_is_asked_for() {
    for (position, count) in positions_with(14, 12).zip([1, 2, 3].into_iter().cycle()) {
        let best = |effort| {
            let moves = analyse(position, effort, &WEIGHTS).moves;
            moves.iter().take(count.into()).map(|it| it.value).collect::<Vec<_>>()
        };
        let hint =
            Effort::Hint { moves: u8::try_into(count).unwrap(), depth: 8.try_into().unwrap() };
        assert_eq!(
            best(hint),
            best(Effort::Unlimited(Scoring::Tournament, Share::WHOLE)),
            "{position}"
        );
    }
}

#[test]
fn the_shares_of_a_position_have_each_move_once_and_the_values_of_the_whole() {
    let values = |position, share| {
        let moves = analyse(position, Effort::Unlimited(Scoring::Discs, share), &WEIGHTS).moves;
        moves.into_iter().map(|it| (it.square, it.value))
    };
    for (position, workers) in positions_with(12, 8).zip(0..) {
        let shares = Share::all(position, workers).flat_map(|share| values(position, share));
        let [mut parts, mut whole] =
            [shares.collect(), Vec::from_iter(values(position, Share::WHOLE))];
        parts.sort_unstable();
        whole.sort_unstable();
        assert_eq!(parts, whole);
    }
    assert_eq!(
        [Position::START, game("f5").position()].map(|it| Share::all(it, 6).count()),
        [1, 3]
    );
}
