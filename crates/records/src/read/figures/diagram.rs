//! A position drawn as 64 squares, on one line or in rows.

use std::cmp::Reverse;
use std::mem;

use itertools::Itertools;
use reversi_engine::{Color, Position};

use super::figure::{Content, Figure, lines};
use crate::Fault;

type Cell = Option<Color>;

/// A word of a sentence can pass for a few squares ("box"), but not for this many.
const UNMISTAKABLE: usize = 24;
/// Fewer squares than this are no row, even a damaged one.
const SHORTEST: usize = 4;

/// A field that holds a position and nothing else.
pub fn parse(field: &str) -> Result<Position, Fault> {
    let symbols = field.chars().filter(|&symbol| !is_spacing(symbol) && symbol != '\n');
    let cells: Vec<Cell> = symbols.map_while(cell).collect();
    match cells[..] {
        [.., Some(turn)] if cells.len() == 65 => Ok(position(&cells, turn)),
        _ if cells.len() == 64 && field.trim_end().chars().nth_back(1) != Some(' ') => {
            Err(Fault::NoTurn)
        }
        _ => Err(Fault::SquareCount(cells.len().saturating_sub(1))),
    }
}

fn position(cells: &[Cell], turn: Color) -> Position {
    Position::from_fn(turn, |square| cells[square.index()])
}

pub const fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        'X' | 'x' | '*' | '#' | '@' | 'B' | 'b' | '×' | '●' | '⚫' => Some(Some(Color::Dark)),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(Some(Color::Light)),
        '-' | '.' | '_' | '·' | '・' | '□' | '🟩' => Some(None),
        _ => None,
    }
}

const fn is_spacing(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '|' | '│' | '/' | ',' | '"' | '\u{fe0f}')
}

/// Each position in `text`, sound or not.
pub fn all(text: &str) -> impl Iterator<Item = Figure> {
    // A line with no row is `None`, and ends a position unless it is a border.
    let lines = lines(text).flat_map(|(offset, line)| {
        let rows = Row::of_line(line, offset);
        let is_text = rows.is_empty() && line.contains(char::is_alphanumeric);
        rows.into_iter().filter(|row| !row.is_rule()).map(Some).chain(is_text.then_some(None))
    });
    let (mut rows, mut count) = (Vec::<Row>::new(), 0);
    lines.chain([None]).filter_map(move |next| {
        // A ninth row of eight is taken, so that it is not unclear which eight were meant.
        let goes_on = next.as_ref().is_some_and(|row| {
            count < 64
                || row.cells.len() == 8
                    && rows.len() == 8
                    && text[rows[7].end..row.start].matches('\n').count() == 1
        });
        let board = (!goes_on).then(|| mem::take(&mut rows)).filter(|rows| is_board(rows));
        rows.extend(next);
        count = rows.iter().map(|row| row.cells.len()).sum();
        board.map(|rows| assemble(&rows))
    })
}

fn is_board(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let has = |wanted: Cell| cells().any(|&cell| cell == wanted);
    let (dark, light) = (has(Some(Color::Dark)), has(Some(Color::Light)));
    match cells().count() {
        // After a wipe-out there is one colour. A line of 64 stars is only a rule.
        65 => (dark || light) && (has(None) || dark == light || rows[0].ends_with_turn()),
        count => dark && light && count >= UNMISTAKABLE,
    }
}

fn assemble(rows: &[Row]) -> Figure {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let mut cells: Vec<Cell> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let has_turn = cells.last() != Some(&None) && cells.len() == 65 || last.ends_with_turn();
    let turn = if has_turn { cells.pop().flatten() } else { None };
    let expected = |number| 8 + usize::from(number == 8 && has_turn);
    let uneven = (1..).zip(rows).find(|&(number, row)| row.cells.len() != expected(number));
    let discs = match uneven.filter(|_| rows.len() == 8) {
        Some((number, row)) => Err(Fault::RowLength(number, row.cells.len())),
        None if cells.len() == 64 => Ok(position(&cells, Color::Dark)),
        None => Err(Fault::SquareCount(cells.len())),
    };
    Figure { place: first.start..last.end, content: Content::Position(discs, turn) }
}

/// The squares on one line.
#[derive(Default)]
struct Row {
    cells: Vec<Cell>,
    /// Its place in the text.
    start: usize,
    end: usize,
    /// How many cells the last two blocks between spacing have.
    blocks: [usize; 2],
}

impl Row {
    /// The long stretches of squares, or else the longest if it has only a row number before it.
    fn of_line(line: &str, start: usize) -> Vec<Self> {
        if let Some(cells) = boxed_cells(line) {
            return vec![Self { cells, start, end: start + line.trim_end().len(), blocks: [0; 2] }];
        }
        let mut rows = Self::stretches(line, start);
        let longest = rows.iter().min_by_key(|it| Reverse(it.cells.len())).map(|it| it.start);
        let has_word = |end| line[..end - start].contains(|c: char| c.is_alphabetic() || c == '+');
        let longest = longest.filter(|&at| !has_word(at));
        // A comment may draw a board too. Only a row of the right length starts with a disc `#`.
        let is_whole = |it: &Self| it.start == start && matches!(it.cells.len(), 8 | 64 | 65);
        let is_comment = line.starts_with("# ") && !rows.first().is_some_and(is_whole);
        rows.retain(|it| {
            !is_comment && (it.cells.len() >= UNMISTAKABLE || Some(it.start) == longest)
        });
        rows
    }

    fn stretches(line: &str, start: usize) -> Vec<Self> {
        let (mut rows, mut row) = (Vec::new(), Self::default());
        for (at, symbol) in line.char_indices().chain([(line.len(), '\n')]) {
            match cell(symbol).filter(|_| !starts_word(&line[at..])) {
                Some(cell) => row.push(cell, start + at, symbol.len_utf8()),
                None if is_spacing(symbol) => {}
                None if row.cells.len() < SHORTEST => row.cells.clear(),
                None => rows.push(mem::take(&mut row)),
            }
        }
        rows
    }

    fn push(&mut self, cell: Cell, at: usize, length: usize) {
        (self.start, self.blocks) = match self.blocks {
            _ if self.cells.is_empty() => (at, [0, 1]),
            [_, last] if at > self.end => (self.start, [last, 1]),
            [before, last] => (self.start, [before, last + 1]),
        };
        self.cells.push(cell);
        self.end = at + length;
    }

    /// A disc set apart from a solid block is the side to move.
    fn ends_with_turn(&self) -> bool {
        matches!(self.blocks, [(7..), 1]) && self.cells.last() != Some(&None)
    }

    /// An underline or a border: one symbol over and over, and not the width of the board.
    fn is_rule(&self) -> bool {
        self.cells.len() != 8 && !self.ends_with_turn() && self.cells.iter().all_equal()
    }
}

/// `3 |   | X | O | …`, in which a blank box is an empty square.
fn boxed_cells(line: &str) -> Option<Vec<Cell>> {
    line.bytes().find(|&byte| byte == b'|' || !byte.is_ascii())?;
    let [_, boxes @ .., _] = line.split(['|', '│']).collect_array::<10>()?;
    let content = |text: &str| match text.trim() {
        "" if !text.is_empty() => Some(None),
        symbol => cell(symbol.parse().ok()?),
    };
    boxes.into_iter().map(content).collect()
}

/// Whether the letter that `text` starts with belongs to a move (`b4`) or a word ("Black").
fn starts_word(text: &str) -> bool {
    match text.as_bytes() {
        [b'b' | b'B', b'1'..=b'8', ..] => true,
        [_, b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] => false,
        [first, next, ..] if first.is_ascii_alphabetic() && next.is_ascii_alphabetic() => {
            cell(char::from(*next)).is_none()
        }
        _ => false,
    }
}
