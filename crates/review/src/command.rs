//! The buttons and keys of the review screen, and what each does.

use reversi_engine::{Color, Scoring, Square};

use crate::Review;
use crate::teaching::{Focus, Visit};

/// Something done on the review screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Show the game after this many moves.
    GoTo(usize),
    /// Show the start of the game.
    First,
    /// Show the end of the game.
    Last,
    /// A tap on a square, legal or not. A new move joins the variations, or at the end of an
    /// analysis board its main line.
    Try(Square),
    /// Try the best move in place of the one remarked on, with the best play that follows.
    ShowBetterLine,
    /// Try the best play that follows the move remarked on.
    ShowPlayedLine,
    /// Return to the mistake whose line is on show, or else to where the game was left.
    BackToGame,
    /// Say which side the reader played, if just one.
    TakeSide(Option<Color>),

    /// Show the next position of the game or of the moves tried, but stop before a mistake to
    /// explain it.
    Forward,
    /// The reverse of [`Forward`](Self::Forward).
    Back,
    /// Show the game's move with this number: from the position before it, if it fell short.
    ShowMove(usize),
    /// Explain the last move, from the position before it.
    Explain,
    /// Explain the reader's next mistake, or after the last the first.
    NextMistake,
    /// Give the finished review's lesson and its first key moment, unless the reader has moved.
    OpenLesson,
    /// It is time for the next move of a line that [plays itself](crate::Review::is_playing).
    Advance,

    /// Put the variation on the board before its siblings.
    Promote,
    /// Make the line on the board the main one. A game stays as it was played, so this turns its
    /// review into a new analysis board.
    MakeMainLine,
    /// Remove the last move on the board and all that follows it, unless it is a played game's.
    Delete,
    /// Bring back what was just deleted.
    Restore,

    /// Search the position on the board until it is exact, another is shown, or this is stopped.
    ThinkLonger,
    /// Stop that search, and keep what it has found.
    StopThinking,
    /// Choose the rule by which that search, and any exact value on the board, scores.
    ScoreBy(Scoring),
}

impl Review {
    /// Whether `command` would do anything, so far as its button can tell.
    pub fn allows(&self, command: Command) -> bool {
        use Command as C;
        let depth = self.cursor.depth();
        match command {
            C::First => depth > 0,
            C::Back => self.subject() > 0,
            C::Forward => depth < self.line().moves().len(),
            C::Last => *self.shown() != self.record.game,
            C::BackToGame => self.cursor.fork().is_some(),
            C::Explain => matches!(self.focus, Focus::LastMove) && self.fell_short(depth),
            C::NextMistake => self.next_mistake().is_some(),
            C::OpenLesson => self.visit != Visit::Exploring && self.report.is_finished(),
            C::Advance => self.is_playing(),
            C::Promote => self.outranked().is_some(),
            C::MakeMainLine => self.is_in_variation(),
            C::Delete => self.is_in_variation() || self.is_in_editable_game(),
            C::Restore => self.edits.can_restore(),
            C::ThinkLonger => !self.is_proven(),
            _ => true,
        }
    }

    pub(crate) fn obey(&mut self, command: Command) {
        use Command as C;
        match command {
            _ if !self.allows(command) => {}
            C::TakeSide(you) => {
                self.take_side(you);
                if self.visit == Visit::Lesson {
                    self.obey(C::OpenLesson);
                }
            }
            C::ThinkLonger => (self.long_searches.is_on, self.visit) = (true, Visit::Exploring),
            C::StopThinking => self.long_searches.is_on = false,
            C::ScoreBy(scoring) => {
                (self.long_searches.is_on, self.long_searches.scoring) =
                    (self.is_thinking(), scoring);
            }

            C::GoTo(place) => self.go_to(place),
            C::First => self.go_to(0),
            C::Last => self.go_to(usize::MAX),
            C::BackToGame => self.leave_line(),

            C::Forward => self.forward(),
            C::Back => self.back(),
            C::ShowMove(number) => self.show_move(number),
            C::Explain => self.explain(),
            C::NextMistake => self.show_move(self.next_mistake().unwrap_or_default()),
            C::OpenLesson => self.open_lesson(),
            C::ShowBetterLine => self.show_line(true),
            C::ShowPlayedLine => self.show_line(false),
            C::Advance => self.advance(),

            C::Try(square) => self.try_move(square),
            C::Promote => self.promote(),
            C::MakeMainLine => self.make_main_line(),
            C::Delete => self.delete(),
            C::Restore => self.restore(),
        }
    }
}
