//! What each NBoard command does.

use std::io::{self, Write};
use std::num::NonZeroU8;
use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Context, Result};
use reversi_engine::{Effort, Game, MoveValue, Progress, Reach, Weights, analyse_with_progress};

use super::board::{Board, PASS};
use super::first_word;

/// Until `set depth`. It takes a few hundredths of a second.
const DEPTH: NonZeroU8 = NonZeroU8::new(12).unwrap();

pub struct Session {
    weights: Weights,
    should_stop: fn() -> bool,
    /// Nothing after a game or move that could not be used, so that no answer is about the wrong position.
    board: Option<Board>,
    depth: NonZeroU8,
}

/// A move and its line in the protocol's spelling, and its value in discs.
struct Hint {
    line: String,
    discs: f64,
}

impl Session {
    pub const fn new(weights: Weights, should_stop: fn() -> bool) -> Self {
        Self { weights, should_stop, board: Some(Board::START), depth: DEPTH }
    }

    /// The protocol has no errors, so what is wrong with a command goes to the status line.
    pub fn obey(&mut self, command: &str, rest: &str) -> io::Result<()> {
        self.answer(command, rest).or_else(|error| match error.downcast() {
            Ok(error) => Err(error),
            Err(error) => {
                say(format_args!("status {command}: {}", format!("{error:#}").replace('\n', " ")))
            }
        })
    }

    fn answer(&mut self, command: &str, rest: &str) -> Result<()> {
        match (command, first_word(rest)) {
            ("nboard", _) => say("set myname reversi-lab")?,
            ("set", ("depth", depth)) => self.depth = count(depth)?,
            ("set", ("game", ggf)) => self.set_board(Board::from_ggf(ggf))?,
            ("move", _) => self.set_board(self.board()?.after(rest))?,
            ("hint", (moves, _)) => {
                say("status Thinking")?;
                self.search(count(moves)?)?;
                say("status")?;
            }
            ("go", _) => {
                let started = Instant::now();
                let Hint { line, discs } = self.search(NonZeroU8::MIN)?;
                say(format_args!(
                    "=== {}/{discs:.2}/{:.3}",
                    &line[..2],
                    started.elapsed().as_secs_f64()
                ))?;
            }
            ("ping", (number, _)) => say(format_args!("pong {number}"))?,
            ("learn", _) => say("learned")?,
            // The protocol asks that any other line be ignored.
            _ => {}
        }
        Ok(())
    }

    fn board(&self) -> Result<Board> {
        self.board.context("there is no position until a sound game is set")
    }

    fn set_board(&mut self, board: Result<Board>) -> Result<()> {
        self.board = board.as_ref().ok().copied();
        board.map(drop)
    }

    /// Tells of the best `moves` after each pass of a search, and returns the last best.
    fn search(&self, moves: NonZeroU8) -> Result<Hint> {
        let board = self.board()?;
        if let Some(lead) = board.final_lead() {
            let hint = Hint { line: PASS.into(), discs: lead.into() };
            return Ok(hint.tell(&Reach::Solved(Vec::new())).map(|()| hint)?);
        }
        let moves = if board.must_pass() { NonZeroU8::MIN } else { moves };
        let (mut best, mut told) = (None, Ok(()));
        let effort = Effort::Hint { moves, depth: self.depth };
        analyse_with_progress(board.position, effort, &self.weights, &mut |progress| {
            if let Progress::Reached(reach, analysis) = progress {
                let hints =
                    analysis.moves.iter().take(moves.get().into()).map(|it| Hint::new(board, it));
                told = hints.clone().try_for_each(|hint| hint.tell(&reach));
                best = hints.into_iter().next();
            }
            if told.is_err() || (self.should_stop)() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        told?;
        best.context("the search found no move")
    }
}

impl Hint {
    fn new(board: Board, MoveValue { value, line, .. }: &MoveValue) -> Self {
        let (pass, value) = if board.must_pass() { (PASS, -value) } else { ("", *value) };
        let line = Game::from_moves(board.position, line.iter().copied())
            .expect("the engine's moves are legal");
        let mut text = String::from(pass);
        for ply in line.plies() {
            text += &ply.square.to_string().to_uppercase();
            text += if ply.forced_pass() { PASS } else { "" };
        }
        Self { line: text, discs: f64::from(value) / 100.0 }
    }

    fn tell(&self, reach: &Reach) -> io::Result<()> {
        let depth = match reach {
            Reach::Depth(depth) => depth.to_string(),
            Reach::Certainty(percent) => format!("{percent}%"),
            Reach::Solved(_) => "100%".into(),
        };
        say(format_args!("search {} {:.2} 0 {depth}", self.line, self.discs))
    }
}

/// A depth or a number of moves. More than any game has counts as that many.
fn count(text: &str) -> Result<NonZeroU8> {
    let number = text.parse::<u64>().ok().and_then(|number| NonZeroU8::new(number.min(64) as u8));
    number.with_context(|| format!("expected a number of 1 or more, not `{text}`"))
}

fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
