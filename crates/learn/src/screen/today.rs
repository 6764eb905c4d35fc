//! Where the player stands: today's puzzles, the next lesson, and what they have won.

use reversi_engine::{Level, Position};
use reversi_messages::{Message, msg};
use reversi_reducer::Now;
use reversi_route::Place;

use super::Learn;
use crate::progress::{Difficulty, Win};
use crate::{Lesson, Stage, WonPosition};

/// A puzzle of the day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Which of the two.
    pub difficulty: Difficulty,
    /// Where it is played.
    pub place: Place,
    /// The player has the side to move.
    pub position: Position,
    /// At whichever try.
    pub is_solved: bool,
}

impl Learn {
    /// Today's puzzles, the easier first.
    pub fn dailies(&self, now: &Now) -> Vec<Daily> {
        let daily = |difficulty| {
            let puzzle = self.material.daily(difficulty, &now.date)?;
            let is_solved = self.progress.has_solved_daily(difficulty, &now.date);
            let (place, position) = (Place::Puzzle(puzzle.id.clone()), puzzle.position);
            Some(Daily { difficulty, place, position, is_solved })
        };
        Difficulty::ALL.into_iter().filter_map(daily).collect()
    }

    /// The streak, and what today does for it.
    pub fn streak(&self, now: &Now) -> Message {
        let is_kept = self.dailies(now).iter().any(|it| it.is_solved);
        match self.progress.streak(&now.date) {
            0 => msg!("streak-none"),
            days if is_kept => msg!("streak", days),
            days => msg!("streak", days).then([msg!("streak-open")]),
        }
    }

    /// The lesson to take next, until the course is finished.
    pub fn next_lesson(&self) -> Option<&Lesson> {
        self.material.next_lesson(&self.progress, Stage::after_beating(self.beaten()))
    }

    /// The strongest level or rung that the player has beaten in a game for the record.
    pub fn beaten(&self) -> Option<Level> {
        let named = Level::NAMED.into_iter().filter(|&level| self.results.at(level).wins > 0);
        let kept = self.wins().filter(|it| it.from.is_none()).map(|it| it.level);
        named.chain(kept).max_by_key(|level| level.height())
    }

    /// Each won position, and whether the player has won it.
    pub fn won_positions(&self) -> Vec<(WonPosition, bool)> {
        let with_result = |position: WonPosition| {
            let is_won = self.wins().any(|win| position.is_won_by(win));
            (position, is_won)
        };
        WonPosition::all().map(with_result).collect()
    }

    fn wins(&self) -> impl Iterator<Item = Win> {
        self.history.iter().flat_map(|it| &it.wins).copied()
    }
}
