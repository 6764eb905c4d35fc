//! A board with each move's number on its square: the usual scoresheet, and Edax's screen.

use std::collections::VecDeque;

use reversi_engine::{Ply, Position, Square};

use super::diagram;
use super::figure::{Content, Figure, MAX_LINE_BYTES, lines};
use crate::fault::excerpt;
use crate::replay::Replay;
use crate::{Damage, Fault};

/// A border, row numbers, markup or other columns may take this many cells before column a.
const MAX_MARGIN: usize = 5;
/// This many numbers are a scoresheet even if the first move is wrong.
const UNMISTAKABLE: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell<'a> {
    Empty,
    Disc,
    Number(u8),
    Other(&'a str),
}

struct Row<'a> {
    start: usize,
    cells: Vec<Cell<'a>>,
    /// With only spaces between the cells, a blank one leaves no trace.
    is_spaced: bool,
}

struct Board<'a> {
    /// In order.
    numbers: Vec<(u8, Square)>,
    /// One cell may be unreadable.
    damage: Option<&'a str>,
}

pub fn all(text: &str) -> impl Iterator<Item = Figure> {
    let mut rows = VecDeque::new();
    lines(text).filter_map(move |(start, line)| {
        let Some(row) = Row::new(start, line) else {
            // Borders may come between the rows.
            if !rows.is_empty() && line.contains(char::is_alphanumeric) {
                rows.clear();
            }
            return None;
        };
        rows.drain(..rows.len().saturating_sub(7));
        rows.push_back(row);
        let boards = (0..=MAX_MARGIN).filter_map(|margin| Board::new(&rows, margin));
        let content = Content::Game(boards.max_by_key(Board::opens)?.replay());
        let place = rows[0].start..start + line.len();
        rows.clear();
        Some(Figure { place, content })
    })
}

impl<'a> Row<'a> {
    fn new(start: usize, line: &'a str) -> Option<Self> {
        // A row has at least the six cells that are not in the centre.
        const MIN_CELLS: usize = 6;
        if !(MIN_CELLS + 1..=MAX_LINE_BYTES).contains(&line.len()) {
            return None;
        }
        let is_separator = |&symbol: &char| line.matches(symbol).nth(6).is_some();
        let separator = ['|', '│', '\t', ';', ','].into_iter().find(is_separator);
        let words = line.split([' ', '\n', '"']).filter(|word| !word.is_empty());
        let cells: Vec<_> = match separator {
            Some(separator) => line.split(separator).map(cell).collect(),
            None => words.map(|word| if word == "--" { Cell::Empty } else { cell(word) }).collect(),
        };
        let readable = cells.iter().filter(|cell| !matches!(cell, Cell::Other(_))).count();
        (readable >= MIN_CELLS).then_some(Self { start, cells, is_spaced: separator.is_none() })
    }
}

fn cell(field: &str) -> Cell<'_> {
    let field = field.trim().trim_matches(['"', '\u{fe0f}']);
    // A spreadsheet may write 12 as 12.0.
    let whole = field.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'));
    let number = whole.map_or(field, |(whole, _)| whole).parse();
    match (field, number, field.parse().ok().and_then(diagram::cell)) {
        ("" | "..", ..) | (_, Ok(0), _) | (.., Some(None)) => Cell::Empty,
        ("()" | "##" | "[]" | "XX" | "OO", ..) | (.., Some(Some(_))) => Cell::Disc,
        (_, Ok(number @ ..100), _) => Cell::Number(number),
        _ => Cell::Other(field),
    }
}

impl<'a> Board<'a> {
    /// None unless there are eight rows, with no number in the centre and no disc outside it.
    fn new(rows: &VecDeque<Row<'a>>, margin: usize) -> Option<Self> {
        let width = rows.get(7)?.cells.len();
        let mut board = Self { numbers: Vec::new(), damage: None };
        for square in Square::all() {
            let (row, column) = (&rows[usize::from(square.row())], usize::from(square.column()));
            let is_centre = Position::START.at(square).is_some();
            let is_short = row.is_spaced && row.cells.len() + 2 == width;
            let lacks_centre = is_short && matches!(square.row(), 3 | 4);
            let cell = match column {
                3 | 4 if lacks_centre => Some(&Cell::Empty),
                5.. if lacks_centre => row.cells.get(margin + column - 2),
                _ => row.cells.get(margin + column),
            };
            match cell {
                Some(&Cell::Number(number)) if !is_centre => board.numbers.push((number, square)),
                Some(Cell::Disc | Cell::Other(_)) if is_centre => {}
                Some(Cell::Other(text)) if board.damage.is_none() => board.damage = Some(text),
                Some(Cell::Empty) => {}
                None if !row.is_spaced => {}
                _ => return None,
            }
        }
        board.numbers.sort_by_key(|&(number, _)| number);
        (board.opens() || board.by_number().count() >= UNMISTAKABLE).then_some(board)
    }

    fn by_number(&self) -> impl Iterator<Item = &[(u8, Square)]> {
        self.numbers.chunk_by(|a, b| a.0 == b.0)
    }

    fn opens(&self) -> bool {
        matches!(self.numbers[..], [(1, square), ..] if Position::START.play(square).is_ok())
    }

    fn replay(&self) -> Replay {
        let (mut replay, mut last) = (Replay::default(), 0);
        for same in self.by_number() {
            let (number, square) = same[0];
            // Some give a pass a number.
            let has_passed = || replay.record.game.plies().last().is_some_and(Ply::forced_pass);
            if number > last + 2 || number == last + 2 && !has_passed() {
                replay.fail_at_move(Fault::Numbering(last.into(), number.into()));
            }
            if let [_, (_, other), ..] = *same {
                replay.fail(Fault::NumberTwice(number.into(), square, other));
            }
            replay.play(square, None);
            last = number;
        }
        if let Some(text) = self.damage.filter(|_| replay.is_sound()) {
            replay.fail(Fault::Damaged(Damage::Unreadable(excerpt(text))));
        }
        replay
    }
}
