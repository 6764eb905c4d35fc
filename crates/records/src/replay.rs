use reversi_engine::{Color, Game, Position, Square};

use crate::fault::excerpt;
use crate::{BadRecord, Fault, GameRecord, ReadGame};

/// What a record has in the place of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// Some forms say who plays it.
    Move(Square, Option<Color>),
    Other(String),
}

/// A record being read. Every form hands its moves to this, which checks them against the rules
/// and stops at the first fault.
#[derive(Clone, Default)]
pub struct Replay {
    pub record: GameRecord,
    /// Whether the record gives its start, and so is worth opening even with no moves.
    pub has_start: bool,
    fault: Option<Fault>,
    /// The moves from the fault on, for as long as changing one could put the record right.
    unplayed: Option<Vec<Written>>,
    /// Passes that the rules made since the last move: 0 or 1.
    passes_made: usize,
    /// Passes that the record marks since the last move. It need not mark any.
    passes_marked: usize,
}

impl Replay {
    /// Replaces the usual start. Any moves so far are dropped.
    pub fn start_from(&mut self, start: Position) {
        if self.is_sound() {
            self.record.game = Game::new(start);
        }
        self.has_start = true;
        self.passes_made = usize::from(start.after_pass().is_some());
    }

    pub fn start_or_fail(&mut self, start: Result<Position, Fault>) {
        self.has_start = true;
        match start {
            Ok(start) => self.start_from(start),
            Err(fault) => self.fail(fault),
        }
    }

    pub const fn position(&self) -> Position {
        self.record.game.position()
    }

    pub fn moves_played(&self) -> usize {
        self.record.game.moves().len()
    }

    pub const fn is_sound(&self) -> bool {
        self.fault.is_none()
    }

    /// Plays the next move. Some forms say who plays it.
    pub fn play(&mut self, square: Square, by: Option<Color>) {
        if !self.is_sound() {
            return self.keep(Written::Move(square, by));
        }
        let (number, before) = (self.moves_played() + 1, self.position());
        let out_of_turn = by.filter(|&color| color != before.turn());
        let false_pass = self.passes_marked > self.passes_made;
        if out_of_turn.is_none() && !false_pass && self.record.game.play(square).is_ok() {
            self.passes_made = usize::from(self.position().turn() == before.turn());
            self.passes_marked = 0;
            return;
        }
        self.fail_at_move(match out_of_turn {
            _ if before.is_over() => Fault::AfterEnd(number, square),
            _ if false_pass => Fault::FalsePass(number, before.turn()),
            Some(color) => Fault::OutOfTurn(number, square, color),
            None => Fault::Illegal(number, square),
        });
        self.keep(Written::Move(square, by));
    }

    /// Notes a pass mark. It is checked at the next move, since records often close with some.
    pub const fn pass(&mut self) {
        self.passes_marked += 1;
    }

    /// Takes a field that holds one move: a square or a pass.
    pub fn play_field(&mut self, field: &str, by: Option<Color>) {
        match field.trim() {
            text if is_pass(text) => self.pass(),
            text => match text.parse() {
                Ok(square) => self.play(square, by),
                Err(_) => self.reject(text),
            },
        }
    }

    /// Fails because `text` stands where the next move should.
    pub fn reject(&mut self, text: &str) {
        self.fail_at_move(Fault::NotASquare(self.moves_played() + 1, excerpt(text)));
        self.keep(Written::Other(excerpt(text)));
    }

    /// Fails in a way that a change of one move may put right, unless an earlier fault stands.
    pub fn fail_at_move(&mut self, fault: Fault) {
        if self.is_sound() {
            (self.fault, self.unplayed) = (Some(fault), Some(Vec::new()));
        }
    }

    /// Fails for good. An earlier fault is still the one named.
    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
        self.unplayed = None;
    }

    /// Fails with nothing to offer, since this is no game of ours.
    pub fn refuse(&mut self, fault: Fault) {
        *self = Self { fault: Some(fault), ..Self::default() };
    }

    fn keep(&mut self, written: Written) {
        match &mut self.unplayed {
            Some(unplayed) if unplayed.len() <= 64 => unplayed.push(written),
            _ => self.unplayed = None,
        }
    }

    pub fn finish(self) -> ReadGame {
        let Self { mut record, fault, unplayed, .. } = self;
        let unplayed = unplayed.map(|unplayed| Box::new((record.clone(), unplayed)));
        record.dealt = record.dealt.min(record.game.moves().len());
        let Some(fault) = fault else { return Ok(record) };
        let sound = (record.game != Game::default()).then(|| Box::new(record));
        Err(BadRecord { fault, sound, correction: None, omission: None, unplayed })
    }
}

/// The words that programs write for a pass, each before any that it starts with.
pub const PASS_WORDS: [&str; 9] =
    ["passed", "passes", "passe", "pass", "pa", "ps", "pp", "p", "skip"];

/// Whether a field that holds one move marks a pass.
pub fn is_pass(field: &str) -> bool {
    matches!(field, "" | "-" | "--" | "@@@@")
        || PASS_WORDS.iter().any(|word| word.eq_ignore_ascii_case(field))
}
