use std::time::Duration;

use leptos::html::Textarea;
use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_records::Note;
use reversi_review::{Action, Command, Kind};

use super::{act, select};
use crate::app::{App, LibraryAction};
use crate::components::focus::{focus, keeping_focus};
use crate::components::{Button, When};
use crate::language::t;
use crate::reactive::{after, effect};

/// A note is stored once its typing has stopped for this long.
const TYPING_PAUSE: Duration = Duration::from_millis(800);

const EDITS: [(Command, Message); 4] = [
    (Command::Promote, msg!("edit-promote")),
    (Command::MakeMainLine, msg!("edit-make-main")),
    (Command::Delete, msg!("edit-delete")),
    (Command::Restore, msg!("edit-restore")),
];

/// The move's note, and what can be done with it if it is a variation. A beginner sees none of it
/// until they try a move.
#[component]
pub(super) fn Editing(is_studying: Signal<bool>) -> impl IntoView {
    let (app, review) = (App::get(), App::get().review());
    let moves = select(|review| review.current_moves().to_vec());
    let note = select(|review| review.note().map(|note| note.as_str().to_owned()));
    let is_variation = select(|review| review.allows(Command::MakeMainLine));
    // The box stays while its text is deleted, and goes when another move shows.
    let writing_on = RwSignal::new(None);
    let has_box =
        Memo::new(move |_| note.read().is_some() || writing_on.get() == Some(moves.get()));
    let keeps_notes = select(|review| review.kind() != Kind::Explorer);
    let offers_note = move || {
        keeps_notes.get()
            && (is_studying.get() || is_variation.get())
            && !has_box.get()
            && !moves.read().is_empty()
    };
    let write = move || {
        writing_on.set(Some(moves.get_untracked()));
        request_animation_frame(|| focus(".note textarea"));
    };

    let field = NodeRef::<Textarea>::new();
    effect(move || {
        let (_, note) = (moves.read(), note.get());
        // A note is tidied, which must not disturb what is being typed.
        if let Some(field) = field.get()
            && Note::of_any_length(&field.value()).as_ref().map(Note::as_str) != note.as_deref()
        {
            field.set_value(&note.unwrap_or_default());
        }
    });
    // Two notes that were joined may be longer than one can be typed.
    let room =
        move || note.read().as_ref().map_or(0, |it| it.encode_utf16().count()).max(Note::MAX_CHARS);
    let annotate = move |event| {
        writing_on.set(Some(moves.get_untracked()));
        review.dispatch(Action::Annotate(event_target_value(&event)));
    };
    let unkept = select(|review| review.has_unkept_note().then(|| review.note().cloned()));
    effect(move || {
        if unkept.read().is_some() {
            after(TYPING_PAUSE, move || review.dispatch(Action::Keep));
        }
    });
    let ended_analysis = select(|review| match review.kind() {
        Kind::Analysis(key) if review.record().game.position().is_over() => Some(key),
        _ => None,
    });
    let file = move || {
        let key = ended_analysis.get()?;
        let file = move || {
            keeping_focus("[data-arrival]", || {
                review.dispatch(Action::Keep);
                app.library().dispatch(LibraryAction::File(key));
            });
        };
        Some(view! { <Button class="link" label=msg!("file-game") on_press=file /> })
    };
    let edit = move |(action, label): (Command, Message)| {
        let is_allowed = review.select(move |state| state.allows(action));
        view! {
            <When holds=move || is_allowed.get()>
                <Button class="link" label=label.clone() on_press=move || act(review, action) />
            </When>
        }
    };

    view! {
        <When holds=move || has_box.get()>
            <label class="note">
                {t!("note-on-move")}
                <textarea class="field" rows="2" maxlength=room node_ref=field on:input=annotate on:blur=move |_| review.dispatch(Action::Keep) />
            </label>
        </When>
        <div class="edits">
            <When holds=offers_note>
                <Button class="link" label=msg!("note-add") on_press=write />
            </When>
            {EDITS.map(edit)}
            {file}
        </div>
    }
}
