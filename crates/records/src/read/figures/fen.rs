//! FEN: a position in rows, with digits for runs of empty squares.
//!
//! Edax writes it as chess does, from row 8 up with `p` and `P` for Dark and Light. With a pocket
//! in brackets, `P` and `w` are Dark and row 1 is first. Others start there with the usual symbols.

use itertools::Itertools;
use reversi_engine::Position;

use super::diagram;
use super::figure::{Content, Figure, parts};
use crate::Fault;

/// A field that holds a position and nothing else.
pub fn parse(field: &str) -> Result<Position, Fault> {
    let (board, rest) =
        field.split_once(' ').filter(|_| field.contains('/')).unwrap_or((field, ""));
    let side = match (board.ends_with(']'), rest.split_whitespace().next().unwrap_or_default()) {
        (true, "w") => "X",
        (true, "b") => "O",
        (_, side) => side,
    };
    diagram::parse(&(squares(board) + side))
}

/// Each FEN in free text.
pub fn all(text: &str) -> impl Iterator<Item = Figure> {
    let words = parts(text, |byte| byte.is_ascii_whitespace(), 2 * 8 - 1);
    words.filter(|(_, word)| is_board(word.trim_end())).map(|(start, word)| {
        let (board, next) = (word.trim_end(), start + word.len());
        let fields = text[next..].split_inclusive(char::is_whitespace).take(5).collect_vec();
        let end = match fields[..] {
            // Chess's further fields would pass for passes and move numbers.
            [_, "- ", "- ", _, last] if last.trim_end().parse::<u32>().is_ok() => {
                next + fields.concat().len()
            }
            [side, ..] if board.ends_with(']') && matches!(side.trim_end(), "w" | "b") => next + 1,
            _ => start + board.len(),
        };
        let turn = parse(&text[start..end]).ok().map(Position::turn);
        let discs = diagram::parse(&(squares(board) + " X"));
        Figure { place: start..end, content: Content::Position(discs, turn) }
    })
}

fn is_board(word: &str) -> bool {
    let (rows, _pocket) = word.split_once('[').unwrap_or((word, ""));
    rows.len() <= 64 + 7
        && rows.matches('/').count() == 7
        && rows.contains(char::is_alphabetic)
        && rows.chars().all(|symbol| "/12345678pPxXoObBwW".contains(symbol))
}

fn squares(word: &str) -> String {
    let (board, dark) = word.split_once('[').map_or((word, 'p'), |(board, _)| (board, 'P'));
    let mut rows: Vec<&str> = board.split('/').collect();
    if dark == 'p' && board.contains(['p', 'P']) {
        rows.reverse();
    }
    let cells = |symbol| match symbol {
        'p' | 'P' => String::from(if symbol == dark { 'X' } else { 'O' }),
        '1'..='8' => "-".repeat(usize::from(symbol as u8 - b'0')),
        other => other.into(),
    };
    rows.concat().chars().map(cells).collect()
}
