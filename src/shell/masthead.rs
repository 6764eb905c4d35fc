use leptos::prelude::*;
use reversi_route::Route;

use super::table::{SCREENS, Screen};
use crate::language::{say, t};

/// The site's name, and a link to each screen that has one.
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
            <nav aria-label=t!("nav")>
                {SCREENS.iter().filter_map(link).collect_view()}
                <a tabindex="0" href=Route::Help.href()>{t!("nav-help")}</a>
            </nav>
        </header>
    }
}
