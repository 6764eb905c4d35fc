//! Board positions: 64 squares on one line or in rows, and the side to move.

use std::cmp::Reverse;

use reversi_engine::{Color, Position};

use crate::Fault;

type Cell = Option<Color>;

/// A word of a sentence can pass for a few squares ("box"), but not for this many.
const UNMISTAKABLE: usize = 24;

/// A position found in text.
pub struct Diagram<'a> {
    /// The text before it.
    pub before: &'a str,
    /// Its discs, with Dark to move.
    pub discs: Result<Position, Fault>,
    pub turn: Option<Color>,
    /// The text after it and its side to move.
    pub after: &'a str,
}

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

const fn cell(symbol: char) -> Option<Cell> {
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

/// Starts a new line at each further position on a line, so that [`find`] reads no line twice.
pub fn one_a_line(text: &str) -> String {
    let mut lines = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let mut copied = 0;
        for row in Row::stretches(line).filter(|row| row.cells.len() >= UNMISTAKABLE).skip(1) {
            lines.extend([&line[copied..row.start], "\n"]);
            copied = row.start;
        }
        lines.push_str(&line[copied..]);
    }
    lines
}

/// The first position in `text`, sound or not.
pub fn find(text: &str) -> Option<Diagram<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut count = 0;
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        match Row::of_line(line, offset) {
            Some(row) if row.is_rule() => {}
            // A ninth row of eight is taken, so that it is not unclear which eight were meant.
            Some(row) if count < 64 || (row.cells.len() == 8 && rows.len() == 8) => {
                count += row.cells.len();
                rows.push(row);
            }
            None if count < 64 && !line.contains(char::is_alphanumeric) => {}
            next => {
                if is_board(&rows) {
                    break;
                }
                count = next.as_ref().map_or(0, |row| row.cells.len());
                rows = next.into_iter().collect();
            }
        }
        offset += line.len();
    }
    is_board(&rows).then(|| assemble(text, &rows))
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

fn assemble<'a>(text: &'a str, rows: &[Row]) -> Diagram<'a> {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let (before, mut after) = (&text[..first.start], &text[last.end..]);
    let mut cells: Vec<Cell> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let ends_with_turn =
        cells.last() != Some(&None) && cells.len() == 65 || last.is_spaced_before_last;
    let mut turn = if ends_with_turn { cells.pop().flatten() } else { None };
    if turn.is_none()
        && let Some((color, rest)) = leading_turn(after)
    {
        (turn, after) = (Some(color), rest);
    }
    let turn = turn.or_else(|| {
        let (before, beside) = (before.rsplit('\n').take(4), text[first.end..last.end].lines());
        after.lines().take(4).chain(beside).chain(before).find_map(turn_in_words)
    });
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
    Diagram { before, discs, turn, after: without_values(after) }
}

/// An .obf line goes on with the value of each move: `; e1:+4; h8:-2;`.
fn without_values(after: &str) -> &str {
    let (line, _) = after.split_once('\n').unwrap_or((after, ""));
    let has_values = line.trim_start().starts_with(';') && line.contains(':');
    if has_values { &after[line.len()..] } else { after }
}

fn side(word: &str) -> Option<Color> {
    let mut symbols = word.chars();
    match (symbols.next(), symbols.next()) {
        (Some(symbol), None) => cell(symbol).flatten(),
        _ if ["black", "dark"].iter().any(|name| name.eq_ignore_ascii_case(word)) => {
            Some(Color::Dark)
        }
        _ if ["white", "light"].iter().any(|name| name.eq_ignore_ascii_case(word)) => {
            Some(Color::Light)
        }
        _ => None,
    }
}

/// A side that stands next, alone or before moves, and the text after it.
fn leading_turn(text: &str) -> Option<(Color, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || ";,|\"".contains(c));
    let (word, rest) = text.split_at(text.find([' ', '\t', '\n', ';']).unwrap_or(text.len()));
    let next = rest.trim_start_matches([' ', '\t']);
    let stands_apart = next.is_empty()
        || next.starts_with(['\n', ';'])
        || next.starts_with("1.")
        || next.get(..2).is_some_and(super::text::is_square);
    side(word).filter(|_| stands_apart).map(|color| (color, rest))
}

/// "Black to move", "White's turn" or "Turn: O".
fn turn_in_words(line: &str) -> Option<Color> {
    let line = line.to_lowercase();
    let words: Vec<&str> = line.split([' ', ':', '\'', '(', ')', ',', '.', '=']).collect();
    let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
    (0..words.len()).find_map(|at| match words[at..] {
        [who, "to", "move" | "play", ..]
        | [who, "s", "turn" | "move", ..]
        | [who, "moves" | "plays"]
        | ["turn" | "move" | "play" | "next" | "side", who, ..] => side(who),
        ["黒番"] => Some(Color::Dark),
        ["白番"] => Some(Color::Light),
        _ => None,
    })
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
    /// The longest stretch of squares, if it is long, or has only a row number before it.
    fn of_line(line: &str, offset: usize) -> Option<Self> {
        if let Some(cells) = boxed_cells(line) {
            let end = offset + line.trim_end().len();
            return Some(Self { cells, start: offset, end, is_spaced_before_last: false });
        }
        let longest = Self::stretches(line).min_by_key(|row| Reverse(row.cells.len()))?;
        let is_row = match longest.cells.len() {
            UNMISTAKABLE.. => true,
            4.. => !line[..longest.start].contains(|c: char| c.is_alphabetic() || c == '+'),
            _ => false,
        };
        is_row.then_some(Self {
            start: offset + longest.start,
            end: offset + longest.end,
            ..longest
        })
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
