//! The names that players give to openings.

use std::iter::once;
use std::sync::LazyLock;

use reversi_engine::{Game, Position};
use reversi_messages::{Message, msg};

/// Each opening as it is played from f5.
const OPENINGS: &[(Message, &str)] = &[
    (msg!("opening-diagonal"), "f5f6"),
    (msg!("opening-snake"), "f5f6e6f4g6"),
    (msg!("opening-heath"), "f5f6e6f4g5"),
    (msg!("opening-heath-bat"), "f5f6e6f4g5e7e3"),
    (msg!("opening-heath-chimney"), "f5f6e6f4g5d6"),
    (msg!("opening-raccoon-dog"), "f5f6e6f4g4"),
    (msg!("opening-rocket"), "f5f6e6f4g3"),
    (msg!("opening-cow"), "f5f6e6f4e3"),
    (msg!("opening-chimney"), "f5f6e6f4e3d6"),
    (msg!("opening-bat"), "f5f6e6f4e3c5g5"),
    (msg!("opening-tanida"), "f5f6e6f4e3c5c4e7"),
    (msg!("opening-buffalo"), "f5f6e6f4c3"),
    (msg!("opening-parallel"), "f5f4"),
    (msg!("opening-perpendicular"), "f5d6"),
    (msg!("opening-shaman"), "f5d6c5f4e3c6f3"),
    (msg!("opening-inoue"), "f5d6c5f4e3c6e6"),
    (msg!("opening-rose"), "f5d6c5f4e3c6d3f6e6d7"),
    (msg!("opening-flat"), "f5d6c5f4e3c6d3f6e6d7g4"),
    (msg!("opening-ralle"), "f5d6c5f4e3c6d3f3"),
    (msg!("opening-horse"), "f5d6c5f4d3"),
    (msg!("opening-no-cat"), "f5d6c4g5"),
    (msg!("opening-swallow"), "f5d6c4g5c6"),
    (msg!("opening-italian"), "f5d6c4d3e6"),
    (msg!("opening-cat"), "f5d6c4d3c5"),
    (msg!("opening-tiger"), "f5d6c3d3c4"),
    (msg!("opening-stephenson"), "f5d6c3d3c4f4f6"),
    (msg!("opening-no-kung"), "f5d6c3d3c4f4f6g5"),
    (msg!("opening-compoth"), "f5d6c3d3c4f4f6f3"),
    (msg!("opening-kung"), "f5d6c3d3c4f4f6b4"),
    (msg!("opening-leaders-tiger"), "f5d6c3d3c4f4e6"),
    (msg!("opening-brightwell"), "f5d6c3d3c4f4e3"),
    (msg!("opening-rose-bill"), "f5d6c3d3c4f4c5b3c2"),
    (msg!("opening-aubrey"), "f5d6c3d3c4b3"),
];

/// The position that each of [`OPENINGS`] reaches, in its canonical orientation.
static POSITIONS: LazyLock<Vec<Position>> =
    LazyLock::new(|| named_openings().map(|(_, game)| game.position().canonical().0).collect());

/// Every opening that has a name, with its moves from f5.
pub fn named_openings() -> impl Iterator<Item = (Message, Game)> {
    OPENINGS.iter().map(|(name, moves)| {
        let squares = Game::read_transcript(moves).flatten();
        let game = Game::from_moves(Position::START, squares).expect("the openings are legal");
        (name.clone(), game)
    })
}

/// The last of [`openings`].
pub fn opening(game: &Game) -> Option<Message> {
    openings(game).last()
}

/// The name of each named position that `game` passes through, its start included. The position may
/// be turned or mirrored, and reached by any moves.
pub fn openings(game: &Game) -> impl Iterator<Item = Message> {
    let fewest_empties = POSITIONS.iter().map(|named| named.empties().len()).min();
    let positions = once(game.start()).chain(game.plies().map(|ply| ply.after));
    positions
        .take_while(move |it| Some(it.empties().len()) >= fewest_empties)
        .filter_map(opening_at)
}

/// The name of just this position.
pub fn opening_at(position: Position) -> Option<Message> {
    let (canonical, _) = position.canonical();
    POSITIONS.iter().position(|&named| named == canonical).map(|index| OPENINGS[index].0.clone())
}
