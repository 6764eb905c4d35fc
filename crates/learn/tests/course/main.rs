//! The lessons and the puzzles, against the engine.

mod lessons;
mod puzzles;
mod scenes;
mod words;

use std::sync::LazyLock;

use reversi_engine::Weights;

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../../../public/weights.bin")).unwrap()
});
