//! What a long analysis has to say before it is finished.

use serde::{Deserialize, Serialize};

use crate::{Analysis, Square};

/// News of an analysis under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// It goes on. This comes several times a second, counted in work and not by a clock.
    Working,
    /// It has come this far, and found this. Only the [efforts](crate::Effort) that can be long say so.
    Reached(Reach, Analysis),
}

/// How far a search has come. It goes through these stages in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    /// It has looked this many moves ahead.
    Depth(u32),
    /// It has looked to the end, skipping each line that it was this many percent sure of.
    Certainty(u32),
    /// The values of these moves are exact, and their lines run to the end. The best moves are
    /// found first. Once all are here, the analysis is marked exact as a whole.
    Solved(Vec<Square>),
}
