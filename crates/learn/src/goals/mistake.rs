//! A card of the deck: a position in which the player went wrong.

use reversi_analysis::{Explanation, GameValues, SecondTry, ValuedMove, Voice};
use reversi_board::{Mark, MarkKind, Tone};
use reversi_engine::{Effort, Game, Ply, Position, Square};
use reversi_messages::msg;

use super::refute;
use crate::player::{Goal, Remarks, Ruling, Verdict};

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
            0 => msg!("retry-best", square),
            _ => msg!("retry-as-good", square),
        };
        let remarks = Remarks::new(Tone::Good, title);
        let why = Explanation::new(self.0, values, Voice { you: Some(self.0.color()) });
        match why.filter(|_| square != self.0.square) {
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
        Some(match tried.in_place_of(mistake) {
            SecondTry::Found => Ruling::without_reply(Verdict::Solved, self.solved(tried, values)),
            SecondTry::NoBetter => refute(ply, values)?,
            SecondTry::Better(gain) => {
                let (exact, mistake) = (tried.exact, self.0.square);
                let tried = Mark::new(square, MarkKind::Place, msg!("card-square-tried"));
                let remarks = Remarks::new(Tone::Fair, msg!("card-better"))
                    .saying(msg!("card-gain", square, gain, exact, mistake))
                    .showing([self.cross(), tried]);
                Ruling::without_reply(Verdict::Nearly, remarks)
            }
        })
    }
}
