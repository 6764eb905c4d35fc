use leptos::prelude::*;
use reversi_store::Action;

use crate::app::App;
use crate::browser::analytics;
use crate::language::t;

/// The help's section on who sees what.
#[component]
pub fn Privacy() -> impl IntoView {
    let counting = if analytics::is_built_in() {
        VisitSwitch().into_any()
    } else {
        view! { <p>{t!("privacy-no-counting")}</p> }.into_any()
    };

    view! {
        <section>
            <h2>{t!("privacy-title")}</h2>
            <p>{t!("privacy-text")}</p>
            {counting}
        </section>
    }
}

#[component]
fn VisitSwitch() -> impl IntoView {
    let store = App::get().store();
    let allowed = store.select(|state| state.saved().count_visits);
    let overruled = analytics::browser_objects();

    view! {
        <p>{t!("privacy-counting")}</p>
        {overruled.then(|| view! { <p>{t!("privacy-overruled")}</p> })}
        <label class="switch">
            <input
                type="checkbox"
                tabindex="0"
                role="switch"
                disabled=overruled
                prop:checked=move || allowed.get() && !overruled
                on:change=move |_| store.dispatch(Action::CountVisits(!allowed.get_untracked()))
            />
            {t!("privacy-switch")}
        </label>
    }
}
