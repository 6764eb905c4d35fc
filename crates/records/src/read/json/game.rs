//! One game: a list of moves, as Othello Quest and eOthello write it, or Egaroucid's list of boards.

use reversi_engine::{Color, Game, Position, Square};

use super::value::{Json, Object};
use crate::fault::excerpt;
use crate::read::details::Detail;
use crate::read::figures::diagram;
use crate::read::{Sink, transcript};
use crate::replay::Replay;
use crate::{Fault, OtherGame};

/// Returns whether `game` is one.
pub fn read(game: &Object, sink: Sink) -> bool {
    let position = game.get("position").object().filter(|position| position.has("moves"));
    let position = position.as_ref().unwrap_or(game);
    let (moves, boards) = (position.get("moves"), boards(game));
    if !moves.0.starts_with(['[', '"']) && boards.is_empty() {
        return false;
    }
    match (heading(game, position), moves.text()) {
        (Err(fault), _) => sink(fault.into()),
        (Ok(replay), Some(moves)) => transcript::read(&moves, replay, None, sink),
        (Ok(mut replay), None) => {
            match moves.items() {
                Some(turns) => turns.for_each(|turn| play_turn(&mut replay, turn)),
                None => play_boards(&mut replay, &boards),
            }
            sink(replay.finish());
        }
    }
    true
}

fn heading(game: &Object, position: &Object) -> Result<Replay, Fault> {
    let mut replay = Replay::default();
    // Othello Quest's server also runs Go, shogi and chess.
    if let Some(kind) = game.get("gtype").text() {
        Detail::Variant.set(&mut replay, &kind);
        if !["reversi", "othello", "xot"].iter().any(|ours| kind.to_lowercase().contains(ours)) {
            return Err(Fault::OtherGame(excerpt(&kind)));
        }
    }
    // eOthello numbers its variants.
    if game.has("players") && game.get("type").number() == Some(1) {
        return Err(Fault::NotReversi(OtherGame::AntiReversi));
    }
    if let Some(size) = position.get("size").number().filter(|&size| size != 8) {
        return Err(Fault::BoardSize(size.to_string()));
    }
    // `start` is this site's own name for it, in a backup.
    let start = position.get("startPos").text().or_else(|| position.get("start").text());
    match start.as_deref().map_or("", str::trim) {
        "" => {}
        opening if opening.get(..2).is_some_and(|first| first.parse::<Square>().is_ok()) => {
            for field in Game::read_transcript(opening) {
                match field {
                    Ok(square) => replay.play(square, None),
                    Err(other) => replay.play_field(other, None),
                }
            }
            replay.record.dealt = replay.moves_played();
        }
        board => replay.start_from(diagram::parse(board)?),
    }
    let players = game.get("players").items().into_iter().flatten().map(name);
    let players = [Some(Detail::Dark), Some(Detail::Light)].into_iter().zip(players);
    for detail in game.fields().map(|(key, value)| (Detail::named(key), name(value))).chain(players)
    {
        if let (Some(detail), Some(value)) = detail {
            detail.set(&mut replay, &value);
        }
    }
    Ok(replay)
}

fn name(value: Json) -> Option<String> {
    let in_object = |player: Object| player.get("name").text().or_else(|| player.get("id").text());
    value.text().or_else(|| value.object().and_then(in_object))
}

fn play_turn(replay: &mut Replay, turn: Json) {
    let fields = turn.object().unwrap_or_default();
    match fields.get("m").text().or_else(|| turn.text()) {
        Some(field) => replay.play_field(&field, None),
        // A resignation or a loss on time has a status and no move.
        None if fields.has("s") => {}
        None => replay.reject(turn.0),
    }
}

/// Egaroucid keeps each board under its count of discs, with the move that led to it.
fn boards<'a>(game: &Object<'a>) -> Vec<Object<'a>> {
    let board = |(key, board): (&str, Json<'a>)| {
        let discs = key.parse::<u8>().ok().filter(|_| key.len() <= 2)?;
        Some((discs, board.object().filter(|board| board.has("board_player"))?))
    };
    let mut boards: Vec<_> = game.fields().filter_map(board).collect();
    boards.sort_by_key(|&(discs, _)| discs);
    boards.into_iter().map(|(_, board)| board).collect()
}

/// Its bits and its moves count the squares backwards, from h8.
fn play_boards(replay: &mut Replay, boards: &[Object]) {
    let [first, others @ ..] = boards else { return };
    let turn = if first.get("player").number() == Some(1) { Color::Light } else { Color::Dark };
    let (Some(own), Some(other)) =
        (first.get("board_player").number(), first.get("board_opponent").number())
    else {
        return replay.fail(Fault::SquareCount(0));
    };
    replay.start_from(Position::from_fn(turn, |square| {
        let has = |bits: u64| bits >> (63 - square.index()) & 1 == 1;
        has(own).then_some(turn).or(has(other).then_some(turn.opponent()))
    }));
    for policy in others.iter().map(|board| board.get("policy")) {
        match policy.0.parse().ok().and_then(|index| Square::all().nth_back(index)) {
            Some(square) => replay.play(square, None),
            None => replay.reject(policy.0),
        }
    }
}
