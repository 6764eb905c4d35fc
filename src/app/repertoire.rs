//! The repertoires, which the progress stores and three screens show.

use std::sync::Arc;

use leptos::prelude::*;
use reversi_engine::{Book, Color, Game, Position};
use reversi_learn::Opponents;
use reversi_learn::progress::{ProgressAction, RepertoireEdit};
use reversi_library::Library;
use reversi_library::protocol::{Reply, Request};
use reversi_messages::msg;
use reversi_repertoire::{Repertoire, Tally};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::{App, provided};
use crate::browser::preferences::PREPARES_AS_LIGHT;
use crate::browser::{Reader, later};

/// The colour whose repertoire shows, as it was last chosen on this device.
#[derive(Clone, Copy)]
struct ChosenSide(RwSignal<Color>);

/// How far the page has got with its own copy of the book.
#[derive(Clone, Default, PartialEq)]
pub enum BookStatus {
    #[default]
    Unasked,
    Loading,
    Loaded(Arc<Book>),
    Failed,
}

impl App {
    /// Dark's, and then Light's.
    pub fn repertoires(self) -> Memo<[Repertoire; 2]> {
        self.feature(|app| {
            let progress = app.progress().select(|it| it.progress().clone());
            provided(Memo::new(move |_| Color::BOTH.map(|it| progress.read().repertoire(it))))
        })
    }

    pub fn repertoire_side(self) -> RwSignal<Color> {
        let start = |_| {
            let is_light = PREPARES_AS_LIGHT.get() == Some(true);
            let side = RwSignal::new(if is_light { Color::Light } else { Color::Dark });
            let keep =
                |&side: &Color, _: Option<&_>, _| PREPARES_AS_LIGHT.set(&(side == Color::Light));
            Effect::watch(move || side.get(), keep, true);
            provided(ChosenSide(side))
        };
        self.feature(start).0
    }

    pub fn edit_repertoire(self, edit: RepertoireEdit) {
        self.progress().dispatch(ProgressAction::Edit(edit));
    }

    /// Adds the games of `files`, and their variations, to the repertoire of `side`.
    pub fn import_repertoire(self, side: Color, files: Vec<Blob>) {
        let reader = self.feature(|_| provided(Reader::new()));
        reader.read(files, move |reply| {
            let refuse = |cause| RepertoireEdit::Refuse(msg!("import-failed").then([cause]));
            let line = |moves: &String| {
                Game::from_moves(Position::START, Game::read_transcript(moves).flatten()).ok()
            };
            self.edit_repertoire(match reply {
                Some(Reply::Read(_) | Reply::Listed(_)) => {
                    return reader.ask(&Request::Lines(Repertoire::MAX_MOVES));
                }
                Some(Reply::Lines(lines, omissions)) => RepertoireEdit::Add(
                    side,
                    lines.iter().filter_map(line).collect(),
                    omissions.message(),
                ),
                Some(Reply::Refused(cause)) => refuse(cause),
                Some(Reply::Backup(_)) => refuse(msg!("repertoire-is-backup")),
                _ => refuse(msg!("import-reader-failed")),
            });
            reader.stop();
        });
    }

    pub fn book(self) -> RwSignal<BookStatus> {
        self.feature(|_| provided(RwSignal::default()))
    }

    /// Fetches the book, unless it is here or on its way.
    pub fn load_book(self) {
        let status = self.book();
        let is_retry = match *status.read_untracked() {
            BookStatus::Loading | BookStatus::Loaded(_) => return,
            ref status => *status == BookStatus::Failed,
        };
        status.set(BookStatus::Loading);
        spawn_local(async move {
            let book = later::fetch_book(is_retry).await.and_then(|it| Book::from_bytes(&it).ok());
            status.set(book.map_or(BookStatus::Failed, |it| BookStatus::Loaded(Arc::new(it))));
        });
    }

    /// Reading it counts every game, so only the repertoire's own pages do.
    pub fn opponents(self) -> Memo<Opponents> {
        self.feature(|app| {
            let (catalogue, repertoires) =
                (app.library().select(Library::catalogue), app.repertoires());
            let tallies = Color::BOTH.map(|side| {
                let repertoire = Memo::new(move |_| repertoires.read()[side as usize].clone());
                Memo::new(move |_| match &*catalogue.read() {
                    Some(games) if !repertoire.read().is_empty() => {
                        repertoire.read().tally(games.lines())
                    }
                    _ => Tally::default(),
                })
            });
            let book = app.book();
            provided(Memo::new(move |_| Opponents {
                book: if let BookStatus::Loaded(book) = book.get() { book } else { Arc::default() },
                tallies: tallies.map(|it| it.get()),
            }))
        })
    }
}
