//! Two lines side by side, for a mistake that has no name.

use reversi_engine::{Color, Game};
use reversi_messages::{Message, msg};

use crate::Voice;

/// How far to play two lines, and what there is to see by then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    /// How many moves of each.
    pub depth: usize,
    /// The line played and the better line, so far.
    pub lines: [Game; 2],
    /// What differs, if anything that can be counted does.
    pub text: Option<Message>,
}

impl Contrast {
    /// The final score if both lines have one. Otherwise the turn at which the mover has most moves
    /// to gain against the opponent's, or as far as both lines go if there are few.
    pub(crate) fn new(played: &Game, better: &Game, voice: Voice) -> Option<Self> {
        let (mover, lines) = (played.start().turn(), [played, better]);
        let shortest = played.moves().len().min(better.moves().len());
        let longest = played.moves().len().max(better.moves().len());
        let (us, [played, better]) = (voice.name(mover), lines.map(|line| line.moves()[0]));
        let after = |depth: usize| lines.map(|line| line.first_moves(depth));
        if lines.iter().all(|line| line.position().is_over()) {
            let [count, instead] = lines.map(|line| line.position().count(mover));
            let text = Some(msg!("contrast-discs", us, played, better, count, instead));
            return Some(Self { depth: longest, lines: after(longest), text });
        }
        let moves =
            |depth, color: Color| after(depth).map(|line| line.position().moves_for(color).len());
        let gain = |&depth: &usize| {
            let ([own, own_instead], [other, other_instead]) =
                (moves(depth, mover), moves(depth, mover.opponent()));
            (own_instead + other).saturating_sub(own + other_instead)
        };
        let Some(depth) = (2..=shortest).rev().max_by_key(gain).filter(|it| gain(it) >= 2) else {
            return (shortest >= 2).then(|| Self {
                depth: shortest,
                lines: after(shortest),
                text: None,
            });
        };
        let ([own, own_instead], [other, other_instead]) =
            (moves(depth, mover), moves(depth, mover.opponent()));
        let text =
            msg!("contrast-moves", played, better, depth, own, own_instead, other, other_instead);
        Some(Self { depth, lines: after(depth), text: Some(text) })
    }
}
