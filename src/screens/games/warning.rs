use leptos::ev::Event;
use leptos::html::Dialog;
use leptos::prelude::*;
use reversi_messages::{Message, msg};

use crate::components::Button;
use crate::language::say;

/// Asks before a step that cannot be taken back. Its child is the control that takes it.
#[component]
pub fn Warning(
    title: Message,
    text: Message,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    let close = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());

    view! {
        <dialog
            class="dialog"
            aria-labelledby="warning-title"
            aria-describedby="warning-text"
            node_ref=dialog
            on:close=move |_: Event| on_close.run(())
        >
            <h2 id="warning-title">{say(title)}</h2>
            <p id="warning-text">{say(text)}</p>
            <div class="buttons">
                <Button label=msg!("edit-cancel") on_press=close />
                {children()}
            </div>
        </dialog>
    }
}
