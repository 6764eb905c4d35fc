//! The engines of a review, or of Learn: a pool of workers, each started when first needed.

use leptos::prelude::*;
use reversi_engine::{Analysis, Progress};
use reversi_store::{EngineFault, Query};
use reversi_worker::{Reply, Request};

use super::Engine;

/// Each takes some 50 MB, and beyond this a review waits for its longest search anyway.
const MOST: usize = 6;

#[derive(Clone, Copy)]
pub struct Analysts(StoredValue<[Engine; MOST]>);

impl Analysts {
    pub fn new() -> Self {
        Self(StoredValue::new(std::array::from_fn(|_| Engine::new())))
    }

    /// How many may work at once. A quarter of the cores is left for the page and the live game.
    pub fn count() -> usize {
        let cores = window().navigator().hardware_concurrency() as usize;
        (cores - cores / 4).clamp(1, MOST)
    }

    /// # Panics
    /// If more than [`count`](Self::count) are asked at once.
    pub fn ask(
        self,
        Query { position, effort }: Query,
        on_progress: impl Fn(Progress) + 'static,
        on_reply: impl FnOnce(Result<Analysis, EngineFault>) + 'static,
    ) {
        let engine = self.engines().find(|engine| engine.is_idle()).expect("one is idle");
        engine.ask(Request::Analyse { position, effort }, on_progress, move |reply| {
            on_reply(reply.and_then(|reply| match reply {
                Reply::Analyse(analysis) => Ok(analysis),
                _ => Err(EngineFault::Crashed),
            }));
        });
    }

    pub fn cancel(self) {
        self.engines().for_each(Engine::cancel);
    }

    /// Frees the memory of the idle workers, except the first's.
    pub fn shrink(self) {
        self.engines().skip(1).filter(|engine| engine.is_idle()).for_each(Engine::shut_down);
    }

    /// Ends every search and every worker.
    pub fn shut_down(self) {
        self.cancel();
        self.engines().for_each(Engine::shut_down);
    }

    /// Frees the memory of every idle worker.
    pub fn shut_down_idle(self) {
        self.engines().filter(|engine| engine.is_idle()).for_each(Engine::shut_down);
    }

    fn engines(self) -> impl Iterator<Item = Engine> {
        self.0.get_value().into_iter()
    }
}
