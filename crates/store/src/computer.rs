//! The computer's turn: a question to the engine and a pause for the eye, side by side.

use std::time::Duration;

use reversi_engine::{Ply, Square};
use reversi_reducer::EngineFault;
use reversi_save::Round;

use crate::Effect;

/// Lets a disc next to the one placed finish turning, which takes 320 ms in style/flips.css.
const PAUSE: Duration = Duration::from_millis(500);
/// Each disc further out starts to turn this much later.
const PAUSE_PER_SQUARE: Duration = Duration::from_millis(80);
/// Before a second move in a row: time to see the first, and to read that you pass.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1200);
/// When the turn came from another tab, that tab should be the one to play it.
pub(crate) const PAUSE_FOR_OTHER_TAB: Duration = Duration::from_millis(2500);

/// How long the computer waits before it answers `last`.
pub(crate) fn pause_after(last: Option<Ply>) -> Duration {
    let Some(ply @ Ply { before, square, .. }) = last else { return PAUSE };
    if ply.forced_pass() {
        return PAUSE_AFTER_PASS;
    }
    let reach = before.flips(square).into_iter().map(|turned| square.distance(turned)).max();
    PAUSE + PAUSE_PER_SQUARE * u32::from(reach.unwrap_or(1) - 1)
}

/// Tells one of the computer's turns from every other, so that a late reply is known as late.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnId(u32);

/// A move is ready once both the reply and the end of the pause have come, in either order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Idle,
    AwaitingBoth,
    AwaitingReply,
    AwaitingPause(Square),
    Ready(Square),
    Failed(EngineFault),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Computer {
    turn: TurnId,
    phase: Phase,
    pub(crate) is_downloading: bool,
}

impl Computer {
    pub(crate) fn is_idle(&self) -> bool {
        self.phase == Phase::Idle
    }

    /// Whether a download is holding up its move. One that ends within the pause is never noticed.
    pub(crate) fn is_held_up(&self) -> bool {
        self.is_downloading && self.phase == Phase::AwaitingReply
    }

    pub(crate) const fn fault(&self) -> Option<EngineFault> {
        match self.phase {
            Phase::Failed(fault) => Some(fault),
            _ => None,
        }
    }

    pub(crate) fn start(&mut self, round: &Round, pause: Duration) -> Vec<Effect> {
        let id = TurnId(self.turn.0.wrapping_add(1));
        if let Some(square) = round.scripted_move() {
            (self.turn, self.phase) = (id, Phase::AwaitingPause(square));
            return vec![Effect::Pause(id, pause)];
        }
        (self.turn, self.phase) = (id, Phase::AwaitingBoth);
        let (position, level, seed) = (round.position(), round.settings().level, round.seed());
        vec![Effect::Think { id, position, level, seed }, Effect::Pause(id, pause)]
    }

    /// Forgets the turn, whatever has become of it.
    pub(crate) fn stop(&mut self) -> Option<Effect> {
        let phase = std::mem::take(&mut self.phase);
        matches!(phase, Phase::AwaitingBoth | Phase::AwaitingReply).then_some(Effect::StopThinking)
    }

    pub(crate) fn fail(&mut self, fault: EngineFault) {
        self.phase = Phase::Failed(fault);
    }

    pub(crate) fn thought(&mut self, id: TurnId, reply: Result<Square, EngineFault>) {
        self.phase = match (self.phase, reply) {
            _ if id != self.turn => return,
            (Phase::AwaitingBoth | Phase::AwaitingReply, Err(fault)) => Phase::Failed(fault),
            (Phase::AwaitingBoth, Ok(square)) => Phase::AwaitingPause(square),
            (Phase::AwaitingReply, Ok(square)) => Phase::Ready(square),
            (phase, _) => phase,
        };
    }

    pub(crate) fn paused(&mut self, id: TurnId) {
        self.phase = match self.phase {
            _ if id != self.turn => return,
            Phase::AwaitingBoth => Phase::AwaitingReply,
            Phase::AwaitingPause(square) => Phase::Ready(square),
            phase => phase,
        };
    }

    /// Ends the turn, if its move is ready.
    pub(crate) const fn take_move(&mut self) -> Option<Square> {
        let Phase::Ready(square) = self.phase else { return None };
        self.phase = Phase::Idle;
        Some(square)
    }
}
