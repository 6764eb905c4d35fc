//! Everything the engine has said so far.

use reversi_engine::{Color, Effort, Ply, Position};

use crate::{Lead, MoveValues, ValuedMove};

/// The best values yet of each position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameValues {
    /// Each with whether it is final. There are about a hundred, so a list is fast enough, and far
    /// less code to download than a hash map.
    entries: Vec<(MoveValues, bool)>,
}

impl GameValues {
    /// Keeps `move_values`, unless fuller ones are already here.
    pub fn insert(&mut self, move_values: MoveValues, effort: Effort) {
        if self.lacks(move_values.position(), effort) {
            self.replace(move_values, effort != Effort::Quick);
        }
    }

    /// Keeps `move_values`, whatever was here.
    pub(crate) fn replace(&mut self, move_values: MoveValues, is_final: bool) {
        self.entries.retain(|(known, _)| known.position() != move_values.position());
        self.entries.push((move_values, is_final));
    }

    /// Corrects the values that are here for a position.
    pub(crate) fn amend(&mut self, move_values: MoveValues) {
        let position = move_values.position();
        if let Some((held, _)) = self.entries.iter_mut().find(|(it, _)| it.position() == position) {
            *held = move_values;
        }
    }

    /// The values of `position`, quick or full.
    pub fn get(&self, position: Position) -> Option<&MoveValues> {
        self.entry(position).map(|(move_values, _)| move_values)
    }

    /// The values of `position`, once it needs no further search.
    pub fn settled(&self, position: Position) -> Option<&MoveValues> {
        let (move_values, is_final) = self.entry(position)?;
        (*is_final || move_values.is_exact()).then_some(move_values)
    }

    /// Whether analysing `position` with `effort` would add anything.
    pub fn lacks(&self, position: Position, effort: Effort) -> bool {
        let held =
            if effort == Effort::Quick { self.get(position) } else { self.settled(position) };
        held.is_none() && !position.is_over()
    }

    /// How `ply` compares with the best move.
    pub fn judge(&self, ply: Ply) -> Option<ValuedMove> {
        self.get(ply.before)?.judge(ply.square)
    }

    /// The lead in `position`. A finished game needs no analysis.
    pub fn lead(&self, position: Position) -> Option<Lead> {
        if position.is_over() {
            let discs = position.count(Color::Dark) as i32 - position.count(Color::Light) as i32;
            return Some(Lead { discs, exact: true });
        }
        self.get(position).map(MoveValues::lead)
    }

    fn entry(&self, position: Position) -> Option<&(MoveValues, bool)> {
        self.entries.iter().find(|(move_values, _)| move_values.position() == position)
    }
}
