use leptos::ev::{Custom, Event, KeyboardEvent, SubmitEvent};
use leptos::html::Dialog;
use leptos::prelude::*;
use reversi_library::{Format, Row};
use reversi_messages::{Message, msg};
use reversi_records::{Label, Note};
use reversi_save::Labels;

use super::selection::delete;
use super::wording;
use crate::app::{App, LibraryAction as Action};
use crate::components::Button;
use crate::components::focus::{focus, is_converting};
use crate::language::{say, t};

/// A dialog in which one game is edited, exported or deleted. It shows while `edited` has a row.
/// What is typed is kept however the dialog is left, except by Cancel or Esc.
#[component]
pub fn Editor(row: Row, edited: RwSignal<Option<Row>>) -> impl IntoView {
    let (library, key, is_stored) = (App::get().library(), row.key, !row.is_on_board);
    let labels = RwSignal::new(row.game.labels().clone());
    let dialog = NodeRef::<Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());

    let close = move || {
        edited.set(None);
        // An edit draws the row again, so the browser cannot find its button by itself.
        request_animation_frame(move || focus(&format!("[data-key='{key}']")));
    };
    let (game, original) =
        (StoredValue::new(row.game.clone()), StoredValue::new(labels.get_untracked()));
    let kept = StoredValue::new(original.get_value());
    let keep_edit = move || {
        let typed = labels.get_untracked();
        let shown = std::mem::replace(&mut *kept.write_value(), typed.clone());
        if typed != shown {
            library.dispatch(Action::Edit { game: game.get_value(), shown, typed });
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
    // That also takes back whatever was kept while the tab was hidden.
    let cancel = move || {
        labels.set(original.get_value());
        save();
    };
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            event.prevent_default();
            if !is_converting(&event) {
                cancel();
            }
        }
    };
    // A hidden tab may never be shown again. Back closes the dialog on Android, and elsewhere leaves
    // the screen or the whole site.
    let listeners = ["pagehide", "visibilitychange"]
        .map(|name| window_event_listener(Custom::<Event>::new(name), move |_| keep_edit()));
    on_cleanup(move || {
        listeners.into_iter().for_each(WindowListenerHandle::remove);
        keep_edit();
    });
    let export = move |format| {
        move || library.dispatch(Action::ExportAs(key, labels.get_untracked(), format))
    };
    // Two notes that were joined may be longer than one can be typed.
    let room = row.game.labels().note.encode_utf16().count().max(Note::MAX_CHARS);
    let delete = move || {
        keep_edit();
        edited.set(None);
        delete(library, vec![key]);
    };
    let is_analysis = row.game.is_analysis();
    let file = move || {
        keep_edit();
        edited.set(None);
        library.dispatch(Action::File(key));
        super::focus_soon("#library-title");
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
                            maxlength=room
                            prop:value=row.game.labels().note.clone()
                            on:input=move |event| labels.write().note = event_target_value(&event)
                        />
                    </label>
                </div>
                <div class="buttons editor-more">
                    <Button label=msg!("export-pgn") on_press=export(Format::Pgn) />
                    <Button label=msg!("export-sgf") on_press=export(Format::Sgf) />
                    <Button label=msg!("export-ggf") on_press=export(Format::Ggf) />
                    {is_analysis.then(|| view! { <Button label=msg!("file-game") on_press=file /> })}
                    {is_stored.then(|| view! { <Button label=msg!("delete") on_press=delete /> })}
                </div>
                <div class="buttons">
                    <Button label=msg!("edit-cancel") on_press=cancel />
                    <button tabindex="0" class="button primary" hidden=!is_stored>{t!("edit-save")}</button>
                </div>
            </form>
        </dialog>
    }
}
