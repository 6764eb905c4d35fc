//! The coach's tour of a game: something done well, and then a question at each of a few moments.

use reversi_analysis::{Branch, Moment, SecondTry, Summary, ValuedMove};
use reversi_engine::{Game, Square};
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
        Some(match self.guide? {
            _ if self.summary.is_none() => Stage::Analysing,
            Step::Question(_) => Stage::Question,
            _ if self.next_moment().is_none() => Stage::End,
            Step::Answer(..) => Stage::Answer,
            Step::Opening | Step::Practice => Stage::Opening,
        })
    }

    /// The moment that the tour is at.
    pub fn moment(&self) -> Option<&Moment> {
        let (Step::Question(number) | Step::Answer(number, _)) = self.guide? else { return None };
        self.summary()?.moments.iter().find(|it| it.number == number)
    }

    /// How many moments the tour has come to, and how many it has.
    pub(crate) fn tour_progress(&self) -> (usize, usize) {
        let tour = self.summary().map(Summary::tour).unwrap_or_default();
        let here = tour.iter().position(|&it| Some(it) == self.moment());
        (here.map_or(0, |index| index + 1), tour.len())
    }

    /// The reader's answer at this moment, and how it does.
    pub(crate) fn attempt(&self) -> Option<(ValuedMove, SecondTry)> {
        let (Step::Answer(_, square), mistake) = (self.guide?, self.moment()?.explanation.valued)
        else {
            return None;
        };
        let tried = self.values().get(mistake.ply.before)?.judge(square?)?;
        Some((tried, tried.in_place_of(mistake)))
    }

    /// Puts `step` on the board, or leaves it to wait for the analysis.
    pub(crate) fn tour_to(&mut self, step: Step) {
        self.guide = Some(step);
        let Some(summary) = self.summary() else { return };
        let praised = summary.praise.as_ref().map_or(usize::MAX, |it| it.number);
        let Some(number) = self.moment().map(|it| it.number) else {
            self.guide = Some(if step == Step::Practice { step } else { Step::Opening });
            return self.go_to(praised);
        };
        let before = Cursor::in_game(&self.record.game, number - 1);
        self.show(before, Focus::NextMove);
        // A move that was found should be seen to land.
        if self.attempt().is_some_and(|it| it.1 == SecondTry::Found) {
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
        let Some(Moment { number, explanation, .. }) = self.moment().cloned() else { return };
        self.tour_to(Step::Answer(number, square));
        let (ply, is_found) =
            (explanation.valued.ply, self.attempt().is_some_and(|it| it.1 == SecondTry::Found));
        effects.extend((!is_found && self.is_own(ply.color())).then_some(Effect::KeepMiss(ply)));
    }

    /// Follows a change of the summary: the tour begins, or begins again for another side.
    pub(crate) fn follow_summary(&mut self) {
        if let Some(step) = self.guide.filter(|_| self.summary.is_some()) {
            self.tour_to(step);
            self.announce(News::Stepped);
        }
    }

    /// The game up to the moment that the tour is at, or else up to the reader's turning point.
    pub(crate) fn practice_game(&self) -> Option<Game> {
        let own = self.summary()?.moments.iter().filter(|it| self.is_own(it.side()));
        let turn = own.rev().max_by_key(|it| it.is_turning_point);
        let number = self.moment().or(turn)?.number;
        Some(self.record.game.first_moves(number - 1))
    }

    /// Goes on to the practice game that a link asked for, once that is known. Back then finds the tour.
    pub(crate) fn lead_to_practice(&mut self, effects: &mut Vec<Effect>) {
        if self.guide == Some(Step::Practice) && self.summary.is_some() && self.tab.is_showing {
            self.tour_to(Step::Opening);
            self.link.iter_mut().for_each(|link| link.spot = None);
            effects.extend(self.link.clone().map(Effect::Relink));
            effects.extend(self.practice_game().map(Effect::Practise));
        }
    }

    fn next_moment(&self) -> Option<usize> {
        Some(self.summary()?.tour().get(self.tour_progress().0)?.number)
    }
}
