use leptos::prelude::*;
use reversi_learn::progress::Warning;
use reversi_messages::msg;

use super::Button;
use super::focus::keeping_focus;
use crate::browser::offline;
use crate::language::say;
use crate::progress::ProgressStore;

/// Says if the progress in Learn is not being saved, or was damaged.
#[component]
pub fn ProgressNotice() -> impl IntoView {
    let progress = ProgressStore::get();
    let warning = progress.warning();
    let banner = move |warning: Warning| {
        let (label, answer): (_, fn(ProgressStore)) = match warning {
            Warning::Damaged => (msg!("button-ok"), ProgressStore::dismiss_damage),
            Warning::Newer => (msg!("update-take"), |_| offline::take_update()),
            _ => (msg!("button-retry"), ProgressStore::catch_up),
        };
        let press = move || keeping_focus("[data-arrival]", || answer(progress));
        view! { <div class="banner"><p>{say(warning.message())}</p><Button label on_press=press /></div> }
    };

    view! { <div class="notices" role="alert">{move || warning.get().map(banner)}</div> }
}
