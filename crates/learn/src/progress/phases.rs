//! The player's loss in each phase of a game, beside the next level's.

use reversi_analysis::{Report, Verdict};
use reversi_engine::{Color, Level, Position};
use reversi_messages::{Message, msg};
use serde::{Deserialize, Serialize};

use super::OwnGames;

/// Each level's mean loss a move in each phase, in tenths of a disc. docs/learn.md has the method.
const YARDSTICKS: [(Level, [u16; 3]); 5] = [
    (Level::Easy, [110, 73, 83]),
    (Level::Casual, [60, 70, 87]),
    (Level::Medium, [26, 35, 27]),
    (Level::Hard, [10, 19, 16]),
    (Level::Expert, [9, 12, 7]),
];

/// A stretch of a game. The first eight moves are in none, since the levels were dealt theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePhase {
    /// Moves 9 to 20.
    Opening,
    /// Moves 21 to 40.
    Midgame,
    /// Moves 41 to 60.
    Ending,
}

impl GamePhase {
    const ALL: [Self; 3] = [Self::Opening, Self::Midgame, Self::Ending];

    /// By the empty squares, so that it holds for a game from any position.
    fn of(position: Position) -> Option<Self> {
        match position.empties().len() {
            53.. => None,
            41.. => Some(Self::Opening),
            21.. => Some(Self::Midgame),
            _ => Some(Self::Ending),
        }
    }

    /// Its name, as a heading.
    pub const fn message(self) -> Message {
        match self {
            Self::Opening => msg!("phase-opening"),
            Self::Midgame => msg!("phase-midgame"),
            Self::Ending => msg!("phase-ending"),
        }
    }
}

/// For each phase of one game, the discs that a side lost and the moves that it chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Losses([(u16, u8); 3]);

impl Losses {
    pub(super) fn new(report: &Report, color: Color) -> Self {
        let is_choice =
            |&index: &usize| report.verdict(index).is_some_and(|it| it != Verdict::Forced);
        let choices = (0..report.moves.len()).filter(is_choice).filter_map(|at| report.moves[at]);
        let mut losses = Self::default();
        for choice in choices.filter(|it| it.ply.color() == color) {
            if let Some(phase) = GamePhase::of(choice.ply.before) {
                let (discs, moves) = &mut losses.0[phase as usize];
                *discs += u16::try_from(choice.loss()).unwrap_or(0);
                *moves += 1;
            }
        }
        losses
    }
}

/// The mean loss a move in one phase, in tenths of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PhaseLoss {
    /// Which.
    pub phase: GamePhase,
    /// The player's.
    pub own: u16,
    /// The level's.
    pub level: u16,
}

/// The player's recent games beside a level's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The weakest that they have not beaten and that loses less than they do, or else Expert.
    pub level: Level,
    /// How many games it rests on.
    pub games: usize,
    /// Each phase in which they have chosen a move.
    pub phases: Vec<PhaseLoss>,
}

impl Comparison {
    /// What to make of it.
    pub fn verdict(&self) -> Message {
        let (level, games) = (self.level, OwnGames::EVIDENCE);
        let behind = self.phases.iter().filter(|it| it.own > it.level);
        match behind.max_by_key(|it| it.own - it.level).map(|it| it.phase) {
            _ if self.games < games => msg!("phases-too-few", games),
            Some(GamePhase::Opening) => msg!("phases-behind-opening", level),
            Some(GamePhase::Midgame) => msg!("phases-behind-midgame", level),
            Some(GamePhase::Ending) => msg!("phases-behind-ending", level),
            None => msg!("phases-level", level),
        }
    }
}

impl OwnGames {
    /// The recent games whose figures have phases, for a player whose best win is against `beaten`.
    pub fn comparison(&self, beaten: Option<Level>) -> Option<Comparison> {
        let games = Vec::from_iter(self.recent().filter_map(|play| play.phases));
        let own = GamePhase::ALL.map(|phase| mean(games.iter().map(|it| it.0[phase as usize])));
        let beside = |(level, yardstick): (Level, [u16; 3])| {
            let loss = |phase| {
                Some(PhaseLoss {
                    phase,
                    own: own[phase as usize]?,
                    level: yardstick[phase as usize],
                })
            };
            let phases = GamePhase::ALL.into_iter().filter_map(loss).collect();
            Comparison { level, games: games.len(), phases }
        };
        let is_ahead = |it: &Comparison| {
            let gap: i32 = it.phases.iter().map(|it| i32::from(it.own) - i32::from(it.level)).sum();
            gap > 0 && beaten.is_none_or(|beaten| beaten.height() < it.level.height())
        };
        let [weaker @ .., strongest] = YARDSTICKS.map(beside);
        Some(weaker.into_iter().find(is_ahead).unwrap_or(strongest))
            .filter(|it| !it.phases.is_empty())
    }
}

/// In tenths of a disc a move, if there were any.
fn mean(sums: impl Iterator<Item = (u16, u8)>) -> Option<u16> {
    let add = |(discs, moves), it: (u16, u8)| (discs + u32::from(it.0), moves + u32::from(it.1));
    let (discs, moves) = sums.fold((0_u32, 0_u32), add);
    (10 * discs + moves / 2).checked_div(moves)?.try_into().ok()
}
