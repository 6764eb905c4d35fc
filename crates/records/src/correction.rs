//! The one change of a move that makes a bad record legal from its start to its end.

use reversi_engine::{Game, Position, Square, SquareSet};

use crate::replay::Written;
use crate::{BadRecord, GameRecord};

/// A bad record put right. It is only ever offered, never opened unasked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// What was changed.
    pub change: Change,
    /// The whole game with that change.
    pub record: GameRecord,
}

/// A change to the move with this number, which may come before the fault that it caused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// What was written there becomes this square.
    Replaced(usize, String, Square),
    /// This move was left out.
    Added(usize, Square),
    /// What was written there is no move.
    Removed(usize, String),
    /// It and the next were in the wrong order. These are the two as they were written.
    Swapped(usize, Square, Square),
}

impl BadRecord {
    pub(crate) fn seek_correction(&mut self) {
        self.correction = self.unplayed.take().and_then(|it| find(it.0, it.1)).map(Box::new);
    }
}

/// A square that looks like what was written is preferred to any other change.
/// Where two different games would do, neither is offered.
fn find(mut record: GameRecord, unplayed: Vec<Written>) -> Option<Correction> {
    let sound = &record.game;
    let moves = sound.moves().iter().map(|&square| Written::Move(square, None));
    let written: Vec<Written> = moves.chain(unplayed).collect();
    if is_legal(sound.start(), &written) {
        return None;
    }
    let positions = sound.plies().map(|ply| ply.before).chain([sound.position()]);
    let mut found: Vec<(Change, Vec<Square>)> = Vec::new();
    for (at, position) in positions.enumerate().take(written.len()) {
        for (change, new, replaced) in changes(at, position, &written) {
            let new = Vec::from_iter(new.into_iter().map(|square| Written::Move(square, None)));
            let rest = new.iter().chain(&written[at + replaced..]);
            if is_legal(position, rest.clone()) {
                let moves = written[..at].iter().chain(rest).filter_map(Written::square).collect();
                found.push((change, moves));
            }
        }
    }
    let is_slip = |change: &Change| match change {
        Change::Replaced(_, text, square) => resembles(text, *square),
        _ => false,
    };
    if found.iter().any(|(change, _)| is_slip(change)) {
        found.retain(|(change, _)| is_slip(change));
    }
    let (change, moves) = found.pop()?;
    if moves == sound.moves() || found.iter().any(|(_, other)| *other != moves) {
        return None;
    }
    record.game = Game::from_moves(sound.start(), moves).ok()?;
    record.dealt = record.dealt.min(record.game.moves().len());
    Some(Correction { change, record })
}

/// Each change at one place, with the moves that it puts there and how many they replace.
fn changes(
    at: usize,
    position: Position,
    written: &[Written],
) -> Vec<(Change, Vec<Square>, usize)> {
    let (number, text) = (at + 1, written[at].text());
    let mut changes = vec![(Change::Removed(number, text.clone()), vec![], 1)];
    if let [Written::Move(first, _), Written::Move(second, _), ..] = written[at..] {
        changes.push((Change::Swapped(number, first, second), vec![second, first], 2));
    }
    let used_later: SquareSet = written[at + 1..].iter().filter_map(Written::square).collect();
    for square in position.legal_moves() & !used_later {
        changes.push((Change::Replaced(number, text.clone(), square), vec![square], 1));
        changes.push((Change::Added(number, square), vec![square], 0));
    }
    changes
}

fn is_legal<'a>(from: Position, moves: impl IntoIterator<Item = &'a Written>) -> bool {
    let play = |position: Position, written: &Written| match *written {
        Written::Move(square, by) if by.is_none_or(|color| color == position.turn()) => {
            position.play(square).ok()
        }
        _ => None,
    };
    moves.into_iter().try_fold(from, play).is_some()
}

/// Whether `text` has the square's letter or its digit, and is not nearer to another square.
fn resembles(text: &str, square: Square) -> bool {
    let text = text.to_ascii_lowercase();
    let turned = text.chars().rev().collect::<String>().parse::<Square>();
    turned.map_or(square.to_string().contains(|symbol| text.contains(symbol)), |it| it == square)
}

impl Written {
    const fn square(&self) -> Option<Square> {
        match self {
            Self::Move(square, _) => Some(*square),
            Self::Other(_) => None,
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Move(square, _) => square.to_string(),
            Self::Other(text) => text.clone(),
        }
    }
}
