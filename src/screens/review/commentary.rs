use leptos::prelude::*;
use reversi_analysis::Fault;
use reversi_board::Mark;
use reversi_messages::msg;
use reversi_review::{Command, Review, Stage};
use reversi_route::Place;

use super::editing::Editing;
use super::lines::{LineButtons, SideBySide};
use super::{act, select};
use crate::app::App;
use crate::components::{Button, Legend, When};
use crate::language::{say, say_if_any, t};

/// The coach's words: a step of the tour, or how good the move was and why.
#[component]
pub(super) fn Commentary(marks: Memo<Vec<Mark>>, is_studying: Signal<bool>) -> impl IntoView {
    let review = App::get().review();
    let (remarks, stage) = (select(Review::remarks), select(Review::stage));
    let caption = select(Review::line_caption);
    let can_explain = select(|review| review.stage().is_none() && review.allows(Command::Explain));
    let can_practise = select(|review| {
        matches!(review.stage(), Some(Stage::Answer | Stage::End))
            && review.allows(Command::Practise)
    });
    let lesson = Memo::new(move |_| remarks.read().lesson);
    let lesson = move || {
        let Fault { lesson, advice, .. } = lesson.get()?;
        let advice = advice.clone();
        let text = if stage.get().is_some() { t!("guide-lesson", advice) } else { say(advice) };
        let href = Place::Lesson((*lesson).to_owned()).href();
        Some(
            view! { <p class="advice">{text}" "<a tabindex="0" href=href>{t!("review-lesson-link")}</a></p> },
        )
    };
    // The cross and the star are on their buttons.
    let legend =
        Memo::new(move |_| if caption.read().is_some() { marks.get() } else { Vec::new() });

    view! {
        <section class="commentary" aria-label=t!("review-commentary") data-tone=move || remarks.read().tone.id()>
            <h3>
                {move || say(remarks.get().title)}
                " "
                <span class="badge">{move || say_if_any(remarks.get().badge)}</span>
            </h3>
            <p>{move || say(remarks.get().text)}</p>
            <SideBySide />
            <When holds=move || can_explain.get()>
                <Button class="pill" label=msg!("review-show-why") on_press=move || act(review, Command::Explain) />
            </When>
            <When holds=move || stage.get().is_none()><div class="buttons"><LineButtons /></div></When>
            <Legend marks=legend />
            <p class="hint">{move || caption.get().map(say)}</p>
            {lesson}
            <When holds=move || can_practise.get()>
                <Button class="link" label=msg!("guide-practise") on_press=move || act(review, Command::Practise) />
            </When>
            <When holds=move || stage.get().is_none()><Editing is_studying /></When>
        </section>
    }
}
