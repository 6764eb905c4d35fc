//! Gathers a game's variations and notes, in a second pass over a record whose own moves are read.
//!
//! Nothing here can change those moves. A variation that goes wrong ends there, and costs no other.

use std::collections::BTreeMap;
use std::mem;

use reversi_engine::{Color, Game, Position, Square};

use crate::{Fault, GameRecord, Note, Omission, ReadGame, Variations, comment};

/// SGF nests once at each fork, and no line has more than 64 moves to fork at.
const MAX_NESTING: usize = 128;

/// Gives the game of `entry` the variations and notes that `read` finds.
pub fn annotate(mut entry: ReadGame, read: impl FnOnce(&mut Tree)) -> ReadGame {
    let (record, is_sound) = match &mut entry {
        Ok(record) => (record, true),
        Err(bad) => match &mut bad.unplayed {
            Some(correctable) => (&mut correctable.0, false),
            None => return entry,
        },
    };
    let mut tree = Tree::new(record.game.clone());
    read(&mut tree);
    tree.finish(record, is_sound);
    entry
}

pub struct Tree {
    game: Game,
    variations: Variations,
    /// How many moves beside the game's own may still be added.
    room: usize,
    notes: BTreeMap<Vec<Square>, String>,
    introduction: String,
    line: Line,
    /// The lines that `line` is nested in, the outermost first.
    outer: Vec<Line>,
    /// How many more are open inside `line`, too deep to be read.
    skipped: usize,
    /// How many of the game's own moves have been passed.
    reached: usize,
    omission: Option<Omission>,
}

/// How far the reading of one line has come.
struct Line {
    path: Vec<Square>,
    position: Position,
    /// The position before the last move, unless a pass has been marked since.
    before: Option<Position>,
    /// Comments before its first move, which they are about. Nothing once it has one.
    preface: Option<String>,
    has_ended: bool,
}

impl Tree {
    fn new(game: Game) -> Self {
        let mut variations = Variations::default();
        variations.add(game.moves());
        let (position, preface) = (game.start(), Some(String::new()));
        Self {
            game,
            variations,
            room: Variations::MAX_MOVES,
            notes: BTreeMap::new(),
            introduction: String::new(),
            line: Line { path: Vec::new(), position, before: None, preface, has_ended: false },
            outer: Vec::new(),
            skipped: 0,
            reached: 0,
            omission: None,
        }
    }

    /// Whether no variation is open.
    pub const fn is_outermost(&self) -> bool {
        self.outer.is_empty()
    }

    /// Whether the game itself has this move next, if this line is the game's.
    pub fn is_next_played(&self, square: Square) -> bool {
        self.game.moves().get(self.line.path.len()) == Some(&square)
    }

    /// The number of the next move of this line.
    pub const fn number(&self) -> usize {
        self.line.path.len() + 1
    }

    /// Starts a variation that goes on from the last move.
    pub fn open(&mut self) {
        if self.outer.len() == MAX_NESTING {
            self.skipped += 1;
            return self.omit(Omission::TooDeep);
        }
        let Line { ref path, position, before, has_ended, .. } = self.line;
        let (path, preface) = (path.clone(), Some(String::new()));
        let inner = Line { path, position, before, preface, has_ended };
        self.outer.push(mem::replace(&mut self.line, inner));
    }

    /// Starts a variation in place of the last move.
    pub fn open_instead(&mut self) {
        self.open();
        if let Some(before) = self.line.before.take_if(|_| self.skipped == 0) {
            self.line.position = before;
            self.line.path.pop();
        }
    }

    pub fn close(&mut self) {
        if self.skipped > 0 {
            self.skipped -= 1;
        } else if let Some(outer) = self.outer.pop() {
            // With no move of its own, it only remarks on the one before it.
            let Line { preface, has_ended, .. } = mem::replace(&mut self.line, outer);
            if let (Some(remark), None) = (preface.filter(|_| !has_ended), &self.line.preface) {
                self.note(&remark);
            }
        }
    }

    pub fn play(&mut self, square: Square, by: Option<Color>) {
        if !self.is_reading() {
            return;
        }
        let (number, before) = (self.number(), self.line.position);
        let after = match (before.play(square), by.filter(|&color| color != before.turn())) {
            (Ok(after), None) => after,
            _ if before.is_over() => return self.fail(Fault::AfterEnd(number, square)),
            (_, Some(color)) => return self.fail(Fault::OutOfTurn(number, square, color)),
            (Err(_), None) => return self.fail(Fault::Illegal(number, square)),
        };
        self.line.path.push(square);
        if !self.variations.contains(&self.line.path) {
            let Some(room) = self.room.checked_sub(1) else {
                self.line.has_ended = true;
                return self.omit(Omission::TooMany);
            };
            self.room = room;
            self.variations.add(&self.line.path);
        }
        if self.game.moves().starts_with(&self.line.path) {
            self.reached = self.reached.max(number);
        }
        (self.line.position, self.line.before) = (after, Some(before));
        self.line.preface.take().into_iter().for_each(|preface| self.note(&preface));
    }

    pub const fn pass(&mut self) {
        if self.is_reading() {
            self.line.before = None;
        }
    }

    /// Takes a comment on the last move.
    pub fn comment(&mut self, text: &str) {
        if self.is_reading() {
            self.note(&comment::read(text));
        }
    }

    /// Takes a comment on the whole game.
    pub fn introduce(&mut self, text: &str) {
        self.introduction.extend(["\n", &comment::read(text)]);
    }

    /// Ends this line at a fault.
    pub fn fail(&mut self, fault: Fault) {
        if self.is_reading() {
            self.line.has_ended = true;
            self.omit(Omission::Faulty(fault));
        }
    }

    const fn is_reading(&self) -> bool {
        self.skipped == 0 && !self.line.has_ended
    }

    fn note(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let Line { preface, path, .. } = &mut self.line;
        let note = preface.as_mut().unwrap_or_else(|| self.notes.entry(path.clone()).or_default());
        // A variation that repeats a move may repeat its comment.
        if note != text {
            note.extend([if note.is_empty() { "" } else { "\n" }, text]);
        }
    }

    fn omit(&mut self, omission: Omission) {
        self.omission.get_or_insert(omission);
    }

    fn finish(mut self, record: &mut GameRecord, is_sound: bool) {
        if let Some(introduction) = Note::new(&self.introduction) {
            let note = record.note.take().map(|note| note.joined(&introduction));
            record.note = note.or(Some(introduction));
        }
        for (path, text) in mem::take(&mut self.notes) {
            if text.chars().count() > Note::MAX_CHARS {
                self.omit(Omission::LongNote(path.len()));
            }
            self.variations.set_note(&path, Note::new(&text));
        }
        self.variations.tidy(&self.game);
        if is_sound && self.reached == self.game.moves().len() {
            (record.variations, record.omission) =
                (self.variations, self.omission.or(record.omission.take()));
        } else if !self.variations.is_empty() || self.omission.is_some() {
            record.omission = Some(Omission::Unplaced);
        }
    }
}
