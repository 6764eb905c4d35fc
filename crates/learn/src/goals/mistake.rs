//! A card of the deck: a position in which the player went wrong.

use reversi_analysis::{Explanation, GameValues, SecondTry, ValuedMove, Voice};
use reversi_board::{Mark, MarkKind, Tone};
use reversi_engine::{Effort, Game, Ply, Square, SquareSet};
use reversi_messages::msg;

use super::refute;
use crate::player::{Goal, Remarks, Ruling, Verdict};

#[derive(Debug)]
pub(crate) struct Mistake {
    pub ply: Ply,
    /// The moves that a drill teaches here, which are right whatever the engine thinks of them.
    pub taught: SquareSet,
}

impl Mistake {
    fn cross(&self) -> Mark {
        Mark::new(self.ply.square, MarkKind::Played, msg!("card-square-mistake"))
    }

    /// Reasons name the best move, so they wait until it is found.
    fn solved(&self, it: ValuedMove, values: &GameValues) -> Remarks {
        let square = it.ply.square;
        let title = match it.loss() {
            0 => msg!("retry-best", square),
            _ => msg!("retry-as-good", square),
        };
        let remarks = Remarks::new(Tone::Good, title);
        let why = Explanation::new(self.ply, values, Voice { you: Some(self.ply.color()) });
        match why.filter(|_| square != self.ply.square) {
            Some(why) => {
                let advice = why.fault().map(|it| it.advice.clone());
                Remarks { advice, theme: why.theme(), ..remarks }
                    .saying(why.message())
                    .showing([self.cross()])
            }
            None => remarks,
        }
    }
}

impl Goal for Mistake {
    fn start(&self) -> Game {
        Game::new(self.ply.before)
    }

    /// As a review has, so that the two agree on what was a mistake.
    fn effort(&self) -> Option<Effort> {
        Some(Effort::Review { except: None })
    }

    fn ask(&self, _: &Game) -> Remarks {
        Remarks::new(Tone::Plain, msg!("practice-task", side = self.ply.color()))
            .saying(msg!("card-mistake", square = self.ply.square))
            .showing([self.cross()])
    }

    fn answer(&self, line: &Game, values: &GameValues) -> Option<Square> {
        Some(values.settled(line.position())?.best())
    }

    fn rule(&self, _: &Game, ply: Ply, values: &GameValues) -> Option<Ruling> {
        let (move_values, square) = (values.settled(ply.before)?, ply.square);
        let (tried, mistake) = (move_values.judge(square)?, move_values.judge(self.ply.square)?);
        Some(match tried.in_place_of(mistake) {
            SecondTry::Found => Ruling::without_reply(Verdict::Solved, self.solved(tried, values)),
            _ if self.taught.contains(square) => {
                let remarks = Remarks::new(Tone::Good, msg!("card-taught", square))
                    .saying(msg!("merit-plain", better = move_values.best()));
                Ruling::without_reply(Verdict::Solved, remarks)
            }
            SecondTry::NoBetter => refute(ply, values)?,
            SecondTry::Better(gain) => {
                let (exact, mistake) = (tried.exact, self.ply.square);
                let tried = Mark::new(square, MarkKind::Place, msg!("card-square-tried"));
                let remarks = Remarks::new(Tone::Fair, msg!("card-better"))
                    .saying(msg!("card-gain", square, gain, exact, mistake))
                    .showing([self.cross(), tried]);
                Ruling::without_reply(Verdict::Nearly, remarks)
            }
        })
    }
}
