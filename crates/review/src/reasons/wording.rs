//! Each reason as a sentence about this position.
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
        let discs = |count| if count == 0 { "no discs".to_owned() } else { counted(count, "disc") };
        match self {
            Self::Wipeout => format!("After it, {opponent} can turn every one of {movers} discs."),
            Self::GaveCorner(corner) => format!("It let {opponent} take the corner {corner}."),
            Self::MissedCorner => format!("It passed up the corner {better}."),
            Self::XSquare(corner) => {
                format!("It put a disc diagonally next to the empty corner {corner}.")
            }
            Self::CSquare(corner) => {
                format!("It put a disc on the edge right beside the empty corner {corner}.")
            }
            Self::LosesCorner { corner, later } => format!(
                "Best play gives {opponent} the corner {corner}, {} later.",
                counted(later, "move")
            ),
            Self::ForgoesCorner(corner) => {
                format!("Best play after {better} would have won {mover} the corner {corner}.")
            }
            Self::ForcedPass(square) => {
                format!("Best play soon forces {mover} to pass, after {opponents} {square}.")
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
            Self::Cramped { moves, instead } => format!(
                "After the best reply it leaves {mover} {} to choose from; {better} would have \
                 left {instead}.",
                counted(moves, "move")
            ),
            Self::MissedSqueeze => format!(
                "After {better}, {opponent} could only have played next to an empty corner."
            ),
            Self::Frontier { turned: 1, instead: 0 } => format!(
                "It missed the quiet move {better}, which turns no disc next to an empty square."
            ),
            Self::Frontier { turned, instead } => format!(
                "It turned {} on the frontier, next to empty squares; {better} turns {}.",
                discs(turned),
                if instead == 0 {
                    "none there".to_owned()
                } else {
                    format!("only {instead} there")
                }
            ),
            Self::Wedge(gap) => format!(
                "It left a gap on the edge at {gap}, where {opponent} can wedge in between \
                 {movers} discs."
            ),
            Self::EdgeRetaken(reply) => {
                format!("With {reply}, {opponent} can turn it straight back along the edge.")
            }
            Self::OpenedSquare(reply) => format!(
                "It opened up {reply}, which is now {opponents} best move; {better} would have \
                 kept that square closed."
            ),
            Self::LeftReply(reply) => format!(
                "It left {opponent} the best reply, {reply}; {better} would have taken that move \
                 away."
            ),
            Self::LostAccess(reply) => {
                format!("After the best reply, {reply}, {mover} can no longer play {better}.")
            }
            Self::CouldWait => format!(
                "That square could have waited: after {better}, {opponent} cannot play there, and \
                 best play still gives it to {mover}."
            ),
            Self::LeftKeySquare => {
                format!(
                    "The best square for both sides was {better}, and now {opponent} can take it."
                )
            }
            Self::Parity(region) => format!(
                "It went first into a pocket of {} empty squares, and best play gives {opponent} \
                 the last move there.",
                region.len()
            ),
            Self::MissedStable(count) => format!(
                "After {better}, at least {count} of {movers} discs would have been safe for good."
            ),
            Self::LosesEdge { edge, kept, instead } => format!(
                "In the end, best play leaves {mover} {} on the {} edge, against {instead} after \
                 {better}.",
                discs(kept),
                edge.name()
            ),
            Self::Sweep { reply, turned } => {
                format!("It let {opponent} turn {turned} discs at once with {reply}.")
            }
            Self::FewerDiscs { turned, instead } => format!(
                "It turned {} with the game almost over; {better} turns {instead}.",
                discs(turned)
            ),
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
