//! A link to a game: its record, which game of the library it is, and where to open it.

use reversi_engine::{Color, Game, Position};
use reversi_records::{GameRecord, ReadGame};
use reversi_save::{GameId, Round};

use crate::key_and_value;

/// `#game=f5d6&dark=Ann&id=…&at=1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewLink {
    /// The record's own fields. Playing their moves is left to [`record`](Self::record), which
    /// keeps that out of the first download.
    record: String,
    /// What this browser may know it as.
    pub subject: Linked,
    /// Where to open, if not at the start of the coach's tour.
    pub spot: Option<Spot>,
    /// Whose moves that tour is about, for a reader who played neither side: `side=dark`.
    pub side: Option<Color>,
}

/// Where a review opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// After so many moves, to step freely: `at=8`.
    After(usize),
    /// At the explanation of the move with this number: `why=9`.
    Why(usize),
    /// At the coach's question about it: `ask=9`.
    Question(usize),
    /// Nowhere: it finds the turning point, and leads to a practice game from there: `practise`.
    Practice,
}

/// What a [`ReviewLink`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linked {
    /// A game as it was played, with its key if the link has one: `id=…`.
    Game(Option<GameId>),
    /// An analysis board, whose moves can change: `analysis=…`, or `analysis=new` before it has an id.
    Analysis(Option<GameId>),
    /// A board for the explorer, which has one line and keeps nothing: `explore`.
    Explorer,
}

impl ReviewLink {
    /// The link to `record`, without its notes and variations.
    pub fn new(record: &GameRecord, subject: Linked) -> Self {
        Self { record: record.to_fragment(), subject, spot: None, side: None }
    }

    /// The link to a new analysis board.
    pub fn analysis_from(start: Position) -> Self {
        Self::new(&Game::new(start).into(), Linked::Analysis(None))
    }

    /// The link to the explorer at the end of `line`, beside the repertoire of `side` if one is meant.
    pub fn explore(line: Game, side: Option<Color>) -> Self {
        Self { side, ..Self::new(&line.into(), Linked::Explorer) }
    }

    pub(crate) fn read(fragment: &str) -> Self {
        let (mut record, mut key, mut board) = (String::new(), None, None);
        let (mut spot, mut side) = (None, None);
        for field in fragment.split('&') {
            match key_and_value(field) {
                ("id", value) => key = value.parse().ok(),
                ("analysis", value) => board = Some(Linked::Analysis(value.parse().ok())),
                ("explore", _) => board = Some(Linked::Explorer),
                ("at", value) => spot = value.parse().ok().map(Spot::After),
                ("why", value) => spot = value.parse().ok().map(Spot::Why),
                ("ask", value) => spot = value.parse().ok().map(Spot::Question),
                ("practise", _) => spot = Some(Spot::Practice),
                ("side", "dark") => side = Some(Color::Dark),
                ("side", "light") => side = Some(Color::Light),
                _ => record.extend([if record.is_empty() { "" } else { "&" }, field]),
            }
        }
        Self { record, subject: board.unwrap_or(Linked::Game(key)), spot, side }
    }

    /// The game that it holds.
    ///
    /// # Errors
    /// If that goes wrong.
    pub fn record(&self) -> ReadGame {
        GameRecord::from_fragment(&self.record).expect("it starts with its game")
    }

    /// What the link has for its `href`.
    pub fn href(&self) -> String {
        let mut href = String::from_iter(["#", &self.record]);
        match self.subject {
            Linked::Game(None) => {}
            Linked::Game(Some(key)) => href.extend(["&id=", &key.to_string()]),
            Linked::Analysis(None) => href.push_str("&analysis=new"),
            Linked::Analysis(Some(id)) => href.extend(["&analysis=", &id.to_string()]),
            Linked::Explorer => href.push_str("&explore"),
        }
        href.extend(
            self.side.map(|it| if it == Color::Dark { "&side=dark" } else { "&side=light" }),
        );
        let (key, number) = match self.spot {
            None => return href,
            Some(Spot::Practice) => return href + "&practise",
            Some(Spot::After(moves)) => ("&at=", moves),
            Some(Spot::Why(number)) => ("&why=", number),
            Some(Spot::Question(number)) => ("&ask=", number),
        };
        href.extend([key, &number.to_string()]);
        href
    }
}

impl From<&GameRecord> for ReviewLink {
    /// The link to send to someone else.
    fn from(record: &GameRecord) -> Self {
        Self::new(record, Linked::Game(None))
    }
}

impl From<&Round> for ReviewLink {
    /// The key tells this browser whose moves they were.
    fn from(round: &Round) -> Self {
        Self::new(&round.to_record(), Linked::Game(Some(round.key())))
    }
}
