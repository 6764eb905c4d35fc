//! One move against the best move.

use reversi_engine::Ply;
use reversi_messages::{Message, msg};

/// An estimate can be out by a few discs, so it takes a larger loss than a proven one to be sure.
const CLEAR_ESTIMATED_LOSS: i32 = 6;
const CLEAR_EXACT_LOSS: i32 = 4;

/// The least [`swing`](ValuedMove::swing) of a clear mistake. It lets through 12 discs lost from 24
/// ahead, and not 12 lost from 40 ahead.
const CLEAR_SWING: i32 = 100;

/// This many discs are a mistake even in a game that is long decided.
const GROSS_LOSS: i32 = 14;

/// The lead at which a side counts as halfway from level to certain to win.
const HALFWAY_LEAD: i32 = 12;

/// From such a lead, the prospects are four to one.
const DECIDED_LEAD: i32 = 18;

/// A smaller loss has no cause that could be told from chance, unless it changes the result.
const NOTABLE_LOSS: i32 = 3;

/// A move, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There was no other.
    Forced,
    /// None does better.
    Best,
    /// It lost a disc or two.
    Close,
    /// It lost more, but within the error of an estimate, or in a game already decided.
    Inaccuracy,
    /// The loss is beyond doubt, and is gross or came while the game was still open.
    Mistake,
}

impl Verdict {
    /// Its name for programs, which is the same in every language.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Close => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
        }
    }

    /// Its name for people.
    pub const fn message(self) -> Message {
        match self {
            Self::Forced => msg!("verdict-forced"),
            Self::Best => msg!("verdict-best"),
            Self::Close => msg!("verdict-good"),
            Self::Inaccuracy => msg!("verdict-inaccuracy"),
            Self::Mistake => msg!("verdict-mistake"),
        }
    }
}

/// How a move does in place of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondTry {
    /// It is as good as the best.
    Found,
    /// It is this many discs better, and short of the best.
    Better(i32),
    /// It gains nothing.
    NoBetter,
}

/// What a move was worth, beside the best move. Values are the mover's final lead in discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValuedMove {
    /// The move.
    pub ply: Ply,
    /// Its value.
    pub value: i32,
    /// The best move's value.
    pub best_value: i32,
    /// Whether the values are proven, or estimates.
    pub exact: bool,
}

impl ValuedMove {
    /// The discs it gave away: none for a best move.
    pub const fn loss(self) -> i32 {
        self.best_value - self.value
    }

    /// The move in a word.
    pub fn verdict(self) -> Verdict {
        match self.loss() {
            0 if self.ply.before.legal_moves().len() == 1 => Verdict::Forced,
            0 => Verdict::Best,
            _ if self.is_clear_mistake() => Verdict::Mistake,
            _ if self.is_notable() => Verdict::Inaccuracy,
            _ => Verdict::Close,
        }
    }

    /// Whether it is as good as the best move. Estimates one disc apart cannot be told apart.
    pub const fn is_as_good(self) -> bool {
        self.loss() <= if self.exact { 0 } else { 1 }
    }

    /// Whether it provably gave up a win or a draw.
    pub const fn changed_result(self) -> bool {
        self.exact && self.value.signum() != self.best_value.signum()
    }

    /// The loss, and what it did to the game.
    pub fn damage(self) -> Message {
        let Self { ply: Ply { square, .. }, value, best_value, exact } = self;
        let (loss, deficit) = (self.loss(), -value);
        match self.changed_result() {
            true if best_value == 0 => msg!("lost-a-draw", square, loss, deficit),
            true if value == 0 => msg!("drew-a-win", square, loss),
            true => msg!("lost-a-win", square, loss, deficit),
            false if self.gave_away_lead() => msg!("lost-the-lead", square, loss, exact),
            false => msg!("lost-discs", square, loss, exact),
        }
    }

    /// That every move but the best loses at least as much as this one.
    pub fn margin(self) -> Message {
        msg!("lost-otherwise", loss = self.loss(), exact = self.exact)
    }

    /// Whether one side is so far ahead, before and after it, that it hardly matters.
    pub const fn is_long_decided(self) -> bool {
        self.value >= DECIDED_LEAD || self.best_value <= -DECIDED_LEAD
    }

    /// What to make of it as a second try, in place of `mistake`.
    pub const fn in_place_of(self, mistake: Self) -> SecondTry {
        let against_this = Self { best_value: self.value, ..mistake };
        if self.is_as_good() {
            SecondTry::Found
        } else if against_this.is_as_good() {
            SecondTry::NoBetter
        } else {
            SecondTry::Better(against_this.loss())
        }
    }

    pub(crate) const fn gave_away_lead(self) -> bool {
        self.best_value > 1 && self.value < -1
    }

    /// Whether the loss is worth a word.
    pub(crate) const fn is_notable(self) -> bool {
        self.loss() >= NOTABLE_LOSS || self.changed_result()
    }

    /// Whether it is a mistake, or would be if its loss were proven. A game without clear mistakes
    /// was still decided by something, and less than this is noise.
    pub(crate) const fn is_costly(self) -> bool {
        self.is_clear_mistake() || (self.loss() >= CLEAR_EXACT_LOSS && self.swing() >= CLEAR_SWING)
    }

    const fn is_clear_mistake(self) -> bool {
        let least = if self.exact { CLEAR_EXACT_LOSS } else { CLEAR_ESTIMATED_LOSS };
        self.changed_result()
            || self.loss() >= GROSS_LOSS
            || (self.loss() >= least && self.swing() >= CLEAR_SWING)
    }

    /// How much it mattered, from 0 to 2000: discs count for more the closer the game is.
    pub(crate) const fn swing(self) -> i32 {
        const fn prospects(lead: i32) -> i32 {
            1000 * lead / (lead.abs() + HALFWAY_LEAD)
        }
        prospects(self.best_value) - prospects(self.value)
    }
}
