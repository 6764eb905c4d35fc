//! What a whole game has to teach: something done well, a few moments, and one lesson.

use std::cmp::Reverse;

use reversi_engine::{Color, Outcome, Position};
use reversi_messages::{Message, msg};

use crate::facts::is_corner;
use crate::{Explanation, Fault, GameValues, Report, Voice};

/// More would not be remembered.
const MOST_MOMENTS: usize = 3;

/// The story of a game, for one side or for both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The result, and where the game turned.
    pub story: Message,
    /// The best move that was hard to find, if there was one.
    pub praise: Option<Praise>,
    /// At most three, in order. One is the turning point.
    pub moments: Vec<Moment>,
    /// What cost most in those moments.
    pub lesson: Option<&'static Fault>,
}

/// A good move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Praise {
    /// Counted from 1.
    pub number: usize,
    /// What made it so.
    pub message: Message,
}

/// A move that is worth playing again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Counted from 1.
    pub number: usize,
    /// What was wrong with it.
    pub explanation: Explanation,
    /// Whether it decided the game.
    pub is_turning_point: bool,
}

impl Moment {
    /// Who moved.
    pub const fn side(&self) -> Color {
        self.explanation.valued.ply.color()
    }
}

impl Summary {
    /// Sums up `report`, which was made from `values`, for the player of `side` or for both.
    /// Nothing until the analysis is finished.
    pub fn new(
        report: &Report,
        values: &GameValues,
        side: Option<Color>,
        voice: Voice,
    ) -> Option<Self> {
        let plain = |story| Self { story, praise: None, moments: Vec::new(), lesson: None };
        if report.moves.len() <= report.given {
            return Some(plain(msg!("summary-no-moves")));
        }
        let last = report.moves.last().copied().flatten().filter(|_| report.is_finished())?;
        let game = Reading { report, values, side, voice };
        let turn = game.turning_point();
        let moments = game.moments(turn.as_ref().map(|it| it.0));
        Some(Self {
            story: game.result(last.ply.after)?.then(turn.map(|it| it.1)),
            praise: game.praise(),
            lesson: game.lesson(&moments),
            moments,
        })
    }

    /// The moments in the order to go through them. That is the game's, but one without a reason
    /// gives up the first place to one that teaches more.
    pub fn tour(&self) -> Vec<&Moment> {
        let mut tour = Vec::from_iter(&self.moments);
        if let Some(first) = tour.iter().position(|it| it.explanation.fault().is_some()) {
            tour[..=first].rotate_right(1);
        }
        tour
    }
}

struct Reading<'a> {
    report: &'a Report,
    values: &'a GameValues,
    side: Option<Color>,
    voice: Voice,
}

impl Reading<'_> {
    fn is_own(&self, color: Color) -> bool {
        self.side.is_none_or(|side| side == color)
    }

    fn indices(&self) -> std::ops::Range<usize> {
        0..self.report.moves.len()
    }

    /// The score, or how a game stands that stops short.
    fn result(&self, end: Position) -> Option<Message> {
        Some(match end.outcome() {
            Some(Outcome::Win(winner)) => {
                let (most, fewest) = (end.count(winner), end.count(winner.opponent()));
                msg!("summary-won", you = self.voice.role(winner), winner, most, fewest)
            }
            Some(Outcome::Draw) => msg!("summary-drawn", discs = end.count(Color::Dark)),
            None => match self.values.lead(end)?.discs {
                0 => msg!("summary-stopped-level"),
                lead => {
                    let leader = if lead > 0 { Color::Dark } else { Color::Light };
                    msg!("summary-stopped", leader = self.voice.name(leader))
                }
            },
        })
    }

    /// The move after which the loser never led or drew level, or else the one that mattered most.
    fn turning_point(&self) -> Option<(usize, Message)> {
        let report = self.report;
        let is_for_good = |&index: &usize| {
            let mut later = report.leads[index + 1..].iter().flatten();
            report.moves[index].is_some_and(|it| later.all(|lead| lead.of(it.ply.color()) < 0))
        };
        let turn = report.last_chance().filter(is_for_good);
        let swings =
            self.indices().filter_map(|index| Some((report.notable(index)?.swing(), index)));
        let index = turn.or_else(|| Some(swings.max()?.1))?;
        let ply = report.moves[index]?.ply;
        let (number, side, square) = (index + 1, self.voice.name(ply.color()), ply.square);
        let message = match turn {
            Some(_) => msg!("summary-turned", number, side, square),
            None => msg!("summary-mattered", number, side, square),
        };
        Some((index, message))
    }

    /// The turning point, and then the side's costliest moves, those with a reason first.
    fn moments(&self, turn: Option<usize>) -> Vec<Moment> {
        let moment = |index: usize| {
            let ply = self.report.notable(index)?.ply;
            let explanation = Explanation::new(ply, self.values, self.voice)?;
            Some(Moment { number: index + 1, explanation, is_turning_point: Some(index) == turn })
        };
        let is_wanted = |it: &Moment| it.is_turning_point || self.is_own(it.side());
        let mut all = Vec::from_iter(self.indices().filter_map(moment).filter(is_wanted));
        all.sort_by_key(|Moment { explanation, is_turning_point, .. }| {
            Reverse((*is_turning_point, explanation.fault().is_some(), explanation.valued.swing()))
        });
        let mut chosen = Vec::<Moment>::new();
        for moment in all {
            // One move that is missed turn after turn is one question.
            let answer = |it: &Moment| (it.side(), it.explanation.better());
            if chosen.len() < MOST_MOMENTS && chosen.iter().all(|it| answer(it) != answer(&moment))
            {
                chosen.push(moment);
            }
        }
        chosen.sort_by_key(|it| it.number);
        chosen
    }

    /// The side's one good move that mattered most. Taking a corner is the least to be proud of.
    fn praise(&self) -> Option<Praise> {
        let found = |index: usize| {
            let ply = self.report.played(index).filter(|it| self.is_own(it.ply.color()))?.ply;
            Some((index + 1, ply, self.values.get(ply.before)?.runner_up(ply.square)?))
        };
        let finds = self.indices().filter_map(found);
        let (number, ply, second) =
            finds.max_by_key(|it| (!is_corner(it.1.square), it.2.swing()))?;
        let (side, square) = (self.voice.name(ply.color()), ply.square);
        let message = msg!("summary-praise", number, side, square).then([second.margin()]);
        Some(Praise { number, message })
    }

    /// The side's fault whose moments moved the prospects most in all.
    fn lesson(&self, moments: &[Moment]) -> Option<&'static Fault> {
        let own = || moments.iter().filter(|it| self.is_own(it.side())).map(|it| &it.explanation);
        let cost = |fault: &&Fault| {
            let alike = own().filter(|it| it.theme() == Some(fault.theme));
            alike.map(|it| it.valued.swing()).sum::<i32>()
        };
        own().filter_map(Explanation::fault).max_by_key(cost)
    }
}
