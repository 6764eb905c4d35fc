//! One reason, with its words and its marks.

use reversi_board::{Mark, MarkKind, Marker};
use reversi_engine::SquareSet;
use reversi_messages::Message;

use super::kinds::Kind;
use crate::Voice;

/// A fact that sets the move played apart from the better move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    pub kind: Kind,
    pub marks: Vec<Mark>,
    pub better_marks: Vec<Mark>,
    /// How many moves of the played line show it.
    pub proof: usize,
    /// For each role that the reader can have.
    sentences: [(&'static str, Message); 3],
}

impl Cause {
    /// `sentence` is given the reader's [role](Voice::role).
    pub(super) fn new(kind: Kind, sentence: &dyn Fn(&str) -> Message) -> Self {
        let sentences = Voice::ROLES.map(|role| (role, sentence(role)));
        Self { kind, marks: Vec::new(), better_marks: Vec::new(), proof: 0, sentences }
    }

    pub fn sentence(&self, role: &str) -> Option<Message> {
        self.sentences.iter().find(|it| it.0 == role).map(|it| it.1.clone())
    }

    pub(super) fn marks_any(&self, kind: MarkKind) -> bool {
        self.marks.iter().any(|it| it.kind == kind)
    }

    pub(super) fn marks(mut self, marker: Marker, squares: impl Into<SquareSet>) -> Self {
        self.marks.extend(marker.on(squares));
        self
    }

    pub(super) fn marks_better(mut self, marker: Marker, squares: impl Into<SquareSet>) -> Self {
        self.better_marks.extend(marker.on(squares));
        self
    }

    /// It comes true with the move at `index` of the played line.
    pub(super) const fn shown_at(mut self, index: usize) -> Self {
        self.proof = index + 1;
        self
    }
}
