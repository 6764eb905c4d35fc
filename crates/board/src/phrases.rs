//! The pieces that messages about a board are made of.

use reversi_engine::{Color, Ply, Position, Scoring, SquareSet};
use reversi_messages::{Message, msg};

/// "d3, c4, f5".
pub fn listed(squares: SquareSet) -> Message {
    let names = squares.into_iter().map(|square| msg!("line-move", square));
    comma_list(names).unwrap_or(msg!("answer-none"))
}

/// The items with commas between, unless there are none.
pub fn comma_list(items: impl Iterator<Item = Message>) -> Option<Message> {
    items.reduce(|list, item| msg!("comma-list", list, item))
}

/// That `side` has no move.
pub fn pass(side: Color) -> Message {
    msg!("status-pass", side)
}

/// The sentence on the pass that `ply` forced, if it did.
pub fn pass_after(ply: Ply) -> Option<Message> {
    ply.forced_pass().then(|| sentence(pass(ply.color().opponent())))
}

/// How a tournament would record `end`, if that is not its count of discs.
pub fn tournament_score(end: Position) -> Option<Message> {
    let lead = end.final_lead(Scoring::Tournament).filter(|_| !end.empties().is_empty())?.abs();
    Some(msg!("tournament-score", more = 32 + lead / 2, fewer = 32 - lead / 2))
}

/// A heading, to be read out among sentences.
pub fn sentence(heading: Message) -> Message {
    msg!("heading-as-sentence", heading)
}
