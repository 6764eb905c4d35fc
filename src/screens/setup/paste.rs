use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::Textarea;
use leptos::prelude::*;
use reversi_engine::Position;
use reversi_library::protocol::Reply;
use reversi_messages::{Message, msg};
use reversi_records::Fault;
use reversi_setup::Action;

use crate::app::SetupLoop;
use crate::browser::{Reader, transfer};
use crate::language::{say_if_any, t};

/// Takes a position in any form that the import box reads. Of a game, it takes the last.
#[component]
pub(super) fn Paste(editor: SetupLoop) -> impl IntoView {
    let reader = Reader::new();
    let field = NodeRef::<Textarea>::new();
    let fault = RwSignal::new(None);
    let lacks_turn = RwSignal::new(false);

    let text = move || field.get_untracked().map(|field| field.value()).unwrap_or_default();
    let load = move |position| {
        let is_bare = lacks_turn.get_untracked();
        editor.dispatch(if is_bare { Action::LoadDiscs(position) } else { Action::Load(position) });
    };
    let finish = move |found: Result<Position, Message>| {
        reader.stop();
        found.map_or_else(|cause| fault.set(Some(cause)), load);
    };
    let answered = move |reply| match position_in(reply) {
        // A game needs a side to move, but here that is the player's to choose.
        Err(cause) if cause == Fault::NoTurn.message() => {
            lacks_turn.set(true);
            let with_turn = transfer::blob_of(&format!("{}\nBlack to move", text().trim_end()));
            reader.read(vec![with_turn], move |reply| finish(position_in(reply)));
        }
        found => finish(found),
    };
    let read = move || {
        fault.set(None);
        lacks_turn.set(false);
        reader.stop();
        // The reader makes a game of it, in which a side that must pass has already done so.
        match text().parse() {
            Ok(position) => load(position),
            Err(_) => reader.read(vec![transfer::blob_of(&text())], answered),
        }
    };
    let asks_turn =
        move || (lacks_turn.get() && fault.read().is_none()).then(|| t!("setup-paste-no-turn"));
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
                <p class="hint" aria-live="polite">{asks_turn}</p>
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
