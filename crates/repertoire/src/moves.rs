//! Which moves a repertoire has.

use std::collections::BTreeMap;

use reversi_engine::{Color, Game, Ply, Position, Square, Symmetry};

/// The moves that one side has prepared, and the opponent's that lead to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repertoire {
    side: Color,
    /// For each canonical position that can be reached, its moves as they were entered.
    moves: BTreeMap<Position, Vec<Ply>>,
}

/// What a move is known by, however the board is turned and whichever of two mirror images it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link(Position, Position);

impl From<Ply> for Link {
    fn from(ply: Ply) -> Self {
        Self(canonical(ply.before), canonical(ply.after))
    }
}

impl Repertoire {
    /// The most moves that one may have.
    pub const MAX_MOVES: usize = 5_000;

    /// Of those of `plies` that can be reached from the start by way of the others.
    pub fn new(side: Color, plies: impl IntoIterator<Item = Ply>) -> Self {
        let mut given: BTreeMap<Position, BTreeMap<Position, Ply>> = BTreeMap::new();
        for ply in plies {
            let Link(before, after) = ply.into();
            given.entry(before).or_default().entry(after).or_insert(ply);
        }
        let (mut moves, mut reached) = (BTreeMap::new(), vec![canonical(Position::START)]);
        while let Some(position) = reached.pop() {
            moves.entry(position).or_insert_with(|| {
                let plies = given.remove(&position).unwrap_or_default();
                reached.extend(plies.keys());
                plies.into_values().collect()
            });
        }
        Self { side, moves }
    }

    /// The player's.
    pub const fn side(&self) -> Color {
        self.side
    }

    /// Every move of both sides.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        self.moves.values().flatten().copied()
    }

    /// Whether it has no move.
    pub fn is_empty(&self) -> bool {
        self.plies().next().is_none()
    }

    /// The canonical positions in which the player has a move to remember.
    pub fn questions(&self) -> impl Iterator<Item = Position> {
        self.moves.keys().copied().filter(|&it| it.turn() == self.side && self.goes_on(it))
    }

    /// Whether it has this move.
    pub fn has(&self, ply: Ply) -> bool {
        self.entered(ply.before).iter().any(|it| canonical(it.after) == canonical(ply.after))
    }

    /// Whether some line comes to `position`.
    pub fn reaches(&self, position: Position) -> bool {
        self.moves.contains_key(&canonical(position))
    }

    /// Whether it has a move from there.
    pub fn goes_on(&self, position: Position) -> bool {
        !self.entered(position).is_empty()
    }

    /// Whether the player has a move to recall at the end of `line`, or after a reply to it.
    pub fn asks_after(&self, line: &Game) -> bool {
        self.next_moves(line).iter().any(|it| it.color() == self.side || self.goes_on(it.after))
    }

    /// Its moves after `line`. Where two squares mirror each other, this is the one that was
    /// entered, turned as the line's first move turns it, so a line never changes sides halfway.
    pub fn next_moves(&self, line: &Game) -> Vec<Ply> {
        let (position, usual) = (line.position(), turn_to_f5(line).inverse());
        let fit = |ply: &Ply| {
            let mut symmetries = [usual].into_iter().chain(Symmetry::ALL);
            let symmetry = symmetries.find(|&it| ply.before.transformed(it) == position)?;
            position.ply(symmetry.apply(ply.square))
        };
        self.entered(position).iter().filter_map(fit).collect()
    }

    /// The moves that would go with `ply`: itself, and all that no other line leads to.
    pub fn hanging_on(&self, ply: Ply) -> Vec<Ply> {
        let link = Link::from(ply);
        let rest = Self::new(self.side, self.plies().filter(|&it| Link::from(it) != link));
        self.plies().filter(|&it| !rest.has(it)).collect()
    }

    pub(crate) fn entered(&self, position: Position) -> &[Ply] {
        self.moves.get(&canonical(position)).map_or(&[], Vec::as_slice)
    }
}

/// `line` as books give it, if it begins at the usual start.
pub fn from_f5(line: &Game) -> Option<Game> {
    let symmetry = turn_to_f5(line);
    let moves = line.moves().iter().map(|&square| symmetry.apply(square));
    Game::from_moves(Position::START, moves).ok().filter(|_| line.start() == Position::START)
}

fn turn_to_f5(line: &Game) -> Symmetry {
    let first = line.moves().first().copied();
    let is_f5 = |symmetry: &Symmetry| first.map(|it| symmetry.apply(it)) == Square::new(5, 4);
    Symmetry::OF_START.into_iter().find(is_f5).unwrap_or(Symmetry::Identity)
}

pub(crate) fn canonical(position: Position) -> Position {
    position.canonical().0
}

/// `line`, and then `ply`.
pub(crate) fn continued(line: &Game, ply: Ply) -> Game {
    let mut line = line.clone();
    line.play(ply.square).expect("it is a move from the end of the line");
    line
}
