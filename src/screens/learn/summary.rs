use leptos::prelude::*;
use reversi_learn::{Learn, Summary};

use super::parts::{Heading, Removed, offer};
use super::{derive, select};
use crate::language::say;

/// How a sitting went, and the ways on.
#[component]
pub(super) fn SummaryPage() -> impl IntoView {
    let summary = derive(Learn::summary);
    let name = select(|sitting| Some(sitting.title())).get_untracked();
    let card = move || {
        let Summary { text, offers, .. } = summary.get()?;
        let offers = offers.into_iter().enumerate().map(|(index, it)| offer(it, index == 0));
        Some(view! { <p>{say(text)}</p>{offers.collect_view()} })
    };

    view! {
        <div class="learn">
            {name.map(|name| view! { <Heading name /> })}
            <Removed />
            <div class="card next summary">{card}</div>
        </div>
    }
}
