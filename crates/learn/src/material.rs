//! All that there is to learn from, and which of it comes next.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use reversi_analysis::{Theme, named_openings};
use reversi_engine::{Game, Position, Square};
use reversi_messages::Message;

use crate::progress::{Difficulty, day_number};
use crate::{DataError, Lesson, Progress, Puzzle, Stage};

/// The puzzles of the day are the same for all. Each range holds more than a year of them.
const EASY_RATINGS: Range<u16> = 500..900;
const HARD_RATINGS: Range<u16> = 1300..1800;

/// Puzzles within this much of the player's rating may come next.
const RATING_SPREAD: u64 = 100;
/// Wider, since a theme has only a few dozen positions.
const THEME_SPREAD: u64 = 800;
/// How many positions of a theme make a sitting.
const THEME_SITTING: usize = 5;

/// The lessons and the puzzles.
#[derive(Clone, Debug)]
pub struct Material {
    lessons: Vec<Lesson>,
    /// In the order of their ids, which is as good as shuffled.
    endings: Vec<Puzzle>,
    midgames: Vec<Puzzle>,
}

/// An opening that can be drilled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedOpening {
    /// Its name in links.
    pub id: String,
    /// What players call it.
    pub name: Message,
    /// Its moves from f5.
    pub line: Game,
}

impl NamedOpening {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        named_openings().map(|(name, line)| Self {
            id: name.id().trim_start_matches("opening-").to_owned(),
            name,
            line,
        })
    }

    /// Its moves with spaces between, such as `f5 d6 c3`.
    pub fn moves(&self) -> String {
        Square::spaced(self.line.moves())
    }
}

impl Material {
    /// The course, with the texts of `puzzles.tsv` and `themes.tsv`.
    ///
    /// # Errors
    /// At the first line that is not a puzzle.
    pub fn read(endings: &str, midgames: &str) -> Result<Self, DataError> {
        let mut endings = Puzzle::endings(endings)?;
        endings.sort_unstable_by(|one, other| one.id.cmp(&other.id));
        Ok(Self { lessons: Lesson::all(), endings, midgames: Puzzle::midgames(midgames)? })
    }

    /// In the order of the course.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// The first lesson not done after the furthest that is, or else the first that was passed over.
    /// A player who has done none begins at `entry`, and one who begins past the rules skips them.
    pub(crate) fn next_lesson(&self, progress: &Progress, entry: Stage) -> Option<&Lesson> {
        let is_done = |lesson: &Lesson| progress.has_done_lesson(lesson.id);
        let is_known = |lesson: &Lesson| lesson.stage == Stage::Rules && entry > Stage::Rules;
        let first = self.lessons.partition_point(|lesson| lesson.stage < entry);
        let furthest = self.lessons.iter().rposition(is_done).unwrap_or(first);
        let mut in_turn = self.lessons[furthest..].iter().chain(&self.lessons);
        in_turn.find(|lesson| !is_done(lesson) && !is_known(lesson))
    }

    /// A puzzle of a day such as `2025-03-01`. None comes again until all have had their turn.
    pub fn daily(&self, difficulty: Difficulty, date: &str) -> Option<&Puzzle> {
        let ratings = match difficulty {
            Difficulty::Easy => EASY_RATINGS,
            Difficulty::Hard => HARD_RATINGS,
        };
        let day = usize::try_from(day_number(date)?).ok()?;
        let fitting = || self.endings.iter().filter(|it| ratings.contains(&it.rating));
        fitting().nth(day.checked_rem(fitting().count())?)
    }

    /// An ending near the player's rating, and one not yet tried while there is any.
    pub(crate) fn next_puzzle(
        &self,
        progress: &Progress,
        seed: u32,
        except: &str,
    ) -> Option<&Puzzle> {
        let rating = progress.rating();
        self.endings.iter().filter(|it| it.id != except).min_by_key(|it| {
            (progress.first_try(&it.id).is_some(), distance(it, rating, seed, RATING_SPREAD))
        })
    }

    /// The first position of `theme`, if it has any.
    pub fn picture(&self, theme: Theme) -> Option<Position> {
        Some(self.midgames.iter().find(|it| it.theme == Some(theme))?.position)
    }

    /// A few positions of `theme` near `rating`, the easiest first.
    pub(crate) fn of_theme(&self, theme: Theme, rating: u16, seed: u32) -> Vec<Puzzle> {
        let mut puzzles: Vec<_> =
            self.midgames.iter().filter(|it| it.theme == Some(theme)).collect();
        puzzles.sort_by_key(|it| distance(it, rating, seed, THEME_SPREAD));
        puzzles.truncate(THEME_SITTING);
        puzzles.sort_by_key(|it| it.rating);
        puzzles.into_iter().cloned().collect()
    }

    pub(crate) fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|it| it.id == id)
    }

    pub(crate) fn ending(&self, id: &str) -> Option<&Puzzle> {
        self.endings.iter().find(|it| it.id == id)
    }
}

/// How far `puzzle` is from `rating`, plus up to `spread` by chance.
fn distance(puzzle: &Puzzle, rating: u16, seed: u32, spread: u64) -> u64 {
    let mut hasher = DefaultHasher::new();
    (seed, &puzzle.id).hash(&mut hasher);
    u64::from(puzzle.rating.abs_diff(rating)) + hasher.finish() % spread
}
