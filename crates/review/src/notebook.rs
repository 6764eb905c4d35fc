//! Everything the engine has said so far.

use reversi_engine::{Color, Effort, Ply, Position};

use crate::{Appraisal, Judgement, Lead};

/// The best appraisal yet of each position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook {
    /// Each with whether it is final. There are about a hundred, so a list is fast enough, and far
    /// less code to download than a hash map.
    entries: Vec<(Appraisal, bool)>,
}

impl Notebook {
    /// Keeps `appraisal`, unless a fuller one is already here.
    pub fn insert(&mut self, appraisal: Appraisal, effort: Effort) {
        if self.lacks(appraisal.position(), effort) {
            self.replace(appraisal, effort != Effort::Quick);
        }
    }

    /// Keeps `appraisal`, whatever was here.
    pub(crate) fn replace(&mut self, appraisal: Appraisal, is_final: bool) {
        self.entries.retain(|(known, _)| known.position() != appraisal.position());
        self.entries.push((appraisal, is_final));
    }

    /// The appraisal of `position`, quick or full.
    pub fn get(&self, position: Position) -> Option<&Appraisal> {
        self.entry(position).map(|(appraisal, _)| appraisal)
    }

    /// The appraisal of `position`, once no further search will change it.
    pub fn settled(&self, position: Position) -> Option<&Appraisal> {
        let (appraisal, is_final) = self.entry(position)?;
        (*is_final || appraisal.is_exact()).then_some(appraisal)
    }

    /// Whether analysing `position` with `effort` would add anything.
    pub fn lacks(&self, position: Position, effort: Effort) -> bool {
        let held =
            if effort == Effort::Quick { self.get(position) } else { self.settled(position) };
        held.is_none() && !position.is_over()
    }

    /// How `ply` compares with the best move.
    pub fn judge(&self, ply: Ply) -> Option<Judgement> {
        self.get(ply.before)?.judge(ply.square)
    }

    /// The lead in `position`. A finished game needs no analysis.
    pub fn lead(&self, position: Position) -> Option<Lead> {
        if position.is_over() {
            let discs = position.count(Color::Dark) as i32 - position.count(Color::Light) as i32;
            return Some(Lead { discs, exact: true });
        }
        self.get(position).map(Appraisal::lead)
    }

    fn entry(&self, position: Position) -> Option<&(Appraisal, bool)> {
        self.entries.iter().find(|(appraisal, _)| appraisal.position() == position)
    }
}
