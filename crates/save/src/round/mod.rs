//! A game and who is playing it.

mod details;
mod handicap;
mod history;
mod settings;

use reversi_engine::{Color, Game, Ply, Position, Square, nth_balanced_opening};

use crate::GameId;
pub(crate) use details::Details;
pub use details::{Labels, computer_level, player_name};
pub use handicap::Handicap;
pub use settings::{Mode, Opening, Settings};

/// A game as it is played on this page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) settings: Settings,
    pub(crate) game: Game,
    /// How many moves were on the board before play began. They cannot be taken back.
    pub(crate) given: usize,
    pub(crate) seed: u32,
    /// Whether a result against the computer goes into the record.
    pub(crate) counts: bool,
    pub(crate) details: Details,
}

impl Round {
    pub(crate) fn new(settings: Settings, seed: u32) -> Self {
        let game = match (settings.handicap, settings.opening) {
            (Some(handicap), _) => Game::new(handicap.start()),
            (None, Opening::Standard) => Game::default(),
            (None, Opening::Balanced) => {
                // Seeds follow each other. A hash spreads them, and spares the page a generator.
                let chance = GameId::of(&[&seed.to_string()]).short() as usize;
                nth_balanced_opening(chance / 4, chance)
            }
        };
        Self { counts: settings.handicap.is_none(), ..Self::continuing(game, settings, seed) }
    }

    /// From a position that the player picked, outside the record.
    pub fn playing_on(game: Game, settings: Settings, seed: u32) -> Self {
        let settings = Settings { handicap: None, is_matched: false, ..settings };
        let mut round = Self::continuing(game, settings, seed);
        round.details.played_on = true;
        round
    }

    /// The same, with the computer keeping to the transcripts of `script`, which has spaces between.
    #[must_use]
    pub fn following(mut self, script: String) -> Self {
        self.details.script = script;
        self
    }

    /// What it is [following](Self::following).
    pub fn script(&self) -> &str {
        &self.details.script
    }

    /// The next move of that, unless the game has left it.
    pub fn scripted_move(&self) -> Option<Square> {
        let moves = self.game.transcript();
        let next = |line: &str| line.strip_prefix(&moves)?.get(..2)?.parse().ok();
        self.script().split(' ').find_map(next).filter(|&it| self.position().play(it).is_ok())
    }

    fn continuing(game: Game, settings: Settings, seed: u32) -> Self {
        let (given, details) = (game.moves().len(), Details::default());
        Self { settings, given, game, seed, counts: false, details }
    }

    /// Who is playing.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// The moves so far.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves were on the board before play began.
    pub const fn given(&self) -> usize {
        self.given
    }

    /// What decides the computer's moves.
    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// The board now.
    pub const fn position(&self) -> Position {
        self.game.position()
    }

    /// How many more discs the player has than the computer.
    pub fn lead(&self) -> i32 {
        let count = |color| self.position().count(color) as i32;
        count(self.settings.color) - count(self.settings.color.opponent())
    }

    /// Whether the game is waiting for a person's move.
    pub fn awaits_person(&self) -> bool {
        !self.position().is_over() && self.settings.is_person(self.position().turn())
    }

    /// Whether it is waiting for the computer's.
    pub fn awaits_computer(&self) -> bool {
        !self.position().is_over() && !self.settings.is_person(self.position().turn())
    }

    /// The last move, if it is the player's in an unfinished practice game.
    pub fn move_to_judge(&self) -> Option<Ply> {
        let is_coached = self.settings.mode == Mode::Practice && !self.position().is_over();
        self.played().last().filter(|&ply| is_coached && self.by_person(ply))
    }

    /// Whether the game is unfinished and holds a move that a person made: one to undo, or to lose.
    pub fn is_under_way(&self) -> bool {
        !self.position().is_over() && self.played().any(|ply| self.by_person(ply))
    }

    /// Whether the game is unfinished and has a person's move to lose, on the board or undone.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_under_way() || self.can_redo()
    }

    /// Whether it was [played on](Self::playing_on) from a position.
    pub const fn is_played_on(&self) -> bool {
        self.details.played_on
    }

    /// Whether the result goes into the record.
    pub fn is_for_the_record(&self) -> bool {
        self.counts && self.settings.mode == Mode::Computer && !self.details.reviewed
    }

    /// Whether the result goes into the score of a match between two people.
    pub fn is_for_the_match(&self) -> bool {
        self.settings.mode == Mode::TwoPlayers && !self.is_played_on()
    }

    /// Whether `other` is the same round with the same moves.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.game == other.game && self.id() == other.id()
    }

    /// The side that last had to pass, unless a person has moved since or the game has ended.
    pub fn recent_pass(&self) -> Option<Color> {
        if self.position().is_over() {
            return None;
        }
        self.played().fold(None, |earlier, ply| {
            let pass = ply.forced_pass().then(|| ply.color().opponent());
            if self.by_person(ply) { pass } else { pass.or(earlier) }
        })
    }

    fn played(&self) -> impl Iterator<Item = Ply> {
        self.game.plies().skip(self.given)
    }

    fn by_person(&self, ply: Ply) -> bool {
        self.settings.is_person(ply.color())
    }
}
