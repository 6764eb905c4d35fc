use leptos::prelude::*;
use reversi_learn::progress::Warning;
use reversi_messages::msg;

use super::focus::keeping_focus;
use super::{Button, When};
use crate::language::say;
use crate::progress::ProgressStore;

/// Says if the progress in Learn was damaged.
#[component]
pub fn ProgressNotice() -> impl IntoView {
    let progress = ProgressStore::get();
    let is_damaged = progress.is_damaged();
    let dismiss = move || keeping_focus("[data-arrival]", || progress.dismiss_damage());

    view! {
        <div class="notices" aria-live="assertive">
            <When holds=move || is_damaged.get()>
                <div class="banner">
                    <p>{say(Warning::Damaged.message())}</p>
                    <Button label=msg!("button-ok") on_press=dismiss />
                </div>
            </When>
        </div>
    }
}
