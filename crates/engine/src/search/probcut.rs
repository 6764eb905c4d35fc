//! Multi-ProbCut: a shallow search that lands far enough outside the window stands in for a deep
//! one.

use super::{Searcher, Spent};
use crate::eval::{DISC, Node};
use crate::kernel::Kernel;

/// How sure an endgame search must be before it skips a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Confidence {
    Low,
    Fair,
    High,
    /// It skips nothing.
    Certain,
}

impl Confidence {
    /// The margin, in tenths of a standard deviation.
    const fn margin(self) -> Option<i32> {
        match self {
            Self::Low => Some(8),
            Self::Fair => Some(14),
            Self::High => Some(19),
            Self::Certain => None,
        }
    }

    /// How much of a normal distribution lies below the margin, to tell a player.
    pub const fn percent(self) -> u32 {
        match self {
            Self::Low => 79,
            Self::Fair => 92,
            Self::High => 97,
            Self::Certain => 100,
        }
    }
}

/// The midgame's margin, in tenths of a standard deviation. On equal work, values come as near to a
/// deeper search's with 7 as with 10, and less near with 13.
const MIDGAME_MARGIN: i32 = 9;
/// The margin one move from the horizon. By the same test, 7 is a little better than 12 or 18.
const LAST_MOVE_MARGIN: i32 = 8;

// The curves are drawn through the measurements of `reversi-lab spread`.

/// The standard deviation of a short search's value about the evaluation.
pub(super) fn stage_spread(empties: u32) -> i32 {
    9 * (69 - empties as i32) / 2
}

/// The standard deviation of a `deep` search's value about a `shallow` one's.
fn midgame_spread(empties: u32, deep: u32, shallow: u32) -> i32 {
    stage_spread(empties) * (12 + (deep - shallow) as i32) / (14 + shallow as i32)
}

/// The standard deviation of the final score about a `shallow` search's value.
fn endgame_spread(shallow: u32) -> i32 {
    68 * DISC / (8 + shallow as i32)
}

/// A test of one node by a shallow search.
struct Probe {
    depth: u32,
    /// How far outside the window the shallow search must land.
    margin: i32,
    /// How far outside the window the evaluation must land to need no search at all.
    static_margin: i32,
}

impl<K: Kernel> Searcher<'_, K> {
    /// The likely result of a null-window search of `depth` just above `alpha`.
    #[inline(always)]
    pub(super) fn probable_cut(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
    ) -> Result<Option<i32>, Spent> {
        let empties = node.board.empty_count();
        // Values swing between odd and even depths, so the probe keeps the parity.
        let shallow = depth / 4 * 2 + depth % 2;
        let margin = |shallow| midgame_spread(empties, depth, shallow) * MIDGAME_MARGIN / 10;
        // Where there is a search to ask, the evaluation alone must be twice as sure.
        let static_margin = if shallow == 0 { margin(0) } else { 2 * margin(0) };
        let probe = Probe { depth: shallow, margin: margin(shallow), static_margin };
        Ok(self.probably_above(node, alpha, &probe)?.map(|above| alpha + i32::from(above)))
    }

    /// As [`probable_cut`](Self::probable_cut), one move from the horizon, where the mover's
    /// `moves` are known.
    #[inline(always)]
    pub(super) fn futile(&mut self, node: &Node, moves: u64, alpha: i32) -> Option<i32> {
        self.evaluations += 1;
        let replies = self.kernel.moves(node.board.passed());
        let excess = self.weights.evaluate(self.kernel, node, moves, replies) - alpha;
        let margin = stage_spread(node.board.empty_count()) * LAST_MOVE_MARGIN / 10;
        (excess.abs() >= margin).then_some(alpha + i32::from(excess > 0))
    }

    /// The likely result of proving whether the final score exceeds `alpha` discs.
    #[inline(always)]
    pub(super) fn probable_outcome(
        &mut self,
        node: &Node,
        alpha: i32,
        confidence: Confidence,
    ) -> Result<Option<i32>, Spent> {
        let Some(tenths) = confidence.margin() else { return Ok(None) };
        let empties = node.board.empty_count();
        let shallow = empties.saturating_sub(7) / 4 * 2 + empties % 2;
        let margin = |shallow| endgame_spread(shallow) * tenths / 10;
        let probe = Probe { depth: shallow, margin: margin(shallow), static_margin: 2 * margin(0) };
        // Nearly every game ends on an even score, so the line to cross is the odd one between.
        let line = alpha | 1;
        let verdict = self.probably_above(node, line * DISC, &probe)?;
        Ok(verdict.map(|above| if above { line + 1 } else { line - 1 }))
    }

    /// Whether a deep search would land above `line`, if the probe can tell.
    #[inline(always)]
    fn probably_above(
        &mut self,
        node: &Node,
        line: i32,
        probe: &Probe,
    ) -> Result<Option<bool>, Spent> {
        let excess = self.evaluate(node) - line;
        let above = excess > 0;
        if excess.abs() >= probe.static_margin {
            return Ok(Some(above));
        }
        let bar = if above { line + probe.margin } else { line - probe.margin };
        if probe.depth == 0 || bar.abs() >= 64 * DISC {
            return Ok(None);
        }
        let cleared = self.search(node, probe.depth, bar, bar + 1)? > bar;
        Ok((cleared == above).then_some(above))
    }
}
