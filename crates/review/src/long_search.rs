//! Think longer: a search without limit of the position on the board.
//!
//! What it finds is shown on that position alone. The review around it stays the one that anyone
//! else would get for the game.

use reversi_analysis::{MoveValues, Query};
use reversi_engine::{Analysis, Effort, Position, Reach, Scoring, Square};
use reversi_messages::{Message, msg};

/// A search starts from nothing, and short of about this depth the review knows better.
const LEAST_DEPTH: u32 = 12;

#[derive(Clone, Debug)]
pub(crate) struct LongSearches {
    pub scoring: Scoring,
    /// Whether the position on the board is being searched.
    pub is_on: bool,
    /// The furthest for each position and rule.
    found: Vec<LongSearch>,
}

#[derive(Clone, Debug)]
pub(crate) struct LongSearch {
    query: Query,
    /// Nothing once it has come to the end.
    reach: Option<Reach>,
    pub move_values: MoveValues,
}

impl Default for LongSearches {
    fn default() -> Self {
        Self { scoring: Scoring::Discs, is_on: false, found: Vec::new() }
    }
}

impl LongSearches {
    pub const fn query(&self, position: Position) -> Query {
        Query { position, effort: Effort::Unlimited(self.scoring) }
    }

    pub fn get(&self, position: Position) -> Option<&LongSearch> {
        self.found.iter().find(|search| search.query == self.query(position))
    }

    /// Returns whether `analysis` answers `query`.
    pub fn learn(&mut self, query: Query, reach: Option<Reach>, analysis: &Analysis) -> bool {
        let Some(move_values) = MoveValues::new(query.position, analysis) else { return false };
        self.is_on &= reach.is_some();
        let new = LongSearch { query, reach, move_values };
        let known = self.found.iter().find(|search| search.query == query);
        if new.progress() >= known.map_or((0, LEAST_DEPTH), LongSearch::progress) {
            self.found.retain(|search| search.query != query);
            self.found.push(new);
        }
        true
    }
}

impl LongSearch {
    /// Its stage, and how far it is into that.
    fn progress(&self) -> (u8, u32) {
        match self.reach {
            Some(Reach::Depth(depth)) => (0, depth),
            Some(Reach::Certainty(percent)) => (1, percent),
            Some(Reach::Solved(ref squares)) => (2, squares.len() as u32),
            _ => (3, 0),
        }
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
                let moves = self.query.position.legal_moves().len();
                msg!("thought-solved", solved = squares.len(), moves)
            }
            _ => msg!("thought-exact"),
        }
    }
}
