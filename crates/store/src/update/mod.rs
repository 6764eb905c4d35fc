//! The reducer.

mod merge;
mod moves;
mod rounds;
mod storage;

use reversi_records::Label;
use reversi_reducer::{Now, Reducer};
use reversi_save::Saved;

use crate::computer::{PAUSE_FOR_OTHER_TAB, pause_after};
use crate::state::SaveStatus;
use crate::{Action, Effect, State};

impl Reducer<Action> for State {
    type Effect = Effect;

    fn update(&mut self, action: Action, now: &Now) -> Vec<Effect> {
        let mut step = Step::new(self, now);
        step.apply(action);
        step.end()
    }
}

/// One action in the course of being applied.
struct Step<'a> {
    state: &'a mut State,
    now: &'a Now,
    /// The save before the action, and how it stood to storage.
    before: (Saved, SaveStatus),
    /// What storage has been found to hold instead. Any difference from that at the end is written.
    loaded: Option<Saved>,
    must_save: bool,
    from_other_tab: bool,
    effects: Vec<Effect>,
}

impl<'a> Step<'a> {
    fn new(state: &'a mut State, now: &'a Now) -> Self {
        Self {
            now,
            before: (state.saved.clone(), state.status),
            loaded: None,
            must_save: state.status == SaveStatus::Failing,
            from_other_tab: false,
            effects: Vec::new(),
            state,
        }
    }

    fn apply(&mut self, action: Action) {
        let (state, time) = (&mut *self.state, self.now.time);
        match action {
            Action::Play(square) => self.play_for_person(square),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::GoTo(moves) => self.go_to(moves),
            Action::NewGame => self.new_game(),
            Action::Rematch => self.rematch(),
            Action::BringBack => self.bring_back(),
            Action::Choose(settings) => self.choose(settings),
            Action::PlayWith(settings) => self.play_with(settings),
            Action::Continue { game, settings } => self.play_on(game, settings, String::new()),
            Action::StopAndReview => self.stop_and_review(),
            Action::Name(color, name) => {
                let name = Label::new(&name).map(|it| it.as_str().to_owned());
                state.saved.rename(color, name.unwrap_or_default(), time);
            }
            Action::SwapColors => self.swap_colors(),
            Action::ResetMatch => state.saved.reset_match(time),
            Action::UndoReset => state.saved.undo_reset(time),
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

            Action::Opened(text) => text.into_iter().for_each(|text| self.load(text)),
            Action::SavedElsewhere(text) => {
                self.from_other_tab = true;
                self.load(text);
            }
            Action::SaveFailed => self.save_failed(),
            Action::SaveSucceeded => self.save_succeeded(),
            Action::RetrySave => {}
            Action::ForgetAbandoned => {
                state.abandoned = None;
                state.saved.forget_set_aside();
            }
            Action::Copied(rounds) => self.forget_copied(&rounds),
            Action::CardsMoved(cards) => state.saved.old_cards.retain(|it| !cards.contains(it)),
            Action::Thought(id, reply) => state.computer.thought(id, reply),
            Action::EngineDownloading(is_so) => state.computer.is_downloading = is_so,
            Action::Release(ply) => state.released = Some(ply),
            Action::Paused(id) => state.computer.paused(id),
        }
    }

    /// What follows every action.
    fn end(mut self) -> Vec<Effect> {
        self.play_for_computer();
        self.save_changes();
        self.tell_of_rounds();
        self.wake_computer();
        self.effects
    }

    /// It goes first, so that a screen that this action leads to finds the library up to date.
    fn tell_of_rounds(&mut self) {
        let (State { saved, status, .. }, (old, old_status)) = (&*self.state, &self.before);
        if (&saved.round, &saved.outbox, status) != (&old.round, &old.outbox, old_status) {
            self.effects.insert(0, Effect::RoundsChanged(Box::new(self.state.rounds())));
        }
    }

    /// The one place where the computer's turn begins: after a move, a pass, a reload or Retry.
    fn wake_computer(&mut self) {
        let State { saved: Saved { round, .. }, computer, .. } = &mut *self.state;
        if !round.awaits_computer() || !computer.is_idle() {
            return;
        }
        let last = round.game().plies().last();
        let pause = if self.from_other_tab { PAUSE_FOR_OTHER_TAB } else { pause_after(last) };
        self.effects.extend(computer.start(round, pause));
    }
}
