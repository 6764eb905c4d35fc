//! FEN: a position in rows, with digits for runs of empty squares.
//!
//! Edax writes it as chess does, from row 8 up with `p` and `P` for Dark and Light. Others start at
//! row 1 and use the usual symbols.

use reversi_engine::Position;

use super::diagram;
use crate::Fault;

/// A field that holds a position and nothing else.
pub fn parse(field: &str) -> Result<Position, Fault> {
    let (board, rest) =
        field.split_once(' ').filter(|_| field.contains('/')).unwrap_or((field, ""));
    diagram::parse(&(squares(board) + rest.split_whitespace().next().unwrap_or_default()))
}

/// Rewrites each FEN in free text as the squares and the side to move.
pub fn spelled_out(text: &str) -> String {
    let mut spelled = String::with_capacity(text.len());
    let mut words = text.split_inclusive(char::is_whitespace);
    while let Some(word) = words.next() {
        if !is_board(word.trim_end()) {
            spelled.push_str(word);
            continue;
        }
        spelled.push_str(&squares(word.trim_end()));
        spelled.push_str(&word[word.trim_end().len()..]);
        // Chess's further fields would pass for empty squares and a move number.
        let mut ahead = words.clone();
        if let [Some(turn), Some("- "), Some("- "), Some(_), Some(last)] =
            std::array::from_fn(|_| ahead.next())
            && last.trim_end().parse::<u32>().is_ok()
        {
            spelled.extend([turn, "\n"]);
            words = ahead;
        }
    }
    spelled
}

fn is_board(word: &str) -> bool {
    word.len() <= 64 + 7
        && word.matches('/').count() == 7
        && word.contains(char::is_alphabetic)
        && word.chars().all(|symbol| "/12345678pPxXoObBwW".contains(symbol))
}

fn squares(board: &str) -> String {
    let mut rows: Vec<&str> = board.split('/').collect();
    if board.contains(['p', 'P']) {
        rows.reverse();
    }
    let mut squares = String::new();
    for symbol in rows.concat().chars() {
        match symbol {
            'p' => squares.push('X'),
            'P' => squares.push('O'),
            '1'..='8' => squares.extend((b'1'..=symbol as u8).map(|_| '-')),
            other => squares.push(other),
        }
    }
    squares
}
