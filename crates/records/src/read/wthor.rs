//! WTHOR game files (.wtb), the tournament base of the Fédération Française d'Othello.
//!
//! A 16-byte header, then 68 bytes a game. Numbers are little-endian.

use reversi_engine::{Color, Square};

use super::Sink;
use crate::replay::Replay;
use crate::{Fault, Label};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;

/// The header starts with century, year, month and day, then counts of games and of names. No
/// text starts with such small bytes.
pub fn has_header(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER_BYTES
        && matches!(bytes, [0 | 19..=21, _, 0..=12, 0..=31, _, _, _, 0, 0, 0, ..])
}

pub fn read(bytes: &[u8], sink: Sink) {
    let Some((header, games)) = bytes.split_first_chunk::<HEADER_BYTES>() else { return };
    let [_, _, _, _, n0, n1, n2, n3, _, _, year0, year1, size, kind, _, _] = *header;
    if !matches!(size, 0 | 8) {
        return sink(Fault::BoardSize(size.to_string()).into());
    }
    if kind != 0 {
        return sink(Fault::OtherGame("solitaire puzzles".into()).into());
    }
    let year = u16::from_le_bytes([year0, year1]);
    let date = Label::new(&year.to_string()).filter(|_| year > 0);
    for game in games.chunks(GAME_BYTES) {
        let mut replay = replay(game);
        replay.record.date.clone_from(&date);
        sink(replay.finish());
    }
    let promised = u32::from_le_bytes([n0, n1, n2, n3]) as usize;
    if games.len().is_multiple_of(GAME_BYTES) && games.len() / GAME_BYTES < promised {
        sink(Fault::CutOff.into());
    }
}

/// Tournament, Dark and Light as numbers into other files, two scores, then a byte a move.
fn replay(game: &[u8]) -> Replay {
    let mut replay = Replay::default();
    if let [_, _, dark0, dark1, light0, light1, _, _, moves @ ..] = game {
        for (color, id) in [(Color::Dark, [*dark0, *dark1]), (Color::Light, [*light0, *light1])] {
            replay.record.set_player(color, &format!("Player {}", u16::from_le_bytes(id)));
        }
        for &code in moves {
            // The tens are the row and the units the column, both from 1. Zeros fill the rest.
            match Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
                Some(square) => replay.play(square, None),
                None if code == 0 => replay.pass(),
                None => replay.reject(&format!("code {code}")),
            }
        }
    }
    if game.len() < GAME_BYTES {
        replay.fail(Fault::CutOff);
    }
    replay
}
