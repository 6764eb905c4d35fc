use leptos::prelude::*;
use leptos_meta::Title;
use reversi_messages::Message;

use crate::language::{say, t};

/// A screen's name, as the tab's title and as the heading where the focus arrives.
#[component]
pub fn ScreenTitle(
    name: Message,
    /// Whether the heading is for screen readers alone.
    #[prop(optional)]
    is_unseen: bool,
) -> impl IntoView {
    view! {
        <Title text=t!("page-title", page = name.clone()) />
        <h2 class=is_unseen.then_some("visually-hidden") tabindex="-1" data-arrival>{say(name)}</h2>
    }
}
