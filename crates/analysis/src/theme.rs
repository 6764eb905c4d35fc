//! The kinds of mistake. Each has a lesson, and positions to practise.

use reversi_messages::{Message, msg};

/// What a mistake was about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// Giving a corner, or not taking one.
    Corners,
    /// Playing next to an empty corner.
    NextToCorners,
    /// Discs that can never be turned.
    SafeDiscs,
    /// Having moves, and leaving the other side few.
    Mobility,
    /// Turning discs that touch empty squares.
    Frontier,
    /// Taking and losing edges.
    Edges,
    /// Playing between two of the other side's discs on an edge.
    Wedges,
    /// Keeping a spare move, and making the other side move or pass.
    Tempo,
    /// Playing last in a pocket of empty squares.
    Parity,
    /// Counting the discs of an ending.
    Counting,
}

impl Theme {
    /// In the order of the course.
    pub const ALL: &[Self] = &[
        Self::Corners,
        Self::NextToCorners,
        Self::SafeDiscs,
        Self::Mobility,
        Self::Frontier,
        Self::Edges,
        Self::Wedges,
        Self::Tempo,
        Self::Parity,
        Self::Counting,
    ];

    /// Its name in links and saved data, which is also the id of its lesson.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Corners => "corners",
            Self::NextToCorners => "next-to-corners",
            Self::SafeDiscs => "safe-discs",
            Self::Mobility => "mobility",
            Self::Frontier => "frontier",
            Self::Edges => "edges",
            Self::Wedges => "wedges",
            Self::Tempo => "tempo",
            Self::Parity => "parity",
            Self::Counting => "counting",
        }
    }

    /// The theme that has this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.id() == id)
    }

    /// Its name, as a heading.
    pub const fn message(self) -> Message {
        match self {
            Self::Corners => msg!("theme-corners"),
            Self::NextToCorners => msg!("theme-next-to-corners"),
            Self::SafeDiscs => msg!("theme-safe-discs"),
            Self::Mobility => msg!("theme-mobility"),
            Self::Frontier => msg!("theme-frontier"),
            Self::Edges => msg!("theme-edges"),
            Self::Wedges => msg!("theme-wedges"),
            Self::Tempo => msg!("theme-tempo"),
            Self::Parity => msg!("theme-parity"),
            Self::Counting => msg!("theme-counting"),
        }
    }
}
