//! A position drawn as 64 squares, on one line or in rows.

use std::cmp::Reverse;
use std::{iter, mem};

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
    lines.chain(iter::once(None)).filter_map(move |next| {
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
        65 => (dark || light) && (has(None) || dark == light || rows[0].is_spaced_before_last),
        count => dark && light && count >= UNMISTAKABLE,
    }
}

fn assemble(rows: &[Row]) -> Figure {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let mut cells: Vec<Cell> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let ends_with_turn =
        cells.last() != Some(&None) && cells.len() == 65 || last.is_spaced_before_last;
    let turn = if ends_with_turn { cells.pop().flatten() } else { None };
    let uneven = rows
        .iter()
        .enumerate()
        .filter(|_| rows.len() == 8)
        .find(|&(index, row)| row.cells.len() != 8 + usize::from(index == 7 && ends_with_turn));
    let discs = match uneven {
        Some((index, row)) => Err(Fault::RowLength(index + 1, row.cells.len())),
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
    /// The last cell is a disc set apart from a solid block, and so is the side to move.
    is_spaced_before_last: bool,
}

impl Row {
    /// The long stretches of squares, or else the longest if it has only a row number before it.
    fn of_line(line: &str, offset: usize) -> Vec<Self> {
        if line.len() < SHORTEST {
            return Vec::new();
        } else if let Some(cells) = boxed_cells(line) {
            let end = offset + line.trim_end().len();
            return vec![Self { cells, start: offset, end, is_spaced_before_last: false }];
        }
        let mut rows =
            Vec::from_iter(Self::stretches(line).filter(|it| it.cells.len() >= SHORTEST));
        let longest =
            rows.iter().min_by_key(|row| Reverse(row.cells.len())).map_or(0, |it| it.start);
        let has_word = line[..longest].contains(|c: char| c.is_alphabetic() || c == '+');
        // A comment may draw a board too. Only a row of the right length starts with a disc `#`.
        let is_whole = |it: &Self| it.start == 0 && matches!(it.cells.len(), 8 | 64 | 65);
        if line.starts_with("# ") && !rows.first().is_some_and(is_whole) {
            return Vec::new();
        }
        rows.retain(|row| row.cells.len() >= UNMISTAKABLE || row.start == longest && !has_word);
        rows.iter_mut()
            .for_each(|row| (row.start, row.end) = (offset + row.start, offset + row.end));
        rows
    }

    fn stretches(line: &str) -> impl Iterator<Item = Self> {
        let mut end = 0;
        line.char_indices().filter_map(move |(at, symbol)| {
            let row = (at >= end && cell(symbol).is_some()).then(|| Self::stretch(line, at))?;
            end = row.end;
            Some(row)
        })
    }

    fn stretch(line: &str, start: usize) -> Self {
        let mut row = Self { start, end: start, ..Self::default() };
        // How many cells the last two blocks between spacing have.
        let (mut block, mut block_before) = (0, 0);
        for (at, symbol) in line[start..].char_indices() {
            let at = start + at;
            match cell(symbol) {
                Some(cell) if !starts_word(&line[at..]) => {
                    if at > row.end {
                        (block, block_before) = (0, block);
                    }
                    block += 1;
                    row.cells.push(cell);
                    row.end = at + symbol.len_utf8();
                }
                None if is_spacing(symbol) => {}
                _ => break,
            }
        }
        row.is_spaced_before_last =
            block == 1 && block_before >= 7 && row.cells.last() != Some(&None);
        row
    }

    /// An underline or a border: one symbol over and over, and not the width of the board.
    fn is_rule(&self) -> bool {
        self.cells.len() != 8
            && !self.is_spaced_before_last
            && self.cells.iter().all(|&cell| cell == self.cells[0])
    }
}

/// `3 |   | X | O | …`, in which a blank box is an empty square.
fn boxed_cells(line: &str) -> Option<Vec<Cell>> {
    line.bytes().find(|&byte| byte == b'|' || !byte.is_ascii())?;
    let boxes: Vec<&str> = line.split(['|', '│']).take(11).collect();
    let [_, boxes @ .., _] = &boxes[..] else { return None };
    let content = |text: &&str| match text.trim() {
        "" if !text.is_empty() => Some(None),
        symbol => cell(symbol.parse().ok()?),
    };
    boxes.iter().map(content).collect::<Option<_>>().filter(|_| boxes.len() == 8)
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
