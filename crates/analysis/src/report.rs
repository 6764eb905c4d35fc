//! A whole game, read against the engine's values.

use reversi_engine::{Color, Game, Position};

use crate::{Explanation, GameValues, Lead, ValuedMove, Verdict, Voice};

/// The figures of a review, as far as the analysis has come. Moves are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The lead at the start and after each move.
    pub leads: Vec<Option<Lead>>,
    /// Each move against the best.
    pub moves: Vec<Option<ValuedMove>>,
    /// How many positions still await their full analysis.
    pub unsettled: usize,
    /// How many moves were on the board before play began. These dealt moves have no verdict, and
    /// count in no figure.
    pub given: usize,
}

impl Report {
    /// The report on `game` from the `values` known now.
    pub fn new(game: &Game, values: &GameValues) -> Self {
        let mut report = Self::default();
        let mut visit = |position: Position| {
            report.leads.push(values.lead(position));
            report.unsettled +=
                usize::from(values.settled(position).is_none() && !position.is_over());
        };
        visit(game.start());
        for ply in game.plies() {
            visit(ply.after);
            report.moves.push(values.judge(ply));
        }
        report
    }

    /// Whether every figure is final.
    pub const fn is_finished(&self) -> bool {
        self.unsettled == 0
    }

    /// The sum of `color`'s losses.
    pub fn total_loss(&self, color: Color) -> i32 {
        self.choices(color).map(ValuedMove::loss).sum()
    }

    /// `color`'s mean loss, in tenths of a disc, over the moves that it chose: neither dealt nor
    /// forced. None until one of those is judged.
    pub fn mean_loss(&self, color: Color) -> Option<i32> {
        let count = self.choices(color).count() as i32;
        (10 * self.total_loss(color) + count / 2).checked_div(count)
    }

    /// The move at `index` in a word, unless it was dealt. It is a mistake only if the next
    /// position bears that out.
    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        Some(match self.played(index)?.verdict() {
            Verdict::Mistake if self.confirmed(index).is_none() => Verdict::Inaccuracy,
            verdict => verdict,
        })
    }

    /// The clear mistakes of both sides, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = ValuedMove> {
        let is_mistake = |&index: &usize| self.verdict(index) == Some(Verdict::Mistake);
        (0..self.moves.len()).filter(is_mistake).filter_map(|index| self.moves[index])
    }

    /// Each of `color`'s [`mistakes`](Self::mistakes) explained, by this report's `values`.
    pub fn explanations(
        &self,
        values: &GameValues,
        color: Color,
    ) -> impl Iterator<Item = Explanation> {
        let own = self.mistakes().filter(move |it| it.ply.color() == color);
        own.filter_map(|it| Explanation::new(it.ply, values, Voice::default()))
    }

    /// The last notable move by which the side that ends behind fell behind.
    pub(crate) fn last_chance(&self) -> Option<usize> {
        let end = (*self.leads.last()?)?;
        (0..self.moves.len()).rfind(|&index| {
            self.notable(index)
                .is_some_and(|it| end.of(it.ply.color()) < 0 && it.best_value >= 0 && it.value < 0)
        })
    }

    /// The move at `index`, unless it was dealt.
    pub(crate) fn played(&self, index: usize) -> Option<ValuedMove> {
        self.moves.get(index)?.filter(|_| index >= self.given)
    }

    /// `color`'s moves that had an alternative.
    pub(crate) fn choices(&self, color: Color) -> impl Iterator<Item = ValuedMove> {
        let played = (0..self.moves.len()).filter_map(|index| self.played(index));
        played.filter(move |it| it.ply.color() == color && it.verdict() != Verdict::Forced)
    }

    /// The move at `index`, if it cost enough to have decided anything.
    pub(crate) fn notable(&self, index: usize) -> Option<ValuedMove> {
        self.confirmed(index).filter(|it| it.is_costly())
    }

    /// The move at `index`, if the search of the next position, which sees one move further,
    /// bears out at least half of the loss. It always does in the values of a
    /// [`SearchPlan`](crate::SearchPlan), but not in those inserted a position at a time.
    fn confirmed(&self, index: usize) -> Option<ValuedMove> {
        let valued = self.played(index)?;
        let next = self.leads[index + 1]?.of(valued.ply.color());
        (2 * (valued.best_value - next) >= valued.loss()).then_some(valued)
    }
}
