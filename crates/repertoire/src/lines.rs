//! A repertoire as lines to read or to export.

use std::collections::BTreeSet;

use reversi_engine::{Game, Position};
use reversi_records::GameRecord;

use crate::Repertoire;
use crate::moves::{canonical, continued};

/// One way through a repertoire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From the start to its end, or to where it joins an earlier line.
    pub game: Game,
    /// How many of its first moves the line before it has too.
    pub shared: usize,
}

impl Repertoire {
    /// Lines that have each move once, beyond what they share with the one before.
    pub fn lines(&self) -> Vec<Line> {
        let (mut lines, mut seen) = (Vec::new(), BTreeSet::<Position>::new());
        let mut waiting = vec![Line { game: Game::default(), shared: 0 }];
        while let Some(Line { game, shared }) = waiting.pop() {
            let is_new = seen.insert(canonical(game.position()));
            let next = if is_new { self.next_moves(&game) } else { Vec::new() };
            waiting.extend(next.iter().enumerate().rev().map(|(index, &ply)| Line {
                game: continued(&game, ply),
                shared: if index == 0 { shared } else { game.moves().len() },
            }));
            if next.is_empty() && !game.moves().is_empty() {
                lines.push(Line { game, shared });
            }
        }
        lines
    }

    /// Its first line as a game, with the others as variations.
    pub fn to_record(&self) -> GameRecord {
        let mut lines = self.lines().into_iter().map(|line| line.game);
        let mut record = GameRecord::from(lines.next().unwrap_or_default());
        lines.for_each(|line| record.variations.add(line.moves()));
        record.variations.tidy(&record.game);
        record
    }
}
