//! The rules and the solver again, slow and obvious: a square at a time, with no bit tricks.

use reversi_engine::{Color, Position, Scoring, Square};

const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub fn flips(position: Position, color: Color, square: Square) -> Vec<Square> {
    let mut turned = Vec::new();
    if position.at(square).is_some() {
        return turned;
    }
    for (columns, rows) in DIRECTIONS {
        let mut line = Vec::new();
        let mut next = square.offset(columns, rows);
        while let Some(disc) = next.filter(|&at| position.at(at) == Some(color.opponent())) {
            line.push(disc);
            next = disc.offset(columns, rows);
        }
        if next.is_some_and(|end| position.at(end) == Some(color)) {
            turned.extend(line);
        }
    }
    turned
}

pub fn moves(position: Position, color: Color) -> Vec<Square> {
    Square::all().filter(|&square| !flips(position, color, square).is_empty()).collect()
}

pub fn play(position: Position, square: Square) -> Position {
    let mover = position.turn();
    let turned = flips(position, mover, square);
    let disc_at =
        |at| if at == square || turned.contains(&at) { Some(mover) } else { position.at(at) };
    let next = Position::from_fn(mover.opponent(), disc_at);
    let passes = moves(next, mover.opponent()).is_empty() && !moves(next, mover).is_empty();
    if passes { Position::from_fn(mover, disc_at) } else { next }
}

/// The mover's final score by plain minimax. It uses the engine's rules, which are checked above.
pub fn minimax(position: Position, scoring: Scoring) -> i32 {
    let mover = position.turn();
    let lead = position.count(mover) as i32 - position.count(mover.opponent()) as i32;
    let spoils = match scoring {
        Scoring::Discs => 0,
        Scoring::Tournament => lead.signum() * position.empties().len() as i32,
    };
    let value = |square| after(position, square, |next| minimax(next, scoring));
    position.legal_moves().into_iter().map(value).max().unwrap_or(lead + spoils)
}

/// What `square` is worth to the mover, given the `score` of the next position for its mover.
pub fn after(position: Position, square: Square, score: impl Fn(Position) -> i32) -> i32 {
    let next = position.play(square).unwrap();
    if next.turn() == position.turn() { score(next) } else { -score(next) }
}

pub fn touches_an_empty_square(position: Position, square: Square) -> bool {
    let mut around =
        DIRECTIONS.into_iter().filter_map(|(columns, rows)| square.offset(columns, rows));
    around.any(|beside| position.at(beside).is_none())
}
