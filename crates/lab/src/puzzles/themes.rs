//! Positions in which one move shows an idea of the course, and is clearly best.

use std::ops::RangeInclusive;

use reversi_engine::training::judge;
use reversi_engine::{Analysis, Basis, Effort, Game, Position, Weights, analyse};
use reversi_learn::{Idea, Puzzle};

use super::{Kind, rating};

const FEWEST_MOVES: usize = 3;

/// How far the best move is ahead of the next, in hundredths of a disc: at a glance, in full, and as a
/// review has it, which from 26 empty squares can see an ending that the others miss.
const MARGINS: [(Effort, i32); 3] =
    [(Effort::Quick, 500), (Effort::Full, 600), (Effort::Review { except: None }, 600)];

/// In a game that is further from even than this, the best move hardly matters.
const OPEN_GAME: RangeInclusive<i32> = -1000..=3000;

/// With this many empty squares or fewer, a wrong move is refuted by playing to the end.
const PLAYED_OUT: usize = 8;

/// Later than this a full analysis is a slow, exact one.
const MIDGAME: RangeInclusive<usize> = 21..=48;

/// An idea, and the numbers of empty squares at which to look for it.
pub struct Themed(Idea, RangeInclusive<usize>);

/// At least two for each theme.
pub const KINDS: &[Themed] = &[
    Themed(Idea::TakeCorner, MIDGAME),
    Themed(Idea::DenyCorner, MIDGAME),
    Themed(Idea::WinCorner, MIDGAME),
    Themed(Idea::KeepAway, 21..=25),
    Themed(Idea::KeepAway, 26..=48),
    Themed(Idea::SafeDiscs, 21..=25),
    Themed(Idea::SafeDiscs, 26..=48),
    Themed(Idea::FewDiscs, 34..=50),
    Themed(Idea::FewReplies, MIDGAME),
    Themed(Idea::Squeeze, MIDGAME),
    Themed(Idea::Quiet, MIDGAME),
    Themed(Idea::SmallFrontier, MIDGAME),
    Themed(Idea::TakeEdge, 21..=30),
    Themed(Idea::TakeEdge, 31..=48),
    Themed(Idea::Wedge, 21..=27),
    Themed(Idea::Wedge, 28..=48),
    Themed(Idea::FreeMove, 21..=30),
    Themed(Idea::FreeMove, 31..=48),
    Themed(Idea::ForcePass, 5..=14),
    Themed(Idea::OddPocket, 5..=8),
    Themed(Idea::Swindle, 4..=8),
    Themed(Idea::Count, 3..=4),
    Themed(Idea::Count, 5..=6),
];

impl Kind for Themed {
    fn find(&self, game: &Game, weights: &Weights) -> Option<Puzzle> {
        let Self(idea, empties) = self;
        let positions = game.plies().map(|ply| ply.before);
        positions
            .filter(|it| empties.contains(&it.empties().len()))
            .filter(|it| it.legal_moves().len() >= FEWEST_MOVES)
            .find_map(|position| puzzle(position, *idea, weights))
    }
}

fn puzzle(position: Position, idea: Idea, weights: &Weights) -> Option<Puzzle> {
    let shown = idea.moves(position);
    if shown.len() != 1 && idea != Idea::Count {
        return None;
    }
    let (answer, _) = judge(position, 3, weights).filter(|&(it, _)| shown.contains(it))?;
    // Taking a corner teaches nothing else.
    if idea != Idea::TakeCorner && Idea::TakeCorner.moves(position).contains(answer) {
        return None;
    }
    let confirm = |&(effort, margin)| {
        let Analysis { moves, basis } = analyse(position, effort, weights);
        let (best, next) = (&moves[0], &moves[1]);
        let matters = basis != Basis::Exact || best.value > 0 && next.value <= 0;
        let is_clear = best.square == answer && best.value >= next.value + margin;
        (is_clear && matters && OPEN_GAME.contains(&best.value)).then_some(moves)
    };
    let moves = MARGINS.iter().try_fold(Vec::new(), |_, sieve| confirm(sieve))?;

    let length = if position.empties().len() <= PLAYED_OUT { PLAYED_OUT } else { 2 };
    let lines = moves[1..].iter().map(|it| it.line.iter().copied().take(length));
    let refutations =
        lines.map(|line| Game::from_moves(position, line).ok()).collect::<Option<_>>()?;
    let rating = rating::of_midgame(position, answer, weights);
    Some(Puzzle::ending(position, answer, rating).teaching(idea, refutations))
}
