use leptos::prelude::*;
use reversi_learn::{Place, Stage};
use reversi_messages::{Message, msg};

use super::parts::Heading;
use crate::language::{say, t};
use crate::learn::LearnStore;

#[derive(Clone, PartialEq)]
struct Entry {
    stage: Stage,
    href: String,
    title: Message,
    is_done: bool,
    is_next: bool,
}

/// Every lesson, by stage. None is locked.
#[component]
pub(super) fn CoursePage() -> impl IntoView {
    let entries = LearnStore::get().derive(|learn, context| {
        let next = learn.material().next_lesson(context.progress).map(|it| it.id);
        Vec::from_iter(learn.material().lessons().iter().map(|lesson| Entry {
            stage: lesson.stage,
            href: Place::Lesson(lesson.id.to_owned()).href(),
            title: lesson.title.clone(),
            is_done: context.progress.has_done_lesson(lesson.id),
            is_next: next == Some(lesson.id),
        }))
    });
    let item = |Entry { href, title, is_done, is_next, .. }: Entry| {
        let state =
            is_done.then(|| t!("lesson-done")).or_else(|| is_next.then(|| t!("lesson-next")));
        view! {
            <li data-done=is_done data-next=is_next>
                <a tabindex="0" href=href><b>{say(title)}</b>" "<small>{state}</small></a>
            </li>
        }
    };
    let stage = move |stage: &[Entry]| {
        view! {
            <h3>{say(stage[0].stage.message())}</h3>
            <ol class="card rows lessons">{stage.iter().cloned().map(item).collect_view()}</ol>
        }
    };

    view! {
        <div class="learn">
            <Heading name=msg!("learn-course") />
            {move || entries.read().chunk_by(|one, next| one.stage == next.stage).map(stage).collect_view()}
        </div>
    }
}
