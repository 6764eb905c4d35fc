//! The lesson of a whole game.

use reversi_engine::{Color, Outcome, Position};
use reversi_messages::{Message, msg};

use crate::{Explanation, GameValues, Report, Theme, Voice};

/// How a game went, where it turned, and what to work on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    message: Message,
}

impl Summary {
    /// Sums up `report`, which was made from `values`, for the player of `you` or an onlooker.
    pub fn new(report: &Report, values: &GameValues, you: Option<Color>) -> Self {
        let plain = |message| Self { message };
        if report.moves.len() <= report.given {
            return plain(msg!("summary-no-moves"));
        }
        let voice = Voice { you };
        let last = report.moves.last().copied().flatten().filter(|_| report.is_finished());
        let Some(result) = last.and_then(|it| result(it.ply.after, values, voice)) else {
            return plain(msg!("summary-waiting"));
        };
        let sides = [Color::Dark, Color::Light].into_iter();
        let sides = sides.filter(|&side| you.is_none_or(|you| you == side));
        let mistakes: Vec<_> = sides.flat_map(|it| report.explanations(values, it)).collect();
        let (all, yours) = (mistakes.len(), you.is_some());
        let lesson = match costliest(&mistakes) {
            _ if you.is_some_and(|you| report.choices(you).next().is_none()) => None,
            None => Some(msg!("summary-mistakes", yours, all)),
            Some(theme) => {
                let count = mistakes.iter().filter(|it| it.theme() == Some(theme)).count();
                let topic = topic(theme);
                Some(match you {
                    Some(_) if count == all => msg!("summary-work-on-all", topic, all),
                    Some(_) => msg!("summary-work-on", topic, count, all),
                    None => msg!("summary-topic", topic),
                })
            }
        };
        Self { message: result.then(turning_point(report, voice)).then(lesson) }
    }

    /// Two or three sentences, or one if there is nothing to judge yet.
    pub fn message(&self) -> Message {
        self.message.clone()
    }
}

/// The score, or how a game stands that stops short.
fn result(end: Position, values: &GameValues, voice: Voice) -> Option<Message> {
    Some(match end.outcome() {
        Some(Outcome::Win(winner)) => {
            let (most, fewest) = (end.count(winner), end.count(winner.opponent()));
            msg!("summary-won", you = voice.role(winner), winner, most, fewest)
        }
        Some(Outcome::Draw) => msg!("summary-drawn", discs = end.count(Color::Dark)),
        None => {
            let lead = values.lead(end)?;
            let leader = if lead.discs > 0 { Color::Dark } else { Color::Light };
            match lead.discs.abs() {
                0 => msg!("summary-stopped-level"),
                _ => msg!("summary-stopped", you = voice.role(leader), leader),
            }
        }
    })
}

/// The key moment after which the loser never led or drew level, or else the one that mattered most.
fn turning_point(report: &Report, voice: Voice) -> Option<Message> {
    let is_for_good = |&index: &usize| {
        let mut later = report.leads[index + 1..].iter().flatten();
        report.moves[index].is_some_and(|it| later.all(|lead| lead.of(it.ply.color()) < 0))
    };
    let turn = report.last_chance().filter(is_for_good);
    let swing = |&index: &usize| report.moves[index].map(|it| it.swing());
    let index = turn.or_else(|| report.deciding_moves().into_iter().max_by_key(swing))?;
    let ply = report.moves[index]?.ply;
    let (number, side, square, you) = (index + 1, ply.color(), ply.square, voice.role(ply.color()));
    Some(match turn {
        Some(_) => msg!("summary-turned", you, number, side, square),
        None => msg!("summary-mattered", you, number, side, square),
    })
}

/// What to work on: the theme whose mistakes moved the prospects most in all.
fn costliest(mistakes: &[Explanation]) -> Option<Theme> {
    let cost = |&theme: &Theme| {
        let of_theme = mistakes.iter().filter(|it| it.theme() == Some(theme));
        of_theme.map(|it| it.valued.swing()).sum::<i32>()
    };
    mistakes.iter().filter_map(Explanation::theme).max_by_key(cost)
}

/// The theme as it stands inside a sentence.
const fn topic(theme: Theme) -> Message {
    match theme {
        Theme::Corners => msg!("topic-corners"),
        Theme::NextToCorners => msg!("topic-next-to-corners"),
        Theme::SafeDiscs => msg!("topic-safe-discs"),
        Theme::Mobility => msg!("topic-mobility"),
        Theme::Frontier => msg!("topic-frontier"),
        Theme::Edges => msg!("topic-edges"),
        Theme::Wedges => msg!("topic-wedges"),
        Theme::Tempo => msg!("topic-tempo"),
        Theme::Parity => msg!("topic-parity"),
        Theme::Counting => msg!("topic-counting"),
    }
}
