use reversi_engine::{Color, Game, Position, Square};

use crate::fault::excerpt;
use crate::{BadRecord, Entry, Fault, GameRecord};

/// A record being read. Every form hands its moves to this, which checks them against the rules
/// and stops at the first fault.
#[derive(Clone, Default)]
pub struct Replay {
    pub record: GameRecord,
    fault: Option<Fault>,
    /// Passes that the rules made since the last move: 0 or 1.
    passes_made: usize,
    /// Passes that the record marks since the last move. It need not mark any.
    passes_marked: usize,
}

impl Replay {
    /// Replaces the usual start. Any moves so far are dropped.
    pub fn start_from(&mut self, start: Position) {
        self.record.game = Game::new(start);
        self.passes_made = usize::from(start.after_pass().is_some());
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
            return;
        }
        let (number, before) = (self.moves_played() + 1, self.position());
        let out_of_turn = by.filter(|&color| color != before.turn());
        let false_pass = self.passes_marked > self.passes_made;
        if out_of_turn.is_none() && !false_pass && self.record.game.play(square).is_ok() {
            self.passes_made = usize::from(self.position().turn() == before.turn());
            self.passes_marked = 0;
            return;
        }
        self.fail(match out_of_turn {
            _ if before.is_over() => Fault::AfterEnd(number, square),
            _ if false_pass => Fault::FalsePass(number, before.turn()),
            Some(color) => Fault::OutOfTurn(number, square, color),
            None => Fault::Illegal(number, square),
        });
    }

    /// Notes a pass mark. It is checked at the next move, since records often close with some.
    pub const fn pass(&mut self) {
        self.passes_marked += 1;
    }

    /// Takes a field that holds one move: a square or a pass.
    pub fn play_field(&mut self, field: &str, by: Option<Color>) {
        match field.trim() {
            text if matches!(text, "" | "-" | "--") || is_pass_word(text) => self.pass(),
            text => match text.parse() {
                Ok(square) => self.play(square, by),
                Err(_) => self.reject(text),
            },
        }
    }

    /// Fails because `text` stands where the next move should.
    pub fn reject(&mut self, text: &str) {
        if self.is_sound() {
            self.fail(Fault::NotASquare(self.moves_played() + 1, excerpt(text)));
        }
    }

    /// Fails, unless an earlier fault stands.
    pub fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    pub fn finish(self) -> Entry {
        let Some(fault) = self.fault else {
            return Ok(self.record);
        };
        let worth_offering = self.record.game != Game::default();
        Err(BadRecord { fault, sound: worth_offering.then(|| Box::new(self.record)) })
    }
}

/// The words that programs write for a pass, each before any that it starts with.
pub const PASS_WORDS: [&str; 8] = ["passed", "passes", "passe", "pass", "pa", "ps", "p", "skip"];

pub fn is_pass_word(text: &str) -> bool {
    PASS_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}
