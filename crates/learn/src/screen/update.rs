//! What each action does.

use std::time::Duration;

use reversi_analysis::{MoveValues, Query};
use reversi_engine::{Analysis, Position};
use reversi_reducer::{EngineFault, Minute, Now, Reducer};
use reversi_route::{Cards, Place};
use reversi_save::Settings;

use super::drills::first_moves;
use super::{Action, Bookmark, Context, Effect, Learn, Sitting, Topic};
use crate::progress::RepertoireEdit;
use crate::{Lesson, Player, Stage};

/// Between a move and its reply: long enough for the furthest disc to have turned.
const PAUSE: Duration = Duration::from_millis(900);

impl Reducer<Action> for Learn {
    type Effect = Effect;

    fn update(&mut self, action: Action, now: &Now) -> Vec<Effect> {
        let (board, bookmark, progress) =
            (self.moving_board(), self.bookmark.clone(), self.progress.clone());
        let mut effects = self.apply(action, Context { progress: &progress, now });
        if self.moving_board().is_some_and(|now| Some(now) != board) {
            self.pause = self.pause.wrapping_add(1);
            effects.push(Effect::Pause(self.pause, PAUSE));
        }
        let wanted =
            self.sitting.as_ref().and_then(Sitting::wanted).filter(|_| self.fault.is_none());
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            effects.push(Effect::Analyse(wanted));
            self.has_searched |= wanted.is_some();
        }
        if let Some(sitting) = &self.sitting {
            self.bookmark = Some(sitting.bookmark());
        }
        if self.bookmark != bookmark {
            let text = serde_json::to_string(&self.bookmark).expect("every key is a string");
            effects.insert(0, Effect::Bookmark(text));
        }
        effects
    }
}

impl Learn {
    fn apply(&mut self, action: Action, context: Context) -> Vec<Effect> {
        let mut effects = Vec::new();
        match (action, &mut self.sitting) {
            (Action::Visited(place), _) => self.visit(place, context),
            (Action::Left, sitting) => {
                let is_over = sitting.take().is_some_and(|it| it.player().is_none());
                self.bookmark.take_if(|_| is_over);
                effects.extend(
                    std::mem::take(&mut self.has_searched).then_some(Effect::StopAnalysing),
                );
            }
            (Action::Again, Some(_)) => self.begin(context, false),
            (Action::NextPuzzle, _) => effects.extend(self.next_puzzle(context)),
            (Action::Play(level), _) => {
                effects.push(Effect::PlayWith(Settings { level, ..Settings::default() }));
            }
            (Action::PlayWon(won), _) => {
                effects.push(Effect::PlayOn(won.game.clone(), won.settings()))
            }
            (Action::ProgressChanged(progress), _) => self.progress = progress,
            (Action::ResultsChanged(results), _) => self.results = results,
            (Action::HistoryChanged(history), _) => self.history = Some(history),
            (Action::OpponentsChanged(opponents), _) => self.opponents = opponents,
            (Action::AddOpening(line, side), _) => {
                let lines = context.progress.repertoire(side).extended(&line, &self.opponents.book);
                effects.extend(
                    (self.place != Place::Openings)
                        .then(|| Effect::Navigate(Place::Openings.into())),
                );
                effects.push(Effect::Edit(RepertoireEdit::Add(side, lines, None)));
            }
            (Action::PlayInto(side), _) => effects.extend(self.play_into(side, context)),
            (Action::PlayOn, Some(sitting)) => {
                if let (Topic::Drill(drill), Some(player)) = (sitting.topic(), sitting.player()) {
                    let (game, side) = (player.line().clone(), drill.side());
                    effects.push(Effect::Practise { game, side, lines: Vec::new() });
                }
            }
            (Action::RetryAnalysis, _) => self.fault = None,
            (Action::Analysed(query, reply), _) => return self.learn(query, reply, context),
            (Action::Player(action), Some(sitting)) => return sitting.play(Some(action), context),
            (Action::Next, Some(sitting)) if sitting.can_go_on() => {
                effects.extend(self.go_on(context));
            }
            (Action::Remove, Some(sitting)) => effects.extend(sitting.remove(context)),
            (Action::UndoRemove, Some(sitting)) => effects.extend(sitting.undo_removal()),
            (Action::Paused(pause), Some(sitting)) if pause == self.pause => sitting.show_reply(),
            _ => {}
        }
        effects
    }

    /// The position on the board, while a reply to it has yet to appear.
    fn moving_board(&self) -> Option<Position> {
        self.sitting.as_ref()?.player().filter(|it| it.is_moving()).map(Player::position)
    }

    fn visit(&mut self, place: Place, context: Context) {
        if place != self.place || self.sitting.is_none() {
            (self.place, self.fault) = (place, None);
            self.begin(context, true);
        }
    }

    /// Sets up the sitting of the place that shows, if it has one.
    fn begin(&mut self, context: Context, may_resume: bool) {
        let fresh = self.fresh_start(context);
        let resumed = self.bookmark.take().filter(|it| may_resume && it.href == fresh.href);
        let start = resumed.unwrap_or(fresh);
        let topic = Topic::of(&self.place, &self.material, context.progress, &start);
        self.sitting = topic.map(|topic| Sitting::new(topic, start));
    }

    fn fresh_start(&mut self, context: Context) -> Bookmark {
        let Context { progress, now } = context;
        self.seed = self.seed.wrapping_add(1);
        let (href, rating) = (self.place.href(), progress.rating());
        let (seed, has_course_left) = (self.seed, self.next_lesson().is_some());
        let mut start = Bookmark { href, seed, rating, has_course_left, ..Bookmark::default() };
        let due_by =
            |time| progress.due_cards(time).into_iter().map(|it| (it.position, it.mistake));
        match &self.place {
            Place::Cards(Cards::Due) => start.plies.extend(due_by(now.minute())),
            Place::Cards(Cards::All) => start.plies.extend(due_by(Minute::MAX)),
            &Place::Drill(ref moves, side) => {
                if let Some(from) = first_moves(moves, side, seed) {
                    let script = self.script(&from, side, context);
                    start.plies.extend(script.plies().map(|it| (it.before, it.square)));
                }
            }
            Place::Puzzle(_) => {
                let daily = self.dailies(now).into_iter().find(|it| it.place == self.place);
                start.daily = daily.map(|it| (it.difficulty, now.date.clone()));
            }
            Place::Lesson(id) if !progress.has_done_lesson(id) => {
                let done = (0..).take_while(|&task| progress.has_done_task(id, task));
                start.results.extend(done.map(|_| true));
            }
            _ => {}
        }
        start
    }

    /// A puzzle or a drill leads straight to another, and so does each lesson of the rules but the last.
    fn go_on(&mut self, context: Context) -> Option<Effect> {
        let sitting = self.sitting.as_ref()?;
        let (behind, all) = sitting.progress();
        match sitting.topic() {
            Topic::Puzzle(_) => return self.next_puzzle(context),
            Topic::Drill(drill) if drill.named().is_none() => {
                self.begin(context, false);
                return None;
            }
            Topic::Lesson(lesson) if behind + 1 == all && !self.has_finished_course() => {
                if let Some(next) = self.lesson_after(lesson).filter(|it| it.stage == Stage::Rules)
                {
                    return Some(Effect::Navigate(Place::Lesson(next.id.to_owned()).into()));
                }
            }
            _ => {}
        }
        self.sitting.as_mut()?.go_on();
        None
    }

    pub(super) fn lesson_after(&self, lesson: &Lesson) -> Option<&Lesson> {
        self.material.lessons().iter().skip_while(|it| it.id != lesson.id).nth(1)
    }

    fn next_puzzle(&self, context: Context) -> Option<Effect> {
        let except = if let Place::Puzzle(id) = &self.place { id } else { "" };
        let next = self.material.next_puzzle(context.progress, self.seed, except)?;
        Some(Effect::Navigate(Place::Puzzle(next.id.clone()).into()))
    }

    fn learn(
        &mut self,
        query: Query,
        reply: Result<Analysis, EngineFault>,
        context: Context,
    ) -> Vec<Effect> {
        let Some(sitting) = &mut self.sitting else { return Vec::new() };
        match reply.and_then(|it| MoveValues::new(query.position, &it).ok_or(EngineFault::Crashed))
        {
            Ok(move_values) => sitting.values.insert(move_values, query.effort),
            Err(fault) => self.fault = sitting.wanted().map(|_| fault),
        }
        sitting.play(None, context)
    }
}
