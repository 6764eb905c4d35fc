//! What a sitting is about, and so which tasks it has.

use std::sync::Arc;

use reversi_analysis::Theme;
use reversi_engine::{Color, Ply, Symmetry};
use reversi_route::Place;

use super::Bookmark;
use crate::goals::{Ending, Mistake, OpeningLine};
use crate::player::Goal;
use crate::{Lesson, Material, NamedOpening, Puzzle};

/// What a [`Sitting`](super::Sitting) is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A lesson.
    Lesson(Lesson),
    /// One ending.
    Puzzle(Puzzle),
    /// Some midgame positions.
    Theme(Theme, Vec<Puzzle>),
    /// An opening, as this side, turned this way.
    Opening(NamedOpening, Color, Symmetry),
    /// The player's own mistakes.
    Cards(Vec<Ply>),
}

impl Topic {
    /// The topic of `place`, as `bookmark` chooses it, unless the link names nothing.
    pub(super) fn of(place: &Place, material: &Material, bookmark: &Bookmark) -> Option<Self> {
        let Bookmark { seed, rating, ref cards, .. } = *bookmark;
        let topic = match place {
            Place::Lesson(id) => Self::Lesson(material.lesson(id)?.clone()),
            Place::Puzzle(id) => Self::Puzzle(material.ending(id)?.clone()),
            Place::Theme(id) => {
                let theme = Theme::from_id(id)?;
                Self::Theme(theme, material.of_theme(theme, rating, seed))
            }
            Place::Opening(id, side) => {
                let symmetry = Symmetry::OF_START[seed as usize % Symmetry::OF_START.len()];
                Self::Opening(NamedOpening::all().find(|it| it.id == *id)?, *side, symmetry)
            }
            Place::Cards(_) => {
                Self::Cards(cards.iter().filter_map(|&(before, it)| before.ply(it)).collect())
            }
            _ => return None,
        };
        (topic.len() > 0).then_some(topic)
    }

    /// How many tasks it has.
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.tasks.len(),
            Self::Puzzle(_) | Self::Opening(..) => 1,
            Self::Theme(_, puzzles) => puzzles.len(),
            Self::Cards(mistakes) => mistakes.len(),
        }
    }

    pub(super) fn goal(&self, index: usize) -> Option<Arc<dyn Goal>> {
        Some(match self {
            _ if index >= self.len() => return None,
            Self::Lesson(lesson) => Arc::new(lesson.tasks[index].clone()),
            Self::Puzzle(puzzle) => Arc::new(Ending(puzzle.position)),
            Self::Theme(_, puzzles) => Arc::new(puzzles[index].task()?),
            &Self::Opening(NamedOpening { ref name, ref line, .. }, side, symmetry) => {
                Arc::new(OpeningLine { name: name.clone(), line: line.clone(), side, symmetry })
            }
            Self::Cards(mistakes) => Arc::new(Mistake(mistakes[index])),
        })
    }
}
