//! One run through a repertoire, or along a named opening.

use reversi_analysis::{GameValues, opening};
use reversi_board::Tone;
use reversi_engine::{Color, Effort, Game, Ply, Square};
use reversi_messages::msg;
use reversi_repertoire::Repertoire;

use crate::player::{Goal, Remarks, Ruling, Verdict};
use crate::{NamedOpening, markers};

/// The player's moves to recall, and the replies to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// It has at most one move wherever the opponent is to play.
    script: Repertoire,
    /// The moves before the first question.
    start: Game,
    /// Unless it is of the player's repertoire.
    named: Option<NamedOpening>,
}

impl Drill {
    /// From the end of `from`, if `script` has anything to ask there.
    pub(crate) fn new(script: Repertoire, from: Game) -> Option<Self> {
        let mut drill = Self { script, start: Game::default(), named: None };
        (drill.start, _) = drill.with_replies(from);
        drill.script.goes_on(drill.start.position()).then_some(drill)
    }

    pub(crate) fn of_opening(opening: NamedOpening, side: Color) -> Option<Self> {
        let drill = Self::new(Repertoire::new(side, opening.line.plies()), Game::default())?;
        Some(Self { named: Some(opening), ..drill })
    }

    /// The player's.
    pub const fn side(&self) -> Color {
        self.script.side()
    }

    /// The opening, unless this is of the player's repertoire.
    pub const fn named(&self) -> Option<&NamedOpening> {
        self.named.as_ref()
    }

    /// `line` with the opponent's moves that follow it, and those moves.
    fn with_replies(&self, mut line: Game) -> (Game, Vec<Ply>) {
        let mut replies = Vec::new();
        while let Some(&reply) = self.script.next_moves(&line).first()
            && reply.color() != self.side()
        {
            line.play(reply.square).expect("it is a move from the end of the line");
            replies.push(reply);
        }
        (line, replies)
    }
}

impl Goal for Drill {
    fn start(&self) -> Game {
        self.start.clone()
    }

    fn effort(&self) -> Option<Effort> {
        None
    }

    fn ask(&self, line: &Game) -> Remarks {
        let last = line.plies().last();
        let last = last.map(|ply| msg!("try-reply", side = ply.color(), square = ply.square));
        let task = match &self.named {
            Some(opening) => msg!("drill-named", side = self.side(), moves = opening.moves()),
            None => msg!("drill-task", side = self.side()),
        };
        Remarks::new(Tone::Plain, task).saying(last)
    }

    fn answer(&self, line: &Game, _: &GameValues) -> Option<Square> {
        Some(self.script.next_moves(line).first()?.square)
    }

    fn rule(&self, line: &Game, ply: Ply, _: &GameValues) -> Option<Ruling> {
        let square = ply.square;
        if !self.script.has(ply) {
            let title = msg!("drill-wrong", square, named = self.named.is_some());
            let remarks = Remarks::new(Tone::Bad, title).saying(msg!("drill-again"));
            let remarks = remarks.showing(markers::PLAYED.on(square));
            return Some(Ruling::without_reply(Verdict::Nearly, remarks));
        }
        let mut line = line.clone();
        line.play(square).ok()?;
        let (line, replies) = self.with_replies(line);
        let title = msg!("drill-right", square);
        if self.script.goes_on(line.position()) {
            return Some(Ruling::right(Verdict::GoOn, title, ply, &replies));
        }
        let name = opening(&line).map(|name| msg!("drill-opening", name));
        let ruling = Ruling::right(Verdict::Solved, title, ply, &replies);
        Some(Ruling { remarks: ruling.remarks.saying(msg!("drill-over")).saying(name), ..ruling })
    }
}
