//! Play and win: an ending, played to its last move against perfect defence.

use reversi_analysis::GameValues;
use reversi_board::{Mark, MarkKind, Tone};
use reversi_engine::{Color, Effort, Game, Ply, Position, Square};
use reversi_messages::msg;

use super::defence;
use crate::player::{Goal, Remarks, Ruling, Verdict};

#[derive(Debug)]
pub(crate) struct Ending(pub Position);

impl Goal for Ending {
    fn start(&self) -> Game {
        Game::new(self.0)
    }

    /// This is exact for far more empty squares than a puzzle has.
    fn effort(&self) -> Option<Effort> {
        Some(Effort::Full)
    }

    fn ask(&self, line: &Game) -> Remarks {
        let text = if line.moves().is_empty() { msg!("ending-rule") } else { msg!("ending-go-on") };
        Remarks::new(Tone::Plain, msg!("ending-task", side = self.0.turn())).saying(text)
    }

    fn answer(&self, line: &Game, values: &GameValues) -> Option<Square> {
        Some(values.settled(line.position())?.best())
    }

    fn rule(&self, _: &Game, ply: Ply, values: &GameValues) -> Option<Ruling> {
        let move_values = values.settled(ply.before)?;
        let (lead, line) = (move_values.judge(ply.square)?.value, move_values.line(ply.square)?);
        if lead <= 0 {
            return Some(show_loss(ply, line, -lead));
        }
        let (side, sequel) = (ply.color(), defence(line));
        let end = sequel.last().unwrap_or(&ply).after;
        let (verdict, title) = if end.is_over() {
            let (more, fewer) = (end.count(side), end.count(side.opponent()));
            (Verdict::Solved, msg!("ending-solved", side, more, fewer))
        } else {
            (Verdict::GoOn, msg!("ending-kept", square = ply.square))
        };
        Some(Ruling::right(verdict, title, ply, &sequel))
    }
}

/// Plays the reply, and numbers the rest of `line` on the empty squares.
fn show_loss(ply: Ply, line: &Game, deficit: i32) -> Ruling {
    let reply = defence(line).first().copied();
    let number = |(ply, number): (Ply, usize)| {
        let side = ply.color();
        let kind = if side == Color::Dark { MarkKind::DarkSequel } else { MarkKind::LightSequel };
        let words = msg!("try-square-sequel", number, side);
        Mark { square: ply.square, kind, text: number.to_string(), words }
    };
    let rest: Vec<_> = line.plies().skip(1 + reply.iter().len()).zip(1..).map(number).collect();
    let result = msg!("ending-refuted", side = ply.color().opponent(), deficit);
    let why = result.then((!rest.is_empty()).then(|| msg!("ending-numbers")));
    let ruling = Ruling::missed(ply, reply, why);
    Ruling { remarks: ruling.remarks.showing(rest), ..ruling }
}
