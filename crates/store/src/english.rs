//! The store's messages in English, for hosts that want no other language.

use std::fmt;

use reversi_analysis::Verdict;
use reversi_engine::{Color, Ply, Square};
use reversi_messages::{Message, msg};

use crate::{EngineFault, Moment, Notice, Remarks, Review, State, Study};

/// The two lines under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// Whose move it is, or the result.
    pub turn: String,
    /// A pass, until the player's next move.
    pub pass: Option<String>,
}

/// [`Remarks`] in English.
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

/// A [`Moment`] in English.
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

fn english(message: Option<Message>) -> String {
    message.map(|message| message.to_string()).unwrap_or_default()
}

impl From<Remarks> for Commentary {
    fn from(Remarks { title, verdict, text, advice, better, sequel }: Remarks) -> Self {
        let sequel = english(sequel.map(|line| msg!("line-sequel", line)));
        Self {
            title: title.to_string(),
            verdict,
            text: english(text),
            lesson: advice.as_ref().map(Message::to_static_english),
            better: better.map(|square| (square, sequel)),
        }
    }
}

impl State {
    /// The [`headline`](Self::headline) and the [`pass_notice`](Self::pass_notice) in English.
    pub fn status(&self) -> Status {
        let pass = self.pass_notice().map(|pass| pass.to_string());
        Status { turn: self.headline().to_string(), pass }
    }

    /// The [`news`](Self::news) in English and in brief, with the discs turned only counted.
    pub fn announcement(&self) -> String {
        english(self.news_with(|ply| {
            let (side, square) = (ply.color(), ply.square);
            msg!("news-move-in-brief", side, square, turned = ply.before.flips(square).len())
        }))
    }
}

impl Study {
    /// The [`news`](Self::news) in English.
    pub fn announcement(&self) -> String {
        english(self.prompt_news())
    }
}

impl Review {
    /// The [`remarks`](Self::remarks) in English.
    pub fn commentary(&self) -> Commentary {
        self.remarks_with(true).into()
    }

    /// The [`outlook`](Self::outlook) in English: "Dark leads by about 4".
    pub fn standing(&self) -> String {
        english(self.outlook())
    }

    /// The [`basis`](Self::basis) in English.
    pub fn certainty(&self) -> &'static str {
        self.basis().as_ref().map_or("", Message::to_static_english)
    }

    /// The [`graph_reading`](Self::graph_reading) in English.
    pub fn spoken_place(&self) -> String {
        self.graph_reading().to_string()
    }

    /// The [`player_name`](Self::player_name) in English.
    pub fn player(&self, color: Color) -> String {
        self.player_name(color).unwrap_or(color.into()).to_string()
    }

    /// The [`moments`](Self::moments) in English.
    pub fn key_moments(&self) -> Vec<KeyMoment> {
        let worded = |Moment { number, ply, loss, label }| {
            let gist = label.to_static_english();
            KeyMoment { number, ply, loss, gist }
        };
        self.moments().into_iter().map(worded).collect()
    }

    /// The [`findings`](Self::findings) in English.
    pub fn summary(&self) -> String {
        self.findings().to_string()
    }

    /// The moves tried, in English: those on the board, and those still to redo.
    pub fn tried(&self) -> Option<[String; 2]> {
        Some(self.tried_lines()?.map(english))
    }
}

impl fmt::Display for EngineFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
