use leptos::ev::{self, Event, KeyboardEvent, SubmitEvent};
use leptos::html::Dialog;
use leptos::prelude::*;
use reversi_library::{Format, Row};
use reversi_messages::{Message, msg};
use reversi_records::{Label, Note};
use reversi_store::Labels;

use super::selection::delete;
use super::wording;
use crate::components::Button;
use crate::components::focus::focus;
use crate::language::{say, t};
use crate::library::{Action, LibraryStore};

/// A dialog in which one game is edited, exported or deleted. It shows while `edited` has a row.
/// What is typed is kept however the dialog is left, except by Cancel or Esc.
#[component]
pub fn Editor(row: Row, edited: RwSignal<Option<Row>>) -> impl IntoView {
    let (library, key, is_stored) = (LibraryStore::get(), row.key, !row.is_on_board);
    let labels = RwSignal::new(row.game.labels().clone());
    let dialog = NodeRef::<Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());

    let close = move || {
        edited.set(None);
        // An edit draws the row again, so the browser cannot find its button by itself.
        request_animation_frame(move || focus(&format!("[data-key='{key}']")));
    };
    let shown = StoredValue::new(labels.get_untracked());
    let is_changed = move || *shown.read_value() != *labels.read_untracked();
    let keep_edit = move || {
        if is_changed() {
            let typed = labels.get_untracked();
            let shown = std::mem::replace(&mut *shown.write_value(), typed.clone());
            library.dispatch(Action::Edit { key, shown, typed });
        }
    };
    let save = move || {
        keep_edit();
        close();
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        save();
    };
    let forget_edit = move || labels.set(shown.get_value());
    let cancel = move || {
        forget_edit();
        close();
    };
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            event.prevent_default();
            cancel();
        }
    };
    // Back closes the dialog on Android, and elsewhere leaves the screen or the whole site.
    let unload = window_event_listener(ev::beforeunload, move |event| {
        if is_changed() {
            event.prevent_default();
        }
    });
    on_cleanup(move || {
        unload.remove();
        keep_edit();
    });
    let export = move |format| {
        move || {
            keep_edit();
            library.dispatch(Action::Export(vec![key], format));
        }
    };
    let delete = move || {
        forget_edit();
        edited.set(None);
        delete(library, vec![key]);
    };
    let line = move |label: Message, part: fn(&mut Labels) -> &mut String| {
        let write = move |event| *part(&mut labels.write()) = event_target_value(&event);
        let text = part(&mut labels.get_untracked()).clone();
        view! {
            <label>
                <span>{say(label)}</span>
                <input class="field" maxlength=Label::MAX_CHARS value=text on:input=write />
            </label>
        }
    };

    view! {
        <dialog
            class="dialog editor"
            aria-labelledby="editor-title"
            node_ref=dialog
            on:close=move |_: Event| save()
            on:keydown=on_keydown
        >
            // With the focus in a field, a phone's keyboard would cover the buttons.
            <h2 id="editor-title" tabindex="-1" autofocus>{wording::of_row(&row).title}</h2>
            <form on:submit=submit>
                <p class="hint" hidden=is_stored>{t!("edit-on-board")}</p>
                <div class="editor-fields" hidden=!is_stored>
                    {line(msg!("edit-dark"), |labels| &mut labels.dark)}
                    {line(msg!("edit-light"), |labels| &mut labels.light)}
                    {line(msg!("edit-event"), |labels| &mut labels.event)}
                    {line(msg!("edit-date"), |labels| &mut labels.date)}
                    <label>
                        <span>{t!("edit-note")}</span>
                        <textarea
                            class="field"
                            rows="3"
                            maxlength=Note::MAX_CHARS
                            prop:value=row.game.labels().note.clone()
                            on:input=move |event| labels.write().note = event_target_value(&event)
                        />
                    </label>
                </div>
                <div class="buttons editor-more">
                    <Button label=msg!("export-pgn") on_press=export(Format::Pgn) />
                    <Button label=msg!("export-sgf") on_press=export(Format::Sgf) />
                    <Button label=msg!("export-ggf") on_press=export(Format::Ggf) />
                    {is_stored.then(|| view! { <Button label=msg!("delete") on_press=delete /> })}
                </div>
                <div class="buttons">
                    <Button label=msg!("edit-cancel") on_press=cancel />
                    <button class="button primary" hidden=!is_stored>{t!("edit-save")}</button>
                </div>
            </form>
        </dialog>
    }
}
