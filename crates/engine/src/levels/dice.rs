use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Position, Square, SquareSet};

/// The random numbers for one move. They follow from the game's seed and the number of discs, so
/// undo and reload need no generator state.
pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, position: Position) -> Self {
        let mut stream = ChaCha8Rng::seed_from_u64(seed);
        stream.set_stream(64 - position.empties().len() as u64);
        Self(stream)
    }

    /// A number from 0 up to, but not including, `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }

    /// The squares in a random order, which then breaks ties between equal moves.
    pub fn shuffle(&mut self, squares: SquareSet) -> Vec<Square> {
        let mut order: Vec<_> = squares.into_iter().collect();
        for last in (1..order.len()).rev() {
            order.swap(last, self.roll(last as u32 + 1) as usize);
        }
        order
    }
}
