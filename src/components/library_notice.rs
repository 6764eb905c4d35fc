use leptos::prelude::*;
use reversi_library::{Library, Warning};
use reversi_messages::msg;

use super::Banner;
use crate::app::{App, LibraryAction as Action};
use crate::language::say;

/// Says what is wrong with the stored games that a screen shows.
#[component]
pub fn LibraryNotice(warning: fn(&Library) -> Option<Warning>) -> impl IntoView {
    let library = App::get().library();
    // Every screen says it already, if a write has failed for the same reason.
    let warning = library.select(move |it| {
        warning(it).filter(|warning| it.write_failure() != Some(warning.message()))
    });
    let retry = move || library.dispatch(Action::Retry);
    let banner = move |warning: Warning| match (warning, warning.message()) {
        (Warning::Unreachable, text) => {
            view! { <Banner text button=msg!("button-retry") on_press=retry /> }.into_any()
        }
        (_, text) => view! { <p class="banner">{say(text)}</p> }.into_any(),
    };

    view! { <div class="notices" aria-live="assertive">{move || warning.get().map(banner)}</div> }
}
