//! What an explanation says and draws, whatever its reason.

use reversi_analysis::Branch::{Better, Played};
use reversi_analysis::{Explanation, Theme, Voice};
use reversi_board::MarkKind;
use reversi_engine::{Color, Position, analyse};

use crate::fixtures::{
    EXPLANATIONS, LOWER_LEVELS, WEIGHTS, explained, game, review_by, sentences, square,
};

#[test]
fn the_lines_start_with_their_moves_and_exact_ones_end_on_their_values() {
    for it in EXPLANATIONS.iter() {
        let ply = it.valued.ply;
        for (branch, first, value) in
            [(Played, ply.square, it.valued.value), (Better, it.better(), it.valued.best_value)]
        {
            let line = it.line(branch);
            assert_eq!((line.start(), line.moves()[0]), (ply.before, first));
            assert!((1..=line.moves().len()).contains(&it.proof(branch)));
            let count = |color| line.position().count(color) as i32;
            if it.valued.exact {
                assert_eq!(count(ply.color()) - count(ply.color().opponent()), value);
            }
        }
    }
}

#[test]
fn every_mark_is_true_of_the_position_that_it_is_drawn_on() {
    for (it, branch) in EXPLANATIONS.iter().flat_map(|it| [(it, Played), (it, Better)]) {
        for depth in 0..=it.proof(branch) {
            let board = it.line(branch).first_moves(depth).position();
            for mark in it.marks(branch, depth) {
                let holds = match mark.kind {
                    MarkKind::Place => it.valued.ply.before.at(mark.square).is_none(),
                    MarkKind::Move => board.legal_moves().contains(mark.square),
                    MarkKind::Disc => board.at(mark.square).is_some(),
                    MarkKind::Safe => board
                        .at(mark.square)
                        .is_some_and(|side| board.stable(side).contains(mark.square)),
                    _ => false,
                };
                assert!(
                    holds && (depth > 0 || mark.kind == MarkKind::Place),
                    "{mark:?}: {}",
                    it.message()
                );
            }
        }
    }
}

#[test]
fn what_a_move_allows_leaves_the_better_one_to_be_found_and_the_whole_always_names_it() {
    for it in EXPLANATIONS.iter() {
        let (better, (warning, marks)) = (it.better(), it.what_it_allows());
        let is_reply = it.line(Played).plies().nth(1).is_some_and(|ply| ply.square == better)
            && !it.valued.ply.forced_pass();
        assert!(
            !is_reply || marks.is_empty() && !warning.to_string().contains(&better.to_string())
        );
        let is_taken = it.line(Played).moves().contains(&better);
        assert!(
            is_taken
                || !warning.to_string().contains(&better.to_string())
                || warning.to_string().contains("of the edge from"),
            "{warning}"
        );
        assert!(sentences(&warning).iter().all(|it| !it.id().starts_with("merit-")));
        assert!(
            !marks.is_empty()
                || is_reply
                || it.valued.ply.replies().is_empty()
                || it.line(Played).moves().len() == 1
        );
        assert!(it.message().to_string().contains(&better.to_string()));
    }
}

#[test]
fn the_reader_is_you_and_never_a_colour() {
    for (game, values) in LOWER_LEVELS.iter().take(20) {
        for (you, unsaid) in [(Some(Color::Dark), "Dark"), (None, "you")] {
            for it in game.plies().filter_map(|ply| Explanation::new(ply, values, Voice { you })) {
                assert!(!it.message().to_string().contains(unsaid), "{}", it.message());
            }
        }
    }
}

#[test]
fn the_frontier_is_not_blamed_near_the_end() {
    let blamed =
        Vec::from_iter(EXPLANATIONS.iter().filter(|it| it.theme() == Some(Theme::Frontier)));
    assert!(blamed.len() > 100);
    assert!(blamed.iter().all(|it| it.valued.ply.before.empties().len() >= 18));
}

#[test]
fn a_corner_that_is_handed_over_is_the_reason_even_if_taking_it_can_wait() {
    let game = game("c4e3f2c6f6e6f7e7b7a8");
    let values = review_by(&game, |it| analyse(it.position, it.effort, &WEIGHTS));
    let why = Explanation::new(game.plies().nth(8).unwrap(), &values, Voice::default()).unwrap();
    let reason = why.reason().unwrap().to_string();
    assert!(
        reason.starts_with("It is next to the empty corner a8, and lets Light take it."),
        "{reason}"
    );
}

#[test]
fn where_the_board_shows_no_reason_the_two_lines_are_played_to_where_they_differ() {
    let plain = explained(Position::START, square("f5"), -900, 0, false).unwrap();
    assert_eq!(plain.message().to_string(), "f5 is about 9 worse at the end. Better was d3.");
    assert_eq!(plain.fault(), None);

    let contrasts = Vec::from_iter(EXPLANATIONS.iter().filter_map(|it| Some((it, it.contrast()?))));
    assert!(contrasts.len() > 100);
    for (it, contrast) in contrasts {
        assert_eq!(
            contrast.lines,
            [Played, Better].map(|branch| it.line(branch).first_moves(contrast.depth))
        );
        assert!(it.fault().is_none() && (!it.valued.exact || contrast.text.is_some()));
    }
}
