//! What the book would add to a repertoire.

use std::collections::BTreeSet;

use reversi_engine::{Book, Game, Ply};

use crate::moves::{canonical, continued};
use crate::odds::Candidate;
use crate::{Line, Odds, Repertoire, Tally};

/// A poorer reply needs an answer too, once it has this share of the games.
const COMMON: f32 = 0.15;
/// A named opening is extended by the lines that are at least this likely.
const LIKELY: f32 = 0.05;
/// The most that a reply in one of them loses, in discs.
const PLAYABLE: i32 = 4;
/// They go this many moves further at most.
const EXTENSION: usize = 6;

/// Whether a move of the player's that loses so many discs deserves a warning.
pub const fn is_dubious(loss: i32) -> bool {
    loss >= 4
}

/// Whether one of the opponent's deserves an answer.
pub const fn is_good_reply(loss: i32) -> bool {
    loss <= 2
}

/// What `ply` is worth to the side that plays it, and how many discs it loses, if the book knows.
pub fn book_value(book: &Book, ply: Ply) -> Option<(i32, i32)> {
    let values = book.get(ply.before)?;
    let &(_, value) = values.iter().find(|&&(square, _)| square == ply.square)?;
    Some((value, values[0].1 - value))
}

/// What a move is to a repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The player's choice, or a reply that they have an answer to.
    Prepared,
    /// Their choice, though it loses this many discs.
    Dubious(i32),
    /// A reply that deserves an answer, and has none.
    Unanswered,
}

/// A move of the opponent's that has no answer yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    /// Up to and with that move.
    pub line: Game,
    /// The same with the book's answer, if it has one.
    pub answered: Option<Game>,
    /// How many of the known games have played it.
    pub games: usize,
}

impl Repertoire {
    /// What `ply` is to it, if anything, given the discs that the move loses.
    pub fn standing(&self, ply: Ply, loss: Option<i32>) -> Option<Standing> {
        if ply.color() == self.side() {
            let dubious = loss.filter(|&it| is_dubious(it)).map(Standing::Dubious);
            return self.has(ply).then(|| dubious.unwrap_or(Standing::Prepared));
        }
        match self.goes_on(ply.after) {
            _ if self.is_empty() || !self.reaches(ply.before) => None,
            true => Some(Standing::Prepared),
            false => {
                (self.has(ply) || loss.is_some_and(is_good_reply)).then_some(Standing::Unanswered)
            }
        }
    }

    /// The lines that end with a dubious move of the player's, each with its loss, the shortest first.
    pub fn dubious(&self, book: &Book) -> Vec<(Game, i32)> {
        let mut dubious = Vec::new();
        for Line { game, shared } in self.lines() {
            for (number, ply) in
                (1..).zip(game.plies()).skip(shared).filter(|(_, it)| it.color() == self.side())
            {
                let loss = book_value(book, ply).map(|(_, loss)| loss).filter(|&it| is_dubious(it));
                dubious.extend(loss.map(|loss| (game.first_moves(number), loss)));
            }
        }
        dubious.sort_by_key(|(line, _)| line.moves().len());
        dubious
    }

    /// The good or common replies that it has no answer to, the likeliest to be met first.
    pub fn gaps(&self, odds: Odds) -> Vec<Gap> {
        let (mut gaps, mut seen) = (Vec::new(), BTreeSet::new());
        let mut waiting = Vec::from_iter((!self.is_empty()).then(|| (Game::default(), 1.0)));
        while let Some((line, chance)) = waiting.pop() {
            let position = line.position();
            if !seen.insert(canonical(position)) {
                continue;
            }
            let (next, is_own) = (self.next_moves(&line), position.turn() == self.side());
            let chance_of = |ply| if is_own { chance } else { chance * odds.chance(ply) };
            waiting.extend(next.iter().map(|&ply| (continued(&line, ply), chance_of(ply))));

            let replies = if is_own { Vec::new() } else { odds.candidates(position) };
            for reply in replies.into_iter().filter(|&it| self.lacks_answer_to(it)) {
                let entered =
                    next.iter().find(|it| canonical(it.after) == canonical(reply.ply.after));
                let line = continued(&line, entered.copied().unwrap_or(reply.ply));
                let answered = odds.book.best(line.position()).map(|it| continued(&line, it));
                gaps.push((chance * reply.chance, Gap { line, answered, games: reply.games }));
            }
        }
        gaps.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        gaps.into_iter().map(|(_, gap)| gap).collect()
    }

    /// `line` and its likely sequels. The player's moves are those prepared, or else the book's best.
    pub fn extended(&self, line: &Game, book: &Book) -> Vec<Game> {
        let (odds, end) = (Odds { book, tally: &Tally::default() }, line.moves().len() + EXTENSION);
        let answer = |line: &Game| {
            self.next_moves(line).first().copied().or_else(|| book.best(line.position()))
        };
        let (mut lines, mut waiting) = (Vec::new(), vec![(line.clone(), 1.0)]);
        while let Some((line, chance)) = waiting.pop() {
            if line.position().turn() == self.side() {
                waiting.extend(answer(&line).map(|ply| (continued(&line, ply), chance)));
            } else if line.moves().len() + 2 <= end {
                let replies = odds.candidates(line.position()).into_iter();
                let replies = replies.filter(|it| it.loss.is_some_and(|loss| loss <= PLAYABLE));
                let sequels = replies.map(|it| (continued(&line, it.ply), chance * it.chance));
                waiting.extend(sequels.filter(|it| it.1 >= LIKELY && answer(&it.0).is_some()));
            }
            lines.push(line);
        }
        lines
    }

    fn lacks_answer_to(&self, Candidate { ply, loss, games, chance }: Candidate) -> bool {
        let matters = loss.is_some_and(is_good_reply) || games > 0 && chance >= COMMON;
        (matters || self.has(ply)) && !self.goes_on(ply.after) && !ply.after.is_over()
    }
}
