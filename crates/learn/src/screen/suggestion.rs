//! The one next step, chosen from the player's games.

use reversi_analysis::Theme;
use reversi_engine::{Level, Position};
use reversi_messages::{Message, msg};
use reversi_route::Place;

use super::offers::{link, play};
use super::{Learn, Offer};
use crate::progress::OwnGames;
use crate::{Lesson, Stage};

/// The one thing to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// Its name.
    pub title: Message,
    /// Why this.
    pub text: Message,
    /// A board that goes with it.
    pub picture: Position,
    /// The way there.
    pub offer: Offer,
}

impl Suggestion {
    fn lesson(lesson: &Lesson, text: Message, label: Message) -> Self {
        let offer = link(label, Place::Lesson(lesson.id.to_owned()));
        Self { title: lesson.title.clone(), text, picture: lesson.picture(), offer }
    }
}

impl Learn {
    /// The next step, once the player's games are known. Those that can be ticked off come first.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let games = &self.history.as_ref()?.games;
        let suggestion = (self.lesson_for_a_habit(games))
            .or_else(|| games_to_review(games))
            .or_else(|| self.lesson_in_turn())
            .or_else(|| self.position_to_win())
            .or_else(|| self.practice_for_a_habit(games));
        Some(suggestion.unwrap_or_else(|| self.level_to_beat()))
    }

    fn lesson_for_a_habit(&self, games: &OwnGames) -> Option<Suggestion> {
        let mut themes = games.common_mistakes().into_iter().map(|(theme, _)| theme);
        let theme = themes.find(|it| !self.progress.has_done_lesson(it.id()))?;
        let lesson = self.material.lesson(theme.id())?;
        Some(Suggestion::lesson(lesson, evidence(games, theme), msg!("offer-lesson")))
    }

    fn lesson_in_turn(&self) -> Option<Suggestion> {
        let (lessons, next) = (self.material.lessons(), self.next_lesson()?);
        let has_begun = lessons.iter().any(|it| self.progress.has_done_lesson(it.id));
        Some(match self.beaten() {
            _ if has_begun => {
                let number = lessons.iter().position(|it| it.id == next.id)? + 1;
                let text = msg!("suggest-lesson", number, all = lessons.len());
                Suggestion::lesson(next, text, msg!("offer-continue"))
            }
            Some(level) if next.stage > Stage::Rules => {
                Suggestion::lesson(next, msg!("suggest-beaten", level), msg!("offer-lesson"))
            }
            _ => Suggestion {
                title: msg!("suggest-start"),
                ..Suggestion::lesson(next, msg!("suggest-start-text"), msg!("offer-start"))
            },
        })
    }

    fn position_to_win(&self) -> Option<Suggestion> {
        let (next, _) = self.won_positions().into_iter().find(|(_, is_won)| !is_won)?;
        Some(Suggestion {
            title: msg!("learn-wins"),
            text: msg!("suggest-win", level = next.level),
            picture: next.game.position(),
            offer: link(msg!("offer-wins"), Place::Wins),
        })
    }

    fn practice_for_a_habit(&self, games: &OwnGames) -> Option<Suggestion> {
        let &(theme, _) = games.common_mistakes().first()?;
        Some(Suggestion {
            title: theme.message(),
            text: evidence(games, theme),
            picture: self.material.picture(theme)?,
            offer: link(msg!("offer-practise"), Place::Theme(theme.id().to_owned())),
        })
    }

    fn level_to_beat(&self) -> Suggestion {
        let height = self.beaten().map_or(0, Level::height);
        let level = Level::NAMED.into_iter().find(|it| it.height() > height);
        Suggestion {
            title: msg!("suggest-game"),
            text: msg!("suggest-game-text"),
            picture: Position::START,
            offer: play(level.unwrap_or(Level::Master)),
        }
    }
}

/// Only when there are enough to show a habit.
fn games_to_review(games: &OwnGames) -> Option<Suggestion> {
    let count = games.waiting.len();
    let newest = games.waiting.first().filter(|_| count >= OwnGames::EVIDENCE)?;
    Some(Suggestion {
        title: msg!("suggest-review"),
        text: msg!("backlog-waiting", count),
        picture: newest.game.position(),
        offer: link(msg!("offer-progress"), Place::Progress),
    })
}

fn evidence(games: &OwnGames, theme: Theme) -> Message {
    msg!("suggest-habit", count = games.games_with(theme), all = games.recent().len())
}
