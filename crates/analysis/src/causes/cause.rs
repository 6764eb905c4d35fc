//! One reason, with its words and its marks.

use reversi_board::{Mark, Marker};
use reversi_engine::{Square, SquareSet};
use reversi_messages::Message;

use super::markers::REPLY;

/// A fact that sets the move played apart from the better move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    /// What is wrong with the move. It leaves the better one to be found.
    pub fault: Message,
    /// What the better move does instead.
    pub merit: Option<Message>,
    pub played: Evidence,
    pub better: Evidence,
    /// By how many discs or moves the two differ, where those are counted.
    pub size: usize,
}

/// What to draw while one of the two lines is played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evidence {
    /// Squares that matter all through the line, and before it.
    pub places: Vec<Mark>,
    /// Each holds after just so many moves of the line.
    marks: Vec<(usize, Mark)>,
    /// How many moves it takes to show the fact.
    pub proof: usize,
}

impl Evidence {
    /// The marks for the position after `depth` moves.
    pub fn at(&self, depth: usize) -> impl Iterator<Item = Mark> {
        let passing = self.marks.iter().filter(move |it| it.0 == depth).map(|it| &it.1);
        self.places.iter().chain(passing).cloned()
    }

    fn add(&mut self, depth: usize, marks: Vec<Mark>) {
        self.marks.extend(marks.into_iter().map(|mark| (depth, mark)));
        self.proof = self.proof.max(depth);
    }
}

impl Cause {
    pub fn new(fault: Message, merit: impl Into<Option<Message>>) -> Self {
        let evidence = Evidence { proof: 1, ..Evidence::default() };
        Self { fault, merit: merit.into(), played: evidence.clone(), better: evidence, size: 1 }
    }

    pub const fn sized(mut self, size: usize) -> Self {
        self.size = size;
        self
    }

    /// It is about these squares, in both lines.
    pub fn about(mut self, marker: Marker, squares: impl Into<SquareSet>) -> Self {
        self.played.places = marker.on(squares);
        self.better.places.clone_from(&self.played.places);
        self
    }

    /// The same, where they would give the better move away.
    pub fn better_about(mut self, marker: Marker, squares: impl Into<SquareSet>) -> Self {
        self.better.places = marker.on(squares);
        self
    }

    /// Marks these once `depth` moves of the played line are on the board.
    pub fn marks(mut self, depth: usize, marker: Marker, squares: impl Into<SquareSet>) -> Self {
        self.played.add(depth, marker.on(squares));
        self
    }

    /// Likewise in the better line.
    pub fn better_marks(mut self, depth: usize, marker: Marker, squares: SquareSet) -> Self {
        self.better.add(depth, marker.on(squares));
        self
    }

    /// It names the opponent's reply, which is marked and then played.
    pub fn answered(self, reply: Square) -> Self {
        self.marks(1, REPLY, reply).shown_by(1)
    }

    /// It comes true with the move at `index` of the played line.
    pub fn shown_by(mut self, index: usize) -> Self {
        self.played.add(index + 1, Vec::new());
        self
    }

    /// Likewise in the better line.
    pub fn better_shown_by(mut self, index: usize) -> Self {
        self.better.add(index + 1, Vec::new());
        self
    }
}
