//! Whose move it is, from the text beside a position.

use reversi_engine::{Color, Square};

use super::diagram::cell;
use super::figure::MAX_LINE_BYTES;
use crate::read::symbols;
use crate::read::text::{glance, is_listed};

const SEPARATORS: [char; 5] = [';', ',', '|', '\t', '"'];

/// The side to move, if the board or the text directly after it gives one, and the rest of that.
pub fn after_board(given: Option<Color>, after: &str) -> (Option<Color>, &str) {
    let leading = leading_side(after).filter(|_| given.is_none());
    let (turn, after) = leading.map_or((given, after), |(color, rest)| (Some(color), rest));
    // A database's line goes on with a description, or each move's value: `; e1:+4; h8:-2;`.
    let (line, _) = after.split_once('\n').unwrap_or((after, ""));
    let fields = line.trim_start_matches(' ').strip_prefix(SEPARATORS).unwrap_or_default();
    let has_values = line.trim_start().starts_with(';') && line.contains(':');
    let has_remark =
        has_values || !fields.is_empty() && !starts_with_move(fields) && glance(fields).0 < 2;
    (turn, if has_remark { &after[line.len()..] } else { after })
}

pub fn side(word: &str) -> Option<Color> {
    match word.parse() {
        Ok(symbol) => cell(symbol).flatten(),
        _ if is_listed("black dark", word) => Some(Color::Dark),
        _ => is_listed("white light", word).then_some(Color::Light),
    }
}

/// A side before moves, or with at most numbers after it on the board's own line.
fn leading_side(after: &str) -> Option<(Color, &str)> {
    let text = after.trim_start_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let (word, rest) = text.split_at(text.find([' ', '\t', '\n', ';', '"']).unwrap_or(text.len()));
    let next = rest.lines().next().unwrap_or_default().trim_start();
    let is_beside = !after[..after.len() - text.len()].contains('\n');
    let stands_apart = is_beside && !next.contains(char::is_alphabetic)
        || next.starts_with([';', '"'])
        || starts_with_move(next);
    side(word).filter(|_| stands_apart).map(|color| (color, rest))
}

fn starts_with_move(text: &str) -> bool {
    text.trim_start().get(..2).is_some_and(|start| start == "1." || start.parse::<Square>().is_ok())
}

/// "Black to move", "White's turn", "Turn: O", or a side alone.
pub fn in_words(line: &str) -> Option<Color> {
    let line = symbols::head(line, MAX_LINE_BYTES).trim().to_ascii_lowercase();
    let words = line.split([' ', ':', '\'', '(', ')', ',', '.', '=']);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (0..words.len()).find_map(|at| match words[at..] {
        [who, "to", "move" | "play", ..]
        | [who, "s", "turn" | "move", ..]
        | [who, "moves" | "plays"]
        | ["turn" | "move" | "play" | "next" | "side", who, ..] => side(who),
        ["黒番"] => Some(Color::Dark),
        ["白番"] => Some(Color::Light),
        [who] if who == line && who != "#" => side(who),
        _ => None,
    })
}
