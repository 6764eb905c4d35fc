use super::{IllegalMove, Ply, Position, Square};

/// A start position and the legal moves played from it. Passes are implied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Square>,
    /// Always `start` after `moves`; kept so that a move need not replay the game.
    position: Position,
}

impl Game {
    /// A game with no moves yet. If the side to move has to pass, the other side starts.
    pub fn new(start: Position) -> Self {
        let start = start.after_pass().unwrap_or(start);
        Self { start, moves: Vec::new(), position: start }
    }

    /// The game of `moves` played from `start`.
    ///
    /// # Errors
    /// At the first move that is not legal.
    pub fn from_moves(
        start: Position,
        moves: impl IntoIterator<Item = Square>,
    ) -> Result<Self, IllegalMove> {
        let mut game = Self::new(start);
        moves.into_iter().try_for_each(|square| game.play(square))?;
        Ok(game)
    }

    /// The position before the first move.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The moves so far, without passes.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Plays a move for the side whose turn it is.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position = self.position.play(square)?;
        self.moves.push(square);
        Ok(())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Ply> {
        let last = self.plies().last()?;
        self.moves.pop();
        self.position = last.before;
        Some(last)
    }

    /// The game as it stood after `count` moves, or all of it.
    #[must_use]
    pub fn first_moves(&self, count: usize) -> Self {
        let position = self.plies().take(count).last().map_or(self.start, |ply| ply.after);
        Self {
            start: self.start,
            moves: self.moves.iter().copied().take(count).collect(),
            position,
        }
    }

    /// Every move in order, with its positions.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        self.moves.iter().scan(self.start, |position, &square| {
            let ply = position.ply(square)?;
            *position = ply.after;
            Some(ply)
        })
    }

    /// The moves run together in lower case, such as `f5d6c3`.
    pub fn transcript(&self) -> String {
        let mut text = String::with_capacity(2 * self.moves.len());
        self.moves.iter().for_each(|square| text.extend(square.name()));
        text
    }

    /// The squares of a [`transcript`](Self::transcript), in either case, whether or not they are
    /// legal. What is not a square comes back as it stands.
    pub fn read_transcript(mut text: &str) -> impl Iterator<Item = Result<Square, &str>> {
        std::iter::from_fn(move || {
            let name;
            (name, text) = text.split_at_checked(2).unwrap_or((text, ""));
            (!name.is_empty()).then(|| name.parse().map_err(|_| name))
        })
    }
}

impl Default for Game {
    /// A game at the usual start.
    fn default() -> Self {
        Self::new(Position::START)
    }
}
