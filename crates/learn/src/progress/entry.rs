//! One thing that a player has done.

use reversi_engine::{Color, Game, Position};
use reversi_repertoire::Link;
use reversi_save::GameId;
use serde::{Deserialize, Serialize};

use super::{Card, Figures, PreparedMove, Spacing};

/// Something to remember. This is its own stored form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// This lesson's task with this index is done.
    Task(String, usize),
    /// This lesson is done.
    Lesson(String),
    /// A puzzle was tried. Only the first try counts.
    Puzzle {
        /// Which one.
        id: String,
        /// The rating of a player who would solve it half of the time.
        difficulty: u16,
        /// Whether it was solved without a miss.
        solved: bool,
    },
    /// The easy puzzle of this day, as `2025-03-01`, is solved. Version 1 had only this one.
    Daily(String),
    /// So is the hard one.
    HardDaily(String),
    /// A game was reviewed, or else erased. [`Entry::figures`] makes the first.
    Figures(GameId, Option<Figures>),
    /// The player said which side they were in a game, or else it was erased. [`Entry::side`]
    /// makes the first.
    Side(GameId, Option<Side>),
    /// This card is in the deck, as it now stands.
    Card(Card),
    /// The card for this position was removed.
    NoCard(Position),
    /// This move is in a repertoire.
    Move(PreparedMove),
    /// It was removed.
    NoMove(PreparedMove),
    /// The prepared move in this position is known so well.
    Drilled(Position, Spacing),
    /// The games under this name are the player's.
    Name(String),
    /// They are not, after all.
    NoName(String),
}

/// An answer to "Which side were you?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The side that moves first.
    Dark,
    /// The other.
    Light,
    /// Both or neither.
    Open,
}

impl Side {
    /// The player's colour, if just one.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::Dark => Some(Color::Dark),
            Self::Light => Some(Color::Light),
            Self::Open => None,
        }
    }
}

/// What an entry is about. Of the entries with one subject, only one stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Task(String, usize),
    Lesson(String),
    Puzzle(String),
    Daily(String),
    HardDaily(String),
    Figures(GameId),
    Side(GameId),
    Card(Position),
    /// A move that is not legal has no link, and is in no line.
    Move(Color, Option<Link>),
    Drilled(Position),
    Name(String),
}

impl Subject {
    pub(super) fn card(position: Position) -> Self {
        Self::Card(position.canonical().0)
    }

    pub(super) fn drilled(position: Position) -> Self {
        Self::Drilled(position.canonical().0)
    }

    /// What is done stays done, so there the earliest entry stands. The rest can change.
    pub(super) const fn takes_latest(&self) -> bool {
        !matches!(
            self,
            Self::Task(..)
                | Self::Lesson(_)
                | Self::Puzzle(_)
                | Self::Daily(_)
                | Self::HardDaily(_)
        )
    }
}

pub(super) fn key_of(game: &Game) -> GameId {
    GameId::of_moves(game.start(), game.moves())
}

impl Entry {
    /// The review of `game` has come to these figures.
    pub fn figures(game: &Game, figures: Figures) -> Self {
        Self::Figures(key_of(game), Some(figures))
    }

    /// The player was this side in `game`, or neither.
    pub fn side(game: &Game, you: Option<Color>) -> Self {
        let side = match you {
            Some(Color::Dark) => Side::Dark,
            Some(Color::Light) => Side::Light,
            None => Side::Open,
        };
        Self::Side(key_of(game), Some(side))
    }

    pub(super) const fn card(&self) -> Option<Card> {
        if let Self::Card(card) = *self { Some(card) } else { None }
    }

    /// The entry that would undo this one, if any can.
    pub(super) const fn blank(&self) -> Option<Self> {
        match *self {
            Self::Figures(key, _) => Some(Self::Figures(key, None)),
            Self::Side(key, _) => Some(Self::Side(key, None)),
            _ => None,
        }
    }

    pub(super) fn subject(&self) -> Subject {
        match self {
            Self::Task(lesson, index) => Subject::Task(lesson.clone(), *index),
            Self::Lesson(id) => Subject::Lesson(id.clone()),
            Self::Puzzle { id, .. } => Subject::Puzzle(id.clone()),
            Self::Daily(date) => Subject::Daily(date.clone()),
            Self::HardDaily(date) => Subject::HardDaily(date.clone()),
            Self::Figures(key, _) => Subject::Figures(*key),
            Self::Side(key, _) => Subject::Side(*key),
            Self::Card(Card { position, .. }) | Self::NoCard(position) => Subject::card(*position),
            Self::Move(prepared) | Self::NoMove(prepared) => prepared.subject(),
            Self::Drilled(position, _) => Subject::drilled(*position),
            Self::Name(name) | Self::NoName(name) => Subject::Name(name.clone()),
        }
    }
}
