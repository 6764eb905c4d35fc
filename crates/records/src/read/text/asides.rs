//! Comments and addresses, in which a square is not a move. Each function gives the length of one
//! that `text` starts with.

use super::tokens::{TRANSCRIPT, Token};
use crate::replay::PASS_WORDS;

/// Brackets nested deeper hold no comment, so that no text is searched more often than this.
const MAX_DEPTH: usize = 16;

fn starts_chunk(before: &str) -> bool {
    before.as_bytes().last().is_none_or(u8::is_ascii_whitespace)
}

/// A link, an e-mail address, a file name, a handle or a hashtag.
pub fn address(before: &str, text: &str) -> Option<usize> {
    let end = || text.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(text.len());
    let chunk = starts_chunk(before).then(|| &text[..end()])?;
    chunk.bytes().find(|byte| matches!(byte, b'.' | b'/' | b'@' | b'#'))?;
    let is_name = |part: &str| {
        matches!(part.as_bytes(), [b'a'..=b'z', b'a'..=b'z', ..])
            && !PASS_WORDS.iter().any(|pass| pass.len() > 1 && part.starts_with(pass))
    };
    let parts = chunk.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').split('.');
    let is_tag = matches!(chunk.as_bytes(), [b'@' | b'#', next, ..] if next.is_ascii_alphabetic());
    let is_address = is_tag || chunk.contains("://") || parts.skip(1).any(is_name);
    // A transcript may stand against an address in a table's row, or against the next sentence.
    let is_long = |it: &str| it.len() >= 2 * TRANSCRIPT && it.chars().all(char::is_alphanumeric);
    let mut cells = chunk.split([',', ';']).chain(chunk.split('.').take(1));
    (is_address && !cells.any(is_long)).then_some(chunk.len())
}

/// The rest of a line after a mark, or brackets that close in their paragraph.
pub fn comment(before: &str, text: &str, line: &[Token]) -> Option<usize> {
    let (open, close) = match text.as_bytes() {
        [b'#', b' ', b'0'..=b'9', ..] if line.last().is_some_and(Token::is_word) => return None,
        [b'#' | b'%', b' ', ..] | [b'/', b'/', ..] if starts_chunk(before) => {
            return Some(text.find('\n').unwrap_or(text.len()));
        }
        // A sad face opens nothing.
        [b'(', ..] if !before.ends_with(':') && !before.ends_with(":-") => (b'(', b')'),
        [b'[', ..] => (b'[', b']'),
        [b'{', ..] => (b'{', b'}'),
        _ => return None,
    };
    let (mut depth, mut braces, mut previous) = (0, 0_usize, 0);
    let end = text.bytes().position(|byte| {
        // Braces may hold anything but another brace.
        braces = (braces + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        let is_free = braces == 0 || byte == open && open == b'{';
        depth =
            depth + usize::from(is_free && byte == open) - usize::from(is_free && byte == close);
        let ends_paragraph = [std::mem::replace(&mut previous, byte), byte] == *b"\n\n";
        depth == 0 || depth > MAX_DEPTH || braces > 1 || ends_paragraph && braces == 0
    });
    end.filter(|_| depth == 0).map(|end| end + 1)
}
