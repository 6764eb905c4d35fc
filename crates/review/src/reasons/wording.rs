//! Each reason as a sentence about this position, as a label, and as a rule of thumb.
//!
//! The sentences use past tenses and modal verbs, which read the same after "you" and after "Dark".

use reversi_engine::{Ply, Square};

use super::{Edge, Reason};
use crate::Voice;
use crate::voice::counted;

impl Reason {
    pub(crate) fn sentence(self, ply: Ply, better: Square, voice: Voice) -> String {
        let (mover, opponent) = (voice.name(ply.color()), voice.name(ply.color().opponent()));
        let (movers, opponents) =
            (voice.possessive(ply.color()), voice.possessive(ply.color().opponent()));
        match self {
            Self::Wipeout => format!("After it, {opponent} can turn every one of {movers} discs."),
            Self::GaveCorner(corner) => format!("It let {opponent} take the corner {corner}."),
            Self::MissedCorner => format!("It passed up the corner {better}."),
            Self::XSquare(corner) => {
                format!("It put a disc diagonally next to the empty corner {corner}.")
            }
            Self::CSquare(corner) => format!(
                "It put a disc next to the empty corner {corner}, which best play then gives to \
                 {opponent}."
            ),
            Self::LosesCorner(corner) => {
                format!("Best play after it gives {opponent} the corner {corner}.")
            }
            Self::ForgoesCorner(corner) => {
                format!("Best play after {better} would have won {mover} the corner {corner}.")
            }
            Self::ForcedPass(square) => {
                format!("Best play after it forces {mover} to pass, after {opponents} {square}.")
            }
            Self::MissedPass => format!("Playing {better} would have forced {opponent} to pass."),
            Self::FewerMoves { played, instead } => format!(
                "It left {mover} {} against {opponents} {}; {better} would have left {} against {}.",
                counted(played.own, "move"),
                played.other,
                instead.own,
                instead.other
            ),
            Self::MoreReplies { replies, instead } => format!(
                "It gave {opponent} {replies} moves to choose from; {better} would have allowed \
                 only {instead}."
            ),
            Self::MissedSqueeze => format!(
                "After {better}, {opponent} could only have played next to an empty corner."
            ),
            Self::Frontier { turned, instead: 0 } => format!(
                "It turned {turned} discs that touch empty squares; {better} turns only inside \
                 discs."
            ),
            Self::Frontier { turned, instead } => format!(
                "It turned {turned} discs that touch empty squares; {better} turns only {instead} \
                 of that kind."
            ),
            Self::Wedge(gap) => format!(
                "It left a gap on the edge at {gap}, where {opponent} can wedge in between \
                 {movers} discs."
            ),
            Self::OpenedSquare(reply) => format!(
                "It opened {reply} to {opponent}, and that is the best reply; {better} keeps it \
                 closed."
            ),
            Self::LeftKeySquare => {
                format!("Both sides wanted {better}, and now {opponent} can take it.")
            }
            Self::Parity(region) => format!(
                "It went first into a pocket of {} empty squares, so best play gives {opponent} \
                 the last move there.",
                region.len()
            ),
            Self::MissedStable(discs) => format!(
                "After {better}, at least {discs} of {movers} discs could never have been turned."
            ),
            Self::LosesEdge { edge, kept, instead } => format!(
                "Best play now leaves {mover} {} on the {} edge, against {instead} after {better}.",
                counted(kept, "disc"),
                edge.name()
            ),
            Self::Sweep { reply, turned } => {
                format!("It let {opponent} turn {turned} discs at once with {reply}.")
            }
            Self::FewerDiscs { turned, instead } => format!(
                "It turned {} with the game almost over; {better} turns {instead}.",
                counted(turned, "disc")
            ),
        }
    }

    pub(crate) const fn gist(self) -> &'static str {
        match self {
            Self::Wipeout => "Allowed a wipeout",
            Self::GaveCorner(_) | Self::LosesCorner(_) => "Gave up a corner",
            Self::MissedCorner | Self::ForgoesCorner(_) => "Missed a corner",
            Self::XSquare(_) | Self::CSquare(_) => "Played by a corner",
            Self::ForcedPass(_) => "Ran out of moves",
            Self::MissedPass => "Could force a pass",
            Self::FewerMoves { .. } => "Left too few moves",
            Self::MoreReplies { .. } | Self::MissedSqueeze => "Eased the pressure",
            Self::Frontier { .. } => "Turned outside discs",
            Self::Wedge(_) => "Allowed a wedge",
            Self::OpenedSquare(_) => "Opened a square",
            Self::LeftKeySquare => "Left the key square",
            Self::Parity(_) => "Lost the last move",
            Self::MissedStable(_) => "Missed safe discs",
            Self::LosesEdge { .. } => "Gave up an edge",
            Self::Sweep { .. } | Self::FewerDiscs { .. } => "Lost the last count",
        }
    }

    pub(crate) const fn lesson(self) -> &'static str {
        match self {
            Self::Wipeout => "Having few discs is often good, but keep one that cannot be trapped.",
            Self::GaveCorner(_) => {
                "Before you move, follow each disc you would turn towards the empty corners."
            }
            Self::MissedCorner => "A corner can never be turned, and shelters the discs beside it.",
            Self::XSquare(_) => {
                "One enemy disc on that diagonal is usually enough to reach the corner over yours."
            }
            Self::CSquare(_) => "An edge disc beside an empty corner is a stepping stone to it.",
            Self::LosesCorner(_) | Self::ForgoesCorner(_) => {
                "Corners are won a few moves ahead. Step through the line to see how."
            }
            Self::ForcedPass(_) | Self::MissedPass => {
                "A pass gives the other side two moves in a row, and its pick of the squares."
            }
            Self::FewerMoves { .. } | Self::MoreReplies { .. } | Self::MissedSqueeze => {
                "Count moves, not discs: the side that runs out of safe moves has to give way."
            }
            Self::Frontier { .. } => {
                "Outside discs are what your opponent plays over. Turn inside discs when you can."
            }
            Self::Wedge(_) => {
                "A disc wedged into an edge is hard to turn, and often reaches a corner."
            }
            Self::OpenedSquare(_) => "Ask which new squares a move offers your opponent.",
            Self::LeftKeySquare => "When both sides have a good move on one square, play it first.",
            Self::Parity(_) => {
                "The last move in a pocket usually keeps what it turns. Enter odd pockets, and \
                 leave even ones to your opponent."
            }
            Self::MissedStable(_) | Self::LosesEdge { .. } => {
                "Late in the game, play for discs that cannot be turned back."
            }
            Self::Sweep { .. } | Self::FewerDiscs { .. } => {
                "In the last few moves, count what you turn and what the reply turns back."
            }
        }
    }
}

impl Edge {
    const fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}
