//! One player's games.

use std::cmp::Reverse;

use reversi_analysis::{named_openings, openings};
use reversi_engine::{Color, Game};
use reversi_messages::Message;

use super::{Catalogue, Score, Text};

/// What the library and its collections hold of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// As Dark, and as Light.
    pub sides: [ColorRecord; 2],
}

/// Their games with one colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ColorRecord {
    /// Over all of them.
    pub score: Score,
    /// Each whose first moves they chose, with its own score.
    pub games: Vec<(Game, Score)>,
}

impl ColorRecord {
    /// Each named opening that the games passed through, with its moves, the commonest first.
    pub fn openings(&self) -> Vec<(Message, Game, Score)> {
        let played = Vec::from_iter(
            self.games.iter().map(|(game, score)| (Vec::from_iter(openings(game)), *score)),
        );
        let scored = named_openings().map(|(name, line)| {
            let score = played.iter().filter(|it| it.0.contains(&name)).map(|it| it.1).sum();
            (name, line, score)
        });
        let mut openings = Vec::from_iter(scored.filter(|it: &(_, _, Score)| it.2.games > 0));
        openings.sort_by_key(|it| Reverse(it.2.games));
        openings
    }
}

impl Catalogue {
    /// Of the player with just this name, but for case, accents and the like.
    pub fn profile(&self, name: &str) -> Profile {
        let (name, mut profile) = (Text::new(name), Profile::default());
        for game in self.played().filter(|_| !name.folded().is_empty()) {
            for color in Color::BOTH {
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
