//! What takes the place of the status and the controls once a game has ended.

use leptos::prelude::*;
use reversi_engine::Outcome;
use reversi_messages::{Message, msg};
use reversi_route::{Place, ReviewLink, Spot};
use reversi_save::Feat;
use reversi_store::{Action, State};

use super::count::Count;
use crate::app::{App, Store};
use crate::components::figures::signed;
use crate::components::focus::focus_board;
use crate::components::{Button, StatusLine};
use crate::language::{say, t};

/// The discs that fly up for a first win.
const CONFETTI: usize = 12;

/// How the game ended.
#[component]
pub fn Verdict(count: Count) -> impl IntoView {
    let store = App::get().store();
    let is_won = store.select(|state| {
        let round = state.round();
        matches!(round.position().outcome(), Some(Outcome::Win(side)) if round.settings().is_person(side))
    });
    let practice = store.select(|state| {
        let mut link = ReviewLink::from(state.round());
        link.spot = Some(Spot::Practice);
        state.comfort().map(|_| link.href())
    });
    let skip = move || {
        focus_board();
        count.skip();
    };

    view! {
        <section class="result" aria-label=t!("result") data-won=is_won>
            <StatusLine />
            <Button class="link" label=msg!("skip-count") on_press=skip />
        </section>
        <p class="next-steps">
            {move || practice.get().map(|href| view! { <a tabindex="0" href=href>{t!("offer-practice")}</a> })}
            <a tabindex="0" href=Place::Home.href()>{t!("offer-learn")}</a>
        </p>
    }
}

/// Discs that fly over the board after a first win, once it has been counted.
#[component]
pub fn Cheer(count: Count) -> impl IntoView {
    let is_due = App::get().store().select(|state| state.round().feat() == Some(Feat::FirstWin));
    let discs = (0..CONFETTI).map(|_| view! { <i /> }).collect_view();
    view! { <div class="cheer" hidden=move || !is_due.get() || !count.is_done()>{discs}</div> }
}

/// The ways on. A figure stands where Undo was, so that a late tap there does nothing.
#[component]
pub fn WaysOn() -> impl IntoView {
    let store = App::get().store();
    let figure = store.select(figure);
    let review = store.select(|state| ReviewLink::from(state.round()).href());
    let label = store.select(|state| match state.round() {
        round if round.is_played_on() => msg!("try-again"),
        round if round.settings().is_matching() => msg!("next-game"),
        _ => msg!("rematch"),
    });
    let again = move || {
        let label = label.get();
        view! { <Button class="button primary" label on_press=move || start(store, Action::Rematch) /> }
    };

    view! {
        <p class="figure"><small>{move || say(figure.get().0)}</small>" "<b>{move || figure.get().1}</b></p>
        <a tabindex="0" class="button" href=review>{t!("review-game")}</a>
        {again}
    }
}

/// The step on the ladder, or else the player's lead. Between two people, the winner's.
fn figure(state: &State) -> (Message, String) {
    if let Some([from, to]) = state.saved().climb() {
        return (msg!("figure-rung"), format!("{} → {}", from.number(), to.number()));
    }
    let round = state.round();
    let lead = if round.settings().has_computer() { round.lead() } else { round.lead().abs() };
    (msg!("figure-discs"), signed(lead))
}

/// One more way on, where the game calls for it.
#[component]
pub fn Offer() -> impl IntoView {
    let store = App::get().store();
    let offer = store.select(|state| match state.round() {
        round if round.is_played_on() => Some((msg!("new-game"), None)),
        round if state.saved().is_mismatch() => {
            Some((msg!("offer-match-me"), Some(round.settings().against(None))))
        }
        _ => None,
    });
    move || {
        let (label, settings) = offer.get()?;
        let take = move || start(store, settings.map_or(Action::NewGame, Action::Choose));
        Some(view! { <Button class="pill offer" label on_press=take /> })
    }
}

fn start(store: Store, action: Action) {
    store.dispatch(action);
    request_animation_frame(focus_board);
}
