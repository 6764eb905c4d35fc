//! The reducer.

use reversi_analysis::Query;
use reversi_engine::{Analysis, Effort, Progress};
use reversi_reducer::{EngineFault, Now, Reducer};

use crate::news::News;
use crate::{Action, Effect, Review};

impl Reducer<Action> for Review {
    type Effect = Effect;

    fn update(&mut self, action: Action, _: &Now) -> Vec<Effect> {
        let (bookmark, game, kind) = (self.bookmark(), self.record.game.clone(), self.kind);
        let is_opening = matches!(action, Action::Open(_));
        let may_be_typing =
            matches!(action, Action::Annotate(_) | Action::Progressed(..) | Action::Analysed(..));
        let mut effects =
            if may_be_typing { Vec::new() } else { Vec::from_iter(self.keep_edits()) };
        // What is stored lacks the note that was being typed, and is told again once it has that.
        if effects.is_empty() || !matches!(action, Action::RecordFound(_)) {
            self.apply(action, &mut effects);
        }

        if let Some(subject) = self.kind.link().filter(|_| self.kind != kind && !is_opening) {
            effects.push(Effect::Opened(subject, Box::new(self.record.clone())));
        }
        if self.record.game != game && !is_opening {
            effects.push(Effect::LookUp(self.record.game.clone()));
        }
        if !may_be_typing {
            effects.extend(self.keep_edits());
        }
        self.lead_link(&mut effects);
        self.keep_results(&mut effects);
        self.lead_to_practice(&mut effects);
        if self.bookmark() != bookmark {
            let text = serde_json::to_string(&self.bookmark()).expect("every key is a string");
            effects.push(Effect::Bookmark(text));
        }
        let can_search = self.tab.is_showing && self.fault.is_none();
        self.want(if can_search { self.wanted() } else { Vec::new() }, &mut effects);
        effects
    }
}

impl Review {
    fn apply(&mut self, action: Action, effects: &mut Vec<Effect>) {
        let was_finished = self.report.is_finished();
        match action {
            Action::Do(command) => {
                let (was_in_line, is_allowed) = (self.is_in_line(), self.allows(command));
                if is_allowed {
                    self.obey(command, effects);
                }
                self.announce_command(command, is_allowed, was_in_line);
            }
            Action::ShowMoves(moves) => {
                self.guide = None;
                self.show_moves(&moves);
                self.announce_step();
            }
            Action::Annotate(text) => self.annotate(&text),
            Action::Keep => {}
            Action::Retry => self.fault = None,

            Action::Open(open) => self.open(*open, effects),
            Action::Left => self.leave(effects),
            Action::Recognised(perspective) => self.take_perspective(perspective),
            Action::RecordFound(stored) => self.take_stored(stored.map(|it| *it)),
            Action::SideFound(you) if !self.has_side => self.take_side(you),
            Action::ResultsFound(game, text) if game == self.record.game => {
                self.recall(&text);
                self.announce_figures(was_finished);
            }
            Action::SideFound(_) | Action::ResultsFound(..) => {}
            // Exact values are the answer, which follows at once. Taking them now would end its search.
            Action::Progressed(query, Progress::Reached(reach, analysis))
                if !analysis.is_exact() =>
            {
                self.learn_progress(query, reach, &analysis);
            }
            Action::Progressed(..) => {}
            Action::Analysed(query, reply) => self.analysed(query, reply, was_finished),
        }
    }

    fn analysed(&mut self, query: Query, reply: Result<Analysis, EngineFault>, was_finished: bool) {
        match reply.map(|analysis| self.learn(query, &analysis)) {
            Ok(true) if matches!(query.effort, Effort::Unlimited(..)) => {
                if self.is_proven() {
                    self.announce(News::Thought);
                }
            }
            Ok(true) => self.announce_figures(was_finished),
            Ok(false) => self.fault = Some(EngineFault::Crashed),
            Err(fault) => self.fault = Some(fault),
        }
    }

    fn want(&mut self, wanted: Vec<Query>, effects: &mut Vec<Effect>) {
        if wanted != self.tab.wanted {
            self.tab.wanted.clone_from(&wanted);
            effects.push(Effect::Analyse(wanted));
        }
    }

    /// Once the review is finished, and again if it turns out to be somebody else's game.
    fn keep_results(&mut self, effects: &mut Vec<Effect>) {
        let (game, given) = (&self.record.game, self.report.given);
        // A game that is being entered is another with every move.
        let is_whole = self.link.is_some() && (!self.is_board() || game.position().is_over());
        let kept = (is_whole && self.report.is_finished()).then_some((self.you(), given));
        let earlier = std::mem::replace(&mut self.kept, kept);
        if kept.is_none() || kept == earlier {
            return;
        }
        let values = self.searches.of_game();
        let text = values.to_text(game).filter(|_| earlier.is_none());
        effects.extend(text.map(|text| Effect::KeepResults(game.clone(), text)));
        // Play from a position of another game may repeat that game's moves.
        let is_played_on = given > self.record.dealt;
        let is_unaided = !self.is_board() && !self.is_live && !self.perspective.is_coached;
        if self.you().is_some() && is_unaided && !is_played_on {
            effects.push(Effect::KeepFigures { game: game.clone(), given, values: values.clone() });
        }
    }
}
