//! What the review screen says, in print and aloud.

use reversi_engine::{Color, Ply, Square};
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
    /// The best move, if this was not, and the words that follow its name: ", then d3 e6".
    pub better: Option<(Square, String)>,
}

/// A move that decided the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyMoment {
    /// Counted from 1.
    pub number: usize,
    /// The move.
    pub ply: Ply,
    /// The discs it gave away.
    pub loss: i32,
    /// What went wrong, in a few words.
    pub gist: &'static str,
}

impl Commentary {
    pub(super) fn explaining(explanation: &Explanation, voice: Voice) -> Self {
        let line: Vec<_> = explanation.better_line.plies().collect();
        let more = if line.len() > PRINTED_LINE { " …" } else { "" };
        let printed = printed(&line[..line.len().min(PRINTED_LINE)]);
        let sequel = printed.split_once(' ').map(|(_, rest)| format!(", then {rest}{more}"));
        Self {
            text: explanation.text(voice),
            lesson: explanation.lesson(),
            better: Some((explanation.better, sequel.unwrap_or_default())),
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
                format!("{turn} to move. Pick a square to try a move there.")
            };
            return Commentary { title: "Start".to_owned(), text, ..Commentary::default() };
        };
        let verdict = if self.is_off_the_game() {
            self.notebook.judge(ply).map(|judgement| judgement.verdict())
        } else {
            self.report().verdict(self.depth() - 1)
        };
        let mut commentary = match Explanation::new(ply, &self.notebook) {
            Some(explanation) => Commentary::explaining(&explanation, self.present_voice()),
            None => Commentary { text: faultless(verdict).to_owned(), ..Commentary::default() },
        };
        if ply.forced_pass() {
            commentary.text += &format!(" {}.", pass(ply.color().opponent()));
        }
        if ply.after.is_over() && !self.is_off_the_game() {
            commentary.lesson =
                Some("The game is over. Step back, or pick a key moment, to see how it went.");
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

    /// Whether the figures for the board are proven.
    pub fn certainty(&self) -> &'static str {
        match self.lead() {
            None => "",
            Some(_) if self.shown().position().is_over() => "Result",
            Some(lead) if lead.exact => "Exact",
            Some(_) => "Estimate",
        }
    }

    /// The graph at [`place`](Self::place), in words.
    pub fn spoken_place(&self) -> String {
        let place = self.place();
        let mut words = match place.checked_sub(1) {
            Some(last) => format!("Move {place}, {}", self.record().game.moves()[last]),
            None => "Start".to_owned(),
        };
        words.extend(self.report().leads[place].map(|lead| format!(": {lead}")));
        words
    }

    /// Who played `color`, or else the colour itself.
    pub fn player(&self, color: Color) -> String {
        match self.record().player(color) {
            Some(name) => name.to_string(),
            None if self.you() == Some(color) => "You".to_owned(),
            None => color.to_string(),
        }
    }

    /// The moves that decided the game, in order.
    pub fn key_moments(&self) -> Vec<KeyMoment> {
        let moment = |index: usize| {
            let ply = self.report().moves[index]?.ply;
            let explanation = Explanation::new(ply, &self.notebook)?;
            let (loss, gist) = (explanation.judgement.loss(), explanation.gist());
            Some(KeyMoment { number: index + 1, ply, loss, gist })
        };
        self.report().deciding_moves().into_iter().filter_map(moment).collect()
    }

    /// How far the analysis has come, or what it found: "You made 2 clear mistakes."
    pub fn summary(&self) -> String {
        let report = self.report();
        if report.moves.is_empty() {
            return "There are no moves to judge.".to_owned();
        }
        if !report.is_finished() {
            return format!("Analysing: {} to go.", counted(report.unsettled, "position"));
        }
        let count = self.own_mistakes().len();
        let mistakes = counted(count, "clear mistake");
        match (self.you(), count) {
            (Some(_), 0) => "You made no clear mistakes.".to_owned(),
            (Some(_), _) => format!("You made {mistakes}."),
            (None, 0) => "Neither side made a clear mistake.".to_owned(),
            (None, _) => format!("The two sides made {mistakes}."),
        }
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

    /// A move that was on the board before play began is not "yours".
    fn present_voice(&self) -> Voice {
        let is_given = !self.is_off_the_game() && self.depth() <= self.report().given;
        if is_given { Voice::default() } else { self.voice }
    }

    fn title(&self, ply: Ply) -> String {
        let (number, color, square) = (self.depth(), ply.color(), ply.square);
        match (self.is_off_the_game(), self.present_voice().you == Some(color)) {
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

/// "c4 d3 pass e6".
pub(super) fn printed(plies: &[Ply]) -> String {
    let word =
        |ply: &Ply| format!("{}{}", ply.square, if ply.forced_pass() { " pass" } else { "" });
    plies.iter().map(word).collect::<Vec<_>>().join(" ")
}
