//! Each kind of reason, tried as a rule of thumb.

use super::{CAUSES, Comparison, SYMPTOMS};
use crate::{MoveValues, Voice};

/// How one kind of reason does over pairs of moves that its fact tells apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trial {
    /// The kind's name for programs.
    pub id: &'static str,
    /// How many such pairs there were.
    pub pairs: usize,
    /// In how many the move that it blames is the worse one. A tie counts against it.
    pub borne_out: usize,
    /// By how many discs those moves were worse, in all.
    discs: i32,
    /// By how many of the things that it counts they differed, in all.
    size: usize,
}

impl Trial {
    /// Tries every kind on every two legal moves of each of `positions`, either way round.
    pub fn of_all_kinds<'a>(positions: impl IntoIterator<Item = &'a MoveValues>) -> Vec<Self> {
        let kinds = || CAUSES.iter().chain(SYMPTOMS);
        let mut trials = Vec::from_iter(kinds().map(|it| Self { id: it.id, ..Self::default() }));
        for moves in positions {
            for (value, line) in moves.ranked() {
                for (other_value, other) in moves.ranked().filter(|it| it.1 != line) {
                    let comparison = Comparison::new(line, other, Voice::default());
                    let balance = comparison.balance();
                    for (kind, trial) in kinds().zip(&mut trials) {
                        let Some(cause) = kind.cause(&comparison, balance) else { continue };
                        trial.pairs += 1;
                        trial.borne_out += usize::from(value < other_value);
                        trial.discs += other_value - value;
                        trial.size += cause.size;
                    }
                }
            }
        }
        trials
    }

    /// The discs that it has cost on average, in tenths, for each thing that it counts.
    pub fn worth(&self) -> i32 {
        (10 * self.discs).checked_div(self.size as i32).unwrap_or(0)
    }
}
