//! The reducer that reviews the player's waiting games, one after another.

use reversi_analysis::{GameValues, Query, SearchCache, SearchPlan};
use reversi_engine::{Analysis, Game, Ply};
use reversi_store::EngineFault;

use super::{Entry, Figures, KeptGame};

/// The reviewing of games in the background.
#[derive(Clone, Debug, Default)]
pub struct Backlog {
    is_on: bool,
    /// The first is the one being reviewed.
    waiting: Vec<KeptGame>,
    /// For that game. They outlast a pause, a fault and Stop.
    findings: SearchCache,
    running: Vec<Query>,
    workers: usize,
    done: usize,
    /// How much of that game is done, in hundredths.
    share: usize,
    fault: Option<EngineFault>,
}

/// Something the player did, or the result of a [`BacklogEffect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BacklogAction {
    /// Review the games that wait, until there are none.
    Start,
    /// Leave the rest for another time.
    Stop,
    /// The processor is free, or the games have changed.
    Work {
        /// The games to review, the newest first.
        waiting: Vec<KeptGame>,
        /// How many searches may run at once.
        workers: usize,
    },
    /// The player may need the processor, until the next [`Work`](Self::Work).
    Pause,
    /// The answer to [`BacklogEffect::Analyse`].
    Analysed(Query, Result<Analysis, EngineFault>),
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BacklogEffect {
    /// Ask an idle worker.
    Analyse(Query),
    /// End every worker, whether or not it is searching.
    StopWorkers,
    /// Keep the text of this game's review, so that it opens at once.
    KeepReview(Game, String),
    /// Add this to the progress.
    Record(Entry),
}

impl Backlog {
    /// Whether it has been started, and has neither finished nor been stopped. It may be paused.
    pub const fn is_on(&self) -> bool {
        self.is_on
    }

    /// How many games have been reviewed since it was started.
    pub const fn done(&self) -> usize {
        self.done
    }

    /// Those and the games still to come.
    pub const fn total(&self) -> usize {
        self.done + self.waiting.len()
    }

    /// How far it has come, from 0 to 100.
    pub fn percent(&self) -> usize {
        (100 * self.done + self.share).checked_div(self.total()).unwrap_or(0)
    }

    /// Why it stopped short, if it did.
    pub const fn fault(&self) -> Option<EngineFault> {
        self.fault
    }

    /// Applies `action`, and returns what the page must do next, in order.
    pub fn update(&mut self, action: BacklogAction) -> Vec<BacklogEffect> {
        let was_working = self.is_working();
        match action {
            BacklogAction::Start if self.is_on => {}
            BacklogAction::Start => (self.is_on, self.done, self.fault) = (true, 0, None),
            BacklogAction::Stop => self.is_on = false,
            BacklogAction::Work { waiting, workers } => {
                self.wait_for(waiting);
                self.workers = workers;
            }
            BacklogAction::Pause => self.workers = 0,
            BacklogAction::Analysed(query, reply) => self.analysed(query, reply),
        }
        let mut effects = Vec::new();
        while self.is_working() && self.advance(&mut effects) {}
        if was_working && !self.is_working() {
            self.running.clear();
            self.workers = 0;
            effects.push(BacklogEffect::StopWorkers);
        }
        effects
    }

    const fn is_working(&self) -> bool {
        self.is_on && self.workers > 0
    }

    /// The game in hand stays first, unless it has been deleted or reviewed elsewhere.
    fn wait_for(&mut self, mut games: Vec<KeptGame>) {
        match games.iter().position(|game| self.waiting.first() == Some(game)) {
            Some(at) => games[..=at].rotate_right(1),
            None => self.findings = SearchCache::default(),
        }
        self.waiting = games;
    }

    fn analysed(&mut self, query: Query, reply: Result<Analysis, EngineFault>) {
        let Some(at) = self.running.iter().position(|&it| it == query) else { return };
        self.running.remove(at);
        self.fault = match reply {
            Ok(analysis) if self.findings.insert(query, &analysis) => None,
            Ok(_) => Some(EngineFault::Crashed),
            Err(fault) => Some(fault),
        };
        self.is_on &= self.fault.is_none();
    }

    /// Asks for what the first game lacks, or keeps its review. Returns whether it is finished.
    fn advance(&mut self, effects: &mut Vec<BacklogEffect>) -> bool {
        let Some(first) = self.waiting.first().cloned() else {
            self.is_on = false;
            return false;
        };
        let KeptGame { game, given, .. } = &first;
        let SearchPlan { values, wanted, .. } = self.findings.plan(game, &GameValues::default());
        for &query in &wanted {
            if self.running.len() < self.workers && !self.running.contains(&query) {
                self.running.push(query);
                effects.push(BacklogEffect::Analyse(query));
            }
        }
        if !wanted.is_empty() {
            let is_final = |ply: &Ply| values.settled(ply.before).is_some();
            self.share = 100 * game.plies().filter(is_final).count() / game.moves().len().max(1);
            return false;
        }
        let text = values.to_text(game);
        effects.extend(text.map(|text| BacklogEffect::KeepReview(game.clone(), text)));
        let figures = Figures::new(game, *given, &values);
        effects.extend(figures.map(|it| BacklogEffect::Record(Entry::figures(game, it))));

        let before = self.waiting.len();
        self.waiting.retain(|it| (&it.game, it.given) != (game, *given));
        self.done += before - self.waiting.len();
        (self.findings, self.share) = Default::default();
        true
    }
}
