use leptos::prelude::*;
use reversi_messages::{Message, msg};
use reversi_reducer::EngineFault;
use reversi_store::{Action, State};

use super::Button;
use super::focus::focus_board;
use crate::app::App;
use crate::language::say;
use crate::reactive::memo;
use crate::safety::{Failure, take_update};

/// Trouble with storage, and the offer of an update. None of them blocks the screen.
#[component]
pub fn Notices(
    /// Why the screen's engine has stopped, and how to try it again.
    #[prop(optional)]
    engine: Option<(Memo<Option<EngineFault>>, Callback<()>)>,
) -> impl IntoView {
    let (store, safety) = (App::get().store(), App::get().safety);
    let notice = store.select(State::notice);

    let fault = move || {
        let (fault, on_press) = engine?;
        let text = fault.get()?.message().then([msg!("game-is-safe")]);
        Some(view! { <Banner text button=msg!("button-retry") on_press /> })
    };
    let notice = move || {
        let (text, dismiss) = (notice.get()?.message(), move || store.dispatch(Action::Dismiss));
        Some(view! { <Banner text button=msg!("button-ok") on_press=dismiss /> })
    };
    let update = memo(move || {
        let is_safe = || (!safety.is_at_risk.get()).then(|| msg!("update-is-safe"));
        safety.has_update.get().then(|| msg!("update-ready").then(is_safe()))
    });
    let update = move || {
        update
            .get()
            .map(|text| view! { <Banner text button=msg!("update-take") on_press=take_update /> })
    };
    let failure = move |failure: RwSignal<Option<Failure>>| {
        let text = memo(move || failure.get().map(|it| it.text));
        move || {
            let (text, Failure { button, on_press, .. }) =
                text.get().zip(failure.get_untracked())?;
            Some(view! { <Banner text button on_press /> })
        }
    };

    view! {
        <div class="notices" role="alert">{fault} {notice} {failure(safety.games)} {failure(safety.progress)}</div>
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
