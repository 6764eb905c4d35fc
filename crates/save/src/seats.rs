//! The two people at one screen.

use reversi_engine::Color;
use serde::{Deserialize, Serialize};

use crate::Round;

/// Who they are, and which colour each has. This is its own saved form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    /// Of the first player and the second. Two without names are told apart by that order.
    pub(crate) names: [String; 2],
    /// Whether the first has Light.
    pub(crate) swapped: bool,
}

impl Seats {
    /// Those who play `round`.
    pub fn of(round: &Round) -> Self {
        let (labels, swapped) = (round.labels(), round.details.swapped == Some(true));
        let mut names = [labels.dark.clone(), labels.light.clone()];
        if swapped {
            names.reverse();
        }
        Self { names, swapped }
    }

    /// The colours of the first player and the second.
    pub const fn colors(&self) -> [Color; 2] {
        if self.swapped { [Color::Light, Color::Dark] } else { [Color::Dark, Color::Light] }
    }

    /// The name of whoever has `color`, which may be empty.
    pub fn name(&self, color: Color) -> &str {
        &self.names[self.seat(color)]
    }

    pub(crate) const fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// 0 for the first player, and 1 for the second.
    pub const fn seat(&self, color: Color) -> usize {
        color as usize ^ self.swapped as usize
    }

    pub(crate) fn rename(&mut self, color: Color, name: String) {
        self.names[self.seat(color)] = name;
    }

    pub(crate) const fn swap_colors(&mut self) {
        self.swapped = !self.swapped;
    }

    /// Makes `round` theirs.
    pub(crate) fn sign(&self, round: &mut Round) {
        let details = &mut round.details;
        details.labels.dark = self.name(Color::Dark).into();
        details.labels.light = self.name(Color::Light).into();
        details.swapped = Some(self.swapped);
    }
}
