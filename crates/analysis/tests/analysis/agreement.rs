//! Explanations against the rest of the screen: the next position's values, and the next verdict.

use reversi_analysis::{Explanation, GameValues, Report, Theme, Verdict, Voice};
use reversi_board::MarkKind;
use reversi_engine::{Game, Square, analyse};

use crate::fixtures::{LOWER_LEVELS, WEIGHTS, game, review_by};

/// The squares in the text, other than the move played and the better move, and any marked reply.
fn named(it: &Explanation) -> Vec<Square> {
    let text = it.message(Voice::default()).to_string();
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let squares = words.filter_map(|word| word.parse().ok()).filter(|&square| square != it.better);
    let replies = it.marks().into_iter().filter(|it| it.kind == MarkKind::Reply);
    squares.chain(replies.map(|it| it.square)).collect()
}

/// Returns how many replies were named.
fn check_replies(game: &Game, values: &GameValues) -> usize {
    let mut count = 0;
    for it in game.plies().filter_map(|ply| Explanation::new(ply, values)) {
        let ply = it.valued.ply;
        let next = values.get(ply.after).filter(|_| !ply.forced_pass());
        for reply in named(&it).into_iter().filter_map(|square| next?.judge(square)) {
            assert!(reply.loss() <= 2, "{} in {}", it.message(Voice::default()), ply.before);
            count += 1;
        }
    }
    count
}

/// Returns how many corners were blamed on one move and taken by the next.
fn check_corners(game: &Game, values: &GameValues) -> usize {
    let mut count = 0;
    for (ply, next) in game.plies().zip(game.plies().skip(1)).filter(|it| !it.0.forced_pass()) {
        let Some(it) = Explanation::new(ply, values) else { continue };
        let mut corners = it.marks().into_iter().filter(|it| it.kind == MarkKind::Corner);
        if it.better != next.square && corners.any(|it| it.square == next.square) {
            let verdict = values.judge(next).unwrap().verdict();
            let is_blamed = matches!(verdict, Verdict::Inaccuracy | Verdict::Mistake);
            assert!(!is_blamed, "{} in {}", it.message(Voice::default()), ply.before);
            count += 1;
        }
    }
    count
}

#[test]
fn a_reply_that_is_named_is_within_two_discs_of_the_best() {
    let named: usize = LOWER_LEVELS.iter().map(|(game, values)| check_replies(game, values)).sum();
    assert!(named > 500, "only {named} replies were named");
}

#[test]
fn no_move_is_blamed_for_giving_a_corner_and_the_next_for_taking_it() {
    let taken: usize = LOWER_LEVELS.iter().map(|(game, values)| check_corners(game, values)).sum();
    assert!(taken > 20, "only {taken} corners were given and taken");
}

/// A review works back from the end, so these last moves get the values that the whole game gives.
#[test]
fn finished_reviews_of_corners_taken_at_once_agree_too() {
    let ending = |transcript: &str| {
        let (start, rest) = transcript.split_once(' ').unwrap();
        let moves = Game::read_transcript(rest).map(Result::unwrap);
        let game = Game::from_moves(game(start).position(), moves).unwrap();
        let values = review_by(&game, |it| analyse(it.position, it.effort, &WEIGHTS));
        check_replies(&game, &values);
        let first = Explanation::new(game.plies().next().unwrap(), &values).unwrap();
        assert!(first.theme().is_some());
        (check_corners(&game, &values), first.theme() == Some(Theme::NextToCorners))
    };
    // After b7 the corner is the best reply. After g7 it is a mistake, and so is not the reason.
    assert_eq!(ending("f5d6c3d3c4f4f6g5e6f7d7c5g3f3c6e7f8b4g6b6e8c7h4c8 b7a8"), (1, true));
    assert_eq!(ending("d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4 g7h8g2"), (0, false));
}

#[test]
fn nine_mistakes_in_ten_get_a_reason() {
    let mut themes = Vec::new();
    for (game, values) in LOWER_LEVELS.iter() {
        let report = Report::new(game, values);
        let explained = report.mistakes().map(|it| Explanation::new(it.ply, values).unwrap());
        themes.extend(explained.map(|it| it.theme()));
    }
    let (explained, all) = (themes.iter().flatten().count(), themes.len());
    println!("{explained} of {all} mistakes have a reason");
    assert!(all > 1000 && 10 * explained >= 9 * all);
    assert!(Theme::ALL.iter().all(|&theme| themes.contains(&Some(theme))));
}
