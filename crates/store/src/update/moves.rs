//! The reducer's part in changing the moves on the board.

use reversi_engine::{Ply, Square};
use reversi_reducer::EngineFault;

use super::Step;
use crate::state::News;
use crate::{Effect, Milestone};

impl Step<'_> {
    pub(super) fn play_for_person(&mut self, square: Square) {
        let state = &mut *self.state;
        if !state.playable().contains(square) {
            return;
        }
        let seed = state.round().seed();
        if state.reported_start.replace(seed) != Some(seed) && !state.round().is_under_way() {
            self.effects.push(Effect::Track(Milestone::GameStarted));
        }
        if state.round().is_untouched() {
            let chance = state.next_seed();
            state.saved.round.begin(chance, self.now);
        }
        state.abandoned = None;
        self.play(square);
    }

    /// Plays the computer's move, if it has one and nothing holds it back.
    pub(super) fn play_for_computer(&mut self) {
        let is_free = self.state.held().is_none();
        let Some(square) = is_free.then(|| self.state.computer.take_move()).flatten() else {
            return;
        };
        // It repeats an undone reply, which an earlier release's engine may have chosen.
        if self.play(self.state.round().next_undone().unwrap_or(square)).is_none() {
            self.state.computer.fail(EngineFault::Crashed);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(ply) = self.state.saved.round.undo() {
            self.jumped(News::TookBack(ply));
        }
    }

    pub(super) fn redo(&mut self) {
        let Some(first) = self.play_undone() else { return };
        while self.state.round().awaits_computer() && self.play_undone().is_some() {}
        self.jumped(News::Redid(first));
    }

    /// If that leaves the computer to move, it makes the move that it made before.
    pub(super) fn go_to(&mut self, moves: usize) {
        let played = |step: &Self| step.state.round().game().moves().len();
        let from = played(self);
        while played(self) > moves && self.state.saved.round.take_back().is_some() {}
        while played(self) < moves && self.play_undone().is_some() {}
        if played(self) != from {
            self.jumped(News::WentTo);
        }
    }

    fn play_undone(&mut self) -> Option<Ply> {
        self.play(self.state.round().next_undone()?)
    }

    /// Returns the move, unless it is not legal.
    fn play(&mut self, square: Square) -> Option<Ply> {
        let ply = self.state.saved.round.play(square)?;
        self.state.news = Some(News::Played(ply));
        self.touch();
        if ply.after.is_over() {
            self.finish();
        }
        Some(ply)
    }

    /// Whatever the computer was thinking about is no longer on the board.
    fn jumped(&mut self, news: News) {
        self.state.news = Some(news);
        self.effects.extend(self.state.computer.stop());
        self.touch();
    }

    /// Follows every change to the moves on the board.
    fn touch(&mut self) {
        let state = &mut *self.state;
        state.released = None;
        state.saved.round.touch(self.now);
        state.played_here = state.round().is_worth_keeping().then(|| state.round().key());
    }

    /// Counts the game in the same step as its last move, so that one write holds both.
    fn finish(&mut self) {
        self.state.saved.note_ending();
        let round = self.state.round().clone();
        let (key, level) = (round.key(), round.settings().level);
        self.state.posted_here.push(key);
        if self.state.saved.conclude(&round)
            && let Some(score) = round.result().map(|result| result.score())
        {
            self.effects.push(Effect::SubmitScore { key, score, level });
            self.effects.extend((score > 0).then_some(Effect::Track(Milestone::GameWon)));
        }
        self.state.finished_here = Some(round);
    }
}
