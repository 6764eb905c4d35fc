//! What to do next: on the home page, and at the end of a sitting.

use reversi_engine::Level;
use reversi_messages::{Message, msg};
use reversi_reducer::Now;
use reversi_route::{Cards, Place, Route};
use reversi_save::Results;

use super::{Action, Learn, Topic};
use crate::{Lesson, NamedOpening, Stage};

/// A way on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    /// A label, and where its link leads.
    Link(Message, Route),
    /// A label, and what its button does.
    Button(Message, Action),
}

/// The one thing to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// Its name.
    pub title: Message,
    /// A sentence about it.
    pub text: Message,
    /// The way there.
    pub offer: Offer,
}

/// How a sitting went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// A sentence or two.
    pub text: Message,
    /// The ways on, the likeliest first.
    pub offers: Vec<Offer>,
}

fn link(label: Message, place: &Place) -> Offer {
    Offer::Link(label, place.clone().into())
}

fn next_lesson(lesson: &Lesson) -> Offer {
    link(
        msg!("offer-next-lesson", title = lesson.title.clone()),
        &Place::Lesson(lesson.id.to_owned()),
    )
}

/// The course aims at beating Medium, so whoever has done that is not sent to its start.
fn has_beaten_medium(results: &Results) -> bool {
    let mut from_medium = Level::NAMED.into_iter().skip_while(|&level| level != Level::Medium);
    from_medium.any(|level| results.at(level).wins > 0)
}

impl Learn {
    /// Cards that are due come first, then the course, the puzzle of the day and any other.
    pub fn suggestion(&self, now: &Now) -> Suggestion {
        let due = self.progress.due_cards(now.minute()).len();
        if due > 0 {
            let offer = link(msg!("offer-practise"), &Place::Cards(Cards::Due));
            return Suggestion { title: msg!("learn-deck"), text: msg!("deck-due", due), offer };
        }
        self.suggest_lesson().unwrap_or_else(|| self.suggest_puzzle(now))
    }

    /// The puzzle of the day until it is solved, and then one at the player's level.
    pub fn suggest_puzzle(&self, now: &Now) -> Suggestion {
        match self.material.daily(&now.date).filter(|_| !self.progress.has_solved_daily(&now.date))
        {
            Some(puzzle) => Suggestion {
                title: msg!("learn-daily"),
                text: msg!(
                    "suggest-daily",
                    side = puzzle.position.turn(),
                    empties = puzzle.position.empties().len()
                ),
                offer: link(msg!("offer-solve"), &Place::Puzzle(puzzle.id.clone())),
            },
            None => Suggestion {
                title: msg!("suggest-another"),
                text: msg!("suggest-daily-solved"),
                offer: Offer::Button(msg!("offer-rated-puzzle"), Action::NextPuzzle),
            },
        }
    }

    fn suggest_lesson(&self) -> Option<Suggestion> {
        let progress = self.progress();
        let (lessons, next) = (self.material.lessons(), self.material.next_lesson(progress)?);
        let place = Place::Lesson(next.id.to_owned());
        if lessons.iter().all(|it| !progress.has_done_lesson(it.id)) {
            let (title, text) = (msg!("suggest-start"), msg!("suggest-start-text"));
            let offer = link(msg!("offer-start"), &place);
            return (!has_beaten_medium(&self.results)).then_some(Suggestion {
                title,
                text,
                offer,
            });
        }
        let (number, all) = (lessons.iter().position(|it| it.id == next.id)? + 1, lessons.len());
        let (text, offer) =
            (msg!("suggest-lesson", number, all), link(msg!("offer-continue"), &place));
        Some(Suggestion { title: next.title.clone(), text, offer })
    }

    /// How the sitting went, once it is over.
    pub fn summary(&self, now: &Now) -> Option<Summary> {
        let progress = self.progress();
        let sitting = self.sitting.as_ref().filter(|it| it.player().is_none())?;
        let home = link(msg!("offer-home"), &Place::Home);
        let (text, offers) = match sitting.topic() {
            Topic::Lesson(lesson) if lesson.stage == Stage::Rules => {
                let easy = Offer::Button(msg!("offer-easy", level = Level::Easy), Action::PlayEasy);
                (
                    msg!("summary-rules"),
                    vec![Some(easy), self.lesson_after(lesson).map(next_lesson)],
                )
            }
            Topic::Lesson(lesson) => {
                let theme =
                    lesson.practice.filter(|&theme| self.material.themes().any(|it| it == theme));
                let practice = theme.map(|it| {
                    link(
                        msg!("offer-theme", theme = it.message()),
                        &Place::Theme(it.id().to_owned()),
                    )
                });
                let next = self.material.next_lesson(progress);
                let next = self.lesson_after(lesson).or(next).map(next_lesson);
                let text =
                    if next.is_some() { msg!("summary-lesson") } else { msg!("summary-course") };
                (text, vec![practice, next.or(Some(home))])
            }
            Topic::Theme(..) => {
                let has_begun =
                    self.material.lessons().iter().any(|it| progress.has_done_lesson(it.id));
                let next =
                    self.material.next_lesson(progress).filter(|_| has_begun).map(next_lesson);
                (
                    sitting.score()?,
                    vec![next, Some(Offer::Button(msg!("offer-more"), Action::Again))],
                )
            }
            Topic::Opening(opening, side, _) => {
                let (id, other) = (opening.id.clone(), side.opponent());
                let next = NamedOpening::all().skip_while(|it| it.id != id).nth(1).map(|it| {
                    link(msg!("offer-next-opening", name = it.name), &Place::Opening(it.id, *side))
                });
                let swap = link(msg!("offer-other-side", side = other), &Place::Opening(id, other));
                let again = Offer::Button(msg!("offer-again"), Action::Again);
                let text =
                    msg!("summary-opening", name = opening.name.clone(), moves = opening.moves());
                (text, vec![Some(swap), Some(again), next])
            }
            Topic::Cards(_) | Topic::Puzzle(_) => {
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
