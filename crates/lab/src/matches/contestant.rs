use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use reversi_engine::{Game, Square};

use super::gtp_client::GtpClient;
use crate::book::BookArg;
use crate::player::Player;
use crate::weights::WeightsArg;

/// One side of a match, and the time that it has taken.
pub struct Contestant {
    name: String,
    engine: Engine,
    moves: u32,
    time: Duration,
}

enum Engine {
    Level(Player),
    Gtp(GtpClient),
}

impl Contestant {
    pub fn new(name: &str, book: &BookArg, timeout: Duration) -> Result<Self> {
        let engine = match name.parse() {
            Ok(level) => Engine::Level(Player::new(level, &WeightsArg::default(), book)?),
            Err(levels) => Engine::Gtp(GtpClient::start(name, timeout).with_context(|| {
                format!("`{name}` is neither a level ({levels}) nor a GTP command that starts")
            })?),
        };
        Ok(Self { name: name.into(), engine, moves: 0, time: Duration::ZERO })
    }

    pub fn new_game(&mut self) -> Result<()> {
        match &mut self.engine {
            Engine::Level(_) => Ok(()),
            Engine::Gtp(client) => {
                client.clear().with_context(|| format!("`{}` failed", self.name))
            }
        }
    }

    /// Makes the next move of `game` and returns it, or resigns and returns `None`.
    pub fn play(&mut self, game: &mut Game, seed: u64) -> Result<Option<Square>> {
        let started = Instant::now();
        let square = match &mut self.engine {
            Engine::Level(player) => Ok(Some(player.choose(game.position(), seed)?)),
            Engine::Gtp(client) => client.choose(game),
        };
        self.time += started.elapsed();
        self.moves += 1;
        square
            .and_then(|square| Ok(square.map(|it| game.play(it).map(|()| it)).transpose()?))
            .with_context(|| format!("`{}` failed", self.name))
    }

    pub fn mean_time(&self) -> Duration {
        self.time / self.moves.max(1)
    }
}
