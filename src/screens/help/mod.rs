//! The help.

mod privacy;

use leptos::prelude::*;
use reversi_messages::msg;

use crate::app::App;
use crate::components::{Notices, ScreenTitle};
use crate::language::t;
use privacy::Privacy;

/// The rules, the controls and some advice. The catalogue has each section as HTML.
#[component]
pub fn HelpScreen() -> impl IntoView {
    let sections = [
        t!("help-rules"),
        t!("help-controls"),
        t!("help-by-ear"),
        t!("help-review"),
        t!("help-levels"),
        t!("help-strategy"),
        t!("help-questions"),
        t!("help-history"),
    ];

    view! {
        <ScreenTitle name=msg!("nav-help") is_unseen=true />
        <Notices />
        <article class="help">
            {sections.into_iter().map(|html| view! { <section inner_html=html /> }).collect_view()}
            <Offline />
            <Privacy />
        </article>
    }
}

/// Whether the site would open without a connection.
#[component]
fn Offline() -> impl IntoView {
    let ready = App::get().safety.is_offline_ready;

    view! {
        <section>
            <h2>{t!("offline-title")}</h2>
            <p>{move || if ready.get() { t!("offline-ready") } else { t!("offline-not-yet") }}</p>
        </section>
    }
}
