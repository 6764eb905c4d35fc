//! A board as Zebra prints it, where an empty square is a blank and only the letters above the
//! columns show where each disc stands.

use itertools::Itertools;
use reversi_engine::{Color, Position};

use super::figure::{Content, Figure, MAX_LINE_BYTES, lines, parts};
use super::{diagram, turn};

const LETTERS: &str = "a b c d e f g h";
/// The board's lines, from its letters on, with blank ones between.
const MAX_LINES: usize = 18;

pub fn all(text: &str) -> impl Iterator<Item = Figure> {
    parts(text, |byte| byte == b'\n', LETTERS.len()).filter_map(|(start, line)| {
        let margin = line.len() - line.trim_start_matches(' ').len();
        line.get(margin..margin + LETTERS.len()).filter(|it| it.eq_ignore_ascii_case(LETTERS))?;
        let rows = lines(&text[start..]).take(MAX_LINES).skip(1).filter(|(_, row)| *row != "\n");
        let (mut cells, mut place) = (Vec::new(), start + line.len()..start);
        for (label, (offset, row)) in ('1'..='8').zip(rows) {
            cells.extend(cells_of(row, label, margin)?);
            place.end = start + offset + row.len();
        }
        let has = |color| cells.contains(&Some(color));
        if cells.len() != 64 || !has(Color::Dark) || !has(Color::Light) {
            return None;
        }
        let discs = Position::from_fn(Color::Dark, |square| cells[square.index()]);
        // The disc of the side to move stands in brackets beside the board.
        let marks = ["(*)", "(X)", "(O)"].into_iter().filter(|it| text[place.clone()].contains(it));
        let turn = marks.filter_map(|it| turn::side(&it[1..2])).all_equal_value().ok();
        Some(Figure { place, content: Content::Position(Ok(discs), turn) })
    })
}

/// None unless the row has its number and then only discs under the letters.
fn cells_of(row: &str, label: char, margin: usize) -> Option<Vec<Option<Color>>> {
    let row = Some(row.trim_end()).filter(|row| row.len() <= MAX_LINE_BYTES)?;
    row.get(..margin.min(row.len()))?.trim().parse().ok().filter(|&it: &char| it == label)?;
    let symbols: Vec<char> = row.chars().skip(margin).chain([' '; 18]).take(18).collect();
    let cell = |pair: &[char]| match *pair {
        [' ', ' '] => Some(None),
        [symbol, ' '] => diagram::cell(symbol)?.map(Some),
        _ => None,
    };
    let is_closed = symbols[16] == ' ' || symbols[16] == label;
    symbols[..16].chunks(2).map(cell).collect::<Option<_>>().filter(|_| is_closed)
}
