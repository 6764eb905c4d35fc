//! Whatever looks like moves or names, and went into no record, is reported.
//!
//! A reader strikes out what it uses. What is left is searched, whatever the form of the records.

use std::ops::Range;

use super::details::Detail;
use super::text::{Lexer, MENTION, is_listed, place};
use super::{Sink, symbols};
use crate::fault::excerpt;
use crate::{Omission, ReadGame};

/// A line with one of these has a game in SGF, GGF or a link, or names the players of one.
const SIGNS: [&str; 5] = ["(;GM[", "(;FF[", "#game=", "kifu=", "Players:"];
/// These show that a line such as `Club Cup - Final` or `my game vs Bo` is no pair of names.
const NOT_NAMES: &str = "othello reversi game games match round final table board opening cup \
                         championship tournament league club puzzle thanks me my the a an";
/// A name has at most this many words.
const NAME_WORDS: usize = 3;

pub struct Leftovers<'a> {
    text: &'a str,
    /// The text, with blanks for what has been used.
    rest: Vec<u8>,
    /// From the end of the last search to the end of what has been used.
    unsearched: Range<usize>,
    /// The last record waits here, since it also reports what is left below it.
    last: Option<ReadGame>,
    sink: Sink<'a>,
}

impl<'a> Leftovers<'a> {
    /// Gives `sink` the records that `read` adds, each with the first thing left over beside it.
    pub fn around(text: &'a str, sink: Sink<'a>, read: impl FnOnce(&mut Self)) {
        let mut leftovers = Self { text, rest: text.into(), unsearched: 0..0, last: None, sink };
        read(&mut leftovers);
        leftovers.unsearched.end = text.len();
        leftovers.search();
        leftovers.last.map(leftovers.sink);
    }

    pub fn strike(&mut self, place: Range<usize>) {
        self.unsearched.end = self.unsearched.end.max(place.end);
        self.skip(place);
    }

    /// Strikes out what is dealt with only after the records below it.
    pub fn skip(&mut self, place: Range<usize>) {
        self.rest[place].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }

    /// The same for a slice of the text.
    pub fn strike_part(&mut self, part: &str) {
        place(self.text, part).into_iter().for_each(|place| self.strike(place));
    }

    /// Takes a record whose parts have been struck.
    pub fn add(&mut self, entry: ReadGame) {
        self.last.replace(entry).map(&mut self.sink);
        self.search();
    }

    /// Reports `text` with the last record, unless that has something to report already.
    pub fn report(&mut self, text: &str) {
        let omission = match &mut self.last {
            Some(Ok(record)) => &mut record.omission,
            Some(Err(bad)) => &mut bad.omission,
            None => return,
        };
        omission.get_or_insert_with(|| Omission::Unused(excerpt(text)));
    }

    fn search(&mut self) {
        let place = self.unsearched.clone();
        self.unsearched.start = place.end;
        if self.rest[place.clone()].trim_ascii().is_empty() {
            return;
        }
        let rest = symbols::plain(&String::from_utf8_lossy(&self.rest[place.clone()]));
        let mut lines = rest.lines().zip(self.text[place].lines());
        let named = || lines.find(|&(rest, whole)| names(rest, rest == whole)).map(|it| it.0);
        moves(&rest).or_else(named).inspect(|unused| self.report(unused));
    }
}

/// The line from the first of two squares on, if no word of more than a letter parts them. In a
/// sentence, two with a mark between are only mentioned, as in "the a1-h8 diagonal".
pub fn moves(text: &str) -> Option<&str> {
    let mut row = Vec::new();
    for line in Lexer::with_comments(text) {
        let is_sentence = line.is_sentence();
        for token in line.tokens {
            if token.is_word() && token.text.len() > 1 {
                row.clear();
            }
            let Some(square) = token.square().and(place(text, token.text)) else { continue };
            row.push(square);
            if let [first, second, ..] = &row[..]
                && let has_mark = text[first.end..second.start].contains([',', '-', '/', '&', '\n'])
                && (row.len() > MENTION || !is_sentence || !has_mark)
            {
                return text[first.start..].lines().next();
            }
        }
    }
    None
}

/// Whether the line names a game or its players. What is left of `Black: f5 (good)` does not.
fn names(line: &str, is_whole: bool) -> bool {
    let is_player = |(key, name): (&str, &str)| {
        let side = Detail::named(key).filter(|it| matches!(it, Detail::Dark | Detail::Light));
        side.is_some_and(|side| !name.trim().is_empty() && !side.is_count(name))
    };
    // As in `Round 3: Ann (1500) vs Bo (1620), rapid`.
    let title = line.rsplit(": ").next().and_then(|it| it.split(", ").next()).unwrap_or(line);
    let is_pair = |mark| title.split_once(mark).is_some_and(|(a, b)| is_name(a) && is_name(b));
    let has_capitals =
        || line.split_whitespace().all(|it| it == "-" || it.starts_with(char::is_uppercase));
    SIGNS.iter().any(|sign| line.contains(sign))
        || [" vs ", " vs. "].into_iter().any(is_pair)
        || is_whole
            && (line.split_once(':').is_some_and(is_player) || is_pair(" - ") && has_capitals())
}

fn is_name(text: &str) -> bool {
    let words = || text.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
    (1..=NAME_WORDS).contains(&words().count()) && !words().any(|word| is_listed(NOT_NAMES, word))
}
