//! The moves tried beside a game, and the notes on its moves.

use reversi_engine::{Game, Square};

use crate::Note;

/// A tree of moves from a game's start. A move is named by its path: the moves that lead to it, and
/// then itself.
///
/// The game's own moves are here only where they lead to a variation or carry a note, so a game with
/// neither has an empty tree. They rank first wherever they are, and a variation may go on past
/// the game's end. Whoever adds a path has played it through the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variations {
    /// The first move of each line from here, the chief one first.
    branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Branch {
    square: Square,
    note: Option<Note>,
    replies: Variations,
}

impl Variations {
    /// How many moves beside the game's own are read from one record.
    pub const MAX_MOVES: usize = 10_000;

    /// Whether there is no variation and no note.
    pub const fn is_empty(&self) -> bool {
        self.branches.is_empty()
    }

    /// How many moves are here.
    pub fn len(&self) -> usize {
        self.branches.iter().map(|branch| 1 + branch.replies.len()).sum()
    }

    /// Whether [`len`](Self::len) exceeds `count`, which is found without counting any further.
    pub fn has_more_than(&self, count: usize) -> bool {
        self.left_of(count).is_none()
    }

    /// The moves up to the end of each line, the chief one first.
    pub fn lines(&self) -> Vec<Vec<Square>> {
        let lines = self.branches.iter().flat_map(|Branch { square, replies, .. }| {
            let rests = if replies.is_empty() { vec![Vec::new()] } else { replies.lines() };
            rests.into_iter().map(|rest| [&[*square], &rest[..]].concat())
        });
        lines.collect()
    }

    /// Whether the move at `path` is here.
    pub fn contains(&self, path: &[Square]) -> bool {
        self.at(path).is_some()
    }

    /// The moves known after `path`, the chief one first. That is the move of `game`, if it has one.
    pub fn after(&self, game: &Game, path: &[Square]) -> Vec<Square> {
        let played = game.moves().strip_prefix(path).and_then(<[_]>::first).copied();
        let branches = self.at(path).into_iter().flat_map(|here| &here.branches);
        let tried = branches.map(|branch| branch.square).filter(|&square| Some(square) != played);
        played.into_iter().chain(tried).collect()
    }

    /// The note on the move at `path`.
    pub fn note(&self, path: &[Square]) -> Option<&Note> {
        let (&square, before) = path.split_last()?;
        self.at(before)?.branch(square)?.note.as_ref()
    }

    /// Adds those moves of `path` that are not here, each after its siblings.
    pub fn add(&mut self, path: &[Square]) {
        self.grow(path);
    }

    /// Gives the move at `path` this note in place of any other, adding the move if need be.
    pub fn set_note(&mut self, path: &[Square], note: Option<Note>) {
        if let Some((&square, before)) = path.split_last() {
            self.grow(before).grow_branch(square).note = note;
        }
    }

    /// Removes the move at `path`, and all that follows it.
    pub fn remove(&mut self, path: &[Square]) {
        if let Some((&square, before)) = path.split_last()
            && self.at(before).is_some()
        {
            self.grow(before).branches.retain(|branch| branch.square != square);
        }
    }

    /// Puts the move at `path` before its siblings, adding it if need be.
    pub fn raise(&mut self, path: &[Square]) {
        if let Some((&square, before)) = path.split_last() {
            self.add(path);
            self.put_first(before, &[square]);
        }
    }

    /// Puts those of `replies` that follow `path` before the others, in that order.
    pub fn put_first(&mut self, path: &[Square], replies: &[Square]) {
        if self.contains(path) {
            let place = |square| replies.iter().position(|&it| it == square).unwrap_or(usize::MAX);
            self.grow(path).branches.sort_by_key(|branch| place(branch.square));
        }
    }

    /// Adds the moves of `other`, and its notes. Two on one move are joined.
    pub fn unite(&mut self, other: &Self) {
        for theirs in &other.branches {
            let ours = self.grow_branch(theirs.square);
            ours.note = match (ours.note.take(), &theirs.note) {
                (Some(note), Some(other)) => Some(note.joined(other)),
                (note, other) => note.or_else(|| other.clone()),
            };
            ours.replies.unite(&theirs.replies);
        }
    }

    /// Drops what only repeats `game`, and puts its moves first, so that equal studies are equal.
    pub fn tidy(&mut self, game: &Game) {
        self.tidy_along(game.moves());
    }

    fn left_of(&self, count: usize) -> Option<usize> {
        self.branches.iter().try_fold(count, |left, it| it.replies.left_of(left.checked_sub(1)?))
    }

    fn tidy_along(&mut self, moves: &[Square]) {
        let Some((&played, later)) = moves.split_first() else { return };
        self.branches.sort_by_key(|branch| branch.square != played);
        if let Some(first) = self.branches.first_mut().filter(|branch| branch.square == played) {
            first.replies.tidy_along(later);
            if first.note.is_none() && first.replies.is_empty() {
                self.branches.remove(0);
            }
        }
    }

    fn branch(&self, square: Square) -> Option<&Branch> {
        self.branches.iter().find(|branch| branch.square == square)
    }

    fn at(&self, path: &[Square]) -> Option<&Self> {
        path.iter().try_fold(self, |here, &square| Some(&here.branch(square)?.replies))
    }

    fn grow(&mut self, path: &[Square]) -> &mut Self {
        path.iter().fold(self, |here, &square| &mut here.grow_branch(square).replies)
    }

    fn grow_branch(&mut self, square: Square) -> &mut Branch {
        let index = self.branches.iter().position(|branch| branch.square == square);
        let index = index.unwrap_or_else(|| {
            // Most moves have one reply, and a vector would make room for four.
            self.branches.reserve_exact(1);
            self.branches.push(Branch { square, note: None, replies: Self::default() });
            self.branches.len() - 1
        });
        &mut self.branches[index]
    }
}
