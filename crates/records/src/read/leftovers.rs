//! Whatever looks like moves or names, and went into no record, is reported.
//!
//! A reader strikes out what it uses. What is left is searched, whatever the form of the records.

use std::ops::Range;

use super::details::Detail;
use super::text::{Lexer, MENTION, place};
use super::{Sink, symbols};
use crate::fault::{excerpt, omit};
use crate::{FullEntry, Omission};

/// A line with one of these starts a game of SGF or GGF, or names its players.
const SIGNS: [&str; 5] = ["(;GM[", "(;FF[", " vs ", " vs. ", "Players:"];

pub struct Leftovers<'a> {
    text: &'a str,
    /// The text, with blanks for what has been used.
    rest: Vec<u8>,
    /// From the end of the last search to the end of what has been used.
    unsearched: Range<usize>,
    /// The last record waits here, since it also reports what is left below it.
    last: Option<FullEntry>,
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
        self.rest[place].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }

    /// The same for a slice of the text.
    pub fn strike_part(&mut self, part: &str) {
        place(self.text, part).into_iter().for_each(|place| self.strike(place));
    }

    /// Takes a record whose parts have been struck.
    pub fn add(&mut self, entry: FullEntry) {
        self.last.replace(entry).map(&mut self.sink);
        self.search();
    }

    /// Reports `text` with the last record.
    pub fn report(&mut self, text: &str) {
        self.last.iter_mut().for_each(|entry| omit(entry, Omission::Unused(excerpt(text))));
    }

    fn search(&mut self) {
        let place = self.unsearched.clone();
        self.unsearched.start = place.end;
        let rest = symbols::plain(&String::from_utf8_lossy(&self.rest[place.clone()]));
        // What is left of `Black: f5 (good)` names nobody.
        let names = |&(rest, whole): &(&str, &str)| {
            SIGNS.iter().any(|sign| rest.contains(sign))
                || Detail::of_line(rest).is_some_and(|it| !it.1.is_empty() && rest == whole)
        };
        let named = || rest.lines().zip(self.text[place].lines()).find(names).map(|it| it.0);
        moves(&rest).or_else(named).inspect(|unused| self.report(unused));
    }
}

/// The text from the first of several squares on, if no word of more than a letter parts them.
fn moves(text: &str) -> Option<&str> {
    let mut squares = Vec::new();
    Lexer::with_comments(text).flat_map(|line| line.tokens).find(|token| {
        squares.retain(|_| !token.is_word() || token.text.len() == 1);
        squares.extend(token.square().map(|_| token.text));
        squares.len() > MENTION
    })?;
    text[place(text, squares[0])?.start..].lines().next()
}
