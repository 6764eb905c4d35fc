//! What a game can teach: where it turned, why, and which positions are worth playing again.
//!
//! Nothing here searches. The engine's analyses go into [`Findings`] in any order, which say what
//! to search next and make a [`Notebook`] of [`Appraisal`]s that agree from move to move. A
//! [`Report`] reads a game against the notebook, an [`Explanation`] says why one move fell short,
//! and a [`Summary`] draws the lesson of the game.

mod appraisal;
mod causes;
mod english;
mod explanation;
mod findings;
mod judgement;
mod notebook;
mod notebook_text;
mod openings;
mod pointer;
mod reason;
mod report;
pub mod shapes;
mod summary;
mod theme;
mod voice;

pub use appraisal::{Appraisal, Lead};
#[allow(deprecated)]
pub use english::{counted, opening_name};
pub use explanation::Explanation;
pub use findings::{Assessment, Findings, Query};
pub use judgement::{Judgement, Verdict};
pub use notebook::Notebook;
pub use openings::{named_openings, opening};
pub use pointer::{Pointer, PointerKind};
pub use reason::{Edge, Mobility, Reason};
pub use report::Report;
pub use summary::Summary;
pub use theme::Theme;
pub use voice::Voice;
