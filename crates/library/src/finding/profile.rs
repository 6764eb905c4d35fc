//! One player's games.

use reversi_engine::{Color, Game};

use super::{Catalogue, Score, Text};

/// What the library and its collections hold of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// As Dark, and as Light.
    pub sides: [Side; 2],
}

/// Their games with one colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// Over all of them.
    pub score: Score,
    /// Each whose first moves they chose, with its own score.
    pub games: Vec<(Game, Score)>,
}

impl Catalogue {
    /// Of the player with just this name, but for case, accents and the like.
    pub fn profile(&self, name: &str) -> Profile {
        let (name, mut profile) = (Text::new(name), Profile::default());
        for game in self.played().filter(|_| !name.folded().is_empty()) {
            for color in [Color::Dark, Color::Light] {
                if game.player(color).folded() == name.folded() {
                    let (side, mut score) = (&mut profile.sides[color as usize], Score::default());
                    side.score.count(game, color);
                    score.count(game, color);
                    side.games.extend((game.given == 0).then(|| (game.game(), score)));
                }
            }
        }
        profile
    }
}
