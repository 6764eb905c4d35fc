use reversi_engine::{Position, Scoring, Solution, Symmetry, solve, solve_in_parallel};

use crate::fixtures::{WEIGHTS, endgames, game, outside_data, positions_with, rows, square};
use crate::twin;

const RULES: [Scoring; 2] = [Scoring::Discs, Scoring::Tournament];

fn on_threads(threads: usize, position: Position, scoring: Scoring, megabytes: u32) -> Solution {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| solve_in_parallel(position, scoring, &WEIGHTS, megabytes))
}

#[test]
fn known_endgames_are_solved_in_all_eight_orientations() {
    for (position, values) in endgames() {
        let best = values.iter().map(|&(_, value)| value).max().unwrap();
        for symmetry in Symmetry::ALL {
            let solution = solve(position.transformed(symmetry), Scoring::Discs, &WEIGHTS);
            let chosen = symmetry.inverse().apply(solution.square.unwrap());
            assert_eq!(solution.score, best, "{position} {symmetry:?}");
            assert!(values.contains(&(chosen, best)), "{position} {symmetry:?}");
        }
    }
}

#[test]
fn the_solver_agrees_with_minimax_by_both_rules() {
    let random = (1..=9).flat_map(|empties| positions_with(empties, 40));
    for position in random.chain(endgames().map(|(position, _)| position)) {
        for scoring in RULES {
            let score = solve(position, scoring, &WEIGHTS).score;
            assert_eq!(score, twin::minimax(position, scoring), "{position} {scoring:?}");
        }
    }
}

/// By induction from the test above, this covers the depths that minimax is too slow for.
#[test]
fn a_score_is_the_best_of_the_scores_after_each_move() {
    for position in (10..=18).flat_map(|empties| positions_with(empties, 6)) {
        for scoring in RULES {
            let score = |position| solve(position, scoring, &WEIGHTS).score;
            let moves = position.legal_moves().into_iter();
            let best = moves.map(|square| twin::after(position, square, score)).max();
            assert_eq!(Some(score(position)), best, "{position} {scoring:?}");
        }
    }
}

#[test]
fn a_finished_game_is_scored_by_the_rule_given() {
    let position = game("d3c3b3d2e1d6d7e3f4").position();
    let scores = RULES.map(|scoring| solve(position, scoring, &WEIGHTS).score.abs());
    assert_eq!(scores, [13, 64]);
}

#[test]
fn a_side_that_must_pass_gets_a_score_and_no_move() {
    let position: Position = "
        X X X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X X X X
        X X X X X X O -  O"
        .parse()
        .unwrap();
    let Solution { square, score, .. } = solve(position, Scoring::Discs, &WEIGHTS);
    assert_eq!((square, score), (None, -64));
}

#[test]
fn from_20_empties_the_solvers_own_moves_keep_the_score_to_the_end() {
    for row in rows(include_str!("../data/games-of-seed-5.tsv")) {
        let mut position = game(&row[1][..80]).position();
        let first = position.turn();
        let promised = solve(position, Scoring::Discs, &WEIGHTS).score;
        while !position.is_over() {
            let Solution { square, score, .. } = solve(position, Scoring::Discs, &WEIGHTS);
            let sign = if position.turn() == first { 1 } else { -1 };
            assert_eq!(sign * score, promised, "{position}");
            position = position.play(square.unwrap()).unwrap();
        }
        let lead = position.count(first) as i32 - position.count(first.opponent()) as i32;
        assert_eq!(lead, promised, "{}", row[0]);
    }
}

/// The rest take too long for a test; `reversi-lab solve` runs them.
#[test]
#[ignore = "needs the outside data in REVERSI_DATA"]
fn ffo_endgames_of_up_to_22_empties_are_exact() {
    let files = ["1-19", "20-39", "40-59"];
    let text = files.map(|part| outside_data(&format!("ffo/fforum-{part}.obf"))).concat();
    assert_eq!(text.lines().filter(|line| line.contains(';')).count(), 59);
    for (position, values) in text.lines().filter_map(|line| line.split_once(';')) {
        let position: Position = position.parse().unwrap();
        if position.empties().len() <= 22 {
            let values: Vec<_> = values
                .split(';')
                .filter_map(|pair| pair.trim().split_once(':'))
                .map(|(name, value)| (Some(square(name)), value.parse().unwrap()))
                .collect();
            let Solution { square, score, .. } = solve(position, Scoring::Tournament, &WEIGHTS);
            assert_eq!(score, values[0].1, "{position}");
            assert!(values.contains(&(square, score)), "{position}");
        }
    }
}

#[test]
fn a_smaller_table_costs_nodes_and_no_accuracy() {
    let (mut cramped_nodes, mut roomy_nodes) = (0, 0);
    for position in positions_with(18, 4) {
        let [cramped, roomy] =
            [0, 64].map(|megabytes| on_threads(1, position, Scoring::Discs, megabytes));
        assert_eq!(cramped.score, roomy.score, "{position}");
        cramped_nodes += cramped.nodes;
        roomy_nodes += roomy.nodes;
    }
    assert!(cramped_nodes > roomy_nodes);
}

/// The smallest table has the threads fight over its few entries.
#[test]
fn the_move_and_the_score_do_not_depend_on_the_threads_however_often_it_is_tried() {
    for (position, scoring) in
        (17..=19).flat_map(|empties| positions_with(empties, 4)).zip(RULES.iter().cycle())
    {
        for megabytes in [0, 32] {
            let alone = on_threads(1, position, *scoring, megabytes);
            for threads in [2, 2, 3, 3, 16, 16] {
                let Solution { square, score, .. } =
                    on_threads(threads, position, *scoring, megabytes);
                assert_eq!((square, score), (alone.square, alone.score), "{position} on {threads}");
            }
        }
    }
}

/// From here, a move that another thread has taken is itself shared out, several times over.
#[test]
fn nor_do_they_where_shared_moves_nest() {
    for position in positions_with(22, 3) {
        let answer = |threads| {
            let Solution { square, score, .. } = on_threads(threads, position, Scoring::Discs, 32);
            (square, score)
        };
        assert_eq!([answer(3), answer(16)], [answer(1); 2], "{position}");
    }
}

#[test]
fn one_thread_of_a_pool_searches_as_the_page_does() {
    for position in positions_with(18, 4) {
        assert_eq!(
            on_threads(1, position, Scoring::Discs, 32),
            solve(position, Scoring::Discs, &WEIGHTS)
        );
    }
}
