//! A [`Task`] of a lesson or a theme, which holds its own answer to every move.

use reversi_analysis::GameValues;
use reversi_board::Tone;
use reversi_engine::{Effort, Game, Ply, Position, Square};
use reversi_messages::msg;

use crate::player::{Goal, Remarks, Ruling, Verdict, replies};
use crate::{Answer, Scene, Step, Task};

impl Task {
    fn step(&self, position: Position) -> Option<&Step> {
        self.steps.iter().find(|step| step.position == position)
    }
}

impl Goal for Task {
    fn start(&self) -> Game {
        Game::new(self.steps[0].position)
    }

    fn scenes(&self) -> &[Scene] {
        &self.scenes
    }

    fn effort(&self) -> Option<Effort> {
        None
    }

    fn ask(&self, line: &Game) -> Remarks {
        let step = self.step(line.position()).unwrap_or(&self.steps[0]);
        Remarks::new(Tone::Plain, None).saying(step.prompt.clone()).showing(step.marks.clone())
    }

    fn answer(&self, line: &Game, _: &GameValues) -> Option<Square> {
        self.step(line.position())?.accepted().into_iter().next()
    }

    fn rule(&self, _: &Game, ply: Ply, _: &GameValues) -> Option<Ruling> {
        let Answer { accepted, line, says, marks } = self.step(ply.before)?.answer(ply.square)?;
        let remarks = |tone, title| Remarks::new(tone, title).saying(says.clone());
        let sequel = replies(ply, &Vec::from_iter(line.plies().skip(1)));
        let (verdict, remarks) = match (accepted, self.step(line.position())) {
            (false, _) => {
                let title = msg!("practice-wrong", square = ply.square);
                (
                    Verdict::Missed,
                    remarks(Tone::Bad, Some(title)).playing(sequel).showing(marks.clone()),
                )
            }
            (true, None) => (
                Verdict::Solved,
                remarks(Tone::Good, Some(msg!("try-solved")))
                    .playing(sequel)
                    .showing(marks.clone()),
            ),
            // Its words name the one reply.
            (true, Some(next)) => {
                let remarks = remarks(Tone::Good, None).saying(next.prompt.clone());
                (Verdict::GoOn, remarks.showing(next.marks.clone()))
            }
        };
        Some(Ruling { verdict, replies: line.moves()[1..].to_vec(), remarks })
    }
}
