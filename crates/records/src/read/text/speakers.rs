//! Lists that name a side before every move: `Black: f5`, `X f5`, `Ann plays f5`.

use std::borrow::Cow;

use reversi_engine::{Position, Square};

/// This many legal moves, the same words before every other one, do not happen by chance.
const PROOF: usize = 4;
const MOST_WORDS: usize = 3;

/// Leaves out the words that such a list puts before its moves.
pub fn without_speakers(text: &str) -> Cow<'_, str> {
    let Some((start, speakers)) = find(text) else { return text.into() };
    let mut kept = text[..start].to_owned();
    for word in text[start..].split_inclusive(char::is_whitespace) {
        let is_speaker = speakers.contains(&stem(word));
        kept.push_str(if is_speaker { &word[word.trim_end().len()..] } else { word });
    }
    kept.into()
}

/// A move, and the words since the last.
struct Turn<'a> {
    words: Vec<&'a str>,
    /// Where the words start, or the move if there are none.
    start: usize,
    square: Square,
}

/// Where the first such list starts, and its words.
fn find(text: &str) -> Option<(usize, Vec<&str>)> {
    let mut turns: Vec<Turn> = Vec::new();
    let mut words = Vec::new();
    let (mut start, mut end) = (0, 0);
    for word in text.split_inclusive(char::is_whitespace) {
        end += word.len();
        if let Ok(square) = word.trim_end().trim_end_matches(['.', ',', ';']).parse() {
            turns.drain(..turns.len().saturating_sub(PROOF - 1));
            turns.push(Turn { words: std::mem::take(&mut words), start, square });
            if let [first, second, third, fourth] = &turns[..]
                && (1..=MOST_WORDS).contains(&third.words.len())
                && (1..=MOST_WORDS).contains(&fourth.words.len())
                && first.words.ends_with(&third.words)
                && second.words == fourth.words
                && turns
                    .iter()
                    .map(|turn| turn.square)
                    .try_fold(Position::START, Position::play)
                    .is_ok()
            {
                return Some((first.start, [&third.words[..], &fourth.words].concat()));
            }
            start = end;
        } else if word.contains(char::is_alphabetic) {
            words.push(stem(word));
        }
        if word.ends_with('\n') {
            (start, words) = (end, Vec::new());
        }
    }
    None
}

/// A word without the move's number, which Japanese joins to it.
fn stem(word: &str) -> &str {
    word.trim_end().trim_start_matches(|c: char| c.is_ascii_digit())
}
