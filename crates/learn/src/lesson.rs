//! The course.

use reversi_analysis::Theme;
use reversi_engine::{Level, Position};
use reversi_messages::{Message, msg};

use crate::{Task, lesson_file};

macro_rules! files {
    ($($id:literal),* $(,)?) => {
        &[$(($id, include_str!(concat!("../lessons/", $id, ".lesson")))),*]
    };
}

/// Each lesson's id and file, in the order of the course.
const FILES: &[(&str, &str)] = files![
    "trapping",
    "several-lines",
    "passing",
    "the-end",
    "first-corner",
    "corners",
    "guarding-corners",
    "next-to-corners",
    "winning-a-corner",
    "safe-discs",
    "few-discs",
    "mobility",
    "quiet-moves",
    "choosing-a-move",
    "frontier",
    "walls",
    "edges",
    "wedges",
    "tempo",
    "forcing-a-pass",
    "parity",
    "counting",
    "a-whole-game",
    "the-squeeze",
    "diagonals",
    "unbalanced-edges",
    "giving-a-corner",
    "corner-can-wait",
    "stoner-trap",
    "swindles",
];

/// One idea, in a few sentences and a few tasks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name in links and saved data.
    pub id: &'static str,
    /// The part of the course that it is in.
    pub stage: Stage,
    /// Its heading.
    pub title: Message,
    /// What is read before the first task.
    pub text: Message,
    /// At least one.
    pub tasks: Vec<Task>,
    /// The midgame positions to go on with.
    pub practice: Option<Theme>,
}

impl Lesson {
    /// The position of its first question, for a list.
    pub fn picture(&self) -> Position {
        self.tasks[0].steps[0].position
    }

    /// Every lesson, in the order of the course.
    pub fn all() -> Vec<Self> {
        Self::ids().filter_map(Self::find).collect()
    }

    /// Their ids, in the same order.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(id, _)| id)
    }

    /// The lesson with this id.
    pub fn find(id: &str) -> Option<Self> {
        let &(id, file) = FILES.iter().find(|(known, _)| *known == id)?;
        Some(lesson_file::read(id, file).unwrap_or_else(|error| panic!("{id}.lesson, {error}")))
    }
}

/// A part of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Five one-move lessons, for someone who has never played.
    Rules,
    /// Corners, safe discs and having moves.
    Basics,
    /// Walls, edges, tempo and the ending.
    Tactics,
    /// Sacrifices and traps.
    Mastery,
}

impl Stage {
    /// In the order of the course.
    pub const ALL: &[Self] = &[Self::Rules, Self::Basics, Self::Tactics, Self::Mastery];

    /// Where the course has something new for a player whose best win is against `beaten`.
    pub(crate) fn after_beating(beaten: Option<Level>) -> Self {
        let proofs = [
            (Level::Hard, Self::Mastery),
            (Level::Medium, Self::Tactics),
            (Level::Casual, Self::Basics),
        ];
        let is_beaten = |level: Level| beaten.is_some_and(|it| it.height() >= level.height());
        proofs.into_iter().find(|it| is_beaten(it.0)).map_or(Self::Rules, |it| it.1)
    }

    /// Its name in a lesson's file.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Basics => "basics",
            Self::Tactics => "tactics",
            Self::Mastery => "mastery",
        }
    }

    /// Its name, as a heading.
    pub const fn message(self) -> Message {
        match self {
            Self::Rules => msg!("course-stage-rules"),
            Self::Basics => msg!("course-stage-basics"),
            Self::Tactics => msg!("course-stage-tactics"),
            Self::Mastery => msg!("course-stage-mastery"),
        }
    }
}
