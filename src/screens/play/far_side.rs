use leptos::prelude::*;
use reversi_engine::Position;

use crate::app::App;
use crate::components::{Side, color_id};
use crate::language::say;

/// The second player's score and the status, upside down, for someone across the table. It only
/// repeats what the near side has, so a screen reader skips it.
#[component]
pub fn FarSide(position: Memo<Position>, players: Memo<[String; 2]>) -> impl IntoView {
    let store = App::get().store();
    let color = store.select(|state| state.saved().seats().colors()[1]);
    let status = store.select(|state| state.pass_notice().unwrap_or(state.headline()));

    view! {
        <div class="far-side" data-far=move || color_id(color.get()) aria-hidden="true">
            {move || view! { <Side color=color.get() position players /> }}
            <p class="turn"><span>{move || say(status.get())}</span></p>
        </div>
    }
}
