//! A move's note as a comment in PGN or SGF, where programs also keep clocks and values.

use crate::Note;
use crate::link::{decoded, encoded};

/// The command in which this site's files keep a note that its comment cannot hold as it is.
const EXACT: &str = "[%note ";

/// The comment for `note`: `usual` if that reads back, and otherwise a likeness and the note itself.
pub fn write(note: &Note, usual: String) -> String {
    if read(&usual) == note.as_str() {
        return usual;
    }
    format!("{} {EXACT}{}]", harmless(note.as_str()), encoded(note.as_str()))
}

/// What a person wrote in `comment`, which may be nothing.
pub fn read(comment: &str) -> String {
    let text = without_commands(comment);
    let exact = comment.split_once(EXACT).and_then(|(_, rest)| rest.split_once(']'));
    // Another program may have wrapped the likeness, or someone may have rewritten it there.
    let is_like = |exact: &String| harmless(exact).split_whitespace().eq(text.split_whitespace());
    match exact.map(|(exact, _)| decoded(exact)).filter(is_like) {
        Some(exact) => exact,
        None if text.split_whitespace().all(is_figure) => String::new(),
        None => text,
    }
}

/// Leaves out the likes of `[%clk 0:04:58]`.
pub fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let mut text = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_once(']') {
            Some((_, rest)) if text.ends_with(' ') => text.push_str(rest.trim_start_matches(' ')),
            Some((_, rest)) => text.push_str(rest),
            None => text.extend(["[%", part]),
        }
    }
    text.trim().to_owned()
}

/// A value, a depth or a time, as in `+2.50/22 1.3s`.
fn is_figure(word: &str) -> bool {
    let digits = word.trim_start_matches(['+', '-']).trim_end_matches(['m', 's', '%', ',']);
    digits.starts_with(|symbol: char| symbol.is_ascii_digit())
        && digits.chars().all(|symbol| symbol.is_ascii_digit() || ".:/@".contains(symbol))
}

/// Text that no program takes for syntax: one line, with only round brackets.
pub fn harmless(text: &str) -> String {
    let harmless = |symbol| match symbol {
        '[' | '{' => '(',
        ']' | '}' => ')',
        '\\' => '/',
        '\n' => ' ',
        other => other,
    };
    text.chars().map(harmless).collect()
}
