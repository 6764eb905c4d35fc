//! Where a game leaves a repertoire.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use reversi_engine::{Game, Ply, Position, Square};

use crate::moves::{canonical, continued};
use crate::{Repertoire, from_f5};

/// The first move of a game after the last position that was prepared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The moves before it.
    pub line: Game,
    /// The move.
    pub ply: Ply,
    /// Whether it is the player's.
    pub is_own: bool,
    /// What the player had prepared, if the move is theirs and they had.
    pub forgotten: Option<Square>,
}

impl Departure {
    /// The move's number, counted from 1.
    pub fn number(&self) -> usize {
        self.line.moves().len() + 1
    }

    /// The moves up to the position that the player has yet to prepare, or to remember.
    pub fn question(&self) -> Game {
        if self.is_own { self.line.clone() } else { continued(&self.line, self.ply) }
    }
}

impl Repertoire {
    /// Where `game` left it for good. Nothing if it never did, or never was in it.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        if self.is_empty() || game.start() != Position::START {
            return None;
        }
        let prepared = game.plies().enumerate().filter(|(_, ply)| self.reaches(ply.before));
        let (played, ply) = prepared.last().filter(|(_, ply)| !self.reaches(ply.after))?;
        let line = game.first_moves(played);
        let own = self.next_moves(&line).into_iter().find(|it| it.color() == self.side());
        Some(Departure {
            line,
            ply,
            is_own: ply.color() == self.side(),
            forgotten: own.map(|it| it.square),
        })
    }

    /// Where an opponent's `games` would take the player out of it: each line, the commonest first,
    /// with what goes with its games. Those in which the player's side chose otherwise are left out.
    pub fn meetings<'a, T>(&self, games: &'a [(Game, T)]) -> Vec<(Game, Vec<&'a T>)> {
        let mut meetings: BTreeMap<Position, (Game, Vec<&T>)> = BTreeMap::new();
        for (game, detail) in games {
            let departure = from_f5(game).and_then(|game| self.departure(&game));
            if let Some(line) =
                departure.filter(|it| it.forgotten.is_none()).map(|it| it.question())
            {
                meetings
                    .entry(canonical(line.position()))
                    .or_insert((line, Vec::new()))
                    .1
                    .push(detail);
            }
        }
        let mut meetings = Vec::from_iter(meetings.into_values());
        meetings.sort_by_key(|(_, games)| Reverse(games.len()));
        meetings
    }
}
