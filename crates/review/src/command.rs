//! The buttons and keys of the review screen, and what each does.

use reversi_analysis::Branch;
use reversi_engine::{Color, Scoring, Square};

use crate::guide::Step;
use crate::teaching::Focus;
use crate::{Effect, Review, Stage};

/// Something done on the review screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Show the game after this many moves.
    GoTo(usize),
    /// Show the start of the game.
    First,
    /// Show the end of the game.
    Last,
    /// A tap on a square, legal or not. It answers the tour's question. Otherwise a new move joins
    /// the variations, or at the end of an analysis board its main line.
    Try(Square),
    /// Play one of the two moves that are being explained, with the best play that follows.
    ShowLine(Branch),
    /// Try the [best play](Review::best_line) from the position on the board.
    ShowBestLine,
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
    /// It is time for the next move of a line that [plays itself](crate::Review::is_playing).
    Advance,

    /// Go to the next question of the tour.
    Next,
    /// Go to its question about the move with this number.
    Ask(usize),
    /// Give up on that question.
    ShowAnswer,
    /// Leave the tour, to step freely from where it stands.
    StepFreely,
    /// Go to another game.
    PlayAgain,
    /// Go to a practice game from the tour's moment, or else from the turning point.
    Practise,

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
            C::Try(square) => self.playable().contains(square),
            C::ShowLine(_) => self.told().is_some(),
            C::ShowBestLine => self.best_line().is_some(),
            C::Next => matches!(self.stage(), Some(Stage::Opening | Stage::Answer)),
            C::ShowAnswer => self.stage() == Some(Stage::Question),
            C::Practise => self.practice().is_some(),
            C::Advance => self.is_playing(),
            C::Promote => self.outranked().is_some(),
            C::MakeMainLine => self.is_in_variation(),
            C::Delete => self.is_in_variation() || self.is_in_editable_game(),
            C::Restore => self.edits.can_restore(),
            C::ThinkLonger => !self.is_proven(),
            _ => true,
        }
    }

    /// Carries out a command that is [allowed](Self::allows).
    pub(crate) fn obey(&mut self, command: Command, effects: &mut Vec<Effect>) {
        use Command as C;
        if !self.is_part_of_tour(command) {
            self.guide = None;
        }
        match command {
            C::Next => self.tour_on(),
            C::Ask(number) => self.tour_to(Step::Question(number)),
            C::Try(square) if self.guide.is_some() => self.answer(Some(square), effects),
            C::ShowAnswer => self.answer(None, effects),
            C::StepFreely if self.is_in_line() => self.leave_line(),
            C::StepFreely => {}
            C::PlayAgain => effects.push(Effect::PlayAgain),
            C::Practise => effects.extend(self.practice()),
            C::TakeSide(you) => {
                effects.push(Effect::KeepSide(self.record.game.clone(), you));
                self.take_side(you);
            }

            C::ThinkLonger => self.think_longer(),
            C::StopThinking => self.long_searches.is_on = false,
            C::ScoreBy(scoring) => {
                (self.long_searches.is_on, self.long_searches.scoring) =
                    (self.is_thinking(), scoring);
                self.tab.revision += 1;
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
            C::ShowLine(branch) => self.show_line(branch),
            C::ShowBestLine => self.show_best_line(),
            C::Advance => self.advance(),

            C::Try(square) => self.try_move(square),
            C::Promote => self.promote(),
            C::MakeMainLine => self.make_main_line(),
            C::Delete => self.delete(),
            C::Restore => self.restore(),
        }
    }

    /// Any other command leaves the tour.
    fn is_part_of_tour(&self, command: Command) -> bool {
        use Command as C;
        match command {
            C::Next | C::Ask(_) | C::ShowAnswer | C::PlayAgain | C::Practise => true,
            C::ShowLine(_) | C::Advance | C::TakeSide(_) | C::ScoreBy(_) => true,
            C::Forward | C::Back | C::BackToGame => self.is_in_line(),
            C::Try(_) => self.stage() == Some(Stage::Question),
            _ => false,
        }
    }
}
