//! PGN: tags such as `[Black "Ann"]`, then a transcript with PGN's own comments.

use std::mem;

use super::details::{self, Detail};
use super::figures::fen;
use super::leftovers::Leftovers;
use super::pgn_syntax::{Piece, Pieces, split_value, tag_name};
use super::text::{Kind, Lexer};
use super::tree::{Tree, annotate};
use super::{symbols, transcript};
use crate::fault::excerpt;
use crate::replay::Replay;
use crate::{Damage, Fault, Note, ReadGame, comment};

/// Where the first tag starts.
pub fn find(text: &str) -> Option<usize> {
    text.match_indices('[').map(|(at, _)| at).find(|&at| tag_name(&text[at..]).is_some())
}

pub fn read(mut text: &str, leftovers: &mut Leftovers) {
    while !text.is_empty() {
        let game = text;
        let heading = take_tags(&mut text);
        leftovers.strike_part(&game[..game.len() - text.len()]);
        let note = first_comment(text);
        let Movetext { all, main_line, mut is_annotated, fault } = take_moves(&mut text);
        leftovers.strike_part(all);
        match heading {
            Ok(mut replay) => {
                replay.record.note = replay.record.note.or(note);
                transcript::read(&main_line, replay, fault, &mut |entry| {
                    let is_annotated = mem::take(&mut is_annotated);
                    leftovers.add(if is_annotated { with_variations(entry, all) } else { entry });
                });
            }
            Err(fault) => leftovers.add(fault.into()),
        }
    }
}

/// Gives the game of `entry` the variations and notes in the text of its `moves`.
pub fn with_variations(entry: ReadGame, moves: &str) -> ReadGame {
    annotate(entry, |tree| read_tree(moves, tree))
}

/// A comment before the first move is about the whole game.
pub fn first_comment(text: &str) -> Option<Note> {
    let comment = text.trim_start().strip_prefix('{')?;
    Note::new(&comment::without_commands(&comment[..comment.find(['{', '}'])?]))
}

fn take_tags(text: &mut &str) -> Result<Replay, Fault> {
    let mut replay = Replay::default();
    let mut outcome = Ok(());
    while let Some((name, rest)) = tag_name(text.trim_start()) {
        let (value, rest) = split_value(rest);
        *text = rest;
        outcome = outcome.and(apply_tag(&mut replay, name, value.trim()));
    }
    outcome.map(|()| replay)
}

fn apply_tag(replay: &mut Replay, name: &str, value: &str) -> Result<(), Fault> {
    match name.to_ascii_lowercase().as_str() {
        "details" => details::set_exact(&mut replay.record, value),
        "fen" if !value.is_empty() => replay.start_from(fen::parse(value)?),
        "size" | "boardsize" if !matches!(value, "8" | "8x8") => {
            return Err(Fault::BoardSize(excerpt(value)));
        }
        _ => Detail::named(name).into_iter().for_each(|detail| detail.set(replay, value)),
    }
    Ok(())
}

/// What follows a game's tags.
struct Movetext<'a> {
    /// Up to the result.
    all: &'a str,
    /// Without comments and variations.
    main_line: String,
    /// Whether it has any of those.
    is_annotated: bool,
    fault: Option<Fault>,
}

/// Takes the text up to the next game's tags.
fn take_moves<'a>(text: &mut &'a str) -> Movetext<'a> {
    let (all, mut pieces) = (*text, Pieces::new(text));
    let (mut main_line, mut length, mut is_annotated) = (String::new(), 0, false);
    let (mut depth, mut is_unclosed) = (0_usize, false);
    while let Some(piece) = pieces.next() {
        let is_aside = matches!(piece, Piece::Comment(_) | Piece::Unclosed | Piece::Open);
        // A game closes with its result. What comes after that belongs to some message.
        if depth == 0 && (is_aside || piece == Piece::LineEnd) && ends_with_result(&main_line) {
            pieces.has_comments = false;
            pieces.by_ref().for_each(drop);
            break;
        }
        match piece {
            _ if depth > 0 => {}
            Piece::Text(text) => main_line.push_str(text),
            Piece::LineEnd => main_line.push('\n'),
            Piece::Close => main_line.push(')'),
            _ => main_line.extend(is_aside.then_some(' ')),
        }
        depth += usize::from(piece == Piece::Open);
        depth = depth.saturating_sub(usize::from(piece == Piece::Close));
        is_unclosed |= piece == Piece::Unclosed;
        is_annotated |= is_aside || matches!(piece, Piece::LineComment(_));
        length = all.len() - pieces.rest.len();
    }
    *text = pieces.rest;
    let fault = (is_unclosed || depth > 0).then_some(Fault::Damaged(Damage::Unclosed));
    Movetext { all: &all[..length], main_line, is_annotated, fault }
}

fn read_tree(text: &str, tree: &mut Tree) {
    let mut pieces = Pieces::new(text);
    if text.trim_start().starts_with('{') {
        pieces.find(|piece| matches!(piece, Piece::Comment(_)));
    }
    for piece in pieces {
        match piece {
            Piece::Text(text) => read_moves(text, tree),
            Piece::Comment(text) | Piece::LineComment(text) => tree.comment(text),
            Piece::Open => tree.open_instead(),
            Piece::Close => tree.close(),
            Piece::LineEnd | Piece::Unclosed | Piece::Escape => {}
        }
    }
}

fn read_moves(text: &str, tree: &mut Tree) {
    for token in Lexer::new(&symbols::plain(text)).flat_map(|line| line.tokens) {
        match token.kind {
            Kind::Pass => tree.pass(),
            // The main line has been read, and is only followed here.
            Kind::Square(square) if tree.is_outermost() && !tree.is_next_played(square) => {}
            Kind::Square(square) => tree.play(square, None),
            Kind::Slip if !tree.is_outermost() => {
                tree.fail(Fault::NotASquare(tree.number(), excerpt(token.text)));
            }
            _ => {}
        }
    }
}

/// `*`, `1-0`, `1/2-1/2` or the two counts.
fn ends_with_result(moves: &str) -> bool {
    const LONGEST: usize = " 1/2-1/2 ".len();
    let end = &moves.as_bytes()[moves.len().saturating_sub(LONGEST)..];
    let word = end.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    let is_score = matches!(word, [b'0'..=b'9', .., b'0'..=b'9'])
        && word.contains(&b'-')
        && word.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'/'));
    is_score || word == b"*"
}
