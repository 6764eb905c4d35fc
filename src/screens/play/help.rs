use leptos::prelude::*;

use super::privacy::Privacy;
use crate::app::App;
use crate::language::t;

/// The rules, the controls and some advice. The catalogue has each section as HTML.
#[component]
pub fn Help() -> impl IntoView {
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
        <article class="help" id="help" aria-label=t!("nav-help")>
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
