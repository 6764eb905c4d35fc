//! Othello Quest's JSON: a game, a list of games, or either inside a server message.

use reversi_engine::Color;
use serde_json::{Deserializer, Value};

use super::{Sink, diagram, text};
use crate::fault::excerpt;
use crate::replay::Replay;
use crate::{Entry, Fault, Label};

/// Where the first JSON object starts, if the text has moves in JSON at all.
pub fn find(text: &str) -> Option<usize> {
    next_object(text).filter(|&start| text[start..].contains("\"moves\""))
}

fn next_object(text: &str) -> Option<usize> {
    let mut braces = text.match_indices('{').map(|(at, _)| at);
    braces.find(|at| text[at + 1..].trim_start().starts_with('"'))
}

/// Takes one object at a time, so what lies between them (commas, line ends, prose) is skipped.
pub fn read(mut text: &str, sink: Sink) {
    while let Some(start) = next_object(text) {
        text = &text[start..];
        let mut values = Deserializer::from_str(text).into_iter();
        match values.next() {
            Some(Ok(value)) => {
                read_games(&value, sink);
                text = &text[values.byte_offset()..];
            }
            // Games that start lines of their own are still read after a damaged one.
            Some(Err(error)) => {
                let next_game = text.find("\n{").filter(|&at| text[at..].contains("\"moves\""));
                let (damaged, rest) = text.split_at(next_game.unwrap_or(text.len()));
                sink(salvage(damaged, &error));
                text = rest;
            }
            None => return,
        }
    }
}

fn read_games(value: &Value, sink: Sink) {
    let position = value.get("position").filter(|position| position.get("moves").is_some());
    let position = position.unwrap_or(value);
    match value {
        _ if position["moves"].is_array() || position["moves"].is_string() => {
            read_game(value, position, sink);
        }
        Value::Array(items) => items.iter().for_each(|item| read_games(item, sink)),
        Value::Object(fields) => fields.values().for_each(|field| read_games(field, sink)),
        _ => {}
    }
}

fn read_game(game: &Value, position: &Value, sink: Sink) {
    let mut replay = match heading(game, position) {
        Ok(replay) => replay,
        Err(fault) => return sink(fault.into()),
    };
    if let Some(moves) = position["moves"].as_str() {
        return text::read_moves(moves, replay, sink);
    }
    for turn in position["moves"].as_array().into_iter().flatten() {
        match turn.get("m").unwrap_or(turn) {
            Value::String(field) => replay.play_field(field, None),
            // A resignation or a loss on time has a status and no move.
            _ if turn.get("s").is_some() => {}
            other => replay.reject(&other.to_string()),
        }
    }
    sink(replay.finish());
}

fn heading(game: &Value, position: &Value) -> Result<Replay, Fault> {
    // The same server runs Go, shogi and chess.
    if let Some(kind) = game["gtype"].as_str()
        && !["reversi", "othello", "xot"].iter().any(|ours| kind.to_lowercase().contains(ours))
    {
        return Err(Fault::OtherGame(excerpt(kind)));
    }
    if let Some(size) = position["size"].as_u64().filter(|&size| size != 8) {
        return Err(Fault::BoardSize(size.to_string()));
    }
    let mut replay = Replay::default();
    // `start` is this site's own name for it, in a backup.
    match position["startPos"].as_str().or(position["start"].as_str()).map_or("", str::trim) {
        "" => {}
        opening if opening.get(..2).is_some_and(text::is_square) => {
            for field in opening.as_bytes().chunks(2) {
                replay.play_field(&String::from_utf8_lossy(field), None);
            }
        }
        board => replay.start_from(diagram::parse(board)?),
    }
    for (index, color) in [Color::Dark, Color::Light].into_iter().enumerate() {
        let player = &game["players"][index];
        let name = player["name"].as_str().or(player["id"].as_str()).or(player.as_str());
        replay.record.set_player(color, name.unwrap_or_default());
    }
    replay.record.date = game["created"].as_str().and_then(|time| Label::new(time.get(..10)?));
    Ok(replay)
}

/// The moves of the first game in JSON that does not parse, as a paste cut short does not.
fn salvage(text: &str, error: &serde_json::Error) -> Entry {
    let mut replay = Replay::default();
    let moves = text.split_once("\"moves\"").and_then(|(_, rest)| rest.split(']').next());
    for after_key in moves.unwrap_or_default().split("\"m\"").skip(1) {
        let mut pieces = after_key.splitn(3, '"').skip(1);
        if let (Some(field), Some(_)) = (pieces.next(), pieces.next()) {
            replay.play_field(field, None);
        }
    }
    replay.fail(if error.is_eof() { Fault::CutOff } else { Fault::Syntax(error.to_string()) });
    replay.finish()
}
