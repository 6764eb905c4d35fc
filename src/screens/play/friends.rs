use leptos::html::Input;
use leptos::prelude::*;
use reversi_engine::Color;
use reversi_messages::msg;
use reversi_records::Label;
use reversi_store::Action;

use crate::app::App;
use crate::components::Button;
use crate::language::t;
use crate::reactive::effect;

/// The two players' names, and what they can do with their match.
#[component]
pub fn Friends() -> impl IntoView {
    let store = App::get().store();
    let can_undo = store.select(|state| state.saved().can_undo_reset());
    let has_score = store.select(|state| state.match_score().is_some());
    // One button does both, and so keeps the focus.
    let label = move || if can_undo.get() { t!("match-undo-reset") } else { t!("match-reset") };
    let reset = move |_| {
        store.dispatch(if can_undo.get_untracked() {
            Action::UndoReset
        } else {
            Action::ResetMatch
        });
    };
    let is_hidden = move || !has_score.get() && !can_undo.get();

    view! {
        <div class="friends">
            <Name side=Color::Dark />
            <Name side=Color::Light />
            <Button class="link" label=msg!("match-swap") on_press=move || store.dispatch(Action::SwapColors) />
            <button tabindex="0" type="button" class="link" hidden=is_hidden on:click=reset>{label}</button>
        </div>
    }
}

/// Each letter is saved as it is typed.
#[component]
fn Name(side: Color) -> impl IntoView {
    let store = App::get().store();
    let name = store.select(move |state| state.saved().seats().name(side).to_owned());
    let field = NodeRef::<Input>::new();
    effect(move || {
        let name = name.get();
        // A name is tidied, which must not disturb what is being typed.
        if let Some(field) = field.get()
            && Label::new(&field.value()) != Label::new(&name)
        {
            field.set_value(&name);
        }
    });

    view! {
        <label>
            {t!("player-name", side)}
            <input
                class="field"
                maxlength="60"
                autocomplete="off"
                placeholder=t!("player-name-hint")
                node_ref=field
                on:input=move |event| store.dispatch(Action::Name(side, event_target_value(&event)))
            />
        </label>
    }
}
