use leptos::html::Input;
use leptos::prelude::*;
use reversi_engine::Color;
use reversi_messages::msg;
use reversi_records::Label;
use reversi_store::Action;

use crate::app::App;
use crate::browser::preferences::FACE_TO_FACE;
use crate::components::Button;
use crate::language::t;
use crate::reactive::effect;
use crate::view_state::ViewState;

/// The two players' names, what they can do with their match, and how they sit.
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
    let is_face_to_face = ViewState::get().is_face_to_face;
    let turn_about = move |event| {
        is_face_to_face.set(event_target_checked(&event));
        FACE_TO_FACE.set(&is_face_to_face.get_untracked());
    };
    let is_hidden = move || !has_score.get() && !can_undo.get();

    view! {
        <div class="friends">
            <Name side=Color::Dark />
            <Name side=Color::Light />
            <Button class="link" label=msg!("match-swap") on_press=move || store.dispatch(Action::SwapColors) />
            <button tabindex="0" type="button" class="link" hidden=is_hidden on:click=reset>{label}</button>
        </div>
        <label class="switch">
            <input type="checkbox" tabindex="0" role="switch" prop:checked=is_face_to_face on:change=turn_about />
            {t!("face-to-face")}
        </label>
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
