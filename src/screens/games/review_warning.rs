use leptos::ev::Event;
use leptos::html::Dialog;
use leptos::prelude::*;
use reversi_messages::msg;

use crate::components::Button;
use crate::language::t;

/// Asks before an unfinished game's review, at `href`, takes it out of the record.
#[component]
pub fn ReviewWarning(href: String, is_open: RwSignal<bool>) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    let close = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());

    view! {
        <dialog
            class="dialog"
            aria-labelledby="review-warning-title"
            aria-describedby="review-warning-text"
            node_ref=dialog
            on:close=move |_: Event| is_open.set(false)
        >
            <h2 id="review-warning-title">{t!("stop-title")}</h2>
            <p id="review-warning-text">{t!("stop-text")}</p>
            <div class="buttons">
                <Button label=msg!("edit-cancel") on_press=close />
                <a tabindex="0" class="button primary" href=href>{t!("review-game")}</a>
            </div>
        </dialog>
    }
}
