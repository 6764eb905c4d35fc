use leptos::prelude::*;
use reversi_learn::progress::{Backlog, BacklogAction, OwnGames};

use crate::app::App;
use crate::components::focus::keeping_focus;
use crate::components::{Announcer, When};
use crate::language::{say, t};

/// The offer to review the games that wait, and how far that has come.
#[component]
pub(super) fn Waiting(games: Memo<Option<OwnGames>>) -> impl IntoView {
    let backlog = App::get().backlog();
    let waiting = Memo::new(move |_| games.read().as_ref().map_or(0, |it| it.waiting.len()));
    let is_on = backlog.select(Backlog::is_on);
    let (done, total) = (backlog.select(Backlog::done), backlog.select(Backlog::total));
    let (percent, fault) = (backlog.select(Backlog::percent), backlog.select(Backlog::fault));

    let status = move || match is_on.get() {
        true => t!("backlog-running", number = done.get() + 1, count = total.get()),
        false => t!("backlog-waiting", count = waiting.get()),
    };
    // One button does both, so that the focus stays on it.
    let label = move || match is_on.get() {
        true => t!("backlog-stop"),
        false => t!("backlog-start", count = waiting.get()),
    };
    let press = move |_| {
        backlog.dispatch(if is_on.get() { BacklogAction::Stop } else { BacklogAction::Start });
    };
    let news = Memo::new(move |_| match (is_on.get(), done.get()) {
        (true, _) => t!("backlog-started"),
        (false, 0) => String::new(),
        (false, count) => t!("backlog-done", count),
    });
    // The button goes with the last game.
    let is_offered = Memo::new(move |was: Option<&bool>| {
        let is_offered = waiting.get() > 0;
        if was == Some(&true) && !is_offered {
            keeping_focus("[data-arrival]", || ());
        }
        is_offered
    });

    view! {
        <When holds=move || is_offered.get()>
            <div class="backlog">
                <p>{status}</p>
                <button tabindex="0" type="button" class="button" class:primary=move || !is_on.get() on:click=press>{label}</button>
                <progress aria-label=t!("backlog-progress") hidden=move || !is_on.get() max="100" value=move || percent.get() />
                <p class="hint">{t!("backlog-hint")}</p>
                <div class="notices" role="alert">
                    {move || fault.get().map(|it| view! { <div class="banner"><p>{say(it.message())}</p></div> })}
                </div>
            </div>
        </When>
        <Announcer message=news />
    }
}
