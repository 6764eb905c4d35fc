use leptos::prelude::*;
use reversi_route::Route;

use super::later_screens::{Downloading, Fetched};
use super::table::{Code, Screen};
use crate::app::App;
use crate::components::focus::{find, focus_arrival};
use crate::reactive::effect;

/// Draws `screen`, once its code is here.
#[component]
pub fn Outlet(screen: Memo<&'static Screen>) -> impl IntoView {
    let route = App::get().route;
    let fetched = RwSignal::new(Fetched::default());
    let view = move || match screen.get().view {
        Code::Here(view) => Some(view),
        Code::Later(view_in) => fetched.get().later.map(view_in),
        Code::Learn => fetched.get().learn,
    };

    // The first screen leaves the focus alone: in a frame, it would take it from the page around.
    let first = screen.get_untracked();
    let has_moved = Memo::new(move |moved| moved == Some(&true) || screen.get() != first);
    effect(move || {
        if has_moved.get() && view().is_some() {
            request_animation_frame(move || arrive(route));
        }
    });

    move || match view() {
        Some(view) => view(),
        None => {
            let is_learn = matches!(screen.get().view, Code::Learn);
            view! { <Downloading is_learn fetched /> }.into_any()
        }
    }
}

/// Does what loading a page would: starts the eye, the keyboard and a screen reader at the top.
fn arrive(route: ReadSignal<Route>) {
    if *route.read_untracked() == Route::Help
        && let Some(help) = find("#help")
    {
        return help.scroll_into_view();
    }
    focus_arrival();
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
