//! The reducer's part in a match between two people.

use reversi_engine::Color;
use reversi_records::Label;

use super::Step;
use crate::habits::Carryover;
use crate::state::News;
use crate::{Mode, Saved};

impl Step<'_> {
    pub(super) fn name(&mut self, color: Color, name: &str) {
        let name = Label::new(name).map(|it| it.to_string()).unwrap_or_default();
        self.state.saved.habits.seats.rename(color, name);
        self.sign_again();
    }

    pub(super) fn swap_colors(&mut self) {
        self.state.saved.habits.seats.swap_colors();
        let round = self.state.round();
        if round.is_for_the_match() && !round.is_worth_keeping() {
            let mut choices = self.state.choices();
            // The corners go with the person who needs them.
            if let Some(handicap) = &mut choices.handicap {
                handicap.side = handicap.side.opponent();
            }
            self.start(choices);
        } else {
            self.sign_again();
            self.state.news = Some(News::Swapped);
        }
    }

    pub(super) fn reset_match(&mut self) {
        let Carryover { seats, matches, .. } = &mut self.state.saved.habits;
        matches.reset(seats.names(), self.now.time);
    }

    pub(super) fn undo_reset(&mut self) {
        let Carryover { seats, matches, .. } = &mut self.state.saved.habits;
        matches.undo_reset(seats.names(), self.now.time);
    }

    /// A finished game stays with the people who played it.
    fn sign_again(&mut self) {
        let Saved { round, habits, .. } = &mut self.state.saved;
        if round.settings.mode == Mode::TwoPlayers && !round.position().is_over() {
            habits.seats.sign(round);
            round.details.named = self.now.time;
        }
    }
}
