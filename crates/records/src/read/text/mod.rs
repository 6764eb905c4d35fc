//! Free text: transcripts and figures, with whatever people write around them.
//!
//! The grammar is in `docs/records.md`. The text is cut at each figure. What lies between becomes
//! [`tokens`], then [`lines`] in reading order, then [`runs`] of moves, which are joined into
//! [`games`]. Last, [`moves`] hands each game to the rules. No step changes a token.

mod asides;
mod games;
mod lines;
mod moves;
mod runs;
mod tokens;
mod words;

use reversi_engine::{Color, Position};

pub use self::tokens::{Kind, Lexer, glance};
use super::figures::{self, Content, links};
use super::{Sink, symbols};
use crate::Fault;
use crate::replay::Replay;

pub fn read(text: &str, sink: Sink) {
    let (text, mut found) = (symbols::plain(text), false);
    links::read_with(&text, read_around_figures, &mut |entry| {
        found = true;
        sink(entry);
    });
    if !found && games::mentioned(&text).map(|replay| sink(replay.finish())).count() == 0 {
        let from_bracket = text.find(['(', '{', '[']).map_or("", |at| &text[at..]);
        read_prose(&from_bracket.replace(['(', ')', '{', '}', '[', ']'], "\n"), sink);
    }
}

/// Reads the moves of a game whose details and start are in `replay`, and which ends in `fault`.
pub fn read_moves(text: &str, replay: Replay, fault: Option<Fault>, sink: Sink) {
    games::read(&symbols::plain(text), Some(replay), &mut |mut replay| {
        let is_blank = replay.is_sound() && !replay.has_start && replay.moves_played() == 0;
        if let Some(fault) = fault.clone().or(is_blank.then_some(Fault::NoMoves)) {
            replay.fail(fault);
        }
        sink(replay.finish());
    });
}

fn read_around_figures(text: &str, sink: Sink) {
    let mut figures = figures::all(text).peekable();
    let mut before = &text[..figures.peek().map_or(text.len(), |next| next.place.start)];
    let mut last = read_prose(before, sink);
    while let Some(figure) = figures.next() {
        let end = figures.peek().map_or(text.len(), |next| next.place.start);
        let mut prose = &text[figure.place.end..end];
        let around = [before, &text[figure.place]];
        before = prose;
        // A picture of the game above it is not another game.
        let is_last = |end| last == Some(with_turn(end, Color::Dark));
        match figure.content {
            Content::Position(Ok(discs), _) if is_last(discs) => {}
            Content::Position(discs, turn) => {
                let (turn, moves) = figures::turn(turn, around, std::mem::take(&mut prose));
                read_position(discs, turn, moves, sink);
            }
            Content::Game(replay) if replay.is_sound() && is_last(replay.position()) => {}
            Content::Game(replay) => sink(replay.finish()),
            Content::Row(replay, moves) => read_moves(&moves, replay, None, sink),
        }
        last = read_prose(prose, sink);
    }
}

/// Returns the discs at the end of the last game.
fn read_prose(text: &str, sink: Sink) -> Option<Position> {
    let mut end = None;
    games::read(text, None, &mut |replay| {
        end = replay.is_sound().then(|| with_turn(replay.position(), Color::Dark));
        sink(replay.finish());
    });
    end
}

fn read_position(discs: Result<Position, Fault>, turn: Option<Color>, moves: &str, sink: Sink) {
    let read_from = |turn, fault, sink: Sink| {
        let mut replay = Replay::default();
        replay.start_or_fail(discs.clone().map(|discs| with_turn(discs, turn)));
        read_moves(moves, replay, fault, sink);
    };
    let (&Ok(discs), None) = (&discs, turn) else {
        return read_from(turn.unwrap_or(Color::Dark), None, sink);
    };
    // The side to move is not given. It is certain only if the other would make no sense.
    let first_game = |turn| {
        let mut first = None;
        read_from(turn, None, &mut |entry| _ = first.get_or_insert(entry));
        first.and_then(Result::ok).map(|record| record.game)
    };
    let likely = if discs.empties().len().is_multiple_of(2) { Color::Dark } else { Color::Light };
    match (first_game(likely), first_game(likely.opponent())) {
        _ if discs == Position::START || discs.is_over() => read_from(likely, None, sink),
        (None, Some(_)) => read_from(likely.opponent(), None, sink),
        (Some(one), Some(other)) if one != other => read_from(likely, Some(Fault::NoTurn), sink),
        _ => read_from(likely, None, sink),
    }
}

fn with_turn(discs: Position, turn: Color) -> Position {
    Position::from_fn(turn, |square| discs.at(square))
}
