//! Where the board is: in the game, or on a line that leaves it.

use reversi_engine::{Game, Ply, Square};

#[derive(Clone, Debug, Default)]
pub(crate) struct Cursor {
    /// From the start of the game to as far as Next can go.
    line: Game,
    /// The first moves of `line`, which are on the board.
    shown: Game,
    /// Nothing while `line` is the game.
    detour: Option<Detour>,
}

#[derive(Clone, Copy, Debug)]
struct Detour {
    /// How many moves of the line are the game's.
    fork: usize,
    /// How many moves of the game were on the board when it was left.
    left_at: usize,
}

impl Cursor {
    /// After `place` moves of `game`, or at its end.
    pub fn in_game(game: &Game, place: usize) -> Self {
        Self { line: game.clone(), shown: game.first_moves(place), detour: None }
    }

    /// After `depth` moves of `line`, whose first `fork` moves are the game's.
    pub fn branch(&self, line: Game, fork: usize, depth: usize) -> Self {
        let detour = Some(Detour { fork, left_at: self.place() });
        Self { shown: line.first_moves(depth), line, detour }
    }

    /// After `depth` moves of the same line.
    pub fn at(&self, depth: usize) -> Self {
        Self { shown: self.line.first_moves(depth), ..self.clone() }
    }

    pub const fn line(&self) -> &Game {
        &self.line
    }

    pub const fn shown(&self) -> &Game {
        &self.shown
    }

    /// How many moves are on the board.
    pub fn depth(&self) -> usize {
        self.shown.moves().len()
    }

    /// How many moves of the game are on the board, or were when it was left.
    pub fn place(&self) -> usize {
        self.detour.map_or(self.depth(), |detour| detour.left_at)
    }

    /// How many moves of the line are the game's, unless it is the game.
    pub fn fork(&self) -> Option<usize> {
        self.detour.map(|detour| detour.fork)
    }

    /// Whether the move with this number, counted from 1, is one that was tried.
    pub fn is_tried(&self, number: usize) -> bool {
        self.fork().is_some_and(|fork| number > fork)
    }

    /// The move of the line with this number, counted from 1.
    pub fn ply(&self, number: usize) -> Option<Ply> {
        self.line.plies().nth(number.checked_sub(1)?)
    }

    /// The moves tried, from where they leave the game.
    pub fn tried(&self) -> Option<Game> {
        let fork = self.fork()?;
        let moves = self.line.moves()[fork..].iter().copied();
        Game::from_moves(self.ply(fork + 1)?.before, moves).ok()
    }

    /// The moves on the board and then `moves`, if those are legal.
    pub fn continued(&self, moves: &[Square]) -> Option<Game> {
        let moves = self.shown.moves().iter().chain(moves).copied();
        Game::from_moves(self.shown.start(), moves).ok()
    }
}
