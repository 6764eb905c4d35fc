//! Where a tab has got to, so that neither a reload nor a look at another screen loses the place.

use reversi_engine::{Position, Square};
use serde::{Deserialize, Serialize};

use crate::progress::Difficulty;

/// It lasts only as long as its tab, so one that cannot be read is dropped without a word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub href: String,
    /// Chooses a theme's positions, and a drill's orientation.
    pub seed: u32,
    /// The player's, as the sitting began.
    pub rating: u16,
    /// Which puzzle of which day this is, if it was begun on that day.
    pub daily: Option<(Difficulty, String)>,
    /// Whether any of the course was left, as the sitting began.
    pub has_course_left: bool,
    /// The mistakes of a sitting of the deck, or the moves of a drill.
    pub plies: Vec<(Position, Square)>,
    /// For each task that is behind, whether it was solved at the first try.
    pub results: Vec<bool>,
    /// The same for the task on the board, once it is known.
    pub result: Option<bool>,
    /// How many of that task's scenes are behind.
    pub watched: usize,
    /// Its moves up to its last question, and the answer given.
    pub moves: Vec<Square>,
    pub answer: Option<Square>,
}
