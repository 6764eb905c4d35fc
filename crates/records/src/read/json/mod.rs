//! Games in JSON: alone, in lists, or inside a server's message.

mod game;
mod value;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use self::value::Json;
use super::Sink;
use super::leftovers::Leftovers;
use crate::fault::excerpt;
use crate::replay::Replay;
use crate::{Damage, Fault, ReadGame};

/// Every game has one of these keys.
const KEYS: [&str; 2] = ["\"moves\"", "\"board_player\""];
/// Each level costs one more pass over the text.
const MAX_DEPTH: usize = 12;

/// Where the first JSON object starts, if the text has games in JSON at all.
pub fn find(text: &str) -> Option<usize> {
    next_object(text).filter(|&start| has_game(&text[start..]))
}

fn has_game(text: &str) -> bool {
    KEYS.iter().any(|key| text.contains(key))
}

fn next_object(text: &str) -> Option<usize> {
    let mut braces = text.match_indices('{').map(|(at, _)| at);
    braces.find(|at| text[at + 1..].trim_start().starts_with('"'))
}

/// From the first damage on, each line that starts with `{` starts afresh.
pub fn read(text: &str, leftovers: &mut Leftovers) {
    let Some((mut rest, _)) = read_objects(text, leftovers) else { return };
    while !rest.is_empty() {
        let (piece, after) = rest.split_at(rest.find("\n{").map_or(rest.len(), |at| at + 1));
        if let Some((damaged, error)) = read_objects(piece.trim_end(), leftovers) {
            leftovers.strike_part(damaged);
            leftovers.add(salvage(damaged, &error));
        }
        rest = after;
    }
}

/// Takes one object at a time, so what lies between them (commas, line ends, prose) is skipped.
/// Returns the text from the first damaged one on.
fn read_objects<'a>(
    mut text: &'a str,
    leftovers: &mut Leftovers,
) -> Option<(&'a str, serde_json::Error)> {
    loop {
        text = &text[next_object(text)?..];
        let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
        let object = match values.next()? {
            Ok(value) => value.get(),
            Err(error) => return Some((text, error)),
        };
        if has_game(object) {
            leftovers.strike_part(object);
            read_games(Json(object), MAX_DEPTH, &mut |entry| leftovers.add(entry));
        }
        text = &text[values.byte_offset()..];
    }
}

fn read_games(value: Json, depth: usize, sink: Sink) {
    if depth == 0 || !has_game(value.0) {
        return;
    }
    if let Some(items) = value.items() {
        items.for_each(|item| read_games(item, depth - 1, sink));
    } else if let Some(object) = value.object()
        && !game::read(&object, sink)
    {
        object.fields().for_each(|(_, field)| read_games(field, depth - 1, sink));
    }
}

/// The moves of the first game in JSON that does not parse, as a paste cut short does not.
fn salvage(text: &str, error: &serde_json::Error) -> ReadGame {
    let mut replay = Replay::default();
    let moves = text.split_once(KEYS[0]).and_then(|(_, rest)| rest.split(']').next());
    for after_key in moves.unwrap_or_default().split("\"m\"").skip(1) {
        let mut pieces = after_key.splitn(3, '"').skip(1);
        if let (Some(field), Some(_)) = (pieces.next(), pieces.next()) {
            replay.play_field(field, None);
        }
    }
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let place = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
    replay.fail(match error.is_eof() {
        true => Fault::CutOff,
        false => Fault::Damaged(Damage::Unreadable(excerpt(place))),
    });
    replay.finish()
}
