use leptos::prelude::*;
use reversi_messages::Message;

use super::aria;
use crate::language::say;

/// A button that keeps the focus when it stops being `enabled`, as a `disabled` one would not.
#[component]
pub fn Button(
    label: Message,
    /// `button`, `button primary` or `link`, and any more.
    #[prop(default = "button")]
    class: &'static str,
    #[prop(into, default = Signal::stored(true))] enabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move |_| {
        if enabled.get_untracked() {
            on_press.run(());
        }
    };

    view! {
        <button
            tabindex="0"
            type="button"
            class=class
            aria-disabled=move || aria(!enabled.get())
            on:click=press
        >
            <span>{say(label)}</span>
        </button>
    }
}
