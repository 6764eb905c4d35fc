use leptos::prelude::*;
use reversi_analysis::{Theme, Verdict};
use reversi_board::MarkKind;
use reversi_engine::Square;
use reversi_messages::msg;
use reversi_review::{Command, Illustration, Review};
use reversi_route::Place;

use super::editing::Editing;
use super::{act, select};
use crate::app::App;
use crate::components::{Button, Legend, Swatch, When, aria, verdict_name};
use crate::language::{say, t};

/// How good the move was. If it fell short: why, and what was better.
#[component]
pub(super) fn CommentaryCard(
    illustration: Memo<Option<Illustration>>,
    is_studying: Signal<bool>,
) -> impl IntoView {
    let review = App::get().review();
    let lesson = select(Review::lesson);
    let remarks = select(Review::remarks);
    let is_dealt = select(Review::is_dealt);
    let can_explain = select(|review| review.allows(Command::Explain));
    let rivals = Memo::new(move |_| illustration.read().as_ref().map(|it| (it.played, it.better)));
    let themes = move || illustration.get().map(|it| it.themes).unwrap_or_default();

    let verdict = move || remarks.read().verdict;
    let badge =
        move || if is_dealt.get() { Some(msg!("dealt")) } else { verdict().map(verdict_name) };
    let text = move || {
        let remarks = remarks.get();
        let better = remarks.better.map(|square| msg!("review-better", square));
        remarks.text.map(|text| say(text.then(better)))
    };
    let lesson_link = |theme: Theme| {
        let href = Place::Lesson(theme.id().to_owned()).href();
        view! { <a tabindex="0" href=href>{t!("review-lesson-link", theme = theme.message())}</a> }
    };
    let advice = move || {
        let advice = say(remarks.get().advice?);
        Some(
            view! { <p class="advice">{advice}{themes().into_iter().map(lesson_link).collect_view()}</p> },
        )
    };

    view! {
        <section
            class="card commentary"
            aria-label=t!("review-commentary")
            data-verdict=move || verdict().map(Verdict::id)
        >
            <p class="overview-text">{move || lesson.get().map(say)}</p>
            <h3>
                {move || say(remarks.get().title)}
                " "
                <span class="badge">{move || badge().map(say)}</span>
            </h3>
            <p>{text}</p>
            <When holds=move || can_explain.get()>
                <Button label=msg!("review-show-why") on_press=move || act(review, Command::Explain) />
            </When>
            {move || rivals.get().map(|(played, better)| view! { <Lines played better illustration /> })}
            {advice}
            <Editing is_studying />
        </section>
    }
}

/// What the marks mean, and the buttons that play each move with what follows it.
#[component]
fn Lines(
    played: Square,
    better: Square,
    illustration: Memo<Option<Illustration>>,
) -> impl IntoView {
    let review = App::get().review();
    let on_show = move || illustration.read().as_ref()?.line;
    let caption = select(Review::line_caption);
    let marks = Memo::new(move |_| illustration.get().map(|it| it.marks).unwrap_or_default());

    let button = move |square: Square, kind, action| {
        view! {
            <button
                tabindex="0"
                type="button"
                class="button"
                aria-current=move || aria(on_show() == Some(square))
                on:click=move |_| act(review, action)
            >
                <Swatch kind />
                {t!("review-show-line", square)}
            </button>
        }
    };

    view! {
        <Legend marks />
        <div class="buttons">
            {button(played, MarkKind::Played, Command::ShowPlayedLine)}
            {button(better, MarkKind::Better, Command::ShowBetterLine)}
        </div>
        <p class="hint">{move || caption.get().map(say)}</p>
    }
}
