use leptos::prelude::*;

use super::table::{SCREENS, Screen};
use crate::components::SheetButton;
use crate::language::{say, t};
use crate::view_state::Sheet;

/// The site's name, a link to each screen that has one, and the settings.
#[component]
pub fn Masthead(screen: Memo<&'static Screen>) -> impl IntoView {
    let link = move |to: &'static Screen| {
        let (route, name) = to.link.as_ref()?;
        let current = move || (screen.get() == to).then_some("page");
        Some(
            view! { <a tabindex="0" href=route.href() aria-current=current>{say(name.clone())}</a> },
        )
    };

    view! {
        <header class="masthead">
            <h1><span class="logo" /><span>{t!("site-name")}</span></h1>
            <nav aria-label=t!("nav")>{SCREENS.iter().filter_map(link).collect_view()}</nav>
            <SheetButton sheet=Sheet::Settings label=t!("settings") />
        </header>
    }
}
