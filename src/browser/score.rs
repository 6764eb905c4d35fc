//! Tells whoever embeds the game about a result.

use reversi_engine::Level;
use reversi_save::GameId;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/score.js")]
extern "C" {
    fn submit(game: &str, score: u32, level: &str);
}

/// Sends the score of `game`, unless another tab does.
pub fn submit_score(game: GameId, score: u32, level: Level) {
    submit(&game.to_string(), score, &level.to_string().to_ascii_lowercase());
}
