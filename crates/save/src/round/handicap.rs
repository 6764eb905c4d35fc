use reversi_engine::{Color, Position, Square};
use serde::{Deserialize, Serialize};

use crate::wire::WireColor;

/// Corners that one side holds from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    /// Who gets them.
    #[serde(with = "WireColor")]
    pub side: Color,
    /// From one to four.
    pub corners: usize,
}

impl Handicap {
    /// Every handicap: Dark's from the smallest, and then Light's.
    pub fn all() -> impl Iterator<Item = Self> {
        let of = |side| (1..=4).map(move |corners| Self { side, corners });
        of(Color::Dark).chain(of(Color::Light))
    }

    /// The usual start, with the corners given in the usual order: a1, h8, h1, a8.
    pub(super) fn start(self) -> Position {
        let corners =
            [(0, 0), (7, 7), (7, 0), (0, 7)].map(|(column, row)| Square::new(column, row));
        Position::from_fn(Color::Dark, |square| {
            let is_given = corners.iter().take(self.corners).any(|&it| it == Some(square));
            Position::START.at(square).or(is_given.then_some(self.side))
        })
    }
}
