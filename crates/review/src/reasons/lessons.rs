//! Each kind of reason as a label, and as a rule of thumb to take to the next game.

use super::Reason;

impl Reason {
    pub(crate) const fn gist(self) -> &'static str {
        match self {
            Self::Wipeout => "Allowed a wipeout",
            Self::GaveCorner(_) | Self::LosesCorner { .. } => "Gave up a corner",
            Self::MissedCorner | Self::ForgoesCorner(_) => "Missed a corner",
            Self::XSquare(_) | Self::CSquare(_) => "Next to a corner",
            Self::ForcedPass(_) => "Ran out of moves",
            Self::MissedPass => "Could force a pass",
            Self::FewerMoves { .. } | Self::Cramped { .. } => "Kept fewer moves",
            Self::MoreReplies { .. } | Self::MissedSqueeze => "Gave more moves",
            Self::Frontier { .. } => "Grew the frontier",
            Self::Wedge(_) => "Allowed a wedge",
            Self::EdgeRetaken(_) | Self::LosesEdge { .. } => "Gave up an edge",
            Self::OpenedSquare(_) => "Opened a square",
            Self::LeftReply(_) => "Allowed a reply",
            Self::LostAccess(_) | Self::LeftKeySquare => "Missed a key square",
            Self::CouldWait => "Played too soon",
            Self::Parity(_) => "Lost the last move",
            Self::MissedStable(_) => "Missed safe discs",
            Self::Sweep { .. } | Self::FewerDiscs { .. } => "Miscounted",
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
                "Keep off those four squares while you can: one enemy disc on the diagonal reaches \
                 the corner over yours."
            }
            Self::CSquare(_) => {
                "An edge disc beside an empty corner is your opponent's stepping stone to it."
            }
            Self::LosesCorner { .. } | Self::ForgoesCorner(_) => {
                "Corners are won some moves ahead. Step through the line to see how."
            }
            Self::ForcedPass(_) | Self::MissedPass => {
                "A pass gives the other side two moves in a row, and its pick of the squares."
            }
            Self::FewerMoves { .. }
            | Self::MoreReplies { .. }
            | Self::Cramped { .. }
            | Self::MissedSqueeze => {
                "Count moves, not discs: the side that runs out of safe moves has to give way."
            }
            Self::Frontier { .. } => {
                "Discs next to empty squares give your opponent moves. Turn inside discs if you can."
            }
            Self::Wedge(_) => {
                "A disc wedged into an edge is hard to turn, and often reaches a corner."
            }
            Self::EdgeRetaken(_) => {
                "Before you play on an edge, see who would have the last move along it."
            }
            Self::OpenedSquare(_) => {
                "Every disc you turn is one your opponent can play over. Look at what yours open up."
            }
            Self::LeftReply(_) => {
                "Find your opponent's best move, and see if you can turn the disc that it needs."
            }
            Self::LostAccess(_) | Self::LeftKeySquare => {
                "Play the move that your opponent can spoil before the one that they cannot."
            }
            Self::CouldWait => {
                "A move that only you can play is a spare. Keep it for when you have nothing better."
            }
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
