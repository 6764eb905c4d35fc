//! The coach of a practice game.

use leptos::prelude::*;
use reversi_coach::{Action, Coach, Remarks};
use reversi_messages::msg;

use super::practice::Coaching;
use crate::app::App;
use crate::components::focus::focus_board;
use crate::components::{Banner, Button, Legend, When};
use crate::language::{say, say_if_any, t};

pub fn coaching() -> Coaching {
    let coach = App::get().coach();
    Coaching {
        marks: coach.select(|it| it.remarks().map(|it| it.marks).unwrap_or_default()),
        is_stopped: coach.select(Coach::is_stopped),
        words: || Words().into_any(),
        controls: || Choice().into_any(),
    }
}

#[component]
fn Words() -> impl IntoView {
    let coach = App::get().coach();
    let (remarks, fault) = (coach.select(Coach::remarks), coach.select(Coach::fault));
    let offers_answer = coach.select(|it| it.offers_answer() && !it.is_stopped());
    let card = move || {
        let Remarks { tone, title, text, marks } = remarks.get()?;
        let marks = Memo::new(move |_| marks.clone());
        let is_brief = text.is_none();
        Some(view! {
            <section class="coach" tabindex=(!is_brief).then_some("0") aria-label=t!("tab-coach") data-tone=tone.id() data-brief=is_brief>
                <h2>{say(title)}</h2>
                {text.map(|text| view! { <p>{say(text)}</p> })}
                <Legend marks />
                <When holds=move || offers_answer.get()>{button("pill", Action::ShowAnswer)}</When>
            </section>
        })
    };
    let fault = move || {
        let text = fault.get()?.message().then([msg!("coach-away")]);
        Some(
            view! { <Banner text button=msg!("button-retry") on_press=move || coach.dispatch(Action::Retry) /> },
        )
    };

    view! {
        <div class="notices" aria-live="polite">{fault}</div>
        {card}
        <p class="visually-hidden coach-news" role="status">{move || say_if_any(remarks.read().as_ref().map(Remarks::spoken))}</p>
    }
}

/// Undo keeps its place, and nothing stands where New game was until the answer is on offer.
#[component]
fn Choice() -> impl IntoView {
    let offers_answer = App::get().coach().select(Coach::offers_answer);

    view! {
        {button("button primary", Action::Undo)}
        {button("button", Action::PlayOn)}
        <When holds=move || offers_answer.get() otherwise=|| view! { <span /> }>{button("button", Action::ShowAnswer)}</When>
    }
}

fn button(class: &'static str, action: Action) -> impl IntoView {
    let coach = App::get().coach();
    let label = match action {
        Action::Undo => msg!("undo"),
        Action::PlayOn => msg!("coach-play-on"),
        _ => msg!("show-answer"),
    };
    let press = move || {
        coach.dispatch(action.clone());
        request_animation_frame(focus_board);
    };
    view! { <Button class label on_press=press /> }
}
