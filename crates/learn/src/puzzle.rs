//! Positions with one right move, and the files that list them.

use std::fmt;

use reversi_analysis::Theme;
use reversi_engine::{Game, Position, Square};
use reversi_messages::msg;

use crate::data::{self, Cause, DataError};
use crate::{Answer, Idea, Step, Task, markers, refutation};

/// An ending that only one move wins, or a midgame position with one clearly best move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its name in links and saved data: eight hexadecimal digits that follow from the position.
    pub id: String,
    /// The player has the side to move.
    pub position: Position,
    /// The right move.
    pub answer: Square,
    /// An estimate of the rating of a player who finds the answer half the time.
    pub rating: u16,
    /// What a midgame position is about. An ending has none.
    pub theme: Option<Theme>,
    /// A midgame position's idea, and each wrong move with the play that refutes it.
    teaching: Option<(Idea, Vec<Game>)>,
}

impl Puzzle {
    /// An ending, to be played out.
    pub fn ending(position: Position, answer: Square, rating: u16) -> Self {
        Self { id: id_of(position), position, answer, rating, theme: None, teaching: None }
    }

    /// The same puzzle as one move that shows `idea`, with a line for each other move.
    #[must_use]
    pub fn teaching(self, idea: Idea, refutations: Vec<Game>) -> Self {
        Self { theme: Some(idea.theme()), teaching: Some((idea, refutations)), ..self }
    }

    /// Reads `puzzles.tsv`.
    ///
    /// # Errors
    /// At the first line that is not a puzzle.
    pub fn endings(text: &str) -> Result<Vec<Self>, DataError> {
        read(text, read_ending)
    }

    /// Reads `themes.tsv`.
    ///
    /// # Errors
    /// At the first line that is not a puzzle with a theme.
    pub fn midgames(text: &str) -> Result<Vec<Self>, DataError> {
        read(text, read_midgame)
    }

    /// A midgame position as a task of one step. An ending needs the engine instead.
    pub fn task(&self) -> Option<Task> {
        let (&(idea, ref refutations), position) = (self.teaching.as_ref()?, self.position);
        let right = Answer {
            accepted: true,
            line: Game::from_moves(position, [self.answer]).ok()?,
            says: msg!("task-best", square = self.answer),
            marks: markers::BETTER.on(self.answer),
        };
        let wrong = refutations.iter().map(|line| refutation::answer(idea, line, self.answer));
        let answers = wrong.chain([right]).collect();
        let prompt = msg!("task-find-best", side = position.turn());
        let step = Step { position, idea, prompt, marks: Vec::new(), answers };
        Some(Task { scenes: Vec::new(), steps: vec![step] })
    }
}

/// Its line in a file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.position, self.answer, self.rating)?;
        let Some((idea, refutations)) = &self.teaching else { return Ok(()) };
        let lines: Vec<_> = refutations.iter().map(Game::transcript).collect();
        write!(f, "\t{}\t{}\t{}", idea.theme().id(), idea.id(), lines.join(" "))
    }
}

type Columns<'a> = std::str::Split<'a, char>;

fn read(
    text: &str,
    puzzle: fn(&mut Columns) -> Result<Puzzle, Cause>,
) -> Result<Vec<Puzzle>, DataError> {
    let read_line =
        |(number, line): (_, &str)| puzzle(&mut line.split('\t')).map_err(|cause| cause.at(number));
    data::lines(text).map(read_line).collect()
}

fn read_ending(columns: &mut Columns) -> Result<Puzzle, Cause> {
    let position: Position = column(columns, "a position", |text| text.parse().ok())?;
    let answer = column(columns, "a square", |text| text.parse().ok())?;
    let rating = column(columns, "a rating", |text| text.parse().ok())?;
    position.play(answer).map_err(|_| Cause::Illegal(answer))?;
    Ok(Puzzle::ending(position, answer, rating))
}

fn read_midgame(columns: &mut Columns) -> Result<Puzzle, Cause> {
    let puzzle = read_ending(columns)?;
    let theme = column(columns, "a theme", Theme::from_id)?;
    let of_theme = |name| Idea::from_id(name).filter(|idea| idea.theme() == theme);
    let idea = column(columns, "an idea of that theme", of_theme)?;
    let lines = column(columns, "the other moves", Some)?.split(' ');
    let lines: Vec<_> =
        lines.map(|it| data::line(puzzle.position, it)).collect::<Result<_, _>>()?;
    let answered: Vec<_> = lines.iter().map(|it| it.moves()[0]).chain([puzzle.answer]).collect();
    data::check_answered(puzzle.position, &answered)?;
    Ok(puzzle.teaching(idea, lines))
}

fn column<'a, T>(
    columns: &mut Columns<'a>,
    name: &'static str,
    parse: impl Fn(&'a str) -> Option<T>,
) -> Result<T, Cause> {
    columns.next().and_then(parse).ok_or(Cause::Expected(name))
}

/// The 32-bit FNV-1a hash of the position as text. Saved progress depends on it.
fn id_of(position: Position) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", position.to_string().bytes().fold(0x811c_9dc5, mix))
}
