//! The tasks of one topic, one after another, and what each result changes.

use reversi_analysis::{GameValues, Query};
use reversi_engine::Ply;
use reversi_messages::{Message, msg};

use super::{Bookmark, Context, Effect, Topic};
use crate::player::{Outcome, joined};
use crate::progress::{Card, Difficulty, Recall};
use crate::{Entry, Phase, Player, PlayerAction, Progress};

impl From<Outcome> for Recall {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::WentOn | Outcome::Solved => Self::Solved,
            Outcome::Missed(_) | Outcome::GaveUp(_) => Self::Missed,
        }
    }
}

/// Some tasks under way, or just finished.
#[derive(Clone, Debug)]
pub struct Sitting {
    topic: Topic,
    /// How it began.
    start: Bookmark,
    /// For each task that is behind, whether it was solved at the first try.
    results: Vec<bool>,
    /// The same for the task on the board. Only the first try counts.
    result: Option<bool>,
    /// Whether that try is the last thing that the player did.
    is_just_tried: bool,
    player: Option<Player>,
    /// The card that has just been removed, with its task and its result.
    removed: Option<(Card, Ply, Option<bool>)>,
    pub(super) values: GameValues,
}

impl Sitting {
    pub(super) fn new(topic: Topic, bookmark: Bookmark) -> Self {
        let values = GameValues::default();
        let (results, result) = (bookmark.results.clone(), bookmark.result);
        let resume = |goal| Player::resumed(goal, bookmark.watched, &bookmark.moves);
        let mut player = topic.goal(results.len()).map(resume);
        if let (Some(player), Some(square)) = (&mut player, bookmark.answer) {
            player.update(PlayerAction::Play(square), &values);
        }
        Self {
            topic,
            start: bookmark,
            results,
            result,
            is_just_tried: false,
            player,
            removed: None,
            values,
        }
    }

    /// What it is about.
    pub const fn topic(&self) -> &Topic {
        &self.topic
    }

    /// The task on the board, until the sitting is over.
    pub const fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// How many tasks are behind, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.results.len(), self.topic.len())
    }

    /// Its heading.
    pub fn title(&self) -> Message {
        match &self.topic {
            Topic::Lesson(lesson) => lesson.title.clone(),
            Topic::Puzzle(_) => match self.start.daily {
                Some((Difficulty::Easy, _)) => msg!("learn-daily-easy"),
                Some((Difficulty::Hard, _)) => msg!("learn-daily-hard"),
                None => msg!("learn-puzzle"),
            },
            Topic::Theme(theme, _) => theme.message(),
            Topic::Drill(drill) => {
                drill.named().map_or(msg!("learn-repertoire"), |it| it.name.clone())
            }
            Topic::Cards(..) => msg!("learn-deck"),
        }
    }

    /// The player's puzzle rating, with any change that this sitting has made.
    pub fn rating(&self, progress: &Progress) -> Option<Message> {
        let now = progress.ratings().last()?.value;
        let (rating, change) = (now.to_string(), i32::from(now) - i32::from(self.start.rating));
        Some(match change {
            0 => msg!("puzzles-rating", rating),
            1.. => msg!("puzzles-rating-up", rating, change),
            _ => msg!("puzzles-rating-down", rating, change = -change),
        })
    }

    /// The streak, once a puzzle of the day is solved.
    pub fn streak(&self, progress: &Progress) -> Option<Message> {
        let ((_, date), player) = (self.start.daily.as_ref()?, self.player.as_ref()?);
        (player.phase() == Phase::Solved).then(|| msg!("streak", days = progress.streak(date)))
    }

    pub(super) const fn had_course_left(&self) -> bool {
        self.start.has_course_left
    }

    /// Whether a card has just been removed, and can be put back.
    pub const fn can_undo_removal(&self) -> bool {
        self.removed.is_some()
    }

    /// What is read before the first move of a lesson.
    pub fn introduction(&self) -> Option<Message> {
        let (Topic::Lesson(lesson), Some(player)) = (&self.topic, &self.player) else {
            return None;
        };
        (self.results.is_empty() && player.is_untouched()).then(|| lesson.text.clone())
    }

    /// What is new on the board, as one message for a screen reader.
    pub(super) fn news(&self, progress: &Progress) -> Option<Message> {
        let (player, (behind, all)) = (self.player.as_ref()?, self.progress());
        let heading = msg!("practice-counter", number = behind + 1, all);
        let counter =
            (all > 1 && player.is_untouched()).then(|| msg!("heading-as-sentence", heading));
        let is_rated = self.is_just_tried && matches!(self.topic, Topic::Puzzle(_));
        let rating = is_rated.then(|| self.rating(progress)).flatten();
        let remarks = player.remarks().spoken();
        joined(
            [self.introduction(), counter, remarks, rating, self.streak(progress)]
                .into_iter()
                .flatten(),
        )
    }

    /// How many were solved at the first try.
    pub(super) fn score(&self) -> Option<Message> {
        let (solved, all) = (self.results.iter().filter(|&&it| it).count(), self.topic.len());
        (all > 0).then(|| msg!("practice-score", solved, all))
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        let player = self.player.as_ref();
        Bookmark {
            plies: match &self.topic {
                Topic::Cards(mistakes, _) => {
                    mistakes.iter().map(|it| (it.before, it.square)).collect()
                }
                _ => self.start.plies.clone(),
            },
            results: self.results.clone(),
            result: self.result,
            watched: player.map_or(0, Player::watched),
            moves: player.map(|it| it.asked().moves().to_vec()).unwrap_or_default(),
            answer: player.and_then(Player::answer),
            ..self.start.clone()
        }
    }

    /// This task is analysed while the player thinks, and then the next.
    pub(super) fn wanted(&self) -> Option<Query> {
        let next = self.topic.goal(self.results.len() + 1).map(Player::new);
        let mut queries = self.player.iter().chain(&next).filter_map(Player::query);
        queries.find(|it| self.values.lacks(it.position, it.effort))
    }

    /// Acts on the board or, without an action, judges an answer that has waited for the engine.
    pub(super) fn play(&mut self, action: Option<PlayerAction>, context: Context) -> Vec<Effect> {
        self.is_just_tried &= action.is_none();
        let Some(player) = &mut self.player else { return Vec::new() };
        let asked = player.asked().position();
        let outcome = match action {
            Some(action) => player.update(action, &self.values),
            None => player.judge(&self.values),
        };
        match (outcome, &self.topic) {
            (Some(outcome), Topic::Drill(drill)) if drill.named().is_none() => {
                let now = context.now.minute();
                vec![Effect::Record(context.progress.drilled(asked, outcome.into(), now))]
            }
            (None | Some(Outcome::WentOn), _) | (_, Topic::Drill(_)) => Vec::new(),
            (Some(outcome), _) => self.count(outcome, context),
        }
    }

    fn count(&mut self, outcome: Outcome, context: Context) -> Vec<Effect> {
        self.removed = None;
        let mut effects = Vec::new();
        if self.result.is_none() {
            (self.result, self.is_just_tried) = (Some(outcome == Outcome::Solved), true);
            effects = self.count_first_try(outcome, context);
        }
        if outcome == Outcome::Solved {
            effects.extend(self.achievements().into_iter().map(Effect::Record));
        }
        effects
    }

    pub(super) fn show_reply(&mut self) {
        self.player.iter_mut().for_each(Player::show_reply);
    }

    /// A lesson's tasks cannot be skipped, since the answer is there for the asking.
    pub fn can_go_on(&self) -> bool {
        let is_lesson = matches!(self.topic, Topic::Lesson(_));
        self.player.as_ref().is_some_and(|it| it.phase() == Phase::Solved || !is_lesson)
    }

    pub(super) fn go_on(&mut self) {
        self.results.push(self.result == Some(true));
        self.set_up(None);
    }

    pub(super) fn remove(&mut self, context: Context) -> Option<Effect> {
        let (Topic::Cards(mistakes, _), Some(_)) = (&mut self.topic, &self.player) else {
            return None;
        };
        let (ply, result) = (mistakes.remove(self.results.len()), self.result);
        self.set_up(None);
        self.removed = context.progress.card(ply.before).map(|card| (card, ply, result));
        Some(Effect::Record(Entry::NoCard(ply.before)))
    }

    pub(super) fn undo_removal(&mut self) -> Option<Effect> {
        let (Topic::Cards(mistakes, _), Some((card, ply, result))) =
            (&mut self.topic, self.removed)
        else {
            return None;
        };
        mistakes.insert(self.results.len(), ply);
        self.set_up(result);
        Some(Effect::Record(Entry::Card(card)))
    }

    fn set_up(&mut self, result: Option<bool>) {
        self.player = self.topic.goal(self.results.len()).map(Player::new);
        (self.result, self.is_just_tried, self.removed) = (result, false, None);
    }

    /// Grades a card or rates a puzzle, and keeps a miss for later.
    fn count_first_try(&self, outcome: Outcome, context: Context) -> Vec<Effect> {
        let solved = outcome == Outcome::Solved;
        let miss = match (outcome, &self.topic) {
            (_, Topic::Lesson(_) | Topic::Cards(..)) | (Outcome::Solved | Outcome::WentOn, _) => {
                None
            }
            (Outcome::GaveUp(tempting), _) => tempting,
            (Outcome::Missed(ply), _) => Some(ply),
        };
        let (progress, now) = (context.progress, context.now.minute());
        let grade = |card: Card| Effect::Record(Entry::Card(card.after(outcome.into(), now)));
        let add = |ply: Ply| Effect::Record(progress.miss(ply, now));
        let count = match &self.topic {
            Topic::Cards(mistakes, _) => {
                progress.card(mistakes[self.results.len()].before).map(grade)
            }
            Topic::Puzzle(it) => Some(Effect::Record(Entry::Puzzle {
                id: it.id.clone(),
                difficulty: it.rating,
                solved,
            })),
            _ => None,
        };
        miss.into_iter().map(add).chain(count).collect()
    }

    /// What solving the task on the board has done, at whichever try.
    fn achievements(&self) -> Vec<Entry> {
        let Topic::Lesson(lesson) = &self.topic else {
            return Vec::from_iter(
                self.start.daily.clone().map(|(it, date)| Entry::daily(it, date)),
            );
        };
        let (id, index) = (lesson.id.to_owned(), self.results.len());
        let whole = (index + 1 == lesson.tasks.len()).then(|| Entry::Lesson(id.clone()));
        [Entry::Task(id, index)].into_iter().chain(whole).collect()
    }
}
