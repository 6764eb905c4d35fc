use leptos::prelude::*;
use reversi_learn::{Action, NamedOpening};
use reversi_library::Format;
use reversi_messages::msg;
use reversi_repertoire::Repertoire;
use reversi_route::Place;
use web_sys::{Blob, File};

use super::super::parts::captioned;
use crate::app::{App, BookStatus};
use crate::browser::transfer;
use crate::components::{Button, FileButton, When, color_id};
use crate::language::t;

/// Files in and out, and the named openings to learn or to add.
#[component]
pub(super) fn Sources(repertoire: Memo<Repertoire>) -> impl IntoView {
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
    let enabled = Signal::derive(move || {
        matches!(*app.book().read(), BookStatus::Loaded(_) | BookStatus::Failed)
    });
    let opening = move |opening: NamedOpening| {
        let (moves, NamedOpening { id, name, line }) = (opening.moves(), opening);
        let (label, position) = (t!("repertoire-add-named", name = name.clone()), line.position());
        let add =
            move || app.learn().dispatch(Action::AddOpening(line.clone(), side.get_untracked()));
        view! {
            <li>
                <a tabindex="0" href=move || Place::Opening(id.clone(), side.get()).href()>{captioned(Some(position), name, Some(moves))}</a>
                <Button label=msg!("names-add") attr:aria-label=label enabled on_press=add />
            </li>
        }
    };

    view! {
        <div class="buttons files">
            <FileButton label=msg!("repertoire-import") on_files=import />
            <When holds=move || !repertoire.read().is_empty()>
                <Button label=msg!("export-pgn") on_press=export(Format::Pgn) />
                <Button label=msg!("export-sgf") on_press=export(Format::Sgf) />
            </When>
        </div>
        <h3>{t!("repertoire-named")}</h3>
        <ul class="card rows named-openings">{NamedOpening::all().map(opening).collect_view()}</ul>
    }
}
