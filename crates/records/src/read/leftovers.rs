//! Whatever looks like moves or names, and went into no record, is reported.
//!
//! A reader strikes out what it uses. What is left is searched, whatever the form of the records.

use std::ops::Range;

use super::details::Detail;
use super::text::{Lexer, place};
use super::{Sink, symbols};
use crate::fault::excerpt;
use crate::{FullEntry, Omission};

/// A line with one of these has a game in SGF, GGF or a link, or names the players of one.
const SIGNS: [&str; 7] = ["(;GM[", "(;FF[", "#game=", "kifu=", " vs ", " vs. ", "Players:"];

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
    pub fn add(&mut self, entry: FullEntry) {
        self.last.replace(entry).map(&mut self.sink);
        self.search();
    }

    /// Reports `text` with the last record, unless that has something to report already.
    pub fn report(&mut self, text: &str) {
        let omission = match &mut self.last {
            Some(Ok(record)) => &mut record.omission,
            Some(Err(faulty)) => &mut faulty.omission,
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
        // What is left of `Black: f5 (good)` names nobody.
        let is_unused = |&(rest, whole): &(&str, &str)| {
            SIGNS.iter().any(|sign| rest.contains(sign)) || rest == whole && has_names(rest)
        };
        let named = || lines.find(is_unused).map(|(rest, _)| rest);
        moves(&rest).or_else(named).inspect(|unused| self.report(unused));
    }
}

/// The line from the first of two squares on, if no word of more than a letter parts them.
fn moves(text: &str) -> Option<&str> {
    let mut first = None;
    for token in Lexer::with_comments(text).flat_map(|line| line.tokens) {
        match (token.square(), first) {
            (Some(_), Some(first)) => return text[place(text, first)?.start..].lines().next(),
            (Some(_), None) => first = Some(token.text),
            (None, _) if token.is_word() && token.text.len() > 1 => first = None,
            (None, _) => {}
        }
    }
    None
}

/// As in `Black: Ann` and `Ann Lee - Bo Kim`.
fn has_names(line: &str) -> bool {
    let is_name = |name: &str| {
        name.trim().split(' ').all(|it| it.len() > 1 && it.starts_with(char::is_uppercase))
    };
    line.split_once(':')
        .is_some_and(|(key, it)| Detail::named(key).is_some() && !it.trim().is_empty())
        || line.split_once(" - ").is_some_and(|(one, other)| is_name(one) && is_name(other))
}
