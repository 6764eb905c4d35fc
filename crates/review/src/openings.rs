//! The names that players give to openings.

use reversi_engine::{Game, Position, Symmetry};

/// Each opening as it is played from f5.
const OPENINGS: &[(&str, &str)] = &[
    ("Diagonal", "f5f6"),
    ("Snake", "f5f6e6f4g6"),
    ("Heath", "f5f6e6f4g5"),
    ("Heath-Bat", "f5f6e6f4g5e7e3"),
    ("Heath-Chimney", "f5f6e6f4g5d6"),
    ("Raccoon Dog", "f5f6e6f4g4"),
    ("Rocket", "f5f6e6f4g3"),
    ("Cow", "f5f6e6f4e3"),
    ("Chimney", "f5f6e6f4e3d6"),
    ("Bat", "f5f6e6f4e3c5g5"),
    ("Tanida", "f5f6e6f4e3c5c4e7"),
    ("Buffalo", "f5f6e6f4c3"),
    ("Parallel", "f5f4"),
    ("Perpendicular", "f5d6"),
    ("Shaman", "f5d6c5f4e3c6f3"),
    ("Inoue", "f5d6c5f4e3c6e6"),
    ("Rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("Flat", "f5d6c5f4e3c6d3f6e6d7g4"),
    ("Ralle", "f5d6c5f4e3c6d3f3"),
    ("Horse", "f5d6c5f4d3"),
    ("No-Cat", "f5d6c4g5"),
    ("Swallow", "f5d6c4g5c6"),
    ("Italian", "f5d6c4d3e6"),
    ("Cat", "f5d6c4d3c5"),
    ("Tiger", "f5d6c3d3c4"),
    ("Stephenson", "f5d6c3d3c4f4f6"),
    ("No-Kung", "f5d6c3d3c4f4f6g5"),
    ("Comp'Oth", "f5d6c3d3c4f4f6f3"),
    ("Kung", "f5d6c3d3c4f4f6b4"),
    ("Leader's Tiger", "f5d6c3d3c4f4e6"),
    ("Brightwell", "f5d6c3d3c4f4e3"),
    ("Rose-Bill", "f5d6c3d3c4f4c5b3c2"),
    ("Aubrey", "f5d6c3d3c4b3"),
];

/// The most specific named opening that `game` begins with, in any of its four orientations.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    if game.start() != Position::START {
        return None;
    }
    let first = *game.moves().first()?;
    let to_f5 =
        Symmetry::OF_START.into_iter().find(|turn| Ok(turn.apply(first)) == "f5".parse())?;
    let played: String =
        game.moves().iter().map(|&square| to_f5.apply(square).to_string()).collect();
    OPENINGS
        .iter()
        .filter(|(_, moves)| played.starts_with(moves))
        .max_by_key(|(_, moves)| moves.len())
        .map(|&(name, _)| name)
}
