//! Think longer: a search without limit of the position on the board, its moves shared among the workers.
//!
//! What it finds is shown on that position alone. The review around it stays the one that anyone
//! else would get for the game.

use std::cmp::Reverse;

use reversi_analysis::{MoveValues, Query};
use reversi_engine::{Analysis, Basis, Effort, Position, Reach, Scoring, Share, Square};
use reversi_messages::{Message, msg};

/// A search starts from nothing, and short of about this depth the review knows better.
const LEAST_DEPTH: u32 = 12;

#[derive(Clone, Debug)]
pub(crate) struct LongSearches {
    pub scoring: Scoring,
    /// Whether the position on the board is being searched.
    pub is_on: bool,
    /// Among how many its moves are shared.
    workers: usize,
    /// The latest word on each share.
    parts: Vec<Part>,
    /// The furthest for each position and rule.
    found: Vec<LongSearch>,
}

#[derive(Clone, Debug)]
struct Part {
    query: Query,
    /// Nothing once it has come to the end.
    reach: Option<Reach>,
    analysis: Analysis,
}

/// The parts of one search, put together.
#[derive(Clone, Debug)]
pub(crate) struct LongSearch {
    scoring: Scoring,
    /// That of the part that has come least far.
    reach: Option<Reach>,
    pub move_values: MoveValues,
}

impl Default for LongSearches {
    fn default() -> Self {
        Self {
            scoring: Scoring::Discs,
            is_on: false,
            workers: 1,
            parts: Vec::new(),
            found: Vec::new(),
        }
    }
}

impl LongSearches {
    pub const fn start(&mut self, workers: usize) {
        (self.is_on, self.workers) = (true, workers);
    }

    /// The shares of `position` that have yet to come to the end.
    pub fn wanted(&self, position: Position) -> impl Iterator<Item = Query> {
        self.queries(position).filter(|&query| self.part(query).is_none_or(|it| it.reach.is_some()))
    }

    pub fn get(&self, position: Position) -> Option<&LongSearch> {
        self.found.iter().find(|search| search.is_of(position, self.scoring))
    }

    /// Returns whether `analysis` fits with the other shares.
    pub fn learn(&mut self, query: Query, reach: Option<Reach>, analysis: &Analysis) -> bool {
        let (position, scoring) = (query.position, self.scoring);
        self.parts.retain(|part| part.query != query);
        self.parts.push(Part { query, reach, analysis: analysis.clone() });
        let parts: Option<Vec<_>> = self.queries(position).map(|it| self.part(it)).collect();
        let Some(parts) = parts else { return true };
        let Some(new) = LongSearch::new(position, scoring, &parts) else {
            self.parts.clear();
            return false;
        };
        self.is_on &= new.reach.is_some();
        let known =
            self.get(position).map_or(Some(Reach::Depth(LEAST_DEPTH)), |it| it.reach.clone());
        if progress(new.reach.as_ref()) >= progress(known.as_ref()) {
            self.found.retain(|search| !search.is_of(position, scoring));
            self.found.push(new);
        }
        true
    }

    fn queries(&self, position: Position) -> impl Iterator<Item = Query> {
        let query = move |share| Query { position, effort: Effort::Unlimited(self.scoring, share) };
        Share::all(position, self.workers).map(query)
    }

    fn part(&self, query: Query) -> Option<&Part> {
        self.parts.iter().find(|part| part.query == query)
    }
}

/// A search's stage, and how far it is into that.
fn progress(reach: Option<&Reach>) -> (u8, u32) {
    match reach {
        Some(&Reach::Depth(depth)) => (0, depth),
        Some(&Reach::Certainty(percent)) => (1, percent),
        Some(Reach::Solved(squares)) => (2, squares.len() as u32),
        None => (3, 0),
    }
}

impl Part {
    fn solved(&self) -> Vec<Square> {
        match &self.reach {
            Some(Reach::Solved(squares)) => squares.clone(),
            Some(_) => Vec::new(),
            None => self.analysis.moves.iter().map(|it| it.square).collect(),
        }
    }
}

impl LongSearch {
    fn new(position: Position, scoring: Scoring, parts: &[&Part]) -> Option<Self> {
        let reach = match parts.iter().map(|it| it.reach.as_ref()).min_by_key(|&it| progress(it))? {
            Some(Reach::Solved(_)) => {
                Some(Reach::Solved(parts.iter().flat_map(|it| it.solved()).collect()))
            }
            least => least.cloned(),
        };
        let basis = parts.iter().map(|it| it.analysis.basis).fold(Basis::Exact, Basis::min);
        let mut moves = Vec::from_iter(parts.iter().flat_map(|it| it.analysis.moves.clone()));
        moves.sort_by_key(|it| Reverse(it.value));
        let move_values = MoveValues::new(position, &Analysis { basis, moves })?;
        Some(Self { scoring, reach, move_values })
    }

    fn is_of(&self, position: Position, scoring: Scoring) -> bool {
        self.move_values.position() == position && self.scoring == scoring
    }

    pub fn solved(&self) -> &[Square] {
        match &self.reach {
            Some(Reach::Solved(squares)) => squares,
            _ => &[],
        }
    }

    /// How far it has come: "Looked 18 moves ahead".
    pub fn message(&self) -> Message {
        match self.reach {
            Some(Reach::Depth(depth)) => msg!("thought-depth", depth),
            Some(Reach::Certainty(percent)) => msg!("thought-certainty", percent),
            Some(Reach::Solved(ref squares)) => {
                let moves = self.move_values.position().legal_moves().len();
                msg!("thought-solved", solved = squares.len(), moves)
            }
            _ => msg!("thought-exact"),
        }
    }
}
