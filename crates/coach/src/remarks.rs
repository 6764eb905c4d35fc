//! What the coach says and shows. Before a first try it is silent.

use reversi_analysis::facts::is_corner;
use reversi_analysis::{Branch, Explanation, SecondTry, ValuedMove, Voice};
use reversi_board::phrases::sentence;
use reversi_board::{Mark, MarkKind, Tone};
use reversi_engine::Ply;
use reversi_messages::{Message, msg};

use crate::{Coach, Turn};

/// The coach's words and marks at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remarks {
    /// Whether it is good news.
    pub tone: Tone,
    /// In a few words.
    pub title: Message,
    /// Whole sentences. A word in passing has none.
    pub text: Option<Message>,
    /// What those point at.
    pub marks: Vec<Mark>,
}

impl Remarks {
    /// All of it, for a screen reader.
    pub fn spoken(&self) -> Message {
        sentence(self.title.clone()).then(self.text.clone())
    }
}

impl Coach {
    /// What there is to say, if anything.
    pub fn remarks(&self) -> Option<Remarks> {
        if let Some(mistake) = self.stopped_at() {
            return self.warning(mistake);
        }
        match (self.turn?, self.earlier_misses()) {
            (Turn::Held(ply), _) => self.word_on(ply),
            (_, [first, ..]) if self.is_answer_shown => self.answer(*first),
            (_, misses @ [_, ..]) => {
                let text = Some(msg!("coach-try-again-text", misses = misses.len()));
                let marks = misses.iter().map(|it| cross(it.ply)).collect();
                Some(Remarks { tone: Tone::Plain, title: msg!("coach-try-again"), text, marks })
            }
            (Turn::Thinking(_, last) | Turn::Answering(last), []) => self.word_on(last?),
        }
    }

    /// What the move allows, on the board as it now stands.
    fn warning(&self, mistake: ValuedMove) -> Option<Remarks> {
        let (tone, title) = match self.second_try(mistake) {
            None => (Tone::Bad, msg!("coach-stop")),
            Some(SecondTry::Better(_)) => (Tone::Fair, msg!("coach-nearly")),
            Some(_) => (Tone::Bad, msg!("coach-no-better")),
        };
        let why = self.explain(mistake.ply)?;
        let (text, marks) = why.what_it_allows();
        Some(Remarks { tone, title, text: Some(text), marks })
    }

    fn answer(&self, first: ValuedMove) -> Option<Remarks> {
        let why = self.explain(first.ply)?;
        let star = Mark::new(why.better(), MarkKind::Better, msg!("mark-better"));
        let marks = [star, cross(first.ply)].into_iter().chain(why.marks(Branch::Better, 0));
        let title = msg!("guide-answer", square = why.better());
        Some(Remarks {
            tone: Tone::Plain,
            title,
            text: Some(why.message()),
            marks: marks.collect(),
        })
    }

    /// On a move that stands: that it beats the one taken back, or was hard to find.
    fn word_on(&self, ply: Ply) -> Option<Remarks> {
        let (moves, square) = (self.values(ply.before)?, ply.square);
        let valued = moves.judge(square)?;
        let title = match self.second_try(valued) {
            Some(SecondTry::Found) => moves.approval(square),
            Some(SecondTry::Better(gain)) => msg!("coach-better", square, gain),
            Some(SecondTry::NoBetter) => return None,
            None => {
                let others = moves.runner_up(square).filter(|it| !it.is_long_decided());
                others.filter(|_| !is_corner(square)).map(|_| msg!("coach-found", square))?
            }
        };
        Some(Remarks { tone: Tone::Good, title, text: None, marks: Vec::new() })
    }

    fn explain(&self, ply: Ply) -> Option<Explanation> {
        Explanation::of(ply.square, self.values(ply.before)?, Voice { you: Some(ply.color()) })
    }
}

const fn cross(ply: Ply) -> Mark {
    Mark::new(ply.square, MarkKind::Played, msg!("mark-tried"))
}
