//! The reducer.

mod friends;
mod moves;
mod rounds;
mod storage;
mod study;

use crate::computer::{PAUSE_FOR_OTHER_TAB, pause_after};
use crate::state::Storage;
use crate::{Action, Choices, Effect, Now, Route, Saved, State};

impl State {
    /// Applies `action`, and returns what the page must do next, in order.
    pub fn update(&mut self, action: Action, now: &Now) -> Vec<Effect> {
        let mut effects = self.step(action, now, |step, action| step.apply_any(action));
        self.direct_study(&mut effects);
        effects
    }

    /// As [`update`](Self::update), but the review stands still and its actions do nothing. A page
    /// can start on this, and fetch the review's code with its screen.
    pub fn update_without_study(&mut self, action: Action, now: &Now) -> Vec<Effect> {
        self.step(action, now, |step, action| step.apply(action))
    }

    fn step(&mut self, action: Action, now: &Now, apply: fn(&mut Step, Action)) -> Vec<Effect> {
        let mut step = Step {
            now,
            stored: self.saved.clone(),
            must_save: self.storage == Storage::Failing
                && !matches!(action, Action::SaveFailed | Action::SaveSucceeded),
            from_other_tab: matches!(action, Action::SavedElsewhere(_)),
            effects: Vec::new(),
            state: self,
        };
        match action {
            Action::Opened(Some(text)) | Action::SavedElsewhere(text) => {
                let loaded = Saved::read(&text, step.state.next_seed());
                step.load(loaded, text);
            }
            action => apply(&mut step, action),
        }
        step.save_changes();
        step.wake_computer();
        step.effects
    }
}

/// One action in the course of being applied.
struct Step<'a> {
    state: &'a mut State,
    now: &'a Now,
    /// What storage is taken to hold. Any difference from it at the end is written.
    stored: Saved,
    must_save: bool,
    from_other_tab: bool,
    effects: Vec<Effect>,
}

impl Step<'_> {
    fn apply(&mut self, action: Action) {
        let state = &mut *self.state;
        match action {
            Action::Play(square) => self.play_for_person(square),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::GoTo(moves) => self.go_to(moves),
            Action::NewGame => self.new_game(),
            Action::Rematch => self.rematch(),
            Action::BringBack => self.bring_back(),
            Action::Resume(round) => self.resume(*round),
            Action::Choose(settings) => self.choose(Choices { settings, ..self.state.choices() }),
            Action::ChooseHandicap(handicap) => {
                self.choose(Choices { handicap, ..self.state.choices() });
            }
            Action::Continue { game, settings } => self.play_on(game, settings),
            Action::StopAndReview => self.stop_and_review(),
            Action::Name(color, name) => self.name(color, &name),
            Action::SwapColors => self.swap_colors(),
            Action::ResetMatch => self.reset_match(),
            Action::UndoReset => self.undo_reset(),
            Action::Confirm => self.confirm(),
            Action::Cancel => state.proposed = None,
            Action::Retry => {
                if state.fault().is_some() {
                    self.effects.extend(state.computer.stop());
                }
            }
            Action::Dismiss => state.notice = None,
            Action::CountVisits(allowed) => state.saved.count_visits = allowed,
            Action::BackupAdvised => state.saved.backup_advised = true,

            Action::Navigated(fragment) => {
                // A question belongs to the screen that asked it.
                state.proposed.take_if(|_| fragment.trim_start_matches('#') != state.fragment);
                state.navigate(&fragment);
                // The library lists the game and may edit it, which would leave this copy behind.
                state.abandoned.take_if(|_| state.route == Route::Games);
            }
            Action::SaveFailed => self.save_failed(),
            Action::SaveSucceeded => self.save_succeeded(),
            Action::Copied(rounds) => self.forget_copied(&rounds),
            Action::CardsMoved => state.saved.old_cards.clear(),
            Action::Amended(saved) => _ = self.replace(*saved),
            Action::Recognised(round) => state.recognise(&round),
            Action::Thought(id, reply) => {
                if let Some(square) = state.computer.thought(id, reply) {
                    self.play_for_computer(square);
                }
            }
            Action::EngineDownloading(is_so) => state.computer.is_downloading = is_so,
            Action::Paused(id) => {
                if let Some(square) = state.computer.paused(id) {
                    self.play_for_computer(square);
                }
            }
            Action::UpdateFound => state.update_found = true,
            Action::Opened(_) | Action::SavedElsewhere(_) | Action::RetrySave => {}
            Action::Review(_)
            | Action::ShowMoves(_)
            | Action::Annotate(_)
            | Action::StudyRecalled(_)
            | Action::RetryAnalysis
            | Action::AnalystsReady(_)
            | Action::Analysed(..)
            | Action::AnalysisProgressed(..)
            | Action::ReviewRecalled(_) => {}
        }
    }

    fn go(&mut self, route: Route) {
        if self.state.route != route {
            self.state.fragment = route.href().split_off(1);
            self.effects.push(Effect::Navigate(route.href()));
            self.state.route = route;
        }
    }

    /// The one place where the computer's turn begins: after a move, a pass, a reload or Retry.
    fn wake_computer(&mut self) {
        let State { saved: Saved { round, .. }, computer, .. } = &mut *self.state;
        if !round.awaits_computer() || !computer.is_idle() {
            return;
        }
        let last = round.game.plies().last();
        let pause = if self.from_other_tab { PAUSE_FOR_OTHER_TAB } else { pause_after(last) };
        self.effects.extend(computer.start(round, pause));
    }
}
