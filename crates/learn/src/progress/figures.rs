//! What is kept of a finished review. The review itself lasts only until the next release.

use std::collections::BTreeMap;

use reversi_analysis::{GameValues, Report, Theme};
use reversi_engine::{Color, Game};
use serde::{Deserialize, Serialize};

use super::phases::Losses;

/// How each side played a game. This is its own stored form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Figures {
    /// How many moves were on the board before play began, and so are left out.
    pub(super) given: usize,
    /// Nothing for a side that never had a choice.
    dark: Option<Play>,
    light: Option<Play>,
}

/// How one side played.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Play {
    loss: u16,
    /// How many of each theme, by its id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    mistakes: BTreeMap<String, u8>,
    /// Version 1 did not keep these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) phases: Option<Losses>,
}

impl Figures {
    /// The figures of `game` after its `given` moves, once `values` holds its finished review.
    pub fn new(game: &Game, given: usize, values: &GameValues) -> Option<Self> {
        let report = Report { given, ..Report::new(game, values) };
        let play = |color| {
            let mut mistakes = BTreeMap::new();
            for theme in report.explanations(values, color).filter_map(|it| it.theme()) {
                *mistakes.entry(theme.id().to_owned()).or_default() += 1;
            }
            let loss = report.mean_loss(color)?.try_into().ok()?;
            Some(Play { loss, mistakes, phases: Some(Losses::new(&report, color)) })
        };
        let figures = || Self { given, dark: play(Color::Dark), light: play(Color::Light) };
        report.is_finished().then(figures)
    }

    /// How `color` played.
    pub const fn of(&self, color: Color) -> Option<&Play> {
        match color {
            Color::Dark => self.dark.as_ref(),
            Color::Light => self.light.as_ref(),
        }
    }
}

impl Play {
    /// The mean loss a move, in tenths of a disc.
    pub const fn loss(&self) -> u16 {
        self.loss
    }

    /// How many of its mistakes were about `theme`.
    pub fn mistakes(&self, theme: Theme) -> usize {
        self.mistakes.get(theme.id()).copied().map_or(0, usize::from)
    }
}
