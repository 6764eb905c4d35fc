//! Free text as a whole: its [`records`], each with its [`captions`], title and variations.

mod captions;
mod records;

use std::ops::Range;

use self::captions::Captions;
use super::figures::figure::MAX_LINE_BYTES;
use super::figures::links::Links;
use super::leftovers::{self, Leftovers};
use super::text::games::Found;
use super::text::{self, Lexer, MENTION, glance};
use super::{Sink, pgn, symbols};
use crate::replay::Replay;
use crate::{Label, Note, ReadGame};

/// This bounds the memory of a first reading. A text with more records is read again.
const MAX_KEPT: usize = 50_000;
/// More words than this are a sentence.
const TITLE_WORDS: usize = 6;

pub fn read(text: &str, sink: Sink) {
    let text = &symbols::plain(text);
    let (captions, kept) = if captions::has_any(text) { survey(text) } else { Default::default() };
    Leftovers::around(text, sink, |leftovers| {
        let (mut links, mut last_end) = (Links::of(text, leftovers), 0);
        let mut take = |found| {
            let (place, Found { mut replay, parts }) = (place(&found), found);
            parts.into_iter().for_each(|part| leftovers.strike(part));
            if replay.is_sound() && links.as_mut().is_some_and(|it| !it.admits(&replay.record)) {
                return;
            }
            if !place.is_empty() {
                captions.describe(place.start, &mut replay, leftovers);
                give_title(text, place.clone(), &mut replay, leftovers);
            }
            let before = text.get(last_end..place.start).unwrap_or_default();
            if replay.has_start {
                replay.record.note = replay.record.note.take().or_else(|| problem_title(before));
            }
            last_end = place.end + comments_length(&text[place.end..]);
            let entry = annotated(replay, before, &text[place.start..last_end], leftovers);
            leftovers.add(entry);
        };
        match kept {
            Some(found) => found.into_iter().for_each(take),
            None => records::find(text, &captions, &mut take),
        }
        links.into_iter().for_each(|links| links.add_others(text, leftovers));
    });
}

/// A first reading shows where the records stand among the captions. It is kept unless it has a
/// board, whose side to move a caption may give.
fn survey(text: &str) -> (Captions<'_>, Option<Vec<Found>>) {
    let (mut records, mut boards, mut kept) = (Vec::new(), Vec::new(), Vec::new());
    records::find(text, &Captions::default(), &mut |found| {
        records.push(place(&found));
        boards.extend(found.replay.has_start.then(|| place(&found)));
        kept.extend((boards.is_empty() && kept.len() < MAX_KEPT).then_some(found));
    });
    (Captions::new(text, &records, &boards), (kept.len() == records.len()).then_some(kept))
}

fn place(Found { parts, .. }: &Found) -> Range<usize> {
    parts.first().map_or(0, |it| it.start)..parts.iter().map(|it| it.end).max().unwrap_or(0)
}

/// The words on both sides of a game of one line name it, if the line above or below has another.
fn give_title(text: &str, place: Range<usize>, replay: &mut Replay, leftovers: &mut Leftovers) {
    let before = symbols::tail(&text[..place.start], MAX_LINE_BYTES);
    let after = symbols::head(&text[place.end..], MAX_LINE_BYTES);
    let (mut before, mut after) = (before.rsplit('\n'), after.split('\n'));
    let has_word = |it: &str| it.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
    let is_title = |it: &&str| has_word(it) && !it.contains('{') && glance(it).0 <= MENTION;
    let is_mark = |it: char| it.is_whitespace() || ",;:|-=\"".contains(it);
    let sides = [before.next(), after.next()].into_iter().flatten().filter(is_title);
    let title = Vec::from_iter(sides.map(|side| side.trim_matches(is_mark)));
    let is_row = !title.is_empty() && !replay.has_start && !text[place].contains('\n');
    if is_row && before.take(1).chain(after.take(1)).any(|line| glance(line).1 > MENTION) {
        title.iter().for_each(|part| leftovers.strike_part(part));
        replay.record.event = replay.record.event.take().or(Label::new(&title.join(" ")));
    }
}

/// A few words with a number, such as `Problem 3`, that end the text `before` a board.
fn problem_title(before: &str) -> Option<Note> {
    let before = symbols::tail(before, MAX_LINE_BYTES);
    let line = before.trim_end_matches([' ', '\t']).lines().next_back()?;
    let title = line.trim_matches(|it: char| it.is_whitespace() || "#,;:|=\"".contains(it));
    let is_plain = title.split_whitespace().count() <= TITLE_WORDS && !title.contains(['{', '[']);
    let has_word = title.split(|it: char| !it.is_alphabetic()).any(|word| word.len() > 2);
    let is_title = is_plain && has_word && title.contains(char::is_numeric) && glance(title).0 == 0;
    Note::new(title).filter(|_| is_title && !captions::has_any(title))
}

/// Brackets among the `moves` mean what they do in PGN, and so does a comment that ends `before`.
fn annotated(mut replay: Replay, before: &str, moves: &str, leftovers: &mut Leftovers) -> ReadGame {
    if let Some(at) = before.rfind('{').filter(|_| before.trim_end().ends_with('}')) {
        replay.record.note = replay.record.note.or(pgn::first_comment(&before[at..]));
        leftovers.strike_part(&before[at..]);
    }
    let mut brackets = moves.split('(').skip(1).filter_map(|it| it.split(')').next());
    if !moves.contains('{') && !brackets.any(is_variation) {
        return replay.finish();
    }
    leftovers.strike_part(moves);
    pgn::with_variations(replay.finish(), moves)
}

/// A sentence about a square, as in `(I think g7 lost it)`, is only a remark.
fn is_variation(text: &str) -> bool {
    let is_sentence = Lexer::new(text).any(|line| line.is_sentence());
    leftovers::moves(text).is_some() || !is_sentence && glance(text).0 > 0
}

/// How far the brackets go that follow a game's last move.
fn comments_length(after: &str) -> usize {
    let mut length = 0;
    loop {
        let rest = after[length..].trim_start_matches(|it: char| " !?$0123456789".contains(it));
        let rest = rest.strip_prefix('\n').unwrap_or(rest).trim_start_matches(' ');
        match text::comment("", rest, &[]).filter(|_| rest.starts_with(['(', '{'])) {
            Some(comment) => length = after.len() - rest.len() + comment,
            None => return length,
        }
    }
}
