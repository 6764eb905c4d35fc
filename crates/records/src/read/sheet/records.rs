//! Finds the records of free text: its figures, and the transcripts before, after and between them.

use std::mem;
use std::ops::Range;

use reversi_engine::{Color, Position};

use super::captions::Captions;
use crate::Fault;
use crate::read::figures::figure::{Content, Figure};
use crate::read::figures::{self, links, turn};
use crate::read::text::games::{self, Found};
use crate::replay::Replay;

type Sink<'a> = &'a mut dyn FnMut(Found);

/// Short games in sentences count only if the text has nothing better. Failing that, brackets do.
pub fn find(text: &str, captions: &Captions, sink: Sink) {
    let mut has_any = false;
    around_figures(text, captions, &mut |found| {
        has_any = true;
        sink(found);
    });
    has_any = has_any || links::games(text).next().is_some();
    if !has_any && games::mentioned(text).map(&mut *sink).count() == 0 {
        let from = text.find(['(', '{', '[']).unwrap_or(text.len());
        games::read(&text.replace(['(', ')', '{', '}', '[', ']'], "\n"), from, None, sink);
    }
}

fn around_figures(text: &str, captions: &Captions, sink: Sink) {
    let (mut figures, mut from) = (figures::all(text).peekable(), 0);
    let up_to = |next: Option<&Figure>| next.map_or(text, |next| &text[..next.place.start]);
    loop {
        let mut last = None;
        games::read(up_to(figures.peek()), from, None, &mut |found| {
            last = found.replay.is_sound().then(|| found.replay.position());
            sink(found);
        });
        let Some(Figure { place, content }) = figures.next() else { return };
        from = place.end;
        // A row may hold several games, but is a part of the first alone.
        let mut rest = place.clone();
        let mut whole = |replay| Found { replay, parts: vec![mem::replace(&mut rest, from..from)] };
        // A picture of the game above it is not another game.
        let is_last = |end| last.is_some_and(|last| last == with_turn(end, last.turn()));
        match content {
            Content::Position(Ok(discs), _) if is_last(discs) => {}
            Content::Position(discs, given) => {
                let text = up_to(figures.peek());
                let (turn, moves) = turn::after_board(given, &text[from..]);
                let turn = turn.map_or_else(|| captions.turn(place.start), Ok);
                position(text, place.start..text.len() - moves.len(), &discs, turn, sink);
                from = text.len();
            }
            Content::Game(replay) if replay.is_sound() && is_last(replay.position()) => {}
            Content::Game(replay) => sink(whole(replay)),
            Content::Row(replay, moves) => {
                games::read(&moves, 0, Some(replay), &mut |found| sink(whole(found.replay)));
            }
        }
    }
}

/// Reads the board at `place`, and the rest of `text` after it.
fn position(
    text: &str,
    place: Range<usize>,
    discs: &Result<Position, Fault>,
    turn: Result<Color, Fault>,
    sink: Sink,
) {
    let read = |turn, mut fault: Option<Fault>, sink: Sink| {
        let (mut replay, mut board) = (Replay::default(), Some(place.clone()));
        replay.start_or_fail(discs.clone().map(|discs| with_turn(discs, turn)));
        games::read(text, place.end, Some(replay), &mut |mut found| {
            found.parts.splice(..0, board.take());
            fault.take().into_iter().for_each(|fault| found.replay.fail(fault));
            sink(found);
        });
    };
    let (&Ok(discs), Err(unknown)) = (discs, &turn) else {
        return read(turn.unwrap_or(Color::Dark), None, sink);
    };
    // The side to move is not given. It is certain only if the other would make no sense.
    let first_game = |turn| {
        let mut first = None;
        read(turn, None, &mut |found| _ = first.get_or_insert(found.replay));
        first.filter(Replay::is_sound).map(|replay| replay.record.game)
    };
    let likely = if discs.empties().len().is_multiple_of(2) { Color::Dark } else { Color::Light };
    match (first_game(likely), first_game(likely.opponent())) {
        _ if discs == Position::START || discs.is_over() => read(likely, None, sink),
        (None, Some(_)) => read(likely.opponent(), None, sink),
        (Some(one), Some(other)) if one != other => read(likely, Some(unknown.clone()), sink),
        _ => read(likely, None, sink),
    }
}

fn with_turn(discs: Position, turn: Color) -> Position {
    Position::from_fn(turn, |square| discs.at(square))
}
