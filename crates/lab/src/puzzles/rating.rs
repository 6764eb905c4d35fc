//! An estimate of a puzzle's difficulty. No player has been measured: the terms are set so that
//! the endings span 500 to 2,400.

use reversi_engine::{Level, Position, Square, SquareSet, Weights, choose_move};
use reversi_learn::Idea;

const ENDING: usize = 450;
const MIDGAME: usize = 600;
const EACH_EMPTY_AFTER_FOUR: usize = 65;
const EACH_MOVE_AFTER_TWO: usize = 30;
const EACH_MISS: usize = 80;
const AGAINST_HABIT: usize = 150;
const NARROW_WIN: usize = 100;

/// Master never misses an ending.
const SOLVERS: [Level; 5] = [Level::Easy, Level::Casual, Level::Medium, Level::Hard, Level::Expert];
const TRIES: u64 = 2;

pub fn of_ending(position: Position, answer: Square, lead: i32, weights: &Weights) -> u16 {
    let length = EACH_EMPTY_AFTER_FOUR * position.empties().len().saturating_sub(4);
    let narrow = if lead <= 2 { NARROW_WIN } else { 0 };
    rounded(ENDING + length + narrow + of_choice(position, answer, weights))
}

pub fn of_midgame(position: Position, answer: Square, weights: &Weights) -> u16 {
    rounded(MIDGAME + of_choice(position, answer, weights))
}

fn of_choice(position: Position, answer: Square, weights: &Weights) -> usize {
    let tries = SOLVERS.iter().flat_map(|&level| (0..TRIES).map(move |seed| (level, seed)));
    let choices = tries.flat_map(|(level, seed)| choose_move(position, level, seed, Some(weights)));
    let misses = choices.filter(|choice| choice.square != answer).count();

    let habits = [Idea::TakeCorner, Idea::DenyCorner, Idea::KeepAway].map(|it| it.moves(position));
    let breaks = |habit: &SquareSet| !habit.is_empty() && !habit.contains(answer);
    let against_habit = if habits.iter().any(breaks) { AGAINST_HABIT } else { 0 };

    let choice = position.legal_moves().len().saturating_sub(2);
    EACH_MISS * misses + against_habit + EACH_MOVE_AFTER_TWO * choice
}

/// To tens, since it is no more exact than that.
fn rounded(rating: usize) -> u16 {
    u16::try_from(rating / 10 * 10).unwrap_or(u16::MAX)
}
