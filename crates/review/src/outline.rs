//! A game and its variations, in the order that a move list has them.

use reversi_engine::{Game, Ply, Square};
use reversi_records::GameRecord;

use crate::Review;

/// A tree with more moves than this is folded, but for the line that the board is in, so that a
/// step costs the same in a tree of any size.
const UNFOLDED: usize = 200;
/// How many moves a folded variation shows.
const PREVIEW: usize = 2;

/// A run of moves, with the variations that leave it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// In the order of play.
    pub moves: Vec<OutlineMove>,
    /// What was tried after the end of the game.
    pub sequels: Vec<Outline>,
    /// Whether it has more, which shows once the board is in it.
    pub is_folded: bool,
}

/// One move of an [`Outline`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutlineMove {
    /// The moves up to and with this one, as [`Action::ShowMoves`](crate::Action::ShowMoves) takes them.
    pub path: Vec<Square>,
    /// The move.
    pub ply: Ply,
    /// Whether it has a note.
    pub has_note: bool,
    /// What was tried in its place.
    pub alternatives: Vec<Outline>,
}

impl Outline {
    /// The variations that a list has after the move with this number, counted from 1: those in its
    /// place, or past the last move the sequels.
    pub fn branches_after(&self, number: usize) -> Vec<Self> {
        match self.moves.get(number - 1) {
            Some(it) => it.alternatives.clone(),
            None if number == self.moves.len() + 1 => self.sequels.clone(),
            None => Vec::new(),
        }
    }
}

impl Review {
    /// The game, with every variation nested where it begins.
    pub fn outline(&self) -> Outline {
        let game = &self.record.game;
        let (start, is_large) =
            (Game::new(game.start()), self.variations().has_more_than(UNFOLDED));
        let tree = Tree { record: &self.record, open: is_large.then(|| self.line().moves()) };
        let first =
            game.moves().first().map(|&first| tree.run(&start, first, Some(game.moves().len())));
        Outline { sequels: tree.runs(game, 0), ..first.unwrap_or_default() }
    }
}

struct Tree<'a> {
    record: &'a GameRecord,
    /// The one line that is not folded, if any is.
    open: Option<&'a [Square]>,
}

impl Tree<'_> {
    /// A run for each move after `line`, but for the first `skipped`.
    fn runs(&self, line: &Game, skipped: usize) -> Vec<Outline> {
        let firsts = self.record.variations.after(&self.record.game, line.moves()).into_iter();
        firsts.skip(skipped).map(|first| self.run(line, first, None)).collect()
    }

    /// `first` after `line`, and then the chief moves, up to the move numbered `last` if it is the game.
    fn run(&self, line: &Game, first: Square, last: Option<usize>) -> Outline {
        let GameRecord { game, variations, .. } = self.record;
        let (mut line, mut outline, mut next) = (line.clone(), Outline::default(), Some(first));
        let mut beyond_open = 0;
        while let Some(square) = next.filter(|_| Some(line.moves().len()) != last) {
            if beyond_open == PREVIEW {
                return Outline { is_folded: true, ..outline };
            }
            let is_open = |line: &Game| {
                last.is_some() || self.open.is_none_or(|it| it.starts_with(line.moves()))
            };
            // A variation's siblings are listed with the move that they all stand in for.
            let is_chief = !outline.moves.is_empty() || last.is_some();
            let alternatives =
                if is_chief && is_open(&line) { self.runs(&line, 1) } else { Vec::new() };
            let Some(ply) = line.position().ply(square).filter(|_| line.play(square).is_ok())
            else {
                break;
            };
            beyond_open += usize::from(!is_open(&line));
            let path = line.moves().to_vec();
            next = variations.after(game, &path).first().copied();
            outline.moves.push(OutlineMove {
                has_note: variations.note(&path).is_some(),
                path,
                ply,
                alternatives,
            });
        }
        outline
    }
}
