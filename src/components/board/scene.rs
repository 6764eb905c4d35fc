//! What the board shows, as plain data.

use reversi_board::Mark;
use reversi_engine::{Color, Ply, Position, Square, SquareSet};

/// The whole board at one moment.
#[derive(Clone, PartialEq, Eq)]
pub struct Scene {
    pub position: Position,
    pub playable: SquareSet,
    pub last_move: Option<Ply>,
    pub marks: Vec<Mark>,
    /// The square that has the focus, or had it last.
    pub cursor: Square,
}

/// One square of it.
#[derive(Clone, PartialEq, Eq)]
pub struct Look {
    pub disc: Option<Color>,
    pub playable: bool,
    pub tab_stop: bool,
    /// How far from the last move, if that changed this square: 0 where its disc was placed.
    pub changed: Option<u8>,
    pub marks: Vec<Mark>,
}

impl Scene {
    pub fn look(&self, square: Square) -> Look {
        let playable = self.playable.contains(square);
        let change = self.last_move.filter(|ply| ply.before.at(square) != ply.after.at(square));
        Look {
            disc: self.position.at(square),
            playable,
            // With nothing to play, the board still needs one stop.
            tab_stop: playable || self.playable.is_empty() && self.cursor == square,
            changed: change.map(|ply| ply.square.distance(square)),
            marks: self.marks.iter().filter(|mark| mark.square == square).cloned().collect(),
        }
    }
}
