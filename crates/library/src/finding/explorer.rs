//! The moves that games have played from a position.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::iter::Sum;
use std::sync::Arc;

use reversi_engine::{Color, Position, Square, Symmetry};
use reversi_route::{ReviewLink, Spot};

use super::Facts;
use super::reach::Reach;
use crate::Row;

/// The games that pass a filter, the newest first.
#[derive(Clone, Debug, Default)]
pub struct Explorer(pub(super) Arc<[Arc<Facts>]>);

/// What those games have at one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explored {
    /// The most played first.
    pub moves: Vec<Continuation>,
    /// How many games came to it.
    pub reached: usize,
    /// The newest of them, each with the link that opens it there.
    pub games: Vec<(Row, ReviewLink)>,
}

/// A move, and what came of the games in which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// On the board that was asked about.
    pub square: Square,
    /// For the side that played it.
    pub score: Score,
}

/// How some games ended for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// With those that are unfinished.
    pub games: usize,
    /// How many it won.
    pub wins: usize,
    /// How many were drawn.
    pub draws: usize,
    /// How many it lost.
    pub losses: usize,
}

impl Score {
    /// Its share of the points, if any game has ended.
    pub fn percent(self) -> Option<usize> {
        let ended = self.wins + self.draws + self.losses;
        (100 * self.wins + 50 * self.draws + ended / 2).checked_div(ended)
    }

    pub(super) fn count(&mut self, game: &Facts, side: Color) {
        self.games += 1;
        match game.lead.map(|lead| if side == Color::Dark { lead.cmp(&0) } else { 0.cmp(&lead) }) {
            Some(Ordering::Greater) => self.wins += 1,
            Some(Ordering::Equal) => self.draws += 1,
            Some(Ordering::Less) => self.losses += 1,
            None => {}
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, it| Self {
            games: sum.games + it.games,
            wins: sum.wins + it.wins,
            draws: sum.draws + it.draws,
            losses: sum.losses + it.losses,
        })
    }
}

impl Explorer {
    /// What the games have at `position`, with so many of them `listed`. Moves that are the same on
    /// a symmetrical board count as one, which is the first of `preferred` that is among them.
    pub fn at(&self, position: Position, preferred: &[Square], listed: usize) -> Explored {
        let (mut reach, mut explored) = (Reach::new(position), Explored::default());
        let (mut squares, mut scores) = (BTreeMap::new(), BTreeMap::<Square, Score>::new());
        for game in self.0.iter() {
            // Nobody chose the given moves, or not in this game.
            let found = reach.in_game(game).filter(|&(played, _)| played >= game.given);
            let Some((played, reached)) = found else { continue };
            explored.reached += 1;
            if explored.games.len() < listed {
                let row = game.row();
                let mut link = row.link();
                link.spot = Some(Spot::After(played));
                explored.games.push((row, link));
            }
            if let Some(&next) = game.moves.get(played) {
                let turn = || as_on(position, preferred, reached, next);
                let square = *squares.entry((next, reached)).or_insert_with(turn);
                scores.entry(square).or_default().count(game, position.turn());
            }
        }
        explored
            .moves
            .extend(scores.into_iter().map(|(square, score)| Continuation { square, score }));
        explored.moves.sort_by_key(|it| Reverse(it.score.games));
        explored
    }
}

/// The square on `board` for `played`, which is on the same position as `reached` has it turned.
fn as_on(board: Position, preferred: &[Square], reached: Position, played: Square) -> Square {
    let ways = Symmetry::ALL.into_iter().filter(|&it| reached.transformed(it) == board);
    let rank = |&square: &Square| {
        (preferred.iter().position(|&it| it == square).map(Reverse), square.book_order())
    };
    ways.map(|symmetry| symmetry.apply(played)).max_by_key(rank).unwrap_or(played)
}

impl PartialEq for Explorer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
