//! What a task says and shows.

use reversi_analysis::Theme;
use reversi_board::{Mark, Tone};
use reversi_engine::Ply;
use reversi_messages::{Message, msg};

/// The words and marks for one moment of a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remarks {
    /// Whether it is good news.
    pub tone: Tone,
    /// The task or the verdict, in a few words.
    pub title: Option<Message>,
    /// Whole sentences.
    pub text: Option<Message>,
    /// A rule of thumb to take away.
    pub advice: Option<Message>,
    /// The kind of mistake that it is about, which has a lesson.
    pub theme: Option<Theme>,
    pub(crate) marks: Vec<Mark>,
}

impl Remarks {
    pub(crate) fn new(tone: Tone, title: impl Into<Option<Message>>) -> Self {
        Self { tone, title: title.into(), text: None, advice: None, theme: None, marks: Vec::new() }
    }

    /// With these sentences added to the text.
    pub(crate) fn saying(self, more: impl Into<Option<Message>>) -> Self {
        Self { text: joined(self.text.into_iter().chain(more.into())), ..self }
    }

    /// With these marks added.
    pub(crate) fn showing(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// All of it, for a screen reader.
    pub fn spoken(&self) -> Option<Message> {
        let title = self.title.clone().map(|heading| msg!("heading-as-sentence", heading));
        joined([title, self.text.clone(), self.advice.clone()].into_iter().flatten())
    }
}

/// The moves that follow `ply`, and the passes among them.
pub(crate) fn replies(ply: Ply, sequel: &[Ply]) -> Option<Message> {
    let pass =
        |ply: Ply| ply.forced_pass().then(|| msg!("try-pass", side = ply.color().opponent()));
    let reply =
        |&ply: &Ply| [Some(msg!("try-reply", side = ply.color(), square = ply.square)), pass(ply)];
    joined(pass(ply).into_iter().chain(sequel.iter().flat_map(reply).flatten()))
}

fn joined(mut sentences: impl Iterator<Item = Message>) -> Option<Message> {
    Some(sentences.next()?.then(sentences))
}
