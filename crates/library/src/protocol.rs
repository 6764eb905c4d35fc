//! What the page and the reader's worker say to each other.
//!
//! The page sends the files of one import, and gets a [`Reply`]. The worker
//! keeps the games, and answers each [`Request`] about them.

use std::sync::Arc;

use reversi_engine::{Game, Position};
use reversi_messages::{Message, msg};
use reversi_records::{Omission, ReadGame};
use serde::{Deserialize, Serialize};

use crate::stored::variation_log::VariationLog;
use crate::{ImportedGame, Packed};

/// An import of up to this many games is kept without asking, and more than this make a collection.
pub const KEPT_AT_ONCE: usize = 100;

/// The largest backup that is read: over half a million games.
pub const MAX_BACKUP_BYTES: usize = 256 * 1024 * 1024;

/// A question about the games that the worker holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// One page of them.
    List(Query),
    /// Every sound game that this text finds.
    Found(String),
    /// The sound games with these numbers.
    Numbered(Vec<usize>),
    /// The transcripts of the sound games and their variations, as many as it takes to have more
    /// moves than this.
    Lines(usize),
}

/// Which games of an import to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    /// As typed, for a [`Search`](crate::Search).
    pub text: String,
    /// Whether to leave out the sound games.
    pub faulty_only: bool,
    /// From 0. One beyond the last means the last.
    pub page: usize,
}

/// The worker's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Why there is no game at all.
    Refused(Message),
    /// The text of a backup.
    Backup(String),
    /// Every game of an input that has at most [`KEPT_AT_ONCE`].
    Read(Vec<Candidate>),
    /// Some games of a larger one.
    Listed(Listing),
    /// The games that were asked for, if there are at most [`KEPT_AT_ONCE`].
    Chosen(Vec<Candidate>),
    /// Any more make a collection.
    Collected(Arc<Packed>, Omissions),
    /// The answer to [`Request::Lines`].
    Lines(Vec<String>, Omissions),
}

/// What was left out of some games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Omissions {
    count: usize,
    /// The number of the first, and the reason.
    pub(crate) first: Option<(usize, Message)>,
}

impl Omissions {
    /// Of these, each of which is left out itself if it is faulty.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Candidate>) -> Self {
        let cause = |it: &Candidate| {
            let cause = it.flaw.as_ref().map(|it| &it.cause).or(it.omission.as_deref())?;
            Some((it.number, cause.clone()))
        };
        let mut causes = games.into_iter().filter_map(cause);
        let first = causes.next();
        Self { count: first.iter().count() + causes.count(), first }
    }

    /// What to tell the player, if anything.
    pub fn message(&self) -> Option<Message> {
        let (number, cause) = self.first.clone()?;
        Some(msg!("import-incomplete", count = self.count, number).then([cause]))
    }
}

/// One page of the games in an input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// How many games the worker holds.
    pub total: usize,
    /// How many more the input has, beyond the most that it will hold.
    pub left_out: usize,
    /// How many of those held go wrong.
    pub faulty: usize,
    /// How many the query finds.
    pub found: usize,
    /// How many of those are sound.
    pub found_sound: usize,
    /// The query, with the page that this is.
    pub query: Query,
    /// At most [`PAGE_LENGTH`](Self::PAGE_LENGTH).
    pub games: Vec<Candidate>,
}

impl Listing {
    /// How many games it shows at a time.
    pub const PAGE_LENGTH: usize = 10;
}

/// One game of an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// Its place in the input, from 1.
    pub number: usize,
    /// The game, or as much of it as is sound.
    pub game: Option<ImportedGame>,
    /// Where it goes wrong, if it does.
    pub flaw: Option<Box<Flaw>>,
    /// Those of a sound game.
    #[serde(default, skip_serializing_if = "VariationLog::is_empty")]
    pub(crate) variations: VariationLog,
    /// What was left out of it or beside it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) omission: Option<Box<Message>>,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flaw {
    /// Such as `Move 13, d6, is not legal.`
    pub cause: Message,
    /// The one change that makes the whole game legal, and that game.
    pub correction: Option<(Message, ImportedGame)>,
}

impl Candidate {
    /// What the reader made of the game with this number.
    pub fn new(number: usize, entry: ReadGame) -> Self {
        match entry {
            Ok(record) => {
                let variations = VariationLog::given(&record.game, &record.variations);
                let omission = record.omission.as_ref().map(|it| Box::new(it.message()));
                Self { variations, omission, ..Self::of(number, Some(record.into())) }
            }
            Err(faulty) => {
                let correction = faulty.correction.map(|it| {
                    let omission = it.record.omission.as_ref().map(Omission::message);
                    (it.message().then(omission), it.record.into())
                });
                let cause = faulty.fault.message().then(faulty.omission.map(|it| it.message()));
                let flaw = Some(Box::new(Flaw { cause, correction }));
                Self { flaw, ..Self::of(number, faulty.sound.map(|sound| (*sound).into())) }
            }
        }
    }

    /// The notes on its moves, a line each.
    pub fn move_notes(&self) -> String {
        self.variations.notes()
    }

    /// Its game and each of its variations, if it is sound and begins at the usual start.
    pub fn lines(&self) -> Vec<Game> {
        let game = self.game.as_ref().filter(|_| self.flaw.is_none()).map(ImportedGame::game);
        let Some(game) = game.filter(|it| it.start() == Position::START) else { return Vec::new() };
        let variations = self.variations.replay(game).lines().into_iter();
        let variations = variations.filter_map(|line| Game::from_moves(game.start(), line).ok());
        [game.clone()].into_iter().chain(variations).collect()
    }

    pub(crate) fn of(number: usize, game: Option<ImportedGame>) -> Self {
        Self { number, game, flaw: None, variations: VariationLog::default(), omission: None }
    }
}
