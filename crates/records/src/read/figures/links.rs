//! Games and positions inside links: this site's, and those of other sites' viewers.

use std::collections::BTreeSet;
use std::ops::Range;

use reversi_engine::{Color, Game, Square};

use super::figure::parts;
use super::{diagram, turn};
use crate::link::{self, PREFIX};
use crate::read::details::Detail;
use crate::read::leftovers::Leftovers;
use crate::read::{text, transcript};
use crate::replay::Replay;
use crate::{GameRecord, ReadGame};

/// Under these keys even one square is a game.
const MOVES_KEYS: [&str; 4] = ["kifu", "moves", "transcript", "ts"];

pub struct Link {
    pub place: Range<usize>,
    entry: ReadGame,
    /// Whether another site's key holds the game. Moves in a path may be only a page's name, and a
    /// link to this site may be only where the transcript beside it came from.
    is_explicit: bool,
}

/// The links of a text, which count only where they add to its other records.
pub struct Links {
    /// The first linked game, if it is explicit.
    first: Game,
    has_finished: bool,
    known: BTreeSet<Vec<Square>>,
}

impl Links {
    pub fn of(text: &str, leftovers: &mut Leftovers) -> Option<Self> {
        let mut links = games(text).inspect(|link| leftovers.skip(link.place.clone()));
        let Link { entry, is_explicit, .. } = links.next()?;
        links.for_each(drop);
        let first = entry.ok().filter(|_| is_explicit).unwrap_or_default().game;
        Some(Self { first, has_finished: false, known: BTreeSet::new() })
    }

    /// Notes another record, unless it is only the opening of the linked game.
    pub fn admits(&mut self, GameRecord { game, .. }: &GameRecord) -> bool {
        let rest = self.first.moves().strip_prefix(game.moves());
        self.has_finished |= game.position().is_over();
        self.known.insert(game.moves().to_vec());
        game.start() != self.first.start() || rest.is_none_or(<[_]>::is_empty)
    }

    pub fn add_others(self, text: &str, leftovers: &mut Leftovers) {
        for Link { place, entry, is_explicit } in games(text) {
            match &entry {
                Ok(record) if self.known.contains(record.game.moves()) => {}
                _ if is_explicit || !self.has_finished => leftovers.add(entry),
                _ => leftovers.report(&text[place]),
            }
        }
    }
}

pub fn games(text: &str) -> impl Iterator<Item = Link> {
    let is_end = |byte| matches!(byte, b' ' | b'\t' | b'\n' | b'"' | b'<' | b'>' | b'(' | b'[');
    let chunks = parts(text, is_end, "#game=".len());
    let links =
        chunks.filter(|(_, chunk)| chunk.bytes().any(|it| matches!(it, b'#' | b'/' | b'?')));
    links.filter_map(move |(start, chunk)| {
        let is_outside = |it| link::ends_sentence(it) || u8::try_from(it).is_ok_and(is_end);
        let link = chunk.trim_end_matches(is_outside);
        let (entry, is_explicit) = own(link).map(|entry| (entry, false)).or_else(|| other(link))?;
        Some(Link { place: start..start + chunk.len(), entry, is_explicit })
    })
}

fn own(link: &str) -> Option<ReadGame> {
    let fragment = link.split('#').skip(1).find(|part| part.starts_with(PREFIX))?;
    let fragment = fragment.split(|c: char| !c.is_alphanumeric() && !"=&%-".contains(c)).next()?;
    GameRecord::from_fragment(fragment)
}

/// Sites name their keys as they like, so the values show which is which.
fn other(link: &str) -> Option<(ReadGame, bool)> {
    let (_, path) = link.split_once("://").or_else(|| link.split_once(".html?"))?;
    let mut replay = Replay::default();
    let (mut board, mut side, mut moves) = (None, None, None);
    for field in path.split(['/', '?', '&', ';', '#']).take(64).filter(|field| field.len() > 3) {
        let (key, value) = field.split_once('=').unwrap_or(("", field));
        let (key, value) = (key.to_lowercase(), link::decoded(&value.replace('+', " ")));
        let (squares, opening) = text::glance(&value);
        let cells = value.chars().filter_map(diagram::cell).count();
        if let Some(detail) = Detail::named(&key) {
            detail.set(&mut replay, &value);
        } else if !key.is_empty() && cells >= 60 && squares == 0 {
            board = Some(value);
        } else if key.contains("color") || key.contains("turn") {
            side = side.or(turn::side(&value));
        } else if opening > 2 || squares >= 16 || squares > 0 && MOVES_KEYS.contains(&&*key) {
            moves = moves.max(Some((squares, !key.is_empty(), value)));
        }
    }
    let is_explicit = board.is_some() || moves.as_ref()?.1;
    if let Some(board) = board {
        let side = side.map_or("", |side| if side == Color::Dark { " X" } else { " O" });
        replay.start_or_fail(diagram::parse(&(board + side)));
    }
    let mut entry = None;
    let moves = moves.unwrap_or_default().2;
    transcript::read(&moves, replay, None, &mut |game| _ = entry.get_or_insert(game));
    Some((entry?, is_explicit))
}
