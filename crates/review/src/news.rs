//! What a review has to say to a screen reader, and when.

use reversi_messages::{Message, msg};

use crate::{Command, Review};

/// The last thing worth saying aloud.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum News {
    #[default]
    None,
    Stepped,
    /// To a move whose figures are still on their way. They are seldom a second behind, and would
    /// cut short whatever was said before them.
    SteppedAhead,
    /// A line has been put on show.
    LineBegun,
    /// A move of a line that is on show.
    LineMove,
    Edited(Command),
    Finished,
    /// Thinking longer has begun or ended.
    Thought,
}

impl Review {
    /// What there is to say.
    pub fn news(&self) -> Option<Message> {
        match self.news {
            News::None | News::SteppedAhead => None,
            News::Stepped => Some(self.spoken()),
            News::LineBegun => self.line_caption(),
            News::LineMove => self.spoken_line_move(),
            News::Edited(command) => Some(self.spoken_edit(command)),
            News::Finished => Some(msg!("review-finished").then([self.mistake_count()])),
            News::Thought => self.spoken_thought(),
        }
    }

    /// Changes when the [`news`](Self::news) is due. Its words also change with every deeper search,
    /// which is no reason to hear them again.
    pub const fn news_count(&self) -> usize {
        self.tab.news_count
    }

    pub(crate) fn announce_command(
        &mut self,
        command: Command,
        was_allowed: bool,
        was_in_line: bool,
    ) {
        use Command as C;
        match command {
            C::Advance | C::Next | C::ShowAnswer if !was_allowed => {}
            C::ThinkLonger | C::StopThinking => self.announce(News::Thought),
            C::ScoreBy(_) | C::TakeSide(_) | C::PlayAgain | C::Practise => {}
            C::Promote | C::MakeMainLine | C::Delete if was_allowed => {
                self.announce(News::Edited(command));
            }
            C::Advance | C::Forward | C::Back if was_in_line && self.is_in_line() => {
                self.announce(News::LineMove);
            }
            C::ShowLine(_) if was_allowed => self.announce(News::LineBegun),
            _ => self.announce_step(),
        }
    }

    pub(crate) fn announce_step(&mut self) {
        self.announce(if self.has_figures() { News::Stepped } else { News::SteppedAhead });
    }

    /// Announces figures that have just come in, if the reader is waiting for them.
    pub(crate) fn announce_figures(&mut self, was_finished: bool) {
        if self.news == News::SteppedAhead && self.has_figures() {
            self.announce(News::Stepped);
        } else if !was_finished
            && self.report.is_finished()
            && self.guide.is_none()
            && !self.is_board()
        {
            self.announce(News::Finished);
        }
    }

    pub(crate) const fn announce(&mut self, news: News) {
        (self.news, self.tab.news_count) = (news, self.tab.news_count.wrapping_add(1));
    }
}
