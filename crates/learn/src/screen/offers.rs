//! The ways on, at the end of a sitting.

use reversi_engine::Level;
use reversi_messages::{Message, msg};
use reversi_reducer::Now;
use reversi_route::{Place, Route};

use super::{Action, Learn, Sitting, Topic};
use crate::{Lesson, Stage};

/// A way on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    /// A label, and where its link leads.
    Link(Message, Route),
    /// A label, and what its button does.
    Button(Message, Action),
}

/// How a sitting went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// A sentence or two.
    pub text: Message,
    /// The ways on, the likeliest first.
    pub offers: Vec<Offer>,
}

pub(super) fn link(label: Message, place: Place) -> Offer {
    Offer::Link(label, place.into())
}

pub(super) fn play(level: Level) -> Offer {
    Offer::Button(msg!("offer-play", level), Action::Play(level))
}

fn next_lesson(lesson: &Lesson) -> Offer {
    let label = msg!("offer-next-lesson", title = lesson.title.clone());
    link(label, Place::Lesson(lesson.id.to_owned()))
}

impl Learn {
    /// Whether the sitting has done the last lesson that was left, wherever that is in the course.
    pub(super) fn has_finished_course(&self) -> bool {
        self.sitting.as_ref().is_some_and(Sitting::had_course_left) && self.next_lesson().is_none()
    }

    /// How the sitting went, once it is over.
    pub fn summary(&self, now: &Now) -> Option<Summary> {
        let progress = self.progress();
        let sitting = self.sitting.as_ref().filter(|it| it.player().is_none())?;
        let home = link(msg!("offer-home"), Place::Home);
        let (text, offers) = match sitting.topic() {
            Topic::Lesson(_) if self.has_finished_course() => {
                let wins = link(msg!("offer-wins"), Place::Wins);
                (msg!("summary-course"), vec![Some(wins), Some(home)])
            }
            Topic::Lesson(lesson) if lesson.stage == Stage::Rules => {
                let next = self.lesson_after(lesson).map(next_lesson);
                (msg!("summary-rules"), vec![Some(play(Level::Easy)), next])
            }
            Topic::Lesson(lesson) => {
                let practice = lesson.practice.map(|it| {
                    link(
                        msg!("offer-theme", theme = it.message()),
                        Place::Theme(it.id().to_owned()),
                    )
                });
                let next = self.lesson_after(lesson).filter(|it| !progress.has_done_lesson(it.id));
                let next = next.or_else(|| self.next_lesson()).map(next_lesson);
                (msg!("summary-lesson"), vec![practice, next.or(Some(home))])
            }
            Topic::Theme(..) => {
                let has_begun =
                    self.material.lessons().iter().any(|it| progress.has_done_lesson(it.id));
                let next = self.next_lesson().filter(|_| has_begun).map(next_lesson);
                let more = Offer::Button(msg!("offer-more"), Action::Again);
                (sitting.score()?, vec![next, Some(more)])
            }
            Topic::Drill(drill) => {
                let (opening, side) = (drill.named()?, drill.side());
                let add = Offer::Button(
                    msg!("offer-add-opening", side),
                    Action::AddOpening(opening.line.clone(), side),
                );
                let swap = Place::Opening(opening.id.clone(), side.opponent());
                let swap = link(msg!("offer-other-side", side = side.opponent()), swap);
                let again = Offer::Button(msg!("offer-again"), Action::Again);
                let text =
                    msg!("summary-opening", name = opening.name.clone(), moves = opening.moves());
                (text, vec![Some(add), Some(again), Some(swap)])
            }
            Topic::Cards(..) | Topic::Puzzle(_) => {
                let due = progress.due_cards(now.minute()).len();
                let status = if due > 0 {
                    msg!("deck-due", due)
                } else {
                    progress.deck_status(now.minute())
                };
                let text = sitting.score().map_or(status.clone(), |score| score.then([status]));
                (text, vec![Some(home)])
            }
        };
        Some(Summary { text, offers: offers.into_iter().flatten().collect() })
    }
}
