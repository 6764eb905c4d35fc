//! The reducer that judges the moves of a practice game.
//!
//! The live game holds each of the player's moves back from its reply. The coach has searched the
//! position while they thought, and either lets the move go or says what is wrong with it.

mod remarks;

use reversi_analysis::{MoveValues, Query, SecondTry, ValuedMove, Verdict};
use reversi_engine::{Analysis, Color, Effort, Game, Ply, Position};
use reversi_reducer::{EngineFault, Now, Reducer};

pub use remarks::Remarks;

/// After so many misses in one position, the answer is there for the asking.
const MISSES_FOR_ANSWER: usize = 2;

/// Every move alike, since any of them may be played, and short enough to end within a pause.
const EFFORT: Effort = Effort::Full;

/// Where a practice game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The player is to move here, and made this move last.
    Thinking(Position, Option<Ply>),
    /// Their move is held.
    Held(Ply),
    /// The computer is answering this move.
    Answering(Option<Ply>),
}

impl Turn {
    /// Of `game`, in which the player has the side `you`, unless it is over.
    pub fn of(game: &Game, you: Color, held: Option<Ply>) -> Option<Self> {
        let (position, last) =
            (game.position(), game.plies().filter(|it| it.color() == you).last());
        (!position.is_over()).then_some(match held {
            Some(ply) => Self::Held(ply),
            None if position.turn() == you => Self::Thinking(position, last),
            None => Self::Answering(last),
        })
    }
}

/// Something the player did, or the result of an [`Effect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The practice game with this seed stands so.
    Saw(u32, Turn),
    /// No practice game is on the screen.
    Left,
    /// Take the mistake back.
    Undo,
    /// Let it stand.
    PlayOn,
    /// Give up, and see the move to play.
    ShowAnswer,
    /// Go on judging after an [`EngineFault`].
    Retry,
    /// The answer to [`Effect::Analyse`].
    Analysed(Query, Result<Analysis, EngineFault>),
}

/// Work for the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// This search is wanted, or none, in place of any other.
    Analyse(Option<Query>),
    /// The engine is not needed until the next practice game.
    StopAnalysing,
    /// The game may go on from this move.
    Release(Ply),
    /// Take the held move back.
    Undo,
}

/// The coach of one tab.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    turn: Option<Turn>,
    seed: u32,
    /// Of the last two positions searched: this turn's, and the one that may still be spoken of.
    searched: [Option<MoveValues>; 2],
    /// The moves that the game was last stopped for, all in one position, in the order of trying.
    misses: Vec<ValuedMove>,
    is_answer_shown: bool,
    wanted: Option<Query>,
    fault: Option<EngineFault>,
}

impl Reducer<Action> for Coach {
    type Effect = Effect;

    fn update(&mut self, action: Action, _: &Now) -> Vec<Effect> {
        let (mut effects, was_stopped) = (Vec::new(), self.stopped_at());
        match action {
            Action::Left => {
                effects.extend(std::mem::take(self).turn.map(|_| Effect::StopAnalysing));
            }
            Action::Saw(seed, turn) => self.follow(seed, turn, was_stopped),
            Action::Undo => effects.extend(was_stopped.map(|_| Effect::Undo)),
            Action::PlayOn => effects.extend(was_stopped.map(|it| Effect::Release(it.ply))),
            Action::ShowAnswer if self.offers_answer() => {
                self.is_answer_shown = true;
                effects.extend(was_stopped.map(|_| Effect::Undo));
            }
            Action::ShowAnswer => {}
            Action::Retry => self.fault = None,
            Action::Analysed(query, reply) => self.learn(query, reply),
        }
        effects.extend(self.cleared().map(Effect::Release));
        let wanted = self.query();
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            effects.push(Effect::Analyse(wanted));
        }
        effects
    }
}

impl Coach {
    /// Whether the game is stopped at a mistake, for the player to undo it or play on.
    pub fn is_stopped(&self) -> bool {
        self.stopped_at().is_some()
    }

    /// Whether [`Action::ShowAnswer`] would do anything.
    pub fn offers_answer(&self) -> bool {
        let misses = self.earlier_misses().len() + usize::from(self.is_stopped());
        misses >= MISSES_FOR_ANSWER && !self.is_answer_shown
    }

    /// Why moves are going unjudged.
    pub const fn fault(&self) -> Option<EngineFault> {
        self.fault
    }

    /// A miss counts once it has been taken back. The misses last until the next move has been made.
    fn follow(&mut self, seed: u32, turn: Turn, was_stopped: Option<ValuedMove>) {
        let has_moved_on = matches!(turn, Turn::Held(ply) if self.misses_in(ply.before).is_empty());
        if has_moved_on || seed != self.seed {
            (self.misses, self.is_answer_shown) = Default::default();
        } else if let Turn::Thinking(position, _) = turn {
            self.misses.extend(was_stopped.filter(|it| it.ply.before == position));
        }
        (self.seed, self.turn) = (seed, Some(turn));
    }

    fn learn(&mut self, query: Query, reply: Result<Analysis, EngineFault>) {
        match reply.and_then(|it| MoveValues::new(query.position, &it).ok_or(EngineFault::Crashed))
        {
            Ok(values) if self.position() == Some(query.position) => {
                self.searched = [Some(values), self.searched[0].take()];
            }
            Ok(_) => {}
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// The position in which the player is choosing, or has just chosen.
    fn position(&self) -> Option<Position> {
        match self.turn? {
            Turn::Thinking(position, _) => Some(position),
            Turn::Held(ply) => Some(ply.before),
            Turn::Answering(_) => None,
        }
    }

    fn values(&self, position: Position) -> Option<&MoveValues> {
        self.searched.iter().flatten().find(|it| it.position() == position)
    }

    fn misses_in(&self, position: Position) -> &[ValuedMove] {
        let is_here = self.misses.first().is_some_and(|it| it.ply.before == position);
        if is_here { &self.misses } else { &[] }
    }

    fn earlier_misses(&self) -> &[ValuedMove] {
        self.position().map_or(&[], |position| self.misses_in(position))
    }

    /// A forced move needs no search.
    fn query(&self) -> Option<Query> {
        let position = self.position().filter(|it| it.legal_moves().len() > 1)?;
        (self.fault.is_none() && self.values(position).is_none())
            .then_some(Query { position, effort: EFFORT })
    }

    /// The held move, once it is known that the game need not stop for it.
    fn cleared(&self) -> Option<Ply> {
        let Turn::Held(ply) = self.turn? else { return None };
        (self.query().is_none() && !self.is_stopped()).then_some(ply)
    }

    /// The held move, if it is a clear mistake in an open game, or no better than one.
    fn stopped_at(&self) -> Option<ValuedMove> {
        let Turn::Held(ply) = self.turn? else { return None };
        let valued = self.values(ply.before)?.judge(ply.square)?;
        let is_mistake = valued.verdict() == Verdict::Mistake && !valued.is_long_decided();
        (is_mistake || self.second_try(valued) == Some(SecondTry::NoBetter)).then_some(valued)
    }

    /// How a move does against the first miss in its position, if there was one.
    fn second_try(&self, valued: ValuedMove) -> Option<SecondTry> {
        Some(valued.in_place_of(*self.misses_in(valued.ply.before).first()?))
    }
}
