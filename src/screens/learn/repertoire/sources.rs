//! The ways into a repertoire, and out of it.

use leptos::html::Ul;
use leptos::prelude::*;
use reversi_engine::Game;
use reversi_learn::{Action, NamedOpening};
use reversi_library::Format;
use reversi_messages::msg;
use reversi_repertoire::Repertoire;
use reversi_route::{Place, ReviewLink};
use web_sys::{Blob, File};

use super::super::parts::captioned;
use crate::app::{App, BookStatus};
use crate::browser::transfer;
use crate::components::{Button, FileButton, When, aria, color_id};
use crate::language::t;

/// The board, and files in and out.
#[component]
pub(super) fn Files(repertoire: Memo<Repertoire>) -> impl IntoView {
    let (app, side) = (App::get(), App::get().repertoire_side());
    let import = move |files: Vec<File>| {
        app.import_repertoire(side.get_untracked(), files.into_iter().map(Blob::from).collect())
    };
    let export = move |format: Format| {
        move || {
            let name = format!(
                "reversi-repertoire-{}.{}",
                color_id(side.get_untracked()),
                format.extension()
            );
            transfer::save_file(&name, &format.write(&repertoire.read_untracked().to_record()));
        }
    };

    view! {
        <div class="buttons files">
            <a tabindex="0" class="button" href=ReviewLink::explore(Game::default(), None).href()>{t!("repertoire-board")}</a>
            <FileButton label=msg!("repertoire-import") on_files=import />
            <When holds=move || !repertoire.read().is_empty()>
                <Button label=msg!("export-pgn") on_press=export(Format::Pgn) />
                <Button label=msg!("export-sgf") on_press=export(Format::Sgf) />
            </When>
        </div>
    }
}

/// Each leads to its line, and has a button that adds it.
#[component]
pub(super) fn NamedOpenings(repertoire: Memo<Repertoire>) -> impl IntoView {
    let (app, side, list) = (App::get(), App::get().repertoire_side(), NodeRef::<Ul>::new());
    let has_book = move || matches!(*app.book().read(), BookStatus::Loaded(_) | BookStatus::Failed);
    let top = move || {
        list.try_get_untracked().flatten().map_or(0.0, |it| it.get_bounding_client_rect().top())
    };
    let opening = move |opening: NamedOpening| {
        let (moves, NamedOpening { id, name, line }) = (opening.moves(), opening);
        let (position, line) = (line.position(), StoredValue::new(line));
        let is_added =
            Memo::new(move |_| line.read_value().plies().all(|it| repertoire.read().has(it)));
        let is_off = move || is_added.get() || !has_book();
        let add = move |_| {
            if !is_off() {
                let before = top();
                app.learn().dispatch(Action::AddOpening(line.get_value(), side.get_untracked()));
                // The lists above have grown, and the row should stay under the finger.
                request_animation_frame(move || {
                    window().scroll_by_with_x_and_y(0.0, top() - before)
                });
            }
        };
        let text = move || if is_added.get() { t!("repertoire-is-added") } else { t!("names-add") };
        let spoken = name.clone();
        let label = move || t!("repertoire-add-named", action = text(), name = spoken.clone());
        view! {
            <li>
                <a tabindex="0" href=move || Place::Opening(id.clone(), side.get()).href()>{captioned(Some(position), name, Some(moves))}</a>
                <button tabindex="0" type="button" class="button" aria-label=label aria-disabled=move || aria(is_off()) on:click=add>{text}</button>
            </li>
        }
    };

    view! {
        <h3>{t!("repertoire-named")}</h3>
        <ul class="card rows named-openings" node_ref=list>{NamedOpening::all().map(opening).collect_view()}</ul>
    }
}
