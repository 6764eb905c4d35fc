//! A named opening, played from one side in whichever orientation the first move gives it.

use reversi_analysis::{self as review, GameValues};
use reversi_board::Tone;
use reversi_engine::{Color, Effort, Game, Ply, Position, Square, Symmetry};
use reversi_messages::{Message, msg};

use super::{defence, refute};
use crate::player::{Goal, Remarks, Ruling, Verdict};

#[derive(Clone, Debug)]
pub(crate) struct OpeningLine {
    pub name: Message,
    /// From the usual start.
    pub line: Game,
    /// The player's.
    pub side: Color,
    /// How the line is turned, until a first move of the player's turns it otherwise.
    pub symmetry: Symmetry,
}

impl OpeningLine {
    /// The line's move in `position`. At the start there are four.
    fn book_moves(&self, position: Position) -> impl Iterator<Item = Ply> {
        [self.symmetry].into_iter().chain(Symmetry::OF_START).filter_map(move |symmetry| {
            let ply = self.line.plies().find(|it| it.before.transformed(symmetry) == position)?;
            position.ply(symmetry.apply(ply.square))
        })
    }

    /// Whether as many moves have been played as the line has.
    fn is_at_end(&self, position: Position) -> bool {
        position.empties().len() <= self.line.position().empties().len()
    }

    /// Goes on with `sequel`, or with as much of it as the line has room for.
    fn accept(&self, ply: Ply, mut sequel: Vec<Ply>, title: Message) -> Ruling {
        sequel.retain(|it| !self.is_at_end(it.before));
        let last = *sequel.last().unwrap_or(&ply);
        if !self.is_at_end(last.after) && !last.after.is_over() {
            return Ruling::right(Verdict::GoOn, title, ply, &sequel);
        }
        let name = self.name.clone();
        let end = if last.after.canonical().0 == self.line.position().canonical().0 {
            msg!("drill-reached", name)
        } else {
            msg!("drill-over", name)
        };
        let ruling = Ruling::right(Verdict::Solved, title, ply, &sequel);
        Ruling { remarks: ruling.remarks.saying(end), ..ruling }
    }
}

impl Goal for OpeningLine {
    fn start(&self) -> Game {
        let first = self.book_moves(Position::START).take(usize::from(self.side == Color::Light));
        Game::from_moves(Position::START, first.map(|ply| ply.square)).expect("the line is legal")
    }

    fn effort(&self) -> Option<Effort> {
        Some(Effort::Full)
    }

    fn ask(&self, line: &Game) -> Remarks {
        let last = line.plies().last();
        let last = last.map(|ply| msg!("try-reply", side = ply.color(), square = ply.square));
        Remarks::new(Tone::Plain, msg!("drill-task", side = self.side))
            .saying(last)
            .saying(msg!("drill-rule"))
    }

    fn answer(&self, position: Position, values: &GameValues) -> Option<Square> {
        let book = self.book_moves(position).next().map(|ply| ply.square);
        book.or_else(|| Some(values.settled(position)?.best()))
    }

    fn rule(&self, ply: Ply, values: &GameValues) -> Option<Ruling> {
        let (name, square) = (self.name.clone(), ply.square);
        let book_reply = self.book_moves(ply.after).next();
        if self.book_moves(ply.before).any(|it| it == ply) {
            return Some(self.accept(ply, Vec::from_iter(book_reply), msg!("drill-book", square)));
        }

        let move_values = values.settled(ply.before)?;
        let (valued, sequel) = (move_values.judge(square)?, defence(move_values.line(square)?));
        let book = self.book_moves(ply.before).find_map(|it| move_values.judge(it.square));
        let is_sound = match valued.verdict() {
            review::Verdict::Forced | review::Verdict::Best | review::Verdict::Close => true,
            // Not every named line is good play.
            _ => book.is_some_and(|book| valued.value >= book.value),
        };
        if !is_sound {
            return refute(ply, values);
        }
        let mut ruling = self.accept(ply, sequel, msg!("drill-sound", square));
        ruling.remarks.advice = book.map(|it| msg!("drill-left", name, square = it.ply.square));
        Some(ruling)
    }
}
