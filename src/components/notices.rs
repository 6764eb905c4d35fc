use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_store::{Action, EngineFault, State};

use super::Button;
use super::focus::focus_board;
use crate::language::say;
use crate::safety::{Failure, take_update};
use crate::store::Store;

/// Trouble with the engine or with storage, and the offer of an update. None of them blocks the game.
#[component]
pub fn Notices() -> impl IntoView {
    notices(State::fault, || Action::Retry)
}

/// The same for a review, whose engine is another.
#[component]
pub fn AnalysisNotices() -> impl IntoView {
    notices(|state| state.study().fault(), || Action::RetryAnalysis)
}

/// The same for a screen that reports on its own engine.
#[component]
pub fn SaveNotices() -> impl IntoView {
    notices(|_| None, || Action::Retry)
}

fn notices(fault: fn(&State) -> Option<EngineFault>, retry: fn() -> Action) -> impl IntoView {
    let store = Store::get();
    let fault = store.select(fault);
    let notice = store.select(State::notice);
    let offers_update = store.select(State::offers_update);
    let is_at_risk = store.select(move |state| store.is_at_risk(state));

    let fault = move || {
        let text = fault.get()?.message().then([msg!("game-is-safe")]);
        let retry = move || store.dispatch(retry());
        Some(view! { <Banner text button=msg!("button-retry") on_press=retry /> })
    };
    let notice = move || {
        let (text, dismiss) = (notice.get()?.message(), move || store.dispatch(Action::Dismiss));
        Some(view! { <Banner text button=msg!("button-ok") on_press=dismiss /> })
    };
    let update = move || {
        let text =
            || msg!("update-ready").then((!is_at_risk.get()).then(|| msg!("update-is-safe")));
        offers_update.get().then(
            || view! { <Banner text=text() button=msg!("update-take") on_press=take_update /> },
        )
    };
    let failure = move |failure: RwSignal<Option<Failure>>| {
        move || {
            let Failure { text, button, on_press } = failure.get()?;
            Some(view! { <Banner text button on_press=move || on_press(store) /> })
        }
    };

    view! {
        <div class="notices" role="alert">{fault} {notice} {failure(store.safety.games)} {failure(store.safety.progress)}</div>
        <div class="notices calm" aria-live="polite">{update}</div>
    }
}

/// A message with one button, which makes it go away.
#[component]
pub fn Banner(
    text: Message,
    button: Message,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move || {
        focus_board();
        on_press.run(());
    };

    view! {
        <div class="banner">
            <p>{say(text)}</p>
            <Button label=button on_press=press />
        </div>
    }
}
