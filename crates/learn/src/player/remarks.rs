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
    /// Moves that the board plays out and the text does not list. They are only spoken.
    pub(crate) moves: Option<Message>,
    pub(crate) marks: Vec<Mark>,
}

impl Remarks {
    pub(crate) fn new(tone: Tone, title: impl Into<Option<Message>>) -> Self {
        let (title, marks) = (title.into(), Vec::new());
        Self { tone, title, text: None, advice: None, theme: None, moves: None, marks }
    }

    /// With these sentences added to the text.
    pub(crate) fn saying(self, more: impl Into<Option<Message>>) -> Self {
        Self { text: joined(self.text.into_iter().chain(more.into())), ..self }
    }

    /// With these moves to be spoken.
    pub(crate) fn playing(self, moves: Option<Message>) -> Self {
        Self { moves, ..self }
    }

    /// With these marks added.
    pub(crate) fn showing(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// All of it, for a screen reader.
    pub fn spoken(&self) -> Option<Message> {
        let title = self.title.clone().map(|heading| msg!("heading-as-sentence", heading));
        joined(
            [title, self.moves.clone(), self.text.clone(), self.advice.clone()]
                .into_iter()
                .flatten(),
        )
    }
}

/// The moves that follow `ply`, and the passes among them.
pub(crate) fn replies(ply: Ply, sequel: &[Ply]) -> Option<Message> {
    joined(pass_after(ply).into_iter().chain(narration(sequel.iter().copied())))
}

/// Each of `plies`, and the passes among them.
pub(super) fn narration(plies: impl Iterator<Item = Ply>) -> Option<Message> {
    let told = |ply: Ply| msg!("try-reply", side = ply.color(), square = ply.square);
    joined(plies.map(|ply| told(ply).then(pass_after(ply))))
}

fn pass_after(ply: Ply) -> Option<Message> {
    ply.forced_pass().then(|| msg!("try-pass", side = ply.color().opponent()))
}

/// One message of all `sentences`, if there are any.
pub(crate) fn joined(sentences: impl IntoIterator<Item = Message>) -> Option<Message> {
    let mut sentences = sentences.into_iter();
    Some(sentences.next()?.then(sentences))
}
