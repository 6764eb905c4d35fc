//! Choosing the opponent's moves for one run through a repertoire.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use reversi_engine::{Game, Ply, Position};

use crate::moves::{canonical, continued};
use crate::{Odds, Repertoire};

/// A line with a move that is due comes up this many times as often as a known one.
const DUE_WEIGHT: f32 = 32.0;
/// Added to each reply's chance, so that the rarest are learnt too.
const LEAST_CHANCE: f32 = 0.02;
/// How many games are given for each first move: enough for a few choices of the player's.
const MOST_GAMES: usize = 32;

impl Repertoire {
    /// The part that one game can reach from the end of `from`: every move of the player's, and a
    /// single reply to each, which `seed` picks. `is_due` is asked of canonical positions.
    #[must_use]
    pub fn script(
        &self,
        from: &Game,
        odds: Odds,
        is_due: impl Fn(Position) -> bool,
        seed: u32,
    ) -> Self {
        let due = self.leading_to(is_due);
        let weight = |ply: Ply| {
            let need = if due.contains(&canonical(ply.after)) { DUE_WEIGHT } else { 1.0 };
            (odds.chance(ply) + LEAST_CHANCE) * need
        };
        let (mut plies, mut seen) = (Vec::from_iter(from.plies()), BTreeSet::new());
        let mut waiting = vec![from.position()];
        while let Some(position) = waiting.pop() {
            let mut next = self.entered(position).to_vec();
            if position.turn() != self.side() {
                next.retain(|reply| self.goes_on(reply.after));
                next = Vec::from_iter(pick(&next, weight, (seed, canonical(position))));
            }
            waiting.extend(next.iter().map(|it| it.after).filter(|&it| seen.insert(canonical(it))));
            plies.extend(next);
        }
        Self::new(self.side(), plies)
    }

    /// The games that follow it to an end, in whichever way the player may turn or mirror them.
    pub fn games(&self, from: &Game) -> Vec<Game> {
        let mut games = Vec::new();
        for first in self.sequels(from) {
            let (mut waiting, most) = (vec![first], games.len() + MOST_GAMES);
            while let Some(game) = waiting.pop().filter(|_| games.len() < most) {
                let sequels = self.sequels(&game);
                games.extend(sequels.is_empty().then_some(game));
                waiting.extend(sequels);
            }
        }
        games
    }

    /// `game` with each of its next moves, and with the mirror images of the player's.
    fn sequels(&self, game: &Game) -> Vec<Game> {
        let plies = match game.position().turn() == self.side() {
            true => game.position().legal_plies().filter(|&it| self.has(it)).collect(),
            false => self.next_moves(game),
        };
        plies.into_iter().map(|ply| continued(game, ply)).collect()
    }

    /// The canonical positions from which a question that `is_due` can be reached.
    fn leading_to(&self, is_due: impl Fn(Position) -> bool) -> BTreeSet<Position> {
        let mut leading = BTreeSet::from_iter(self.questions().filter(|&it| is_due(it)));
        let mut last_first = Vec::from_iter(self.plies());
        last_first.sort_by_key(|ply| ply.before.empties().len());
        for ply in last_first {
            if leading.contains(&canonical(ply.after)) {
                leading.insert(canonical(ply.before));
            }
        }
        leading
    }
}

/// One of `plies`, as often as its weight says.
fn pick(plies: &[Ply], weight: impl Fn(Ply) -> f32, seed: impl Hash) -> Option<Ply> {
    let mut hasher = DefaultHasher::new();
    seed.hash(&mut hasher);
    let weights = Vec::from_iter(plies.iter().map(|&ply| weight(ply)));
    let mut left = weights.iter().sum::<f32>() * f32::from(hasher.finish() as u16) / 65536.0;
    let is_picked = |weight: &f32| {
        left -= weight;
        left < 0.0
    };
    plies.get(weights.iter().position(is_picked).unwrap_or(0)).copied()
}
