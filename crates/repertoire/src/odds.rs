//! How likely the opponent is to play each move.

use std::collections::BTreeMap;

use reversi_engine::{Book, Ply, Position, Square};

use crate::moves::canonical;
use crate::{Link, Repertoire, book_value};

/// Before any game is known, a best move counts as if it had been met this often.
const BEST_MOVE_GAMES: f32 = 4.0;
/// Each disc that a move loses leaves this much of that.
const SHARE_PER_DISC: f32 = 0.7;

/// How many games have played each move from the positions of a repertoire.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<Link, usize>);

impl Repertoire {
    /// Counts `games`, each the moves from the usual start, for as long as they stay in it.
    pub fn tally(&self, games: Vec<&[Square]>) -> Tally {
        let (mut tally, mut waiting) = (Tally::default(), vec![(Position::START, games)]);
        while let Some((position, games)) = waiting.pop() {
            let mut by_move = vec![Vec::new(); Square::all().len()];
            for (first, rest) in games.into_iter().filter_map(<[_]>::split_first) {
                by_move[first.index()].push(rest);
            }
            for ply in position.legal_plies() {
                let games = std::mem::take(&mut by_move[ply.square.index()]);
                if !games.is_empty() {
                    *tally.0.entry(ply.into()).or_default() += games.len();
                    waiting.extend(self.reaches(ply.after).then_some((ply.after, games)));
                }
            }
        }
        tally
    }
}

/// The games that are known, and the book for where those are few.
#[derive(Clone, Copy, Debug)]
pub struct Odds<'a> {
    /// It may be empty.
    pub book: &'a Book,
    /// So may this.
    pub tally: &'a Tally,
}

/// A move, and what is known of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub ply: Ply,
    /// In discs, if it is in the book.
    pub loss: Option<i32>,
    pub games: usize,
    /// Those of a position add up to 1.
    pub chance: f32,
}

impl Odds<'_> {
    /// Every move in `position`. Of two that mirror each other, this has the one that books give.
    pub(crate) fn candidates(self, position: Position) -> Vec<Candidate> {
        let mut plies = Vec::from_iter(position.legal_plies());
        plies.sort_by_key(|ply| ply.square.book_order());
        let plies = BTreeMap::from_iter(plies.into_iter().map(|it| (canonical(it.after), it)));
        let candidate = |ply: Ply| {
            let loss = book_value(self.book, ply).map(|(_, loss)| loss);
            let games = self.tally.0.get(&ply.into()).copied().unwrap_or(0);
            let chance = games as f32 + BEST_MOVE_GAMES * SHARE_PER_DISC.powi(loss.unwrap_or(0));
            Candidate { ply, loss, games, chance }
        };
        let mut candidates = Vec::from_iter(plies.into_values().map(candidate));
        let all: f32 = candidates.iter().map(|it| it.chance).sum();
        candidates.iter_mut().for_each(|it| it.chance /= all);
        candidates
    }

    pub(crate) fn chance(self, ply: Ply) -> f32 {
        let mut candidates = self.candidates(ply.before).into_iter();
        candidates.find(|it| Link::from(it.ply) == ply.into()).map_or(0.0, |it| it.chance)
    }
}
