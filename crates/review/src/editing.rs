//! What the reader adds to a game: variations, notes, and on an analysis board the game itself.

use reversi_engine::{Game, Square};
use reversi_records::{GameRecord, Note, Variations};

use crate::cursor::Cursor;
use crate::teaching::Focus;
use crate::{Effect, Kind, Review};

#[derive(Clone, Debug, Default)]
pub(crate) struct Edits {
    /// The record before the edits that the page has yet to be told of.
    unkept: Option<GameRecord>,
    /// The record and the moves on the board before each deletion that stands, the latest last.
    deleted: Vec<(GameRecord, Vec<Square>)>,
}

impl Edits {
    pub const fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }
}

impl Review {
    /// The moves tried beside the game, and the notes on moves.
    pub const fn variations(&self) -> &Variations {
        &self.record.variations
    }

    /// Whether a note has been typed that waits for [`Action::Keep`](crate::Action::Keep).
    pub const fn has_unkept_note(&self) -> bool {
        self.edits.unkept.is_some()
    }

    /// The note on the move that the screen is about.
    pub fn note(&self) -> Option<&Note> {
        self.variations().note(self.current_moves())
    }

    /// Takes what is stored in place of what is here.
    pub(crate) fn take_stored(&mut self, stored: Option<GameRecord>) {
        let bare = || GameRecord { variations: Variations::default(), ..self.record.clone() };
        let GameRecord { game, variations, event, note, .. } = stored.unwrap_or_else(bare);
        let is_other_game = game != self.record.game;
        if game.start() != self.record.game.start() {
            return;
        }
        self.tab.revision += 1;
        let was_in_variation = self.is_in_variation();
        (self.record.variations, self.record.event, self.record.note) = (variations, event, note);
        if is_other_game && self.is_board() {
            self.set_game(game);
            self.go_to(usize::MAX);
        } else if was_in_variation && !self.is_in_variation() {
            self.show_moves(&self.known_part(self.shown().moves()));
        }
    }

    /// Puts these moves of the game or of a variation on the board.
    pub(crate) fn show_moves(&mut self, moves: &[Square]) {
        let game = &self.record.game;
        let fork = moves.iter().zip(game.moves()).take_while(|(one, other)| one == other).count();
        if fork == moves.len() {
            self.go_to(fork);
        } else if let Some(line) = self.chief_line(moves) {
            let from = Cursor::in_game(game, fork);
            self.show(from.branch(line, fork, moves.len()), Focus::LastMove);
        }
    }

    pub(crate) fn try_move(&mut self, square: Square) {
        let Some(tried) = self.cursor.continued(&[square]) else { return };
        if self.kind == Kind::Explorer {
            let depth = tried.moves().len();
            if !self.record.game.moves().starts_with(tried.moves()) {
                self.set_game(tried);
            }
            return self.go_to(depth);
        }
        if self.is_board() && *self.shown() == self.record.game {
            self.edit(|review| review.set_game(tried));
            return self.go_to(usize::MAX);
        }
        let moves = tried.moves();
        if self.known_part(moves) != moves {
            self.edit(|review| review.record.variations.add(moves));
        }
        if self.cursor.fork().is_some() && self.line().moves().starts_with(moves) {
            self.seek(moves.len());
        } else if let Some(fork) = self.cursor.fork().filter(|&fork| fork < self.cursor.depth())
            && let Some(line) = self.chief_line(moves)
        {
            self.show(self.cursor.branch(line, fork, moves.len()), Focus::LastMove);
        } else {
            self.show_moves(moves);
        }
    }

    pub(crate) fn annotate(&mut self, text: &str) {
        let (moves, note) = (self.current_moves().to_vec(), Note::of_any_length(text));
        if self.kind != Kind::Explorer && !moves.is_empty() && note.as_ref() != self.note() {
            self.edit(|review| review.record.variations.set_note(&moves, note));
        }
    }

    /// Whether the last move on the board is one of the variations.
    pub(crate) fn is_in_variation(&self) -> bool {
        let moves = self.shown().moves();
        !self.is_explaining()
            && !self.record.game.moves().starts_with(moves)
            && self.known_part(moves) == moves
    }

    /// Whether it is in the main line of an analysis board.
    pub(crate) fn is_in_editable_game(&self) -> bool {
        let moves = self.shown().moves();
        matches!(self.kind, Kind::Analysis(_))
            && !self.is_explaining()
            && !moves.is_empty()
            && self.record.game.moves().starts_with(moves)
    }

    /// The moves up to the last on the board that has another variation before it.
    pub(crate) fn outranked(&self) -> Option<&[Square]> {
        let (game, moves) = (&self.record.game, self.shown().moves());
        let is_outranked = |&index: &usize| {
            let before = &moves[..index];
            let is_tried =
                |&square: &Square| !game.moves().starts_with(&[before, &[square]].concat());
            is_tried(&moves[index])
                && self.variations().after(game, before).into_iter().find(is_tried)
                    != Some(moves[index])
        };
        let index = (0..moves.len()).rfind(is_outranked).filter(|_| self.is_in_variation())?;
        Some(&moves[..=index])
    }

    pub(crate) fn promote(&mut self) {
        let moves = self.outranked().unwrap_or_default().to_vec();
        self.edit(|review| review.record.variations.raise(&moves));
    }

    pub(crate) fn make_main_line(&mut self) {
        let Some(line) = self.chief_line(self.shown().moves()) else { return };
        let depth = self.cursor.depth();
        if !self.is_board() {
            // Its players did not play these moves, so it no longer bears their names.
            let GameRecord { game, variations, .. } = std::mem::take(&mut self.record);
            self.record = GameRecord { variations, ..game.into() };
            (self.voice.you, self.has_side, self.report.given) = (None, false, 0);
            (self.kind, self.is_live) = (Kind::Analysis(self.tab.new_id()), false);
        }
        self.edit(|review| {
            review.record.variations.add(review.record.game.moves());
            review.set_game(line);
        });
        self.go_to(depth);
    }

    pub(crate) fn delete(&mut self) {
        let deleted = (self.record.clone(), self.shown().moves().to_vec());
        let (moves, before) = (&deleted.1, self.cursor.at(self.cursor.depth() - 1).shown().clone());
        self.edit(|review| {
            review.record.variations.remove(moves);
            if review.record.game.moves().starts_with(moves) {
                review.set_game(before.clone());
                review.set_game(review.chief_line(before.moves()).unwrap_or(before.clone()));
            }
        });
        self.show_moves(before.moves());
        self.edits.deleted.push(deleted);
    }

    /// Puts back what was deleted last, and leaves all that has been added since.
    pub(crate) fn restore(&mut self) {
        let Some((old, moves)) = self.edits.deleted.pop() else { return };
        let Some((_, before)) = moves.split_last() else { return };
        self.edit(|review| {
            let variations = &mut review.record.variations;
            copy_line(&old, &moves, variations);
            variations.put_first(before, &old.variations.after(&old.game, before));
            if old.game.moves().starts_with(&moves) {
                variations.add(review.record.game.moves());
                review.set_game(old.game.clone());
            }
        });
        self.show_moves(&moves);
    }

    pub(crate) fn keep_edits(&mut self) -> Option<Effect> {
        let before = Box::new(self.edits.unkept.take()?);
        Some(Effect::KeepEdit { before, after: Box::new(self.record.clone()) })
    }

    fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        self.edits.unkept.get_or_insert_with(|| self.record.clone());
        self.tab.revision += 1;
        change(self);
        self.record.variations.tidy(&self.record.game);
    }

    fn set_game(&mut self, game: Game) {
        if game != self.record.game {
            self.searches.set_game(&game);
            self.record.game = game;
            self.update_report();
        }
    }

    /// As much of `moves` as the game and its variations hold.
    fn known_part(&self, moves: &[Square]) -> Vec<Square> {
        let is_known = |&index: &usize| {
            self.variations().after(&self.record.game, &moves[..index]).contains(&moves[index])
        };
        moves[..(0..moves.len()).take_while(is_known).count()].to_vec()
    }

    /// `moves`, and after them the chief move at every turn.
    fn chief_line(&self, moves: &[Square]) -> Option<Game> {
        let game = &self.record.game;
        let mut line = Game::from_moves(game.start(), moves.iter().copied()).ok()?;
        while let Some(&next) = self.variations().after(game, line.moves()).first() {
            line.play(next).ok()?;
        }
        Some(line)
    }
}

/// Adds the move at `path` to `variations`, with all that follows it in `source`.
fn copy_line(source: &GameRecord, path: &[Square], variations: &mut Variations) {
    let note = match (source.variations.note(path), variations.note(path)) {
        (Some(old), Some(new)) => Some(old.clone().joined(new)),
        (old, new) => old.or(new).cloned(),
    };
    variations.set_note(path, note);
    for square in source.variations.after(&source.game, path) {
        copy_line(source, &[path, &[square]].concat(), variations);
    }
}
