//! The position as the board program has it. There a pass is a move, which a side may still owe.

use anyhow::{Context, Result, ensure};
use reversi_engine::{Color, Position, Scoring};

pub const PASS: &str = "PA";

#[derive(Clone, Copy)]
pub struct Board {
    /// After the pass, if one is owed.
    pub position: Position,
    turn: Color,
}

impl Board {
    pub const START: Self = Self { position: Position::START, turn: Color::Dark };

    /// The end of a game in GGF.
    pub fn from_ggf(ggf: &str) -> Result<Self> {
        let mut record = None;
        reversi_records::read(&[ggf.as_bytes()], |_, game| record = Some(game))?;
        let position = record.context("there is no game")??.game.position();
        let turn_after = |tag: &str| match tag.trim().split_once('[')? {
            ("B", _) => Some(Color::Light),
            ("W", _) => Some(Color::Dark),
            ("BO", cells) => Some(if cells.ends_with('*') { Color::Dark } else { Color::Light }),
            _ => None,
        };
        Ok(Self { position, turn: ggf.rsplit(']').find_map(turn_after).unwrap_or(position.turn()) })
    }

    /// Whether the side to move has no move, as at the end of the game.
    pub fn must_pass(self) -> bool {
        self.turn != self.position.turn() || self.position.is_over()
    }

    /// The score of the side to move, once the game is over.
    pub fn final_lead(self) -> Option<i32> {
        let lead = self.position.final_lead(Scoring::Tournament)?;
        Some(if self.turn == Color::Dark { lead } else { -lead })
    }

    /// After a move such as `F5`, `f5/-1.25/3.0` or `PA`.
    pub fn after(self, text: &str) -> Result<Self> {
        let name = text.split(['/', ' ']).next().unwrap_or(text);
        let is_pass = name.eq_ignore_ascii_case(PASS) || name.eq_ignore_ascii_case("pass");
        if is_pass {
            ensure!(self.must_pass(), "a pass is not legal");
            return Ok(Self { turn: self.turn.opponent(), ..self });
        }
        let square = name.parse().with_context(|| format!("cannot read the move {name}"))?;
        Ok(Self { position: self.position.play(square)?, turn: self.position.turn().opponent() })
    }
}
