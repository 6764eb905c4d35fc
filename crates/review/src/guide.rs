//! The coach's tour of a game: something done well, and then a question at each of a few moments.

use reversi_analysis::{Branch, Moment, SecondTry, Summary, ValuedMove};
use reversi_engine::Square;
use serde::{Deserialize, Serialize};

use crate::cursor::Cursor;
use crate::news::News;
use crate::teaching::Focus;
use crate::{Effect, Review};

/// Where the tour stands, or will once the analysis is finished. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Step {
    Opening,
    /// The reader is asked for a better move than this one.
    Question(usize),
    /// They have given this one, or have asked to be told.
    Answer(usize, Option<Square>),
    /// No tour, but straight on to a practice game.
    Practice,
}

/// What the tour waits for, which decides its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The analysis.
    Analysing,
    /// [`Next`](crate::Command::Next), to begin.
    Opening,
    /// A move, or [`ShowAnswer`](crate::Command::ShowAnswer).
    Question,
    /// [`Next`](crate::Command::Next), to go on.
    Answer,
    /// [`PlayAgain`](crate::Command::PlayAgain).
    End,
}

impl Review {
    /// How the game went, and its moments. Nothing until the analysis is finished.
    pub const fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    /// How the tour stands, unless the reader is stepping freely.
    pub fn stage(&self) -> Option<Stage> {
        Some(match self.step()? {
            _ if self.summary.is_none() => Stage::Analysing,
            Step::Question(_) => Stage::Question,
            _ if self.next_moment().is_none() => Stage::End,
            Step::Answer(..) => Stage::Answer,
            Step::Opening | Step::Practice => Stage::Opening,
        })
    }

    /// A step that is at none of the present moments shows as the opening. It is kept, since the
    /// moments change when it turns out whose game this is.
    pub(crate) fn step(&self) -> Option<Step> {
        let is_adrift = self.summary.is_some() && self.moment().is_none();
        self.guide.map(|step| if is_adrift { Step::Opening } else { step })
    }

    /// The moments that the tour has yet to explain, and so must not name the fault of.
    pub fn untold(&self) -> Vec<usize> {
        let tour = self.guide.and(self.summary()).map(Summary::tour).unwrap_or_default();
        let told = self.tour_progress().0 - usize::from(self.stage() == Some(Stage::Question));
        tour.iter().skip(told).map(|it| it.number).collect()
    }

    /// The moment that the tour is at.
    pub fn moment(&self) -> Option<&Moment> {
        let (Step::Question(number) | Step::Answer(number, _)) = self.guide? else { return None };
        self.summary()?.moments.iter().find(|it| it.number == number)
    }

    /// How many moments the tour has come to, and how many it has.
    pub(crate) fn tour_progress(&self) -> (usize, usize) {
        let tour = self.summary().map(Summary::tour).unwrap_or_default();
        let number = self.moment().map(|it| it.number);
        let here = tour.iter().position(|it| Some(it.number) == number);
        (here.map_or(0, |index| index + 1), tour.len())
    }

    /// The reader's answer at this moment, and how it does.
    pub(crate) fn attempt(&self) -> Option<(ValuedMove, SecondTry)> {
        let Step::Answer(_, square) = self.guide? else { return None };
        let mistake = self.moment()?.explanation.valued.ply;
        let moves = self.values_of(mistake.before)?;
        let tried = moves.judge(square?)?;
        Some((tried, tried.in_place_of(moves.judge(mistake.square)?)))
    }

    /// Puts `step` on the board, or leaves it to wait for the analysis.
    pub(crate) fn tour_to(&mut self, step: Step) {
        self.guide = Some(step);
        let Some(summary) = self.summary() else { return };
        let praised = summary.praise.as_ref().map_or(usize::MAX, |it| it.number);
        let Some(number) = self.moment().map(|it| it.number) else { return self.go_to(praised) };
        let before = Cursor::in_game(&self.record.game, number - 1);
        self.show(before, Focus::NextMove);
        // A move that was found should be seen to land.
        if let Step::Answer(_, Some(tried)) = step
            && self.explanation().is_some_and(|it| it.better() == tried)
        {
            self.show_line(Branch::Better);
            self.stop_playing();
        }
    }

    pub(crate) fn tour_on(&mut self) {
        if let Some(number) = self.next_moment() {
            self.tour_to(Step::Question(number));
        }
    }

    /// Takes one try, or none, and then tells.
    pub(crate) fn answer(&mut self, square: Option<Square>, effects: &mut Vec<Effect>) {
        let Some(moment) = self.moment() else { return };
        let (number, ply) = (moment.number, moment.explanation.valued.ply);
        self.tour_to(Step::Answer(number, square));
        let is_found = self.attempt().is_some_and(|it| it.1 == SecondTry::Found);
        effects.extend((!is_found && self.is_own(ply.color())).then_some(Effect::KeepMiss(ply)));
    }

    /// Follows a change of the summary: the tour begins, or begins again for another side.
    pub(crate) fn follow_summary(&mut self) {
        if let Some(step) = self.guide.filter(|_| self.summary.is_some()) {
            self.tour_to(step);
            self.announce(News::Stepped);
        }
    }

    /// Practice from the moment that the tour is at, or else from the reader's turning point, or
    /// else from their greatest loss.
    pub(crate) fn practice(&self) -> Option<Effect> {
        let own = self.summary()?.moments.iter().filter(|it| self.is_own(it.side()));
        let turn = own.rev().max_by_key(|it| it.is_turning_point);
        let costliest = || {
            let judged =
                (1..=self.report.moves.len()).filter_map(|at| Some((at, self.judged(at)?)));
            let own = judged.filter(|(_, it)| self.is_own(it.ply.color()));
            own.rev().max_by_key(|(_, it)| it.loss()).map(|it| it.0)
        };
        let number = self.moment().or(turn).map(|it| it.number).or_else(costliest)?;
        Some(Effect::Practise(self.record.game.first_moves(number - 1), self.perspective.level))
    }

    /// Goes on to the practice game that a link asked for, once that is known. Back then finds the tour.
    pub(crate) fn lead_to_practice(&mut self, effects: &mut Vec<Effect>) {
        if self.guide == Some(Step::Practice) && self.summary.is_some() && self.tab.is_showing {
            self.tour_to(Step::Opening);
            self.link.iter_mut().for_each(|link| link.spot = None);
            effects.extend(self.link.clone().map(Effect::Relink));
            effects.extend(self.practice());
        }
    }

    fn next_moment(&self) -> Option<usize> {
        Some(self.summary()?.tour().get(self.tour_progress().0)?.number)
    }
}
