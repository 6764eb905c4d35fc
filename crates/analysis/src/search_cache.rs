//! Analysing a game as a whole: which searches it needs, and what they come to together.
//!
//! No search depends on another, so any number can run at once. Their answers are joined from the
//! last move back: a played move is worth what the next position is worth, and only its rivals are
//! searched. Which answers count depends on the game alone, never on the order they came in.

use reversi_engine::{Analysis, Basis, Effort, Game, Ply, Position};

use crate::{GameValues, MoveValues, book_exit};

/// A position to analyse. The answer depends on nothing else, so this also identifies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    /// The position.
    pub position: Position,
    /// How long to work on it.
    pub effort: Effort,
}

/// The engine's answers, each as it was given.
#[derive(Clone, Debug, Default)]
pub struct SearchCache {
    /// Each lacks the moves that its effort leaves out.
    answers: Vec<(Query, MoveValues)>,
    /// The latest word from each second look that is still under way.
    drafts: Vec<(Query, MoveValues)>,
}

/// What a [`SearchCache`] so far says of one game or variation.
#[derive(Clone, Debug, Default)]
pub struct SearchPlan {
    /// Values that agree from each move to the next.
    pub values: GameValues,
    /// What to search next, the most pressing first: a quick look at each position, and once those
    /// are in, the rest. With none left, the values are final.
    pub wanted: Vec<Query>,
}

impl SearchCache {
    /// Keeps the engine's answer to `query`. Returns whether it is one: if not, it is dropped.
    #[must_use]
    pub fn insert(&mut self, query: Query, analysis: &Analysis) -> bool {
        let move_values = MoveValues::except(query.position, query.effort.except(), analysis);
        move_values.map(|move_values| self.answers.push((query, move_values))).is_some()
    }

    /// Keeps what a second look has found so far, to show until it ends. No finished review rests
    /// on it.
    pub fn insert_draft(&mut self, query: Query, analysis: &Analysis) {
        let move_values = MoveValues::except(query.position, query.effort.except(), analysis);
        self.drafts.retain(|(asked, _)| *asked != query);
        self.drafts.extend(move_values.filter(|it| !it.is_exact()).map(|it| (query, it)));
    }

    /// Works back through `line`. Positions that are already `known` are not searched again: for a
    /// variation, pass the values of the line that it leaves. Those are left as they are.
    pub fn plan(&self, line: &Game, known: &GameValues) -> SearchPlan {
        let mut walk = Walk {
            cache: self,
            values: known.clone(),
            quick_looks: Vec::new(),
            looks: Vec::new(),
            has_first_looks: true,
            is_final: true,
        };
        let plies: Vec<_> = line.plies().collect();
        let end = Some((line.position(), None)).filter(|(position, _)| !position.is_over());
        let played = plies.into_iter().rev().map(|ply| (ply.before, Some(ply)));
        for (position, ply) in end.into_iter().chain(played) {
            let move_values = match known.get(position) {
                Some(move_values) => {
                    walk.is_final &= known.settled(position).is_some();
                    walk.joined(&move_values.shifted(-move_values.shift), ply)
                }
                None => walk.best_values(position, ply),
            };
            if let Some(move_values) = move_values {
                walk.values.replace(move_values, walk.is_final);
            }
        }
        let gap = known.get(line.start()).map_or(0, |it| it.shift);
        book_exit::reconcile(line, gap, &mut walk.values);
        let wanted = if walk.quick_looks.is_empty() { walk.looks } else { walk.quick_looks };
        SearchPlan { values: walk.values, wanted }
    }

    fn get(&self, position: Position, effort: Effort) -> Option<&MoveValues> {
        find(&self.answers, Query { position, effort })
    }
}

fn find(answers: &[(Query, MoveValues)], query: Query) -> Option<&MoveValues> {
    answers.iter().find(|(asked, _)| *asked == query).map(|(_, move_values)| move_values)
}

/// The way back through a line. Each field covers the positions from here to the end.
struct Walk<'a> {
    cache: &'a SearchCache,
    values: GameValues,
    quick_looks: Vec<Query>,
    looks: Vec<Query>,
    /// Until they are all in, values are too rough to tell which moves deserve a second look.
    has_first_looks: bool,
    is_final: bool,
}

impl<'a> Walk<'a> {
    /// The best values so far of `position`, in which `ply` was played unless it is the last.
    fn best_values(&mut self, position: Position, ply: Option<Ply>) -> Option<MoveValues> {
        let except = ply.map(|ply| ply.square);
        if MoveValues::rivals(position, except).is_empty() {
            return self.joined(&MoveValues::without_moves(position), ply);
        }
        let quick = self.need(position, Effort::Quick)?;
        if quick.basis() != Basis::Estimate {
            return self.joined(quick, ply);
        }
        let first = self.need(position, Effort::Review { except });
        let Some((first, move_values)) = first.and_then(|it| Some((it, self.joined(it, ply)?)))
        else {
            // The position may have ended the line a moment ago, and been searched whole.
            let whole = self.cache.get(position, Effort::Review { except: None });
            return self.joined(whole.unwrap_or(quick), ply);
        };

        let is_unsolved = position.empties().len() <= Effort::EXACT_EMPTIES;
        let is_suspect =
            except.and_then(|it| move_values.judge(it)).is_some_and(|it| it.is_costly());
        let effort = Effort::SecondLook { except };
        let draft = find(&self.cache.drafts, Query { position, effort });
        if !first.is_exact()
            && (is_unsolved || is_suspect && self.has_first_looks)
            && let Some(second) = self.need(position, effort).or(draft)
        {
            return self.joined(second, ply);
        }
        Some(move_values)
    }

    /// The answer to a query that the review cannot do without. If there is none, it is wanted.
    fn need(&mut self, position: Position, effort: Effort) -> Option<&'a MoveValues> {
        let answer = self.cache.get(position, effort);
        if answer.is_none() {
            let list =
                if effort == Effort::Quick { &mut self.quick_looks } else { &mut self.looks };
            list.push(Query { position, effort });
            self.has_first_looks &= matches!(effort, Effort::SecondLook { .. });
            self.is_final = false;
        }
        answer
    }

    /// The book's values wait until the way back is done.
    fn joined(&self, move_values: &MoveValues, ply: Option<Ply>) -> Option<MoveValues> {
        move_values.joined(ply.filter(|_| move_values.basis() != Basis::Book), &self.values)
    }
}
