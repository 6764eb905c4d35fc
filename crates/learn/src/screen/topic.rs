//! What a sitting is about, and so which tasks it has.

use std::sync::Arc;

use reversi_analysis::Theme;
use reversi_engine::{Color, Game, Ply, SquareSet};
use reversi_repertoire::{Link, Repertoire};
use reversi_route::Place;

use super::Bookmark;
use super::drills::first_moves;
use crate::goals::{Drill, Ending, Mistake};
use crate::player::Goal;
use crate::{Lesson, Material, NamedOpening, Progress, Puzzle};

/// What a [`Sitting`](super::Sitting) is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A lesson.
    Lesson(Lesson),
    /// One ending.
    Puzzle(Puzzle),
    /// Some midgame positions.
    Theme(Theme, Vec<Puzzle>),
    /// A line to recall.
    Drill(Drill),
    /// The player's own mistakes, and their repertoires.
    Cards(Vec<Ply>, [Repertoire; 2]),
}

impl Topic {
    /// The topic of `place`, as `bookmark` chooses it, unless the link names nothing.
    pub(super) fn of(
        place: &Place,
        material: &Material,
        progress: &Progress,
        bookmark: &Bookmark,
    ) -> Option<Self> {
        let Bookmark { seed, rating, .. } = *bookmark;
        let plies = bookmark.plies.iter().filter_map(|&(before, square)| before.ply(square));
        let topic = match place {
            Place::Lesson(id) => Self::Lesson(material.lesson(id)?.clone()),
            Place::Puzzle(id) => Self::Puzzle(material.ending(id)?.clone()),
            Place::Theme(id) => {
                let theme = Theme::from_id(id)?;
                Self::Theme(theme, material.of_theme(theme, rating, seed))
            }
            Place::Opening(id, side) => {
                Self::Drill(Drill::of_opening(NamedOpening::all().find(|it| it.id == *id)?, *side)?)
            }
            &Place::Drill(ref moves, side) => {
                let from = first_moves(moves, side, seed)?;
                Self::Drill(Drill::new(Repertoire::new(side, plies), from)?)
            }
            Place::Cards(_) => {
                Self::Cards(plies.collect(), Color::BOTH.map(|it| progress.repertoire(it)))
            }
            _ => return None,
        };
        (topic.len() > 0).then_some(topic)
    }

    /// How many tasks it has.
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.tasks.len(),
            Self::Puzzle(_) | Self::Drill(_) => 1,
            Self::Theme(_, puzzles) => puzzles.len(),
            Self::Cards(mistakes, _) => mistakes.len(),
        }
    }

    pub(super) fn goal(&self, index: usize) -> Option<Arc<dyn Goal>> {
        Some(match self {
            _ if index >= self.len() => return None,
            Self::Lesson(lesson) => Arc::new(lesson.tasks[index].clone()),
            Self::Puzzle(puzzle) => Arc::new(Ending(puzzle.position)),
            Self::Theme(_, puzzles) => Arc::new(puzzles[index].task()?),
            Self::Drill(drill) => Arc::new(drill.clone()),
            Self::Cards(mistakes, repertoires) => {
                let ply = mistakes[index];
                Arc::new(Mistake { ply, taught: taught(ply, &repertoires[ply.color() as usize]) })
            }
        })
    }
}

/// The player's prepared moves where they made `mistake`, and any other there of a named opening.
fn taught(mistake: Ply, prepared: &Repertoire) -> SquareSet {
    let lines = Vec::from_iter(NamedOpening::all().map(|it| it.line));
    let named = Repertoire::new(prepared.side(), lines.iter().flat_map(Game::plies));
    let is_other = |ply: Ply| Link::from(ply) != mistake.into();
    let is_taught = |&ply: &Ply| prepared.has(ply) || named.has(ply) && is_other(ply);
    mistake.before.legal_plies().filter(is_taught).map(|ply| ply.square).collect()
}
