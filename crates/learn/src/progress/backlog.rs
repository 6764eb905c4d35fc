//! The reducer that reviews the player's waiting games, one after another.

use reversi_analysis::{GameValues, Query, SearchCache, SearchPlan};
use reversi_engine::{Analysis, Game, Ply};
use reversi_reducer::{EngineFault, Now, Reducer};

use super::{Entry, Figures, KeptGame};

/// The reviewing of games in the background.
#[derive(Clone, Debug, Default)]
pub struct Backlog {
    is_on: bool,
    /// The first is the one being reviewed.
    waiting: Vec<KeptGame>,
    /// For that game. They outlast a pause, a fault and Stop.
    searches: SearchCache,
    wanted: Vec<Query>,
    is_free: bool,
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
    /// The processor is free, and these are the games to review, the newest first.
    Work(Vec<KeptGame>),
    /// The player may need the processor, until the next [`Work`](Self::Work).
    Pause,
    /// The answer to [`BacklogEffect::Analyse`].
    Analysed(Query, Result<Analysis, EngineFault>),
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BacklogEffect {
    /// These searches are wanted in place of any others, the most pressing first.
    Analyse(Vec<Query>),
    /// Keep the text of this game's review, so that it opens at once.
    KeepResults(Game, String),
    /// Add this to the progress.
    Record(Entry),
}

impl Reducer<BacklogAction> for Backlog {
    type Effect = BacklogEffect;

    fn update(&mut self, action: BacklogAction, _: &Now) -> Vec<BacklogEffect> {
        match action {
            BacklogAction::Start if self.is_on => {}
            BacklogAction::Start => (self.is_on, self.done, self.fault) = (true, 0, None),
            BacklogAction::Stop => self.is_on = false,
            BacklogAction::Work(waiting) => {
                self.wait_for(waiting);
                self.is_free = true;
            }
            BacklogAction::Pause => self.is_free = false,
            BacklogAction::Analysed(query, reply) => self.analysed(query, reply),
        }
        let (mut effects, before) = (Vec::new(), std::mem::take(&mut self.wanted));
        while self.is_on && self.is_free && self.advance(&mut effects) {}
        // The next start waits to be told of the games.
        self.is_free &= self.is_on;
        if self.wanted != before {
            effects.push(BacklogEffect::Analyse(self.wanted.clone()));
        }
        effects
    }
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

    /// The game in hand stays first, unless it has been deleted or reviewed elsewhere.
    fn wait_for(&mut self, mut games: Vec<KeptGame>) {
        match games.iter().position(|game| self.waiting.first() == Some(game)) {
            Some(at) => games[..=at].rotate_right(1),
            None => self.searches = SearchCache::default(),
        }
        self.waiting = games;
    }

    fn analysed(&mut self, query: Query, reply: Result<Analysis, EngineFault>) {
        self.fault = match reply {
            Ok(analysis) if self.searches.insert(query, &analysis) => None,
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
        let SearchPlan { values, wanted, .. } = self.searches.plan(game, &GameValues::default());
        if !wanted.is_empty() {
            let is_final = |ply: &Ply| values.settled(ply.before).is_some();
            self.share = 100 * game.plies().filter(is_final).count() / game.moves().len().max(1);
            self.wanted = wanted;
            return false;
        }
        let text = values.to_text(game);
        effects.extend(text.map(|text| BacklogEffect::KeepResults(game.clone(), text)));
        let figures = Figures::new(game, *given, &values);
        effects.extend(figures.map(|it| BacklogEffect::Record(Entry::figures(game, it))));

        let before = self.waiting.len();
        self.waiting.retain(|it| (&it.game, it.given) != (game, *given));
        self.done += before - self.waiting.len();
        (self.searches, self.share) = Default::default();
        true
    }
}
