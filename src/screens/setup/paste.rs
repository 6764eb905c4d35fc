use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::Textarea;
use leptos::prelude::*;
use reversi_engine::Position;
use reversi_library::protocol::Reply;
use reversi_messages::{Message, msg};
use reversi_store::SetupAction;

use super::Editor;
use crate::browser::{Reader, transfer};
use crate::components::focus::show_board;
use crate::language::{say_if_any, t};

/// Takes a position in any form that the import box reads. Of a game, it takes the last.
#[component]
pub(super) fn Paste(editor: Editor) -> impl IntoView {
    let reader = Reader::new();
    let field = NodeRef::<Textarea>::new();
    let fault = RwSignal::new(None);

    let load = move |position| {
        editor.send(SetupAction::Load(position));
        show_board();
    };
    let answered = move |reply| {
        reader.stop();
        match position_in(reply) {
            Ok(position) => load(position),
            Err(cause) => fault.set(Some(cause)),
        }
    };
    let read = move || {
        let text = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        fault.set(None);
        reader.stop();
        // The reader makes a game of it, in which a side that must pass has already done so.
        match text.parse() {
            Ok(position) => load(position),
            Err(_) => reader.read(vec![transfer::blob_of(&text)], answered),
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        read();
    };
    let on_keydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            read();
        }
    };

    view! {
        <details class="card fold setup-paste">
            <summary tabindex="0">{t!("setup-paste")}</summary>
            <form on:submit=submit>
                <textarea
                    class="field"
                    rows="3"
                    aria-label=t!("setup-paste-field")
                    aria-describedby="setup-paste-hint"
                    spellcheck="false"
                    autocapitalize="off"
                    node_ref=field
                    on:keydown=on_keydown
                />
                <p class="hint" id="setup-paste-hint">{t!("setup-paste-hint")}</p>
                <button tabindex="0" class="button">{t!("setup-paste-load")}</button>
                <p class="setup-remark" role="alert">{move || say_if_any(fault.get())}</p>
            </form>
        </details>
    }
}

fn position_in(reply: Option<Reply>) -> Result<Position, Message> {
    let candidate = match reply.ok_or(msg!("import-reader-failed"))? {
        Reply::Refused(cause) => return Err(cause),
        Reply::Read(mut games) if games.len() == 1 => games.remove(0),
        _ => return Err(msg!("setup-paste-several")),
    };
    match (candidate.game, candidate.flaw) {
        (_, Some(flaw)) => Err(flaw.cause),
        (game, None) => game.map(|it| it.game().position()).ok_or(msg!("read-no-game")),
    }
}
