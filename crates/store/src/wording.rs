//! What the page says about the game, on screen and aloud.

use reversi_board::Question;
use reversi_board::phrases::{listed, pass, pass_after, sentence};
use reversi_engine::{Color, Level, Outcome, Ply};
use reversi_messages::{Message, msg};
use reversi_save::{Feat, Mode, Seats};

use crate::state::News;
use crate::{Notice, State};

/// A game that is lost by at most so many discs was close.
const CLOSE: i32 = 8;
/// In characters.
const LONGEST_NAME: usize = 12;

impl State {
    /// Whose move it is, or the result.
    pub fn headline(&self) -> Message {
        let round = self.round();
        let side = round.position().turn();
        match round.position().outcome() {
            Some(outcome) => self.result(outcome),
            None if round.settings().mode == Mode::TwoPlayers => {
                msg!("status-to-move", side = self.name_or(side))
            }
            None if round.awaits_person() => msg!("status-your-move"),
            None if self.fault().is_some() => msg!("status-stuck", side = self.name_or(side)),
            None if self.computer.is_held_up() => msg!("status-downloading"),
            None => msg!("status-thinking", side = self.name_or(side)),
        }
    }

    fn result(&self, outcome: Outcome) -> Message {
        let (settings, end) = (self.round().settings(), self.round().position());
        let [dark, light] = Color::BOTH.map(|side| end.count(side));
        let (more, fewer) = (dark.max(light), dark.min(light));
        match outcome {
            Outcome::Draw => msg!("status-draw", each = more),
            Outcome::Win(side) if settings.has_computer() && side == settings.color => {
                msg!("status-you-win", more, fewer)
            }
            Outcome::Win(side) => msg!("status-wins", side = self.name_or(side), more, fewer),
        }
    }

    /// The level or the friend that plays `color`, or else the colour.
    fn name_or(&self, color: Color) -> Message {
        match (self.round().settings().mode, Seats::of(self.round()).name(color)) {
            (Mode::Computer | Mode::Practice, _) => self.round().settings().level.into(),
            (Mode::TwoPlayers, "") => color.into(),
            (Mode::TwoPlayers, name) => in_a_sentence(name),
        }
    }

    /// A pass, until the player's next move.
    pub fn pass_notice(&self) -> Option<Message> {
        self.round().recent_pass().map(pass)
    }

    /// What a finished game did for the record: a first win, or a new best.
    pub fn feat(&self) -> Option<Message> {
        let level = match self.round().settings().level {
            Level::Rung(_) => msg!("the-ladder"),
            named => named.into(),
        };
        Some(match self.round().feat()? {
            Feat::FirstWin => msg!("feat-first-win", level),
            Feat::BestScore => msg!("feat-best-score", level),
            Feat::BestMargin => msg!("feat-best-margin", level),
        })
    }

    /// A kind word and a next step, after a loss to the computer.
    pub fn comfort(&self) -> Option<Message> {
        let round = self.round();
        let is_lost =
            round.settings().has_computer() && round.position().is_over() && round.lead() < 0;
        is_lost.then(|| msg!("comfort", close = -round.lead() <= CLOSE))
    }

    /// Why a win has not moved the player up the ladder.
    pub fn no_climb(&self) -> Option<Message> {
        let round = self.round();
        (self.saved.climb().is_some() && round.lead() > 0 && round.used_undo())
            .then(|| msg!("climb-undone"))
    }

    /// Where a finished game of Match me leads.
    pub fn climb(&self) -> Option<Message> {
        let [from, to] = self.saved.climb()?;
        Some(msg!("climb", way = to.cmp(&from) as i32, number = to.number()))
    }

    /// Who plays `color`. Two people without names get numbers, once they have a match to follow.
    pub fn player(&self, color: Color) -> Option<Message> {
        let (settings, seats) = (self.round().settings(), Seats::of(self.round()));
        match settings.mode {
            Mode::TwoPlayers => {
                let has_match = self.saved.match_score(&seats).is_some();
                (has_match || !seats.name(color).is_empty()).then(|| friend(&seats, color))
            }
            _ if color == settings.color => Some(msg!("player-you")),
            _ => Some(settings.level.into()),
        }
    }

    /// How the match between two people stands, once they have finished a game.
    pub fn match_score(&self) -> Option<Message> {
        let seats = Some(self.saved.seats()).filter(|_| self.round().is_for_the_match())?;
        let [first_wins, second_wins, draws] = self.saved.match_score(seats)?;
        let color = seats.colors()[usize::from(second_wins > first_wins)];
        let leader = match seats.name(color) {
            "" => friend(seats, color),
            name => in_a_sentence(name),
        };
        let (more, fewer) = (first_wins.max(second_wins), first_wins.min(second_wins));
        let score = match more == fewer {
            true => msg!("match-level", each = more),
            false => msg!("match-lead", leader, more, fewer),
        };
        Some(msg!("match-score", score, draws))
    }

    /// What just happened and what comes next, as one message for a screen reader.
    pub fn news(&self) -> Option<Message> {
        if self.computer.is_held_up() {
            return Some(self.headline());
        }
        let (round, position) = (self.round(), self.round().position());
        let last_move = round.game().plies().last();
        let happened = match self.news? {
            News::Played(ply) => tell(ply).then(pass_after(ply)),
            News::TookBack(ply) => msg!("news-undo", square = ply.square),
            News::Redid(ply) => msg!("news-redo", square = ply.square)
                .then(last_move.filter(|&last| last != ply).map(tell))
                .then(last_move.and_then(pass_after)),
            News::WentTo => msg!("news-went-to", number = round.game().moves().len())
                .then(last_move.map(|_| Question::LastMove.answer(position, last_move))),
            News::Started => {
                msg!("news-new-game").then(self.saved.has_given_up().then(|| msg!("news-given-up")))
            }
            News::BroughtBack => msg!("news-brought-back"),
            News::Swapped => msg!("news-swapped"),
        };
        // The computer's move will follow in a moment, and should not have to queue.
        let next = (!round.awaits_computer()).then(|| sentence(self.headline()));
        Some(
            happened
                .then(next)
                .then(self.feat())
                .then(self.comfort())
                .then(self.no_climb())
                .then(self.climb()),
        )
    }
}

/// A move, what it turned, and the score. The result, which follows the last move, has that in it.
fn tell(ply: Ply) -> Message {
    let (side, square) = (ply.color(), ply.square);
    let score = (!ply.after.is_over()).then(|| Question::Score.answer(ply.after, None));
    msg!("news-move", side, square, squares = listed(ply.before.flips(square))).then(score)
}

/// A name, cut short if it would crowd the rest out of the status line.
fn in_a_sentence(name: &str) -> Message {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => msg!("player-named", name = format!("{}…", name[..end].trim_end())),
        None => msg!("player-named", name),
    }
}

fn friend(seats: &Seats, color: Color) -> Message {
    match seats.name(color) {
        "" => msg!("player-number", number = seats.seat(color) + 1),
        name => msg!("player-named", name),
    }
}

impl Notice {
    /// What the player should know.
    pub const fn message(self) -> Message {
        match self {
            Self::NotSaved => msg!("save-failed"),
            Self::Damaged => msg!("save-damaged"),
            Self::NewerSave => msg!("save-newer"),
        }
    }
}
