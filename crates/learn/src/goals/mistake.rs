//! A card of the deck: a position in which the player went wrong.

use reversi_analysis::{Explanation, GameValues, ValuedMove, Voice};
use reversi_board::{Mark, MarkKind};
use reversi_engine::{Effort, Game, Ply, Position, Square};
use reversi_messages::msg;

use super::refute;
use crate::player::{Goal, Remarks, Ruling, Tone, Verdict};

#[derive(Debug)]
pub(crate) struct Mistake(pub Ply);

impl Mistake {
    fn cross(&self) -> Mark {
        Mark::new(self.0.square, MarkKind::Played, msg!("card-square-mistake"))
    }

    /// Reasons name the best move, so they wait until it is found.
    fn solved(&self, it: ValuedMove, values: &GameValues) -> Remarks {
        let square = it.ply.square;
        let title = match it.loss() {
            0 => msg!("practice-best", square),
            _ => msg!("practice-as-good", square),
        };
        let remarks = Remarks::new(Tone::Good, title);
        match Explanation::new(self.0, values).filter(|_| square != self.0.square) {
            Some(why) => Remarks { advice: why.advice(), theme: why.theme(), ..remarks }
                .saying(why.message(Voice { you: Some(self.0.color()) }))
                .showing([self.cross()]),
            None => remarks,
        }
    }
}

impl Goal for Mistake {
    fn start(&self) -> Game {
        Game::new(self.0.before)
    }

    /// As a review has, so that the two agree on what was a mistake.
    fn effort(&self) -> Option<Effort> {
        Some(Effort::Review { except: None })
    }

    fn ask(&self, _: &Game) -> Remarks {
        Remarks::new(Tone::Plain, msg!("practice-task", side = self.0.color()))
            .saying(msg!("card-mistake", square = self.0.square))
            .showing([self.cross()])
    }

    fn answer(&self, position: Position, values: &GameValues) -> Option<Square> {
        Some(values.settled(position)?.best())
    }

    fn rule(&self, ply: Ply, values: &GameValues) -> Option<Ruling> {
        let (move_values, square) = (values.settled(ply.before)?, ply.square);
        let (tried, mistake) = (move_values.judge(square)?, move_values.judge(self.0.square)?);
        let against_tried = ValuedMove { best_value: tried.value, ..mistake };
        Some(if tried.is_as_good() {
            Ruling::without_reply(Verdict::Solved, self.solved(tried, values))
        } else if against_tried.is_as_good() {
            refute(ply, values)?
        } else {
            let (gain, exact, mistake) = (against_tried.loss(), tried.exact, self.0.square);
            let remarks = Remarks::new(Tone::Fair, msg!("card-better"))
                .saying(msg!("card-gain", square, gain, exact, mistake))
                .showing([
                    self.cross(),
                    Mark::new(square, MarkKind::Hint, msg!("card-square-tried")),
                ]);
            Ruling::without_reply(Verdict::Nearly, remarks)
        })
    }
}
