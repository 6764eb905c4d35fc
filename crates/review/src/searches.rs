//! The values of a game under review, and of the moves tried beside it.

use reversi_analysis::{GameValues, Query, SearchCache, SearchPlan};
use reversi_engine::{Analysis, Effort, Game, Position};

/// Trying moves never changes the game's own values, so a review reads the same whatever is tried.
#[derive(Clone, Debug, Default)]
pub(crate) struct Searches {
    cache: SearchCache,
    game: SearchPlan,
    /// The moves tried, from where they leave the game.
    variation: Option<(Game, SearchPlan)>,
}

impl Searches {
    pub fn new(game: &Game) -> Self {
        Self { game: SearchCache::default().plan(game, &GameValues::default()), ..Self::default() }
    }

    pub const fn of_game(&self) -> &GameValues {
        &self.game.values
    }

    /// The game's, as the moves tried amend and add to them.
    pub fn on_board(&self) -> &GameValues {
        &self.variation.as_ref().map_or(&self.game, |(_, plan)| plan).values
    }

    /// For a game that has been edited. The searches made so far still serve.
    pub fn set_game(&mut self, game: &Game) {
        self.variation = None;
        self.game = self.cache.plan(game, &GameValues::default());
    }

    pub fn set_variation(&mut self, line: Option<Game>) {
        self.variation = line.map(|line| {
            let plan = self.cache.plan(&line, &self.game.values);
            (line, plan)
        });
    }

    /// Returns whether `analysis` answers `query`.
    pub fn learn(&mut self, game: &Game, query: Query, analysis: &Analysis) -> bool {
        let is_sound = self.cache.insert(query, analysis);
        self.plan_again(game);
        is_sound
    }

    pub fn learn_draft(&mut self, game: &Game, query: Query, analysis: &Analysis) {
        self.cache.insert_draft(query, analysis);
        self.plan_again(game);
    }

    /// Takes a finished review from an earlier visit.
    pub fn recall(&mut self, game: &Game, values: GameValues) {
        self.game = SearchPlan { values, wanted: Vec::new() };
        self.plan_again(game);
    }

    /// What to search next, with what the reader is looking at first. Quick looks go one at a time,
    /// which is sooner done than starting more workers, so that the graph is there at once.
    pub fn wanted(&self, in_view: &[Position]) -> Vec<Query> {
        let tried = self.variation.iter().flat_map(|(_, plan)| &plan.wanted);
        let all = || tried.clone().chain(&self.game.wanted).copied();
        let first =
            in_view.iter().flat_map(|&position| all().filter(move |it| it.position == position));
        let wanted: Vec<_> = first.chain(all()).collect();
        wanted.iter().find(|it| it.effort == Effort::Quick).copied().map_or(wanted, |it| vec![it])
    }

    fn plan_again(&mut self, game: &Game) {
        if !self.game.wanted.is_empty() {
            self.game = self.cache.plan(game, &GameValues::default());
        }
        let line = self.variation.take().map(|(line, _)| line);
        self.set_variation(line);
    }
}
