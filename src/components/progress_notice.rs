use leptos::prelude::*;
use reversi_learn::progress::{ProgressAction, Warning};
use reversi_messages::msg;

use super::focus::keeping_focus;
use super::{Button, When};
use crate::app::App;
use crate::language::say;

/// Says if the progress in Learn was damaged.
#[component]
pub fn ProgressNotice() -> impl IntoView {
    let progress = App::get().progress();
    let is_damaged = progress.select(|it| it.warning() == Some(Warning::Damaged));
    let dismiss = move || {
        keeping_focus("[data-arrival]", || progress.dispatch(ProgressAction::DismissDamage))
    };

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
