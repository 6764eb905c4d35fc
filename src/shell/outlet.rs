use leptos::either::Either;
use leptos::prelude::*;

use super::later_screens::{Downloading, Fetched, Module};
use super::table::{Code, Screen};
use crate::components::focus::arrive;
use crate::reactive::effect;

/// Draws `screen`, once its code is here.
#[component]
pub fn Outlet(screen: Memo<&'static Screen>) -> impl IntoView {
    let fetched = RwSignal::new(Fetched::default());
    let view = move || match screen.get().view {
        Code::Here(view) => Some(view),
        Code::Later(view_in) => fetched.get().later.map(view_in),
        Code::Learn => fetched.get().learn,
        Code::Help => fetched.get().help,
    };

    // The first screen leaves the focus alone: in a frame, it would take it from the page around.
    let first = screen.get_untracked();
    let has_moved = Memo::new(move |moved| moved == Some(&true) || screen.get() != first);
    effect(move || {
        if has_moved.get() && view().is_some() {
            request_animation_frame(arrive);
        }
    });

    let draw = move || match view() {
        Some(view) => view(),
        None => {
            let module = match screen.get().view {
                Code::Here(_) | Code::Later(_) => Module::Later,
                Code::Learn => Module::Learn,
                Code::Help => Module::Help,
            };
            view! { <Downloading module fetched /> }.into_any()
        }
    };
    // Leptos would make one screen's frame over into the next one's, with its listeners and
    // attributes still on it. A view of the other variant is always built anew.
    let mut is_left = false;
    move || {
        is_left = !is_left;
        if is_left { Either::Left(draw()) } else { Either::Right(draw()) }
    }
}
