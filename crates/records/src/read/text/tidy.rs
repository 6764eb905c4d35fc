//! Evens out text before it is read: look-alike symbols, broken lines and comments.

use super::runs::TRANSCRIPT;
use super::tokens::{self, Token};
use crate::replay::{PASS_WORDS, is_pass_word};

/// Replaces the line breaks of HTML, which come with text copied from a page's source.
pub fn with_line_breaks(text: &str) -> String {
    ["<br>", "<br/>", "<br />", "<BR>"]
        .iter()
        .fold(text.into(), |text, tag| text.replace(tag, "\n"))
}

/// Replaces the symbols that keyboards and word processors put for ASCII ones.
pub fn plain_symbols(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut symbols = text.chars();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '！'..='～' => plain.extend(char::from_u32(u32::from(symbol) - 0xfee0)),
            '‐'..='–' | '−' => plain.push('-'),
            '‘' | '’' => plain.push('\''),
            '\n' if splits_square(&plain, symbols.as_str()) => {}
            '\n' if splits_pass(&plain, symbols.as_str()) => {}
            '\n' | '\t' => plain.push(symbol),
            _ if symbol.is_whitespace() => plain.push(' '),
            _ if symbol.is_ascii() => plain.push(symbol),
            _ if symbols.as_str().starts_with(is_digit) => plain.push(latin(symbol)),
            _ => plain.push(symbol),
        }
    }
    plain
}

/// Whether a line was wrapped between a square's letter and its digit.
fn splits_square(before: &str, after: &str) -> bool {
    let is_column = |symbol| matches!(symbol, 'a'..='h' | 'A'..='H');
    let Some((earlier, later)) = before.strip_suffix(is_column).zip(after.strip_prefix(is_digit))
    else {
        return false;
    };
    match earlier.as_bytes() {
        // One square before it is not enough: `H2H` may head a numbered list.
        [.., b'1'..=b'8', _, b'1'..=b'8'] => true,
        [start @ .., b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'] => {
            ends_with_pass(&earlier[..start.len()])
        }
        // After `pa` or `passed`, the next line may start with a move number.
        _ if ends_with_pass(before) && later.starts_with(|c| !is_column(c) && c != '\n') => false,
        _ => ends_with_pass(earlier.trim_end_matches([' ', ','])) && !later.starts_with(is_digit),
    }
}

/// Whether a line was wrapped inside the word for a pass.
fn splits_pass(before: &str, after: &str) -> bool {
    let head = last_letters(before);
    PASS_WORDS.iter().filter_map(|pass| pass.split_at_checked(head.len())).any(|(start, end)| {
        !start.is_empty()
            && !end.is_empty()
            && start.eq_ignore_ascii_case(head)
            && tokens::starts_with_pass(after, end)
    })
}

fn ends_with_pass(text: &str) -> bool {
    text.ends_with("--") || is_pass_word(last_letters(text))
}

fn last_letters(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..]
}

const fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// The column that a Cyrillic letter looks like.
const fn latin(symbol: char) -> char {
    match symbol {
        '\u{410}' | '\u{430}' => 'a',
        '\u{412}' => 'b',
        '\u{421}' | '\u{441}' => 'c',
        '\u{415}' | '\u{435}' => 'e',
        '\u{41d}' => 'h',
        other => other,
    }
}

/// Leaves out what stands in brackets, or after `#`, `%` or `//`.
pub fn without_comments(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    // Where in `kept` each bracket that is still open stands.
    let mut open: Vec<usize> = Vec::new();
    let mut rest = text;
    while let Some(symbol) = rest.chars().next() {
        let starts_word = kept.is_empty() || kept.ends_with([' ', '\t', '\n']);
        if starts_word && ["# ", "% ", "//"].iter().any(|mark| rest.starts_with(mark)) {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
            // Something is left, since a line of comment parts two games as a title does.
            kept.push_str(if kept.ends_with([' ', '\t']) { "" } else { "comment" });
            continue;
        }
        rest = &rest[symbol.len_utf8()..];
        match symbol {
            '(' if kept.ends_with(':') || kept.ends_with(":-") => {}
            '(' | '[' | '{' => open.push(kept.len()),
            ')' | ']' | '}' => {
                if let Some(start) = open.pop_if(|start| closes(&kept[*start..], symbol))
                    && is_comment(&kept[..start], &kept[start..])
                {
                    kept.truncate(start);
                    kept.push(' ');
                    continue;
                }
            }
            '\n' if kept.ends_with('\n') => open.clear(),
            _ => {}
        }
        kept.push(symbol);
    }
    kept
}

fn closes(group: &str, bracket: char) -> bool {
    matches!(
        (group.as_bytes().first(), bracket),
        (Some(b'('), ')') | (Some(b'['), ']') | (Some(b'{'), '}')
    )
}

/// Brackets hold a comment, unless they hold a move number, a pass, or the game itself.
fn is_comment(before: &str, group: &str) -> bool {
    // Only the ends are looked at, so that nested brackets cost no more than their length.
    const GLANCE: usize = 48;
    let head = group.char_indices().nth(GLANCE).map_or(group, |(end, _)| &group[..end]);
    let inside = tokens::of_line(&head[1..]);
    let is_list = !inside.iter().take(4).any(Token::is_word);
    if group.starts_with('[') {
        return !is_list;
    }
    let start = before.char_indices().nth_back(GLANCE).map_or(0, |(start, _)| start);
    let line = tokens::of_line(before[start..].rsplit('\n').next().unwrap_or_default());
    // A few moves after some words name an opening.
    let is_game = is_list
        && tokens::opening_length(&inside) >= if line.is_empty() { 4 } else { TRANSCRIPT }
        && tokens::squares(&line).next().is_none();
    !is_game
}
