//! What the review screen says, in print and aloud.

use reversi_engine::{Ply, Square};
use reversi_review::{Explanation, Verdict, Voice, counted};

use super::Review;
use crate::wording::pass;

/// How many moves of a line are printed. The board can step through the rest.
const PRINTED_LINE: usize = 8;

/// The words on one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commentary {
    /// Who played what.
    pub title: String,
    /// How good it was, once that is known.
    pub verdict: Option<Verdict>,
    /// What it lost and why.
    pub text: String,
    /// A rule of thumb to take away.
    pub lesson: Option<&'static str>,
    /// The best move, if this was not, and the line that starts with it.
    pub better: Option<(Square, String)>,
}

impl Commentary {
    pub(super) fn explaining(explanation: &Explanation, voice: Voice) -> Self {
        let line: Vec<_> = explanation.better_line.plies().collect();
        let printed = line
            .iter()
            .take(PRINTED_LINE)
            .map(|ply| format!("{}{}", ply.square, if ply.forced_pass() { " pass" } else { "" }));
        let more = (line.len() > PRINTED_LINE).then(|| "…".to_owned());
        Self {
            text: explanation.text(voice),
            lesson: explanation.lesson(),
            better: Some((explanation.better, printed.chain(more).collect::<Vec<_>>().join(" "))),
            ..Self::default()
        }
    }
}

impl Review {
    /// The words on the last move on the board.
    pub fn commentary(&self) -> Commentary {
        let Some(ply) = self.last_ply() else {
            let turn = self.shown().position().turn();
            let text = if self.shown().position().is_over() {
                "Neither side can move.".to_owned()
            } else {
                format!("{turn} to move. Step forward, or pick a square to try a move there.")
            };
            return Commentary { title: "Start".to_owned(), text, ..Commentary::default() };
        };
        let verdict = if self.is_off_the_game() {
            self.notebook.judge(ply).map(|judgement| judgement.verdict())
        } else {
            self.report().verdict(self.depth() - 1)
        };
        let mut commentary = match self.explanation() {
            Some(explanation) => Commentary::explaining(&explanation, self.voice),
            None => Commentary { text: faultless(verdict).to_owned(), ..Commentary::default() },
        };
        if ply.forced_pass() {
            commentary.text += &format!(" {}.", pass(ply.color().opponent()));
        }
        Commentary { title: self.title(ply), verdict, ..commentary }
    }

    /// How the game stands on the board: "Dark leads by about 4".
    pub fn standing(&self) -> String {
        match self.lead() {
            Some(lead) if lead.exact && !self.shown().position().is_over() => {
                format!("{lead} with best play")
            }
            Some(lead) => lead.to_string(),
            None => String::new(),
        }
    }

    /// What the finished analysis found: "You made 2 clear mistakes."
    pub fn summary(&self) -> String {
        let mistakes = match self.own_mistakes().len() {
            0 => "no clear mistakes".to_owned(),
            count => counted(count, "clear mistake"),
        };
        let who = if self.you().is_some() { "You" } else { "The two sides" };
        format!("{who} made {mistakes}.")
    }

    /// The last move and its consequences, as one message.
    pub(super) fn spoken(&self) -> String {
        let Commentary { title, text, better, .. } = self.commentary();
        let better = better.map(|(square, _)| format!(" Better was {square}.")).unwrap_or_default();
        let standing = self.lead().map(|_| format!(" {}.", self.standing())).unwrap_or_default();
        format!("{title}. {text}{better}{standing}")
    }

    /// Whether [`spoken`](Self::spoken) has all its figures.
    pub(super) fn is_appraised(&self) -> bool {
        self.lead().is_some() && self.last_ply().is_none_or(|it| self.notebook.judge(it).is_some())
    }

    fn title(&self, ply: Ply) -> String {
        let (number, color, square) = (self.depth(), ply.color(), ply.square);
        match (self.is_off_the_game(), self.you() == Some(color)) {
            (true, _) => format!("{number}. Trying {square} for {color}"),
            (false, true) => format!("{number}. You played {square}"),
            (false, false) => format!("{number}. {color} played {square}"),
        }
    }
}

const fn faultless(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        None => "Analysing…",
        Some(Verdict::Forced) => "There was no other legal move.",
        Some(_) => "No move does better.",
    }
}
