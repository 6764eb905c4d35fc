use leptos::prelude::*;
use reversi_board::phrases::tournament_score;
use reversi_messages::{Message, msg};
use reversi_save::Mode;
use reversi_store::{Action, State};

use super::focus::focus_board;
use super::{Button, When};
use crate::app::App;
use crate::language::{say, say_if_any};

/// Whose move it is or the result, and one line more. The `Announcer` says the same aloud.
#[component]
pub fn StatusLine() -> impl IntoView {
    let store = App::get().store();
    let headline = store.select(State::headline);
    let detail = store.select(detail);
    let is_pass = store.select(|state| state.pass_notice().is_some());
    let can_bring_back = store.select(State::can_bring_back);
    let has_given_up = store.select(|state| state.saved().has_given_up());
    let offer =
        move || if has_given_up.get() { msg!("bring-back-given-up") } else { msg!("bring-back") };
    let bring_back = move || {
        focus_board();
        store.dispatch(Action::BringBack);
    };

    view! {
        <div class="status-line">
            <p class="turn">{move || say(headline.get())}</p>
            <p class="detail" data-pass=is_pass>
                <When holds=move || can_bring_back.get() otherwise=move || move || say_if_any(detail.get())>
                    {move || view! { <Button class="link" label=offer() on_press=bring_back /> }}
                </When>
            </p>
        </div>
    }
}

fn detail(state: &State) -> Option<Message> {
    let round = state.round();
    let uncounted = round.settings().has_computer() && !round.is_for_the_record();
    let reminder = match round.settings().mode {
        Mode::Practice if round.scripted_move().is_some() => Some(msg!("status-repertoire")),
        Mode::Practice => Some(msg!("status-practice")),
        _ => uncounted.then(|| msg!("status-not-counted")),
    };
    let kept = state.saved().has_set_aside().then(|| msg!("status-kept"));
    let ending = state.no_climb().or(state.feat()).or(state.comfort());
    let standing = state.match_score().or(tournament_score(round.position()));
    state.pass_notice().or(ending).or(reminder).or(kept).or(standing)
}
