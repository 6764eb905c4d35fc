//! The moves of a record that gives everything else apart, as PGN, JSON and links do.

use super::leftovers::Leftovers;
use super::text::games::{self, Found};
use super::{Sink, symbols};
use crate::Fault;
use crate::replay::Replay;

/// Reads the moves of a game whose details and start are in `replay`, and which ends in `fault`.
pub fn read(text: &str, replay: Replay, fault: Option<Fault>, sink: Sink) {
    let text = &symbols::plain(text);
    Leftovers::around(text, sink, |leftovers| {
        games::read(text, 0, Some(replay), &mut |Found { mut replay, parts }| {
            let is_blank = replay.is_sound() && !replay.has_start && replay.moves_played() == 0;
            if let Some(fault) = fault.clone().or(is_blank.then_some(Fault::NoMoves)) {
                replay.fail(fault);
            }
            parts.into_iter().for_each(|part| leftovers.strike(part));
            leftovers.add(replay.finish());
        });
    });
}
