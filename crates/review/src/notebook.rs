//! Everything the engine has said so far.

use reversi_engine::{Color, Effort, Ply, Position};

use crate::{Appraisal, Judgement, Lead};

/// The best appraisal yet of each position. A game and the moves tried beside it share one, so no
/// position is searched twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook {
    /// About a hundred, so a list is fast enough, and far less code to download than a hash map.
    entries: Vec<(Appraisal, Effort)>,
}

impl Notebook {
    /// Keeps `appraisal`, unless a fuller one is already here.
    pub fn insert(&mut self, appraisal: Appraisal, effort: Effort) {
        let position = appraisal.position();
        if self.lacks(position, effort) {
            self.entries.retain(|(known, _)| known.position() != position);
            self.entries.push((appraisal, effort));
        }
    }

    /// The appraisal of `position`, quick or full.
    pub fn get(&self, position: Position) -> Option<&Appraisal> {
        self.entry(position).map(|(appraisal, _)| appraisal)
    }

    /// The appraisal of `position`, once no further search will change it.
    pub fn settled(&self, position: Position) -> Option<&Appraisal> {
        self.get(position).filter(|_| !self.lacks(position, Effort::Full))
    }

    /// Whether analysing `position` with `effort` would add anything.
    pub fn lacks(&self, position: Position, effort: Effort) -> bool {
        match self.entry(position) {
            Some((appraisal, spent)) => {
                !appraisal.is_exact() && (*spent, effort) == (Effort::Quick, Effort::Full)
            }
            None => !position.is_over(),
        }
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

    fn entry(&self, position: Position) -> Option<&(Appraisal, Effort)> {
        self.entries.iter().find(|(appraisal, _)| appraisal.position() == position)
    }
}
